#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "ai/stones/board.h"

/// What the large network is told about an empty point. As in traits.h, a trait's weights are the
/// sum of those of its features, so that rare traits learn from common ones.
namespace teahouse::ai::stones::nnue {

/// Whether the network was fitted to games like these.
inline bool knows(const rules::StonesRules& rules) {
    return rules.row == rules::standard_row && !rules.reverse;
}

/// The rules share a network, and each has a few weights of its own.
enum class Setting : std::uint8_t { Usual, ExactOrKeryo, RenjuBlack, RenjuWhite };
inline constexpr int setting_count = 4;

Setting setting_of(const rules::StonesRules& rules, Player mover);

/// A window is the eight points round a point along one line. Mirror images count as one.
inline constexpr int window_reach = 4;
inline constexpr int window_count = 7381;
/// The first ones are about shapes, which every position is full of.
inline constexpr int common_window_feature_count = shape_count * (2 + shape_count);
inline constexpr int window_feature_count = common_window_feature_count + 2024;

std::span<const int> features_of_window(int window);

/// Each side's patterns; then both sides' pair plays together; then a foul of either side's.
inline constexpr int first_play_trait = 2 * pattern_count;
inline constexpr int first_foul_trait = first_play_trait + PairPlay::count * PairPlay::count;
inline constexpr int point_trait_count = first_foul_trait + 2;

/// Where each kind of a point's features starts.
namespace point_features {
/// Patterns too weak to count have features apart from the others'.
inline constexpr int weak_patterns = 2 * features_a_side;
inline constexpr int pair_plays = weak_patterns + 2 * features_a_side;
inline constexpr int fouls = pair_plays + 2 * PairPlay::count;
inline constexpr int settings = fouls + 2;
inline constexpr int count = settings + (setting_count - 1) * 2 * (shape_count + threat_count);
}  // namespace point_features

std::span<const int> features_of_point(int trait, Setting setting);

/// A move's place next to each side's last stone, and its ring. Each is a feature by itself.
using Surroundings = std::array<Trait, 3>;
inline constexpr int surrounding_count = trait_count - traits::nearnesses;

inline Surroundings surroundings_of(const Board& board, Cell cell) {
    const MoveTraits move = board.traits(cell);
    return {static_cast<Trait>(move[4] - traits::nearnesses),
            static_cast<Trait>(move[5] - traits::nearnesses),
            static_cast<Trait>(move[6] - traits::nearnesses)};
}

struct PointTraits {
    std::array<Trait, direction_count> windows{};
    /// The mover's pattern, the other side's, and the pair plays or the foul.
    std::array<Trait, 3> point{};
};

/// Whether an empty point adds to the evaluation. One with no stone near it does not, so that the
/// board's size does not.
inline bool counts(const Spot& spot) {
    constexpr int first_pattern_with_a_two = 15;
    return std::max(spot.patterns[Player::One].index(), spot.patterns[Player::Two].index()) >=
               first_pattern_with_a_two ||
           spot.pair_plays != PerPlayer<PairPlay>{};
}

/// The traits of a board's points as one player sees them. It catches up with the board only when
/// it is told to, so moves that are made and taken back in between cost it nothing.
class Sight {
public:
    Sight(const Board& board, Player mover);

    /// Returns the cells whose traits may have changed, which are all of them at first.
    CellSet catch_up();

    /// Of an empty point.
    PointTraits traits(Cell cell) const {
        const Spot& spot = board_.spot(cell);
        const Player other = opponent(mover_);
        const Codes& codes = codes_[slot_of_[cell]];
        const int plays = fouls_.contains(cell)
                              ? first_foul_trait + (mover_ == Player::One ? 0 : 1)
                              : first_play_trait +
                                    spot.pair_plays[mover_].index() * PairPlay::count +
                                    spot.pair_plays[other].index();
        return {{windows_[codes[0]], windows_[codes[1]], windows_[codes[2]], windows_[codes[3]]},
                {static_cast<Trait>(spot.patterns[mover_].index()),
                 static_cast<Trait>(pattern_count + spot.patterns[other].index()),
                 static_cast<Trait>(plays)}};
    }

private:
    /// For each line, two bits for each point of the window.
    using Codes = std::array<std::uint16_t, direction_count>;
    /// With a border, so that no window leaves the array.
    static constexpr int slots_a_row = rules::max_board_size + 2 * window_reach;

    void toggle(int slot, unsigned content);

    const Board& board_;
    Player mover_;
    std::span<const Trait> windows_;
    std::array<std::uint16_t, max_cells> slot_of_{};
    std::array<Codes, std::size_t{slots_a_row} * slots_a_row> codes_{};
    PerPlayer<CellSet> stones_;
    CellSet fouls_;
    CellSet never_seen_;
};

}  // namespace teahouse::ai::stones::nnue
