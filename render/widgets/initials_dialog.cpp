#include "render/widgets/initials_dialog.h"

#include <algorithm>
#include <cctype>
#include <string_view>
#include <utility>

#include "src/base/text.h"

namespace teahouse::render {
namespace {

constexpr std::string_view drum_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-! ";
constexpr int drum_gap = 4;

int drum_width(int letters) {
    return letters > 6 ? 32 : 48;
}

int row_width(int letters) {
    return letters * (drum_width(letters) + drum_gap) - drum_gap;
}

char capital(char letter) {
    return static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
}

bool is_on_drum(char letter) {
    return drum_letters.find(letter) != std::string_view::npos;
}

char turned(char letter, int by) {
    const int count = static_cast<int>(drum_letters.size());
    return drum_letters[(static_cast<int>(drum_letters.find(letter)) + by + count) % count];
}

std::string face_of(char letter) {
    return {letter == ' ' ? '_' : letter};
}

}  // namespace

InitialsDialog::InitialsDialog(Setup setup)
    : Dialog(setup.title, std::max(row_width(setup.letters) + 40, 340)), setup_(std::move(setup)) {
    for (const char letter : setup_.suggestion) {
        if (is_on_drum(capital(letter))) {
            name_ += capital(letter);
        }
    }
    name_.resize(setup_.letters, ' ');
}

void InitialsDialog::handle(const Skin& skin, const Input& input) {
    if (const auto* const typed = std::get_if<TextTyped>(&input)) {
        for (const char letter : typed->text) {
            type(capital(letter));
        }
    } else if (const auto* const press = std::get_if<KeyPress>(&input)) {
        handle_key(*press);
    } else {
        Dialog::handle(skin, input);
    }
}

void InitialsDialog::build(Column& column) {
    constexpr int drum_height = 2 * metrics::button_height + 40;
    Form& form = column.form();
    // It holds the focus throughout, so that the keyboard types.
    form.focus_next();
    form.add({.takes_text = true});

    if (!setup_.text.empty()) {
        column.centred_text(setup_.text);
    }
    column.gap(8);
    const Rect row = column.take_centred({row_width(setup_.letters), drum_height});
    for (int place = 0; place < setup_.letters; ++place) {
        add_drum(form, share_of(row, place, setup_.letters, drum_gap), place);
    }
    column.gap(8);
    column.centred_text(place_ < setup_.letters
                            ? "Up and down turn the letter. Then go on to the right."
                        : is_blank() ? "It needs at least one letter."
                                     : "Choose Done, or go left to change a letter.");
    column.gap(8);

    const int buttons = setup_.on_cancel ? 2 : 1;
    const Rect foot = column.take_centred({110 * buttons, metrics::button_height + 4});
    const Rect done = share_of(foot, 0, buttons, 10);
    ControlState state = form.add({.rect = done,
                                   .activate = [this] { finish(); },
                                   .enabled = !is_blank(),
                                   .focusable = false});
    state.focused = place_ == setup_.letters;
    form.show({done, look::Button{"Done"}, state});
    if (setup_.on_cancel) {
        const Rect back = share_of(foot, 1, buttons, 10);
        form.show({back, look::Button{"Cancel"},
                   form.add({.rect = back, .activate = [this] { cancel(); }, .focusable = false})});
    }
}

void InitialsDialog::add_drum(Form& form, Rect rect, int place) {
    Column drum(form, rect);
    const auto add_neighbour = [&](int by) {
        const Rect key = drum.take(metrics::button_height);
        const ControlState state = form.add(
            {.rect = key, .activate = [this, place, by] { turn(place, by); }, .focusable = false});
        if (place == place_) {
            form.show({key, look::Button{face_of(turned(name_[place], by))}, state});
        }
    };
    add_neighbour(-1);
    const Rect window = drum.take(40).inset(1);
    form.add({.rect = window, .activate = [this, place] { place_ = place; }, .focusable = false});
    // Wells within wells make a thick rim, which shows from across a room.
    for (int rim = 0; rim < (place == place_ ? 3 : 1); ++rim) {
        form.show({window.inset(rim), look::Surface::Well, {.focused = place == place_}});
    }
    const bool parts_words =
        place != place_ && name_.find_first_not_of(' ', place) != std::string::npos;
    form.centred_text({window.x, window.centre().y - metrics::heading_height / 2, window.width,
                       metrics::heading_height},
                      parts_words ? std::string{name_[place]} : face_of(name_[place]),
                      TextStyle::Heading);
    add_neighbour(1);
}

void InitialsDialog::handle_key(const KeyPress& press) {
    const bool is_on_done = place_ == setup_.letters;
    if (const std::optional<Pixel> arrow = press.arrow()) {
        was_typed_ = false;
        place_ = std::clamp(place_ + arrow->x, 0, setup_.letters);
        if (arrow->y != 0 && !is_on_done) {
            turn(place_, arrow->y);
        }
    } else if (press.is(Key::Backspace)) {
        place_ = std::max(place_ - 1, 0);
        name_[place_] = ' ';
    } else if (press.repeated) {
        return;
    } else if (press.is(Key::F1) || (press.is(Key::Enter) && (is_on_done || was_typed_))) {
        finish();
    } else if (press.is(Key::Enter)) {
        // Choosing a blank with nothing after it skips the rest of a long row.
        const bool ends_here = name_.find_first_not_of(' ', place_) == std::string::npos;
        place_ = ends_here ? setup_.letters : place_ + 1;
    } else if (press.is(Key::Escape) && press.from_controller && place_ > 0) {
        --place_;
    } else if (press.is(Key::Escape)) {
        cancel();
    }
}

/// The first letter typed replaces the whole suggestion.
void InitialsDialog::type(char letter) {
    if (!is_on_drum(letter) || place_ == setup_.letters) {
        return;
    }
    if (!std::exchange(was_typed_, true) && place_ == 0) {
        name_.assign(name_.size(), ' ');
    }
    name_[place_++] = letter;
}

/// A drum that does not have the player's attention only gets it.
void InitialsDialog::turn(int place, int by) {
    if (std::exchange(place_, place) == place) {
        name_[place] = turned(name_[place], by);
    }
}

void InitialsDialog::cancel() {
    if (setup_.on_cancel) {
        closing({}, setup_.on_cancel).action();
    } else {
        name_.front() = is_blank() ? drum_letters.front() : name_.front();
        finish();
    }
}

void InitialsDialog::finish() {
    if (is_blank()) {
        place_ = 0;
        return;
    }
    close();
    if (setup_.on_done) {
        setup_.on_done(std::string(base::trim(name_)));
    }
}

bool InitialsDialog::is_blank() const {
    return base::trim(name_).empty();
}

}  // namespace teahouse::render
