#include "src/app/dialogs/download_dialog.h"

#include <utility>

#include <fmt/format.h>

#include "rules/records/records.h"
#include "src/base/text.h"

namespace teahouse::app {

DownloadDialog::DownloadDialog(std::string name, Listener on_named, std::vector<SaveFormat> formats)
    : Dialog("Save As", 340), formats_(std::move(formats)), on_named_(std::move(on_named)) {
    name_.suggest(std::move(name));
}

void DownloadDialog::build(Column& column) {
    constexpr int label_width = 48;
    Form& form = column.form();
    const Rect row = column.take(render::TextField::height);
    form.text({row.x, row.y + 3, label_width, metrics::line_height}, "Name", TextStyle::Label);
    name_.add_to(form, {row.x + label_width, row.y, row.width - label_width, row.height});
    column.gap();
    for (const auto& [ending, owner] : formats_) {
        form.choice(column.take(metrics::row_height),
                    render::option(fmt::format("{} ({})", owner, ending), ending_, ending),
                    render::ChoiceKind::Radio);
    }
    column.gap();
    column.buttons({{.label = "Save", .action = [this] { accept(); }}, cancel_button()}, 0);
    form.set_default([this] { accept(); });
}

void DownloadDialog::accept() {
    std::string name(base::trim(name_.text()));
    if (!rules::has_record_extension(name)) {
        name = fmt::format("{}{}", name.empty() ? "game" : name, ending_);
    }
    if (on_named_(platform::path_from_utf8(name))) {
        close();
    }
}

}  // namespace teahouse::app
