#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/dots/network.h"
#include "src/base/random.h"

namespace teahouse::dots_tuner {

/// One question that a search met, and its answer.
struct Lesson {
    std::array<ai::dots::Feature, 78> room;
    std::uint8_t size = 0;
    std::uint8_t parity = 0;
    bool is_reached = false;

    std::span<const ai::dots::Feature> features() const { return std::span(room).first(size); }
};

/// Searches random positions for so many `nodes` in all, and adds a sample of the questions that
/// came up to `lessons`.
void gather_lessons(const ai::dots::Network& network, std::uint64_t nodes, base::Random& random,
                    std::vector<Lesson>& lessons);

}  // namespace teahouse::dots_tuner
