#include "src/app/board/board.h"

#include "src/app/board/sounds.h"

namespace teahouse::app {

void Board::follow() {
    sound_change(context_, motion_.follow(), record_.game);
}

render::Scene Board::scene(const Dressing& dressing) const {
    ini::DisplaySettings display = context_.settings.display;
    display.show_threats = display.show_threats && !hides_threats_;
    return face_.scene({record_, motion_, dressing, display,
                        dressing.hides_cursor ? std::nullopt : input_.cursor(position()),
                        input_.hovered(position()), input_.has_side_panel,
                        input_.aimed(position())});
}

render::PointerView Board::pointer_for_move(Pixel at) const {
    const std::optional<Move> place = input_.place_at(position(), at);
    if (!manner_of(position()).has_colours || !place || !position().is_legal(*place)) {
        return {};
    }
    const bool black = record_.colour_of(position().to_move()) == StoneColour::Black;
    return {black ? render::PointerKind::BlackStone : render::PointerKind::WhiteStone};
}

}  // namespace teahouse::app
