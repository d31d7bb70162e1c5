#pragma once

#include <optional>

#include "render/layout.h"
#include "src/app/core/vocabulary.h"

namespace teahouse::app {

/// Where the points of a stones board are on the screen.
render::PointGrid points_of(const rules::StonesRules& rules);

/// Turns the pointer and the board cursor into places on a board.
class BoardInput {
public:
    struct Reading {
        bool used = false;
        std::optional<Move> chosen{};  ///< It may be illegal.
    };

    Reading read(const Position& position, const Input& input);

    /// The point under `pixel`, or the free edge nearest to it.
    std::optional<Move> place_at(const Position& position, Pixel pixel) const;
    std::optional<Move> hovered(const Position& position) const;
    std::optional<Move> cursor(const Position& position) const;
    Command cursor_command();

    /// Dots and Boxes makes room for a panel only when it has one.
    bool has_side_panel = false;

private:
    Reading read_key(const Position& position, const KeyPress& press);
    Point cursor_place(const Position& position) const;

    std::optional<Pixel> pointer_;
    bool cursor_shows_ = false;
    /// Among edges, the even rows are the horizontal ones and the odd rows the vertical ones.
    std::optional<Point> cursor_;
};

}  // namespace teahouse::app
