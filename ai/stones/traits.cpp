#include "ai/stones/traits.h"

#include <bit>
#include <vector>

namespace teahouse::ai::stones {
namespace {

std::uint8_t mirrored_ring(std::uint8_t stones) {
    unsigned mirrored = 0;
    for (int place = 0; place < Grid::ring_size; ++place) {
        mirrored |= (stones >> place & 1U) << (Grid::ring_size - place) % Grid::ring_size;
    }
    return static_cast<std::uint8_t>(mirrored);
}

std::vector<int> features_of_pattern(int side, int pattern) {
    const PatternTable::Shapes& shapes = PatternTable::shared().shapes(pattern);
    const int first = side * features_a_side;
    std::vector<int> features;
    for (int line = 0; line < direction_count; ++line) {
        const int shape = static_cast<int>(shapes[line]);
        features.push_back(first + shape);
        for (int weaker = line + 1; weaker < direction_count; ++weaker) {
            features.push_back(first + shape_count + shape * (shape + 1) / 2 +
                               static_cast<int>(shapes[weaker]));
        }
    }
    features.push_back(first + features_a_side - threat_count +
                       static_cast<int>(threat_of(shapes)));
    return features;
}

std::vector<std::vector<int>> features_of_all_traits() {
    std::vector<std::vector<int>> features;
    features.reserve(trait_count);
    for (int trait = 0; trait < trait_count; ++trait) {
        features.push_back(trait < traits::pair_plays
                               ? features_of_pattern(trait / pattern_count, trait % pattern_count)
                               : std::vector{2 * features_a_side + trait - traits::pair_plays});
    }
    return features;
}

}  // namespace

const RingTable& RingTable::shared() {
    static const RingTable table;
    return table;
}

RingTable::RingTable() {
    Trait next = traits::rings;
    for (unsigned index = 0; index < traits_.size(); ++index) {
        const auto own = static_cast<std::uint8_t>(index);
        const auto other = static_cast<std::uint8_t>(index >> 8);
        if ((own & other) != 0 || traits_[index] != 0) {
            continue;
        }
        for (int turn = 0; turn < Grid::ring_size; turn += 2) {
            const BothSides<std::uint8_t> turned{std::rotl(own, turn), std::rotl(other, turn)};
            traits_[index_of(turned)] = next;
            traits_[index_of({mirrored_ring(turned[0]), mirrored_ring(turned[1])})] = next;
        }
        ++next;
    }
}

std::span<const int> features_of(Trait trait) {
    static const std::vector<std::vector<int>> features = features_of_all_traits();
    return features[trait];
}

bool counts_in_estimate(Trait trait) {
    if (trait < traits::pair_plays) {
        return PatternTable::shared().shapes(trait % pattern_count).front() >= Shape::Two;
    }
    return trait < prospect_count && (trait - traits::pair_plays) % PairPlay::count != 0;
}

}  // namespace teahouse::ai::stones
