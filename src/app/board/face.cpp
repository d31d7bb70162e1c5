#include "src/app/board/face.h"

#include "src/app/board/club_face.h"
#include "src/app/board/dots_face.h"
#include "src/app/board/stones_faces.h"

namespace teahouse::app {

std::optional<Move> Showing::flashing(std::optional<Move> move) const {
    // On for this long and off for as long: one and a half flashes a second.
    constexpr int flash_ticks = 20;
    return !display.flash_last_move || motion.ticks() / flash_ticks % 2 == 0 ? move : std::nullopt;
}

Rect BoardFace::room_for(render::Size size, const Game& game, bool has_side_panel) const {
    const int right =
        has_side_panel ? panel_rect(game.position(), false).x : render::screen_rect.width;
    return {(right - size.width) / 2, render::screen_rect.centre().y - size.height / 2 + 16,
            size.width, size.height};
}

const BoardFace& face_of(Table table) {
    static constexpr QuintetteFace quintette;
    static constexpr GomokuFace gomoku;
    static constexpr DotsFace dots;
    static constexpr ClubFace club;
    return *PerTable<const BoardFace*>{{&quintette, &gomoku, &dots, &club}}[table];
}

}  // namespace teahouse::app
