#include "ai/stones/nnue/features.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace teahouse::ai::stones::nnue {
namespace {

/// What a point of a window holds.
namespace content {
constexpr unsigned empty = 0;
constexpr unsigned own = 1;
constexpr unsigned other = 2;
constexpr unsigned edge = 3;
}  // namespace content

/// One side of a window: two bits a point, nearest first.
class HalfWindow {
public:
    static constexpr int bits = 2 * window_reach;
    static constexpr unsigned code_count = 1U << bits;

    explicit HalfWindow(unsigned code) : code_(code) {}

    /// Numbers the different halves without gaps, as far as the nearest `points` tell them apart.
    int number(int points = window_reach) const {
        int found = 0;
        for (int index = 0; index < points && at(index) != content::edge; ++index) {
            found = 3 * found + 1 + static_cast<int>(at(index));
        }
        return found;
    }
    static int count(int points) { return points == 0 ? 1 : 1 + 3 * count(points - 1); }

    Arm arm_of(unsigned owner) const {
        unsigned stones = 0;
        int length = 0;
        for (; length < window_reach && (at(length) == content::empty || at(length) == owner);
             ++length) {
            stones |= (at(length) == owner ? 1U : 0U) << length;
        }
        return {stones | 1U << length};
    }

private:
    unsigned at(int index) const { return code_ >> (2 * index) & content::edge; }

    unsigned code_;
};

/// Numbers two things whose order does not matter.
int unordered(int one, int other) {
    const int larger = std::max(one, other);
    return larger * (larger + 1) / 2 + std::min(one, other);
}

std::vector<int> features_between(HalfWindow one, HalfWindow other, const ArmTable& shapes) {
    constexpr int arm_count = (2 << window_reach) - 1;
    std::vector<int> features;
    int start = 0;
    const auto add_kind = [&](int count, auto... numbers) {
        (features.push_back(start + numbers), ...);
        start += count;
    };
    const auto shape_of = [&](unsigned owner) {
        return static_cast<int>(shapes.between(one.arm_of(owner).bits, other.arm_of(owner).bits));
    };
    add_kind(shape_count, shape_of(content::own));
    add_kind(shape_count, shape_of(content::other));
    add_kind(shape_count * shape_count,
             shape_of(content::own) * shape_count + shape_of(content::other));
    add_kind(HalfWindow::count(window_reach), one.number(), other.number());
    for (const unsigned owner : {content::own, content::other}) {
        add_kind(unordered(arm_count, 0),
                 unordered(static_cast<int>(one.arm_of(owner).bits) - 1,
                           static_cast<int>(other.arm_of(owner).bits) - 1));
    }
    for (const int points : {2, 3}) {
        add_kind(unordered(HalfWindow::count(points), 0),
                 unordered(one.number(points), other.number(points)));
    }
    return features;
}

struct WindowTable {
    WindowTable() {
        const ArmTable shapes({}, Player::One);
        for (unsigned ahead = 0; ahead < HalfWindow::code_count; ++ahead) {
            for (unsigned behind = 0; behind < HalfWindow::code_count; ++behind) {
                const int window =
                    unordered(HalfWindow(ahead).number(), HalfWindow(behind).number());
                by_code.push_back(static_cast<Trait>(window));
                if (features[window].empty()) {
                    features[window] =
                        features_between(HalfWindow(ahead), HalfWindow(behind), shapes);
                }
            }
        }
    }

    static const WindowTable& shared() {
        static const WindowTable table;
        return table;
    }

