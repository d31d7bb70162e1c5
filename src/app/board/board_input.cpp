#include "src/app/board/board_input.h"

namespace teahouse::app {

BoardInput::Reading BoardInput::read(const Position& position, const Input& input) {
    if (const auto* const press = std::get_if<KeyPress>(&input)) {
        return read_key(position, *press);
    }
    if (const std::optional<Pixel> at = pointer_of(input)) {
        pointer_ = at;
    }
    if (const auto* const press = std::get_if<render::PointerPressed>(&input)) {
        return read_press(position, *press);
    }
    is_dragging_ = is_dragging_ && std::holds_alternative<render::PointerMoved>(input);
    if (is_dragging_) {
        aim(position, place_at(position, *pointer_));
    }
    return {};
}

std::optional<Move> BoardInput::place_at(const Position& position, Pixel pixel) const {
    return face_.place_at(position, pixel, has_side_panel);
}

std::optional<Move> BoardInput::hovered(const Position& position) const {
    if (is_aiming_) {
        return cursor(position);
    }
    return pointer_ ? place_at(position, *pointer_) : std::nullopt;
}

std::optional<Move> BoardInput::cursor(const Position& position) const {
    if (!cursor_shows_ && !is_aiming_) {
        return std::nullopt;
    }
    return face_.place_of(position, face_.cursor_spot(position, cursor_));
}

std::optional<Move> BoardInput::aimed(const Position& position) const {
    return is_aiming_ ? cursor(position) : std::nullopt;
}

Command BoardInput::cursor_command() {
    const auto toggle = [this] {
        cursor_shows_ = !cursor_shows_;
        is_only_offered_ = false;
    };
    return {
        .label = "Board Cursor", .action = toggle, .keys = {{Key::Tab}}, .checked = cursor_shows_};
}

void BoardInput::offer_cursor(bool by_keys) {
    if (!cursor_shows_ || is_only_offered_) {
        cursor_shows_ = is_only_offered_ = by_keys;
    }
}

bool BoardInput::summon_cursor(const Input& input) {
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press == nullptr || cursor_shows_ || is_aiming_) {
        return false;
    }
    offer_cursor(press->is(Key::Up) || press->is(Key::Down) || press->is(Key::Enter) ||
                 (press->from_controller && press->arrow()));
    return cursor_shows_;
}

BoardInput::Reading BoardInput::read_key(const Position& position, const KeyPress& press) {
    const std::optional<Pixel> arrow = press.arrow();
    if (!arrow && !press.is(Key::Enter)) {
        return {};
    }
    if (!cursor_shows_ && !is_aiming_) {
        cursor_shows_ = press.from_controller;
        return {cursor_shows_};
    }
    pointer_.reset();
    if (arrow) {
        cursor_ = face_.cursor_spot(
            position, face_.cursor_spot(position, cursor_) + Point{arrow->x, arrow->y});
        return {true};
    }
    const std::optional<Move> chosen = press.repeated ? std::nullopt : cursor(position);
    is_aiming_ = is_aiming_ && !chosen;
    return {true, chosen};
}

BoardInput::Reading BoardInput::read_press(const Position& position,
                                           const render::PointerPressed& press) {
    using render::Touch;
    offer_cursor(false);
    const std::optional<Move> place = place_at(position, press.at);
    const bool chooses =
        press.touch == Touch::None || (press.touch == Touch::Tap && place == aimed(position));
    is_dragging_ = press.touch == Touch::Drag;
    aim(position, chooses ? std::nullopt : place);
    return {place.has_value(), chooses ? place : std::nullopt};
}

void BoardInput::aim(const Position& position, std::optional<Move> place) {
    is_aiming_ = place.has_value();
    if (place) {
        cursor_ = face_.spot_of(position, *place);
    }
}

}  // namespace teahouse::app
