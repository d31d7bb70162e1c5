#pragma once

#include <vector>

#include "src/app/core/vocabulary.h"

/// Setting a position up by hand, in either family. Each function gives a start for a new game.
namespace teahouse::app {

/// The same board with no history.
Position as_start(const Position& position);
/// Puts a stone or an edge of `owner` on the place, or takes it away if that is what is there. The
/// boxes that an edge closes become its owner's.
Position with_piece_toggled(const Position& position, Move place, Player owner);
Position with_mover(const Position& position, Player mover);

/// The most captures that a game still in play can have; 0 where there are none.
int most_captures(const Position& position);
Position with_captures(const Position& position, Player captor, int captures);

/// The ways in which the board can grow: none, both sides at once, or each side.
std::vector<Point> ways_to_grow(const Position& position);
/// An empty board that is larger by `step`. Nothing if there is no such board.
std::optional<Position> grown(const Position& position, Point step);

}  // namespace teahouse::app
