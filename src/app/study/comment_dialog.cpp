#include "src/app/study/comment_dialog.h"

#include <array>
#include <utility>

#include "rules/records/terms.h"
#include "src/base/text.h"

namespace teahouse::app {

CommentDialog::CommentDialog(std::string title, rules::Annotation annotation, bool is_move,
                             Listener on_done)
    : Dialog(std::move(title), 460),
      annotation_(std::move(annotation)),
      is_move_(is_move),
      on_done_(std::move(on_done)),
      text_(annotation_.comment) {
    form_state().steers_by_place = true;
}

void CommentDialog::build(Column& column) {
    using enum rules::Quality;
    constexpr std::array qualities{Unmarked, VeryGood, Good, Interesting, Doubtful, Bad, VeryBad};
    constexpr std::array phrases{"Only move.", "This wins.", "This loses.", "Unclear."};
    Form& form = column.form();
    form.focus_next();
    text_.add_to(form, column.take(7 * metrics::line_height + 10));
    column.gap();
    const Rect phrase_row = column.take(metrics::button_height);
    for (int index = 0; const char* const phrase : phrases) {
        const auto add = [this, phrase] {
            text_.insert((text_.text().empty() ? "" : " ") + std::string(phrase));
        };
        form.button(render::share_of(phrase_row, index++, phrases.size()),
                    {.label = phrase, .action = add});
    }
    column.gap();
    if (is_move_) {
        const Rect row = column.take(metrics::row_height);
        for (int index = 0; const rules::Quality quality : qualities) {
            const std::string label(quality == Unmarked ? "None" : format_quality(quality));
            form.choice(render::share_of(row, index++, qualities.size()),
                        render::option(label, annotation_.quality, quality),
                        render::ChoiceKind::Radio);
        }
        column.gap();
    }
    const Rect last = column.rest();
    form.text({last.x, last.y + 4, last.width / 2 - 20, metrics::line_height},
              "Ctrl+Enter starts a new line.");
    column.buttons({{.label = "Clear", .action = [this] { text_.clear(); }},
                    closing("Discard"),
                    {.label = "OK", .action = [this] { accept(); }}});
    form.set_default([this] { accept(); });
}

void CommentDialog::accept() {
    close();
    annotation_.comment = base::trim(text_.text());
    on_done_(annotation_);
}

}  // namespace teahouse::app
