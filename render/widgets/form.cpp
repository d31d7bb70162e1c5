#include "render/widgets/form.h"

#include <cstdlib>
#include <utility>

#include "render/widgets/text_layout.h"

namespace teahouse::render {
namespace {

bool offer_to(const Control* control, const Input& input) {
    return control != nullptr && control->handle && control->handle(input);
}

}  // namespace

void Form::show_form(const Form& other) {
    parts_.insert(parts_.end(), other.parts_.begin(), other.parts_.end());
}

ControlState Form::add(Control control) {
    const int index = static_cast<int>(controls_.size());
    const ControlState state{
        .enabled = control.enabled,
        .focused = state_.focus == index,
        .pressed = state_.held == index && control.rect.contains(state_.pointer)};
    controls_.push_back(std::move(control));
    return state;
}

void Form::focus_next() {
    if (state_.takes_keys && !state_.focus) {
        state_.focus = static_cast<int>(controls_.size());
    }
}

void Form::text(Rect rect, std::string_view text, TextStyle style) {
    show({rect, look::Text{shorten(skin_, text, style, rect.width), style}});
}

void Form::centred_text(Rect rect, std::string_view text, TextStyle style) {
    const int width = std::min(skin_.text_width(text, style), rect.width);
    this->text({rect.x + (rect.width - width) / 2, rect.y, width, rect.height}, text, style);
}

void Form::button(Rect rect, const Command& command) {
    const ControlState state =
        add({.rect = rect, .activate = command.action, .enabled = command.enabled});
    show({rect, look::Button{command.label}, state});
}

void Form::choice(Rect rect, const Command& command, ChoiceKind kind) {
    const ControlState state =
        add({.rect = rect, .activate = command.action, .enabled = command.enabled});
    show({rect, look::Choice{command.label, kind, command.checked}, state});
}

bool Form::handle(const Input& input) {
    if (const std::optional<Pixel> at = pointer_of(input)) {
        return handle_pointer(input, *at);
    }
    if (offer_to(control(state_.focus), input)) {
        return true;
    }
    const auto* const press = std::get_if<KeyPress>(&input);
    return press != nullptr && state_.takes_keys && handle_key(*press);
}

bool Form::typing() const {
    const Control* const focused = control(state_.focus);
    return focused != nullptr && focused->takes_text;
}

const Control* Form::control(std::optional<int> index) const {
    const bool usable = index && *index < std::ssize(controls_) && controls_[*index].enabled;
    return usable ? &controls_[*index] : nullptr;
}

std::optional<int> Form::control_at(Pixel pixel) const {
    for (int index = static_cast<int>(controls_.size()) - 1; index >= 0; --index) {
        if (controls_[index].enabled && controls_[index].rect.contains(pixel)) {
            return index;
        }
    }
    return std::nullopt;
}

bool Form::handle_pointer(const Input& input, Pixel at) {
    state_.pointer = at;
    if (std::holds_alternative<WheelTurned>(input)) {
        return offer_to(control(control_at(at)), input);
    }
    if (std::holds_alternative<PointerPressed>(input)) {
        state_.held = control_at(at);
        if (state_.held && state_.takes_keys && control(state_.held)->focusable) {
            state_.focus = state_.held;
        }
    }
    const Control* const held = control(state_.held);
    const bool released = std::holds_alternative<PointerReleased>(input);
    if (released) {
        state_.held.reset();
    }
    if (held == nullptr) {
        return false;
    }
    if (!offer_to(held, input) && released && held->activate && held->rect.contains(at)) {
        held->activate();
    }
    return true;
}

bool Form::handle_key(const KeyPress& press) {
    if (press.hotkey.key == Key::Tab) {
        move_focus(press.hotkey.shift ? -1 : 1);
        return true;
    }
    // Arrows move the focus too, so that a game controller reaches every control.
    if (const std::optional<Pixel> arrow = press.arrow()) {
        const Control* const from = state_.steers_by_place ? control(state_.focus) : nullptr;
        from != nullptr ? steer_focus(from->rect, *arrow) : move_focus(arrow->x + arrow->y);
        return true;
    }
    if (!press.is(Key::Enter) || press.repeated) {
        return false;
    }
    const Control* const focused = control(state_.focus);
    const Action& action = focused != nullptr && focused->activate ? focused->activate : default_;
    if (action) {
        action();
    }
    return true;
}

void Form::move_focus(int step) {
    const int count = static_cast<int>(controls_.size());
    int index = state_.focus.value_or(step > 0 ? -1 : 0);
    for (int tried = 0; tried < count; ++tried) {
        index = (index + step + count) % count;
        if (controls_[index].enabled && controls_[index].focusable) {
            state_.focus = index;
            return;
        }
    }
}

void Form::steer_focus(Rect from, Pixel way) {
    // The next row comes before a better-aligned control beyond it.
    constexpr int cost_of_going_on = 8;
    std::optional<int> least;
    for (int index = 0; const Control& each : controls_) {
        const Pixel step = each.rect.centre() - from.centre();
        const int ahead = step.x * way.x + step.y * way.y;
        const int aside = std::abs(step.x * way.y + step.y * way.x);
        // Sideways it keeps to its row.
        const bool is_that_way = ahead > 0 && (way.x == 0 || aside < from.height / 2);
        const int cost = cost_of_going_on * ahead + aside;
        if (each.enabled && each.focusable && is_that_way && cost < least.value_or(cost + 1)) {
            least = cost;
            state_.focus = index;
        }
        ++index;
    }
}

}  // namespace teahouse::render
