#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "render/art.h"
#include "render/canvas.h"
#include "render/layout.h"
#include "render/views.h"

/// The study: a board of either family, what is written on it, and the tree of moves below it.
namespace teahouse::render {

/// On a point or an edge.
struct PlaceMark {
    enum class Kind : std::uint8_t {
        // The player's own, in the order of rules::Mark::Shape.
        Letter,
        Circle,
        Square,
        Triangle,
        Cross,
        Number,  ///< Of a move in a line that is being shown.
        Branch,  ///< A move that the record has from here.
        // Counters with a figure on them.
        Best,
        Good,
        Even,
        Bad,
        Played,
    };

    rules::Move place{};
    Kind kind = Kind::Letter;
    std::string label{};

    bool operator==(const PlaceMark&) const = default;
};

struct RegionMark {
    std::vector<rules::Move> edges{};
    std::string label{};

    bool operator==(const RegionMark&) const = default;
};

/// A move of the tree. Its cell is counted from the top left of the strip, and may lie outside.
struct TreeBead {
    rules::Point cell{};
    /// The row of the move before, which is one column to the left. The start has none.
    std::optional<int> parent_row{};
    rules::Player mover = rules::Player::One;
    int number = 0;
    bool has_note = false;
    bool is_current = false;
    /// The arrow keys walk along these.
    bool is_on_line = false;

    bool operator==(const TreeBead&) const = default;
};

struct StudyView {
    std::variant<ClubView, DotsBoardView> board{};
    std::vector<PlaceMark> marks{};
    std::vector<RegionMark> regions{};
    std::vector<TreeBead> tree{};
    rules::StoneColour first_colour = rules::StoneColour::Black;

    bool operator==(const StudyView&) const = default;
};

struct StudyLayout {
    static constexpr Rect board{6, 24, 392, 380};
    static constexpr Rect tree{6, 414, 392, 61};
    static constexpr Rect panel{405, 24, 230, 451};
    static constexpr int tree_columns = 19;
    static constexpr int tree_rows = 3;

    static PointGrid points(int size);
    static DotGrid dots(rules::DotsGrid grid);
    static Rect tree_cell(rules::Point cell);
};

void paint(Canvas& canvas, Art& art, const StudyView& view);
/// The board alone, with its marks.
Sprite picture_of_board(Art& art, const StudyView& view);

}  // namespace teahouse::render
