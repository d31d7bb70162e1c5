#include "src/app/study/tree_map.h"

#include <algorithm>
#include <utility>

namespace teahouse::app {
namespace {

using render::StudyLayout;

/// Whose move each node is takes a replay where turns do not alternate.
Player mover_of(const Study& study, NodeId id) {
    std::vector<Move> moves;
    NodeId fork = previous_move(study.tree(), id);
    for (; std::ranges::count(study.line(), fork) == 0; fork = previous_move(study.tree(), fork)) {
        moves.push_back(study.tree().action(fork).move);
    }
    const auto ply = std::ranges::find(study.line(), fork) - study.line().begin();
    Position position = study.game().position_at(static_cast<int>(ply));
    std::for_each(moves.rbegin(), moves.rend(), [&](Move move) { position.play(move); });
    return position.to_move();
}

}  // namespace

void TreeMap::follow(const Study& study) {
    const bool has_changed = std::exchange(revision_, study.revision()) != study.revision();
    if (has_changed) {
        lay_out(study.tree());
    }
    const std::vector<Spot>& column = columns_[study.game().ply()];
    const Point place{
        study.game().ply(),
        static_cast<int>(std::ranges::find(column, study.node(), &Spot::node) - column.begin())};
    if (has_changed || place != place_ || line_ != study.line()) {
        place_ = place;
        line_ = study.line();
        look_round(study);
    }
}

std::optional<NodeId> TreeMap::node_at(Pixel pixel) const {
    for (const render::TreeBead& bead : beads_) {
        if (StudyLayout::tree.contains(pixel) &&
            StudyLayout::tree_cell(bead.cell).contains(pixel)) {
            const Point cell = bead.cell + corner_;
            return std::ranges::find(columns_[cell.x], cell.y, &Spot::row)->node;
        }
    }
    return std::nullopt;
}

std::optional<NodeId> TreeMap::neighbour(int way) const {
    const std::vector<Spot>& column = columns_[place_.x];
    const int index = place_.y + way;
    return index >= 0 && index < std::ssize(column) ? std::optional(column[index].node)
                                                    : std::nullopt;
}

/// A variation goes in the first row that is below everything in its columns. The later forks of a
/// line are laid first, so no threads cross.
void TreeMap::lay_out(const rules::Tree& tree) {
    struct Branch {
        NodeId first;
        std::size_t column;
        int parent_row;
    };
    columns_.clear();
    std::vector<int> free_rows;
    for (std::vector<Branch> waiting{{NodeId::Root, 0, -1}}; !waiting.empty();) {
        const Branch branch = waiting.back();
        waiting.pop_back();
        std::vector<std::vector<NodeId>> run{{branch.first}};
        while (!run.back().empty()) {
            run.push_back(next_moves(tree, run.back().front()));
        }
        run.pop_back();
        columns_.resize(std::max(columns_.size(), branch.column + run.size()));
        free_rows.resize(columns_.size());
        const auto crossed = std::span(free_rows).subspan(branch.column, run.size());
        const int row = std::max(branch.parent_row + 1, std::ranges::max(crossed));
        std::ranges::fill(crossed, row + 1);
        if (branch.column > 0) {
            free_rows[branch.column - 1] = std::max(free_rows[branch.column - 1], row + 1);
        }
        for (std::size_t index = 0; index < run.size(); ++index) {
            const std::size_t column = branch.column + index;
            columns_[column].push_back(
                {run[index].front(), row, index == 0 ? branch.parent_row : row});
            for (std::size_t other = run[index].size() - 1; other > 0; --other) {
                waiting.push_back({run[index][other], column, row});
            }
        }
    }
}

void TreeMap::look_round(const Study& study) {
    // The strip moves only when the place comes near its rim.
    constexpr int margin = 4;
    const int row = columns_[place_.x][place_.y].row;
    const int column_count = static_cast<int>(columns_.size());
    corner_.x =
        std::clamp(corner_.x, place_.x + margin + 1 - StudyLayout::tree_columns, place_.x - margin);
    corner_.x = std::max(0, std::min(corner_.x, column_count - StudyLayout::tree_columns));
    corner_.y = std::max(0, row - StudyLayout::tree_rows / 2);

    beads_.clear();
    const int end = std::min(column_count, corner_.x + StudyLayout::tree_columns + 1);
    for (int column = corner_.x; column < end; ++column) {
        for (const Spot& spot : columns_[column]) {
            if (spot.row < corner_.y || spot.parent_row >= corner_.y + StudyLayout::tree_rows) {
                continue;
            }
            const rules::Annotation& note = study.tree().annotation(spot.node);
            beads_.push_back(
                {.cell = Point{column, spot.row} - corner_,
                 .parent_row =
                     column > 0 ? std::optional(spot.parent_row - corner_.y) : std::nullopt,
                 .mover = mover_of(study, spot.node),
                 .number = column,
                 .has_note = !note.comment.empty() || !note.marks.empty() ||
                             note.quality != rules::Quality::Unmarked,
                 .is_current = spot.node == study.node(),
                 .is_on_line = column < std::ssize(line_) && line_[column] == spot.node});
        }
    }
}

}  // namespace teahouse::app
