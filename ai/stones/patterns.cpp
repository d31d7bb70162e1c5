#include "ai/stones/patterns.h"

#include <algorithm>

namespace teahouse::ai::stones {
namespace {

/// The product adds up the four nibbles. std::popcount would be a call on a plain x86-64.
int count_marks(Nibbles marks, unsigned kind) {
    constexpr unsigned on_every_line = 0x1111;
    return static_cast<int>((marks.bits() / kind & on_every_line) * on_every_line >> 12 & 15);
}

}  // namespace

Threat threat_of(const PatternTable::Shapes& shapes) {
    const Shape best = shapes[0];
    const Shape second = shapes[1];
    if (best == Shape::Five) {
        return Threat::Five;
    }
    if (best == Shape::OpenFour || second == Shape::Four) {
        return Threat::OpenFour;
    }
    if (best == Shape::Four) {
        if (second >= Shape::OpenThree) {
            return Threat::FourThree;
        }
        return second >= Shape::SplitTwo ? Threat::FourAndMore : Threat::Four;
    }
    if (best >= Shape::OpenThree) {
        return second >= Shape::OpenThree ? Threat::DoubleThree : Threat::OpenThree;
    }
    return best == Shape::Three ? Threat::Three : Threat::None;
}

const PatternTable& PatternTable::shared() {
    static const PatternTable table;
    return table;
}

PatternTable::PatternTable() : by_shapes_(std::size_t{1} << 16) {
    for (int first = 0; first < shape_count; ++first) {
        for (int second = 0; second <= first; ++second) {
            for (int third = 0; third <= second; ++third) {
                for (int fourth = 0; fourth <= third; ++fourth) {
                    add({static_cast<Shape>(first), static_cast<Shape>(second),
                         static_cast<Shape>(third), static_cast<Shape>(fourth)});
                }
            }
        }
    }
}

void PatternTable::add(Shapes shapes) {
    const Pattern pattern(static_cast<int>(shapes_.size()), threat_of(shapes));
    shapes_.push_back(shapes);
    do {
        Nibbles lines;
        for (int direction = 0; direction < direction_count; ++direction) {
            lines = lines.with(direction, shapes[direction]);
        }
        by_shapes_[lines.bits()] = pattern;
    } while (std::prev_permutation(shapes.begin(), shapes.end()));
}

PairPlay::PairPlay(Nibbles marks)
    : index_(6 * std::min(pairs_captured(marks), 2) +
             2 * std::min(count_marks(marks, pair_marks::threatens), 2) +
             std::min(count_marks(marks, pair_marks::exposes), 1)) {}

int pairs_captured(Nibbles marks) {
    return count_marks(marks, pair_marks::captures_ahead) +
           count_marks(marks, pair_marks::captures_behind);
}

}  // namespace teahouse::ai::stones