    std::vector<Trait> by_code;
    std::vector<std::vector<int>> features{window_count};
};

/// Those of the small network; and in a rule's own setting, its shapes and its threat once more.
std::vector<int> features_of_pattern(int trait, Setting setting) {
    const bool is_weak = !counts_in_estimate(static_cast<Trait>(trait));
    std::vector<int> features;
    for (const int feature : features_of(static_cast<Trait>(trait))) {
        features.push_back(feature + (is_weak ? point_features::weak_patterns : 0));
    }
    if (setting != Setting::Usual && !is_weak) {
        const int run = 2 * (static_cast<int>(setting) - 1) + trait / pattern_count;
        const int first = point_features::settings + run * (shape_count + threat_count);
        const PatternTable::Shapes& shapes = PatternTable::shared().shapes(trait % pattern_count);
        for (const Shape shape : shapes) {
            features.push_back(first + static_cast<int>(shape));
        }
        features.push_back(first + shape_count + static_cast<int>(threat_of(shapes)));
    }
    return features;
}

std::vector<std::vector<int>> features_of_all_points(Setting setting) {
    std::vector<std::vector<int>> features;
    features.reserve(point_trait_count);
    for (int trait = 0; trait < first_play_trait; ++trait) {
        features.push_back(features_of_pattern(trait, setting));
    }
    for (int plays = 0; plays < first_foul_trait - first_play_trait; ++plays) {
        features.push_back(
            {point_features::pair_plays + plays / PairPlay::count,
             point_features::pair_plays + PairPlay::count + plays % PairPlay::count});
    }
    features.push_back({point_features::fouls});
    features.push_back({point_features::fouls + 1});
    return features;
}

}  // namespace

Setting setting_of(const rules::StonesRules& rules, Player mover) {
    if (rules.fouls) {
        return mover == Player::One ? Setting::RenjuBlack : Setting::RenjuWhite;
    }
    return rules.exact_row || rules.takes_trios ? Setting::ExactOrKeryo : Setting::Usual;
}

std::span<const int> features_of_window(int window) {
    return WindowTable::shared().features[window];
}

std::span<const int> features_of_point(int trait, Setting setting) {
    static const base::EnumArray<Setting, std::vector<std::vector<int>>, setting_count> features{
        {features_of_all_points(Setting::Usual), features_of_all_points(Setting::ExactOrKeryo),
         features_of_all_points(Setting::RenjuBlack), features_of_all_points(Setting::RenjuWhite)}};
    return features[setting][trait];
}

Sight::Sight(const Board& board, Player mover)
    : board_(board),
      mover_(mover),
      windows_(WindowTable::shared().by_code),
      never_seen_(board.tables().grid.cells()) {
    // All is edge, until the board's points are cut out of it.
    codes_.fill({UINT16_MAX, UINT16_MAX, UINT16_MAX, UINT16_MAX});
    for (const Cell cell : never_seen_) {
        const rules::Point point = board.rules().point_of({cell});
        slot_of_[cell] = (point.y + window_reach) * slots_a_row + point.x + window_reach;
        toggle(slot_of_[cell], content::edge);
    }
}

CellSet Sight::catch_up() {
    CellSet changed = std::exchange(never_seen_, {}) | (fouls_ ^ board_.fouls());
    for (const Player player : rules::both_players) {
        const CellSet toggled = stones_[player] ^ board_.stones(player);
        for (const Cell cell : toggled) {
            toggle(slot_of_[cell], player == mover_ ? content::own : content::other);
            changed |= board_.tables().grid.star(cell);
        }
        stones_[player] = board_.stones(player);
    }
    fouls_ = board_.fouls();
    return changed;
}

/// In every window that holds the point.
void Sight::toggle(int slot, unsigned content) {
#pragma GCC unroll 4
    for (int direction = 0; direction < direction_count; ++direction) {
        const rules::Point way = rules::line_directions[direction];
        const int step = way.y * slots_a_row + way.x;
#pragma GCC unroll 4
        for (int distance = 1; distance <= window_reach; ++distance) {
            const unsigned bits = content << (2 * (distance - 1));
            codes_[slot + distance * step][direction] ^= bits;
            codes_[slot - distance * step][direction] ^= bits << HalfWindow::bits;
        }
    }
}

}  // namespace teahouse::ai::stones::nnue
