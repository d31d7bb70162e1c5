#include "render/widgets/dialog.h"

namespace teahouse::render {

void Dialog::handle(const Skin& skin, const Input& input) {
    if (!is_key(input, Key::Escape)) {
        form(skin).handle(input);
    } else if (!std::get<KeyPress>(input).repeated) {
        cancel();
    }
}

Command Dialog::closing(std::string label, Action action) {
    return {.label = std::move(label), .action = [this, action = std::move(action)] {
                close();
                if (action) {
                    action();
                }
            }};
}

Command Dialog::cancel_button(std::string label) {
    return {.label = std::move(label), .action = [this] { cancel(); }};
}

Form Dialog::form(const Skin& skin) {
    constexpr int padding = 10;
    const auto build_in = [&](Form& form, int height) {
        const Rect frame{screen_rect.centre().x - width_ / 2, top_for(height), width_, height};
        Column column(form, show_window(form, frame, title_, padding));
        build(column);
        return height - column.rest().height;
    };
    // The first pass only finds out how tall the contents are.
    Form trial(skin, state_);
    const int height = build_in(trial, screen_rect.height);
    Form form(skin, state_);
    build_in(form, height);
    return form;
}

int Dialog::top_for(int height) const {
    constexpr int margin = 32;
    const int middle = screen_rect.centre().y;
    if (!sight_) {
        return middle - height / 2;
    }
    return sight_->y < middle ? screen_rect.bottom() - margin - height : margin;
}

MessageBox::MessageBox(std::string title, std::string text, Menu answers)
    : Dialog(std::move(title), answers.size() > 2 ? 440 : 380),
      text_(std::move(text)),
      answers_(std::move(answers)) {}

void MessageBox::build(Column& column) {
    constexpr int most_text_height = 20 * metrics::line_height;
    Rect room = column.rest();
    room.height = most_text_height;
    Column text(column.form(), room);
    text.text(text_);
    column.gap(most_text_height - text.rest().height + 12);

    Menu buttons;
    for (const Command& answer : answers_) {
        buttons.push_back(closing(answer.label, answer.action));
    }
    column.buttons(buttons, 0);
}

void MessageBox::cancel() {
    closing({}, answers_.back().action).action();
}

}  // namespace teahouse::render
