#include "src/app/dialogs/spelling_dialog.h"

#include <utility>

#include "render/widgets/text_layout.h"
#include "src/base/text.h"

namespace teahouse::app {

SpellingDialog::SpellingDialog(Setup setup)
    : Dialog(setup.title, 380),
      setup_(std::move(setup)),
      text_(setup_.suggestion),
      is_suggestion_(!text_.empty()),
      was_typed_(is_suggestion_) {
    form_state().steers_by_place = true;
}

void SpellingDialog::handle(const render::Skin& skin, const Input& input) {
    const auto* const press = std::get_if<KeyPress>(&input);
    const bool goes_back =
        is_key(input, Key::Escape) && press->from_controller && !text_.empty() && !is_suggestion_;
    if (const auto* const typed = std::get_if<render::TextTyped>(&input)) {
        append_whole(typed->text);
    } else if (goes_back || is_key(input, Key::Backspace)) {
        erase_last();
    } else {
        Dialog::handle(skin, input);
    }
}

void SpellingDialog::build(Column& column) {
    constexpr int keys_a_row = 10;
    Form& form = column.form();
    column.centred_text(complaint_.empty() ? setup_.request : complaint_,
                        complaint_.empty() ? TextStyle::Body : TextStyle::Label);
    column.gap();
    build_text(column);
    column.gap(8);

    if (!was_typed_) {
        form.focus_next();
    }
    const bool begins_word = text_.empty() || text_.ends_with(' ') || is_suggestion_;
    Rect row;
    for (int index = 0; const char key : setup_.keys) {
        if (index % keys_a_row == 0) {
            row = column.take(metrics::button_height + 4);
            column.gap(3);
        }
        const std::string letter = begins_word ? std::string{key} : base::lower_case({&key, 1});
        add_key(form, render::share_of(row, index++ % keys_a_row, keys_a_row, 3),
                {.label = letter, .action = [this, letter] { append(letter); }});
    }
    column.gap(5);
    row = column.take(metrics::button_height + 4);
    add_key(form, render::share_of(row, 0, 4),
            setup_.paste ? Command{.label = "Paste",
                                   .action = [this] { append_whole(base::trim(setup_.paste())); }}
                         : Command{.label = "Space", .action = [this] { append(" "); }});
    add_key(form, render::share_of(row, 1, 4),
            {.label = "Erase", .action = [this] { erase_last(); }});
    add_key(form, render::share_of(row, 2, 4), cancel_button());
    form.focus_next();
    add_key(form, render::share_of(row, 3, 4), {.label = "Done", .action = [this] { finish(); }});
}

/// A long text gets smaller letters, and then shows its end.
void SpellingDialog::build_text(Column& column) const {
    Form& form = column.form();
    const Rect field = column.take(metrics::heading_height + 10);
    const Rect room = field.inset(5);
    form.show({field, look::Surface::Well});
    std::string shown = text_ + '_';
    if (form.skin().text_width(shown, TextStyle::Heading) <= room.width) {
        return form.centred_text(room, shown, TextStyle::Heading);
    }
    while (form.skin().text_width(shown, TextStyle::Body) > room.width) {
        shown.erase(0, render::next_character(shown, 0));
    }
    form.centred_text(room.moved({0, 4}), shown);
}

/// Wherever the focus is, the keyboard types: its space bar is not the boss key here.
void SpellingDialog::add_key(Form& form, Rect rect, const Command& command) {
    const render::ControlState state =
        form.add({.rect = rect, .activate = command.action, .takes_text = true});
    form.show({rect, look::Button{command.label}, state});
}

void SpellingDialog::append(std::string_view more) {
    if (!more.empty() && std::exchange(is_suggestion_, false)) {
        text_.clear();
    }
    complaint_.clear();
    for (std::size_t at = 0; at < more.size(); at = render::next_character(more, at)) {
        std::string longer =
            text_ + std::string(more.substr(at, render::next_character(more, at) - at));
        if (setup_.fits(longer)) {
            text_ = std::move(longer);
        }
    }
}

/// Enter then ends the text, and does not add the letter that has the focus.
void SpellingDialog::append_whole(std::string_view more) {
    constexpr std::size_t most_bytes = 1024;
    append(more.substr(0, most_bytes));
    was_typed_ = true;
    form_state().focus.reset();
}

void SpellingDialog::erase_last() {
    text_.resize(
        std::exchange(is_suggestion_, false) ? 0 : render::previous_character(text_, text_.size()));
    complaint_.clear();
}

void SpellingDialog::finish() {
    if (text_.empty() && !setup_.fallback.empty()) {
        text_ = setup_.fallback;
        return;
    }
    complaint_ = setup_.take(std::string(base::trim(text_)));
    if (complaint_.empty()) {
        close();
    } else {
        is_suggestion_ = false;
    }
}

}  // namespace teahouse::app
