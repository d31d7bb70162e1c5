#pragma once

#include <string>
#include <variant>

#include "render/art.h"
#include "render/views.h"

/// The room for lessons and puzzles, and what hangs in it.
namespace teahouse::render {

/// A wooden tablet on a cord, like those at a shrine. What is done has a red seal on it.
struct TabletView {
    std::string label{};
    bool sealed = false;
    bool lit = false;
    bool operator==(const TabletView&) const = default;
};

/// As much of a board as has something on it, shrunk to fit.
struct MiniatureView {
    std::variant<StonesBoardView, DotsBoardView> board{};
    bool operator==(const MiniatureView&) const = default;
};

void paint_puzzle_room(Canvas& canvas, Art& art);
void paint_tablet(Canvas& canvas, Art& art, Rect rect, const TabletView& view);
void paint_miniature(Canvas& canvas, Rect rect, const MiniatureView& view);

}  // namespace teahouse::render
