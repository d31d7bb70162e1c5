#include "src/app/dialogs/help_dialog.h"

#include <algorithm>

#include <fmt/format.h>

#include "data/embedded.h"

namespace teahouse::app {

HelpDialog::HelpDialog(Table table, Menu commands)
    : HelpDialog(fmt::format("How to Play {}", info_of(table).title), info_of(table).name,
                 info_of(table).skin, std::move(commands)) {}

HelpDialog::HelpDialog(std::string title, std::string_view page, SkinKind skin, Menu commands)
    : Dialog(std::move(title), 600),
      diagram_skin_(skin),
      commands_(std::move(commands)),
      topics_(read_help(data::file(fmt::format("help/{}.txt", page)))) {}

void HelpDialog::handle(const render::Skin& skin, const Input& input) {
    // Whatever has the focus, these turn the page that is being read.
    if (is_key(input, Key::PageUp) || is_key(input, Key::PageDown)) {
        constexpr int lines_a_page = 20;
        scroll_.first += is_key(input, Key::PageUp) ? -lines_a_page : lines_a_page;
        return;
    }
    Dialog::handle(skin, input);
}

void HelpDialog::build(Column& column) {
    constexpr int list_width = 148;
    Form& form = column.form();
    const Rect room = column.take(render::list_height(19));
    const Rect page{room.x + list_width + 8, room.y, room.width - list_width - 8, room.height};

    render::List list;
    std::ranges::transform(topics_, std::back_inserter(list.rows), &HelpTopic::title);
    list.rows.emplace_back("Keys");
    form.focus_next();
    add_list(form, {room.x, room.y, list_width, room.height}, list_, list);

    if (page_topic_ != list_.selected) {
        page_topic_ = list_.selected;
        scroll_ = {};
        page_ = *page_topic_ < std::ssize(topics_)
                    ? lay_out_topic(form.skin(), topics_[*page_topic_], diagram_skin_,
                                    render::page_width(page))
                    : lay_out_keys(form.skin(), commands_, render::page_width(page));
    }
    add_page(form, page, scroll_, page_);
    column.gap(8);
    column.buttons({cancel_button("Done")});
    form.set_default([this] { close(); });
}

}  // namespace teahouse::app
