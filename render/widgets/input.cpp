#include "render/widgets/input.h"

namespace teahouse::render {

std::optional<Pixel> KeyPress::arrow() const {
    if (is(Key::Up) || is(Key::Down)) {
        return Pixel{0, is(Key::Up) ? -1 : 1};
    }
    if (is(Key::Left) || is(Key::Right)) {
        return Pixel{is(Key::Left) ? -1 : 1, 0};
    }
    return std::nullopt;
}

std::optional<Pixel> pointer_of(const Input& input) {
    return std::visit(
        [](const auto& event) -> std::optional<Pixel> {
            if constexpr (requires { event.at; }) {
                return event.at;
            }
            return std::nullopt;
        },
        input);
}

bool is_key(const Input& input, Key key) {
    const auto* const press = std::get_if<KeyPress>(&input);
    return press != nullptr && press->is(key);
}

}  // namespace teahouse::render
