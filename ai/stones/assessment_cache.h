#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "ai/stones/network.h"
#include "ai/table_memory.h"

namespace teahouse::ai::stones {

/// The network's latest answers by position, shared between threads without locks. A search that
/// deepens meets most positions again and again.
class AssessmentCache {
public:
    explicit AssessmentCache(std::size_t bytes) : memory_(bytes) {}

    std::optional<Assessment> find(std::uint64_t key) const;
    void store(std::uint64_t key, const Assessment& assessment);
    void prefetch(std::uint64_t key) const { __builtin_prefetch(&slot_of(key)); }

private:
    /// The key is kept XORed with the data, so that a slot torn by two writers matches nothing.
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> score;
        std::array<std::atomic<std::uint64_t>, 2> mood;
    };
    using Bucket = std::array<Slot, 2>;

    Slot& slot_of(std::uint64_t key) const { return memory_.bucket_of<Bucket>(key)[key & 1]; }

    TableMemory memory_;
};

}  // namespace teahouse::ai::stones
