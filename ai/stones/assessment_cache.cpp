#include "ai/stones/assessment_cache.h"

#include <bit>

namespace teahouse::ai::stones {
namespace {

using MoodWords = std::array<std::uint64_t, 2>;

/// Inverted, so that a blank slot does not match the empty board, whose key is 0.
std::uint64_t check_for(std::uint64_t key, std::uint64_t score, MoodWords mood) {
    return ~(key ^ score ^ mood[0] ^ mood[1]);
}

}  // namespace

std::optional<Assessment> AssessmentCache::find(std::uint64_t key) const {
    const Slot& slot = slot_of(key);
    const std::uint64_t score = slot.score.load(std::memory_order_relaxed);
    const MoodWords mood{slot.mood[0].load(std::memory_order_relaxed),
                         slot.mood[1].load(std::memory_order_relaxed)};
    if (slot.check.load(std::memory_order_relaxed) != check_for(key, score, mood)) {
        return std::nullopt;
    }
    return Assessment{static_cast<Score>(score), std::bit_cast<Motives>(mood)};
}

void AssessmentCache::store(std::uint64_t key, const Assessment& assessment) {
    const auto score = static_cast<std::uint64_t>(assessment.score);
    const auto mood = std::bit_cast<MoodWords>(assessment.mood);
    Slot& slot = slot_of(key);
    slot.check.store(check_for(key, score, mood), std::memory_order_relaxed);
    slot.score.store(score, std::memory_order_relaxed);
    slot.mood[0].store(mood[0], std::memory_order_relaxed);
    slot.mood[1].store(mood[1], std::memory_order_relaxed);
}

}  // namespace teahouse::ai::stones
