#include "ai/stones/hash_table.h"

#include <algorithm>
#include <bit>
#include <climits>

namespace teahouse::ai::stones {
namespace {

constexpr float depth_units = 16;
/// A finding this much shallower than the one it would replace is dropped.
constexpr int depth_worth_keeping = 3 * static_cast<int>(depth_units);
constexpr int depth_lost_with_age = 4 * static_cast<int>(depth_units);

struct PackedFinding {
    std::int16_t move;
    std::int16_t score;
    std::int16_t depth;
    Finding::Kind kind;
    std::uint8_t age;
};

/// Moves a win or a loss `plies` further away.
Score postponed(Score score, int plies) {
    if (!is_decisive(score)) {
        return score;
    }
    return score > 0 ? score - plies : score + plies;
}

}  // namespace

std::optional<Finding> HashTable::find(std::uint64_t key, int ply) const {
    for (const Slot& slot : bucket_of(key).slots) {
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) == key && data != 0) {
            const auto packed = std::bit_cast<PackedFinding>(data);
            return Finding{packed.move, postponed(packed.score, ply),
                           static_cast<float>(packed.depth) / depth_units, packed.kind};
        }
    }
    return std::nullopt;
}

void HashTable::store(std::uint64_t key, int ply, Finding finding) {
    PackedFinding packed{static_cast<std::int16_t>(finding.move),
                         static_cast<std::int16_t>(postponed(finding.score, -ply)),
                         static_cast<std::int16_t>(finding.depth * depth_units), finding.kind,
                         age_};
    Bucket& bucket = bucket_of(key);
    Slot* victim = bucket.slots.data();
    int least_worth = INT_MAX;
    for (Slot& slot : bucket.slots) {
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        const auto old = std::bit_cast<PackedFinding>(data);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) == key && data != 0) {
            const bool old_is_proof = Finding{.score = old.score, .kind = old.kind}.is_proof();
            const bool old_is_deeper =
                old.age == age_ && old.depth > packed.depth + depth_worth_keeping;
            if (!finding.is_proof() && (old_is_proof || old_is_deeper)) {
                return;
            }
            packed.move = finding.move == no_cell ? old.move : packed.move;
            victim = &slot;
            break;
        }
        const int worth =
            data == 0 ? INT_MIN
                      : old.depth - depth_lost_with_age * static_cast<std::uint8_t>(age_ - old.age);
        if (worth < least_worth) {
            least_worth = worth;
            victim = &slot;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(packed);
    victim->check.store(key ^ data, std::memory_order_relaxed);
    victim->data.store(data, std::memory_order_relaxed);
}

}  // namespace teahouse::ai::stones
