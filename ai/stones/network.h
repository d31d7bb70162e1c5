#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "ai/stones/score.h"
#include "ai/stones/weights.h"

namespace teahouse::ai::stones {

/// One player's prospects: a sum over the empty points, kept up to date move by move.
struct alignas(2 * lane_count) Lanes {
    static constexpr int width = 8;
    /// What one register holds, on x86-64 and on Arm alike.
    using Vector = std::int16_t __attribute__((vector_size(2 * width)));

    Vector low{};
    Vector high{};

    static Lanes of(const std::array<std::int16_t, lane_count>& sums) {
        return std::bit_cast<Lanes>(sums);
    }
    std::array<std::int16_t, lane_count> sums() const {
        return std::bit_cast<std::array<std::int16_t, lane_count>>(*this);
    }
    void exchange(const Lanes& leaving, const Lanes& coming) {
        low += coming.low - leaving.low;
        high += coming.high - leaving.high;
    }
};

/// Something of the mover's and the same of the other side's, in that order.
template <typename Value>
using BothSides = std::array<Value, 2>;

/// All that the appeal of a move depends on.
struct MoveTraits {
    BothSides<Pattern> patterns;
    BothSides<PairPlay> pair_plays;
    BothSides<std::uint8_t> nearness;  ///< To each side's last stone.
    bool under_attack;

    int threats() const {
        return static_cast<int>(patterns[0].threat()) * threat_count +
               static_cast<int>(patterns[1].threat());
    }
};

/// A move with this much more appeal is e times as likely to be the best.
inline constexpr int appeal_per_logit = 128;

/// A pattern's weights, gathered from its features.
std::array<float, lane_count> lanes_of_pattern(const Weights& weights, int pattern);
float appeal_of_pattern(const Weights& weights, int side, int pattern);

/// The weights, laid out for the search.
class Network {
public:
    explicit Network(const Weights& weights);

    const Lanes& lanes(Pattern pattern) const { return pattern_lanes_[pattern.index()]; }
    const Lanes& lanes(PairPlay play) const { return pair_lanes_[play.index()]; }

    Score estimate(const Lanes& mover, const Lanes& other, BothSides<int> pairs_taken) const;

    int appeal(const MoveTraits& move) const {
        int appeal = threat_appeal_[move.under_attack ? 1 : 0][move.threats()];
        for (int side = 0; side < 2; ++side) {
            appeal += pattern_appeal_[side][move.patterns[side].index()] +
                      pair_appeal_[side][move.pair_plays[side].index()] +
                      nearness_appeal_[side][move.nearness[side]];
        }
        return appeal;
    }

private:
    void lay_out_estimate(const Weights& weights);
    void lay_out_appeal(const Weights& weights);

    template <std::size_t Count>
    using Appeals = std::array<std::array<std::int16_t, Count>, 2>;

    std::array<std::array<std::array<std::int16_t, lane_count>, rules::pairs_to_win>, 2>
        input_bias_{};
    /// By unit, so that each is one run of multiplications and additions.
    alignas(Lanes) std::array<std::array<std::int16_t, input_count>, hidden_count> hidden_{};
    std::array<int, hidden_count> hidden_bias_{};
    std::array<float, hidden_count> output_{};
    std::array<Lanes, pattern_count> pattern_lanes_{};
    std::array<Lanes, PairPlay::count> pair_lanes_{};
    Appeals<pattern_count> pattern_appeal_{};
    Appeals<PairPlay::count> pair_appeal_{};
    Appeals<Grid::nearness_count> nearness_appeal_{};
    Appeals<threat_count * threat_count> threat_appeal_{};
};

}  // namespace teahouse::ai::stones
