#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/types.h"

namespace teahouse::rules {

inline constexpr int min_board_size = 3;
inline constexpr int max_board_size = 20;
inline constexpr int min_row = 3;
inline constexpr int max_row = 9;
inline constexpr int standard_row = 5;
inline constexpr int standard_gomoku_size = 18;
inline constexpr int quintette_size = 19;
inline constexpr int pairs_to_win = 5;
/// The Tournament Rule keeps the first player's second stone this far from the centre.
inline constexpr int tournament_distance = 3;

/// Across, down and the two diagonals.
inline constexpr std::array<Point, 4> line_directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// The options that make one rule set serve every game played with stones.
struct StonesRules {
    GameKind game = GameKind::Gomoku;  ///< Quintette opens on the centre.
    int size = standard_gomoku_size;
    int row = standard_row;
    bool captures = false;
    bool tournament = false;
    bool reverse = false;    ///< Whoever makes the row loses.
    bool exact_row = false;  ///< A longer row does not count.

    bool operator==(const StonesRules&) const = default;

    bool contains(Point point) const {
        return point.x >= 0 && point.y >= 0 && point.x < size && point.y < size;
    }
    Point centre() const { return {size / 2, size / 2}; }
    int point_count() const { return size * size; }
    /// `point` must be on the board.
    Move move_at(Point point) const { return {point.y * size + point.x}; }
    Point point_of(Move move) const { return {move.index % size, move.index / size}; }
};

/// Without captures this is Go Moku on Quintette's board.
StonesRules quintette_rules(bool captures = true, bool tournament = false);

/// A board too small to win on grows to `row` x `row`. Throws InputError if out of range.
StonesRules gomoku_rules(int size = standard_gomoku_size, int row = standard_row,
                         bool reverse = false);

/// Any arrangement of stones, whether or not play could reach it.
struct StonesLayout {
    /// By Move::index.
    std::array<std::optional<Player>, max_board_size * max_board_size> stones{};
    PerPlayer<int> pairs{};  ///< Captured by each player.
    Player to_move = Player::One;

    bool operator==(const StonesLayout&) const = default;
};

class StonesPosition {
public:
    /// The centre opening and the Tournament Rule bind only a game that starts from the empty
    /// layout. A layout may be won already. Throws InputError if it does not fit the rules.
    explicit StonesPosition(const StonesRules& rules, const StonesLayout& layout = {});

    const StonesRules& rules() const { return rules_; }
    const StonesLayout& layout() const { return layout_; }
    /// Nothing for an empty point, or one off the board.
    std::optional<Player> at(Point point) const;
    Player to_move() const { return layout_.to_move; }
    Result result() const { return result_; }
    /// Captured pairs.
    PerPlayer<int> score() const { return layout_.pairs; }
    int stone_count() const { return stone_count_; }
    /// Whether the game began from something other than the empty layout.
    bool edited() const { return edited_; }
    int move_count() const { return rules_.point_count(); }

    std::optional<Refusal> refusal(Move move) const;
    /// The stones that `player` would capture by playing on `point`, a pair after a pair.
    std::vector<Point> captures_by(Player player, Point point) const;
    /// Every stone of the rows that ended the game, if rows ended it.
    std::vector<Point> winning_row() const;

    /// `move` must be legal.
    void play(Move move);

    bool operator==(const StonesPosition&) const = default;

private:
    int run_length(Point from, Point step, Player player) const;
    bool is_in_row(Point point) const;
    std::vector<Point> stones_in_rows(Player player) const;
    Result result_of_row(Player maker) const;
    Result result_of_layout() const;

    StonesRules rules_;
    StonesLayout layout_;
    int stone_count_ = 0;
    bool edited_ = false;
    int plies_ = 0;
    Result result_ = Result::Playing;
};

}  // namespace teahouse::rules
