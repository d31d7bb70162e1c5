#include "ai/stones/threats.h"

namespace teahouse::ai::stones {
namespace {

/// Calls `visit(cell, direction, view)` with what would be left of one line of `attacker`'s on
/// `target` after a defending stone on each cell near it. Lines below `least` are passed over.
template <typename Visit>
void for_each_obstacle(const Board& board, Player attacker, Cell target, Shape least, Visit visit) {
    const Tables& tables = board.tables();
    for (int direction = 0; direction < direction_count; ++direction) {
        if (board.spot(target).shapes[attacker].shape(direction) < least) {
            continue;
        }
        const Line window = board.window(target, direction);
        for (std::uint32_t bits = board.empty_neighbours(window); bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            Line obstructed = window;
            obstructed.stones[opponent(attacker)] |= 1U << bit;
            visit(target + (bit - tables.shapes.reach()) * tables.grid.step(direction), direction,
                  tables.shapes.views(obstructed)[attacker]);
        }
    }
}

/// Where a defending stone lessens the threat on `target`, or changes what it does to pairs.
CellSet spoilers_of(const Board& board, Player attacker, Cell target) {
    const Spot& spot = board.spot(target);
    CellSet spoilers;
    spoilers.insert(target);
    const Shape least = board.rules().captures ? Shape::Dead : Shape::OpenThree;
    for_each_obstacle(board, attacker, target, least, [&](Cell cell, int direction, LineView view) {
        const Pattern left =
            board.tables().patterns.of(spot.shapes[attacker].with(direction, view.shape()));
        if (left.threat() < spot.patterns[attacker].threat() ||
            view.marks() != spot.marks[attacker].at(direction)) {
            spoilers.insert(cell);
        }
    });
    return spoilers;
}

/// The cell that answers the single four that `attacker` can make on `target`.
Cell block_of_four(const Board& board, Player attacker, Cell target) {
    Cell block = no_cell;
    for_each_obstacle(board, attacker, target, Shape::Four, [&](Cell cell, int, LineView view) {
        block = view.shape() < Shape::Four ? cell : block;
    });
    return block;
}

/// Only a capture answers an open four. None may be on offer, nor come of the move itself.
bool is_sure_open_four(const Board& board, Player attacker, Cell target) {
    const PairPlay play = board.spot(target).pair_plays[attacker];
    return !play.exposes() && !play.captures() && !board.capturing_cells(opponent(attacker)).any();
}

/// Without captures a four-three wins, unless the block is a four too.
bool is_sure_four_three(const Board& board, Player attacker, Cell target) {
    return board.threat(opponent(attacker), block_of_four(board, attacker, target)) < Threat::Four;
}

/// Without captures a double three wins, unless the defender has a four to interpose.
bool has_sure_double_three(const Board& board, Player attacker) {
    return board.cells(attacker, Threat::DoubleThree).any() &&
           !board.cells_from(opponent(attacker), Threat::Four).any();
}

Choices answers_to_four(const Board& board, const CellSet& losing_cells) {
    CellSet answers = board.capturing_cells(board.to_move());
    answers.insert(losing_cells.first());
    return {answers, Pressure::Four, true};
}

/// The mover's captures, and the moves that prepare one.
CellSet capturing_plays(const Board& board) {
    CellSet plays = board.capturing_cells(board.to_move());
    for (const Cell cell : board.nearby_cells()) {
        if (board.spot(cell).pair_plays[board.to_move()].threatens()) {
            plays.insert(cell);
        }
    }
    return plays;
}

Choices answers_to_open_three(const Board& board) {
    const Player attacker = opponent(board.to_move());
    const CellSet& targets = board.cells(attacker, Threat::OpenFour);
    Choices answers{board.empty_cells(), Pressure::OpenThree, true};
    for (const Cell target : targets) {
        answers.cells &= spoilers_of(board, attacker, target);
        answers.complete = answers.complete && is_sure_open_four(board, attacker, target);
    }
    answers.cells.insert(targets.first());
    answers.cells |= board.cells_from(board.to_move(), Threat::Four);
    if (board.rules().captures) {
        answers.cells |= capturing_plays(board);
    }
    return answers;
}

/// Answers to a four-three or a double three that is about to be made, if one is.
std::optional<Choices> answers_to_combination(const Board& board) {
    const Player mover = board.to_move();
    const Player attacker = opponent(mover);
    CellSet answers = board.empty_cells();
    Cell some_target = no_cell;
    for (const Cell target : board.cells(attacker, Threat::FourThree)) {
        if (is_sure_four_three(board, attacker, target)) {
            // A three in line with the block may turn the block into a four.
            const CellSet& in_line =
                board.tables().grid.star(block_of_four(board, attacker, target));
            answers &= spoilers_of(board, attacker, target) |
                       (in_line & board.cells_from(mover, Threat::Three));
            some_target = target;
        }
    }
    if (has_sure_double_three(board, attacker)) {
        for (const Cell target : board.cells(attacker, Threat::DoubleThree)) {
            answers &=
                spoilers_of(board, attacker, target) | board.cells_from(mover, Threat::Three);
            some_target = target;
        }
    }
    if (some_target == no_cell) {
        return std::nullopt;
    }
    answers.insert(some_target);
    return Choices{answers | board.cells_from(mover, Threat::Four), Pressure::Combination, true};
}

}  // namespace

CellSet winning_cells(const Board& board, Player player) {
    CellSet wins = board.cells(player, Threat::Five);
    if (board.rules().captures) {
        for (const Cell cell : board.capturing_cells(player)) {
            if (board.pairs_taken(player) + pairs_captured(board.spot(cell).marks[player]) >=
                rules::pairs_to_win) {
                wins.insert(cell);
            }
        }
    }
    return wins;
}

std::optional<ForcedWin> quick_win(const Board& board) {
    const Player mover = board.to_move();
    if (const CellSet wins = winning_cells(board, mover); wins.any()) {
        return ForcedWin{wins.first(), 1};
    }
    if (must_block(board)) {
        return std::nullopt;
    }
    if (const CellSet& targets = board.cells(mover, Threat::OpenFour); targets.any()) {
        for (const Cell target : targets) {
            if (is_sure_open_four(board, mover, target)) {
                return ForcedWin{target, 3};
            }
        }
    }
    if (board.rules().captures) {
        return std::nullopt;
    }
    if (const CellSet& targets = board.cells(mover, Threat::FourThree); targets.any()) {
        for (const Cell target : targets) {
            if (is_sure_four_three(board, mover, target)) {
                return ForcedWin{target, 5};
            }
        }
    }
    if (has_sure_double_three(board, mover)) {
        return ForcedWin{board.cells(mover, Threat::DoubleThree).first(), 5};
    }
    return std::nullopt;
}

Choices choices_of(const Board& board) {
    if (const CellSet losing = winning_cells(board, opponent(board.to_move())); losing.any()) {
        return answers_to_four(board, losing);
    }
    if (board.is_under_attack()) {
        return answers_to_open_three(board);
    }
    if (!board.rules().captures) {
        if (const std::optional<Choices> answers = answers_to_combination(board)) {
            return *answers;
        }
    }
    const CellSet nearby = board.nearby_cells();
    return {nearby, Pressure::None, nearby == board.legal_cells()};
}

}  // namespace teahouse::ai::stones
