#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "ai/table_memory.h"

namespace teahouse::ai::stones {

/// Guesses at the work that is left: to show that the mover succeeds, and that it fails. The
/// attacker succeeds by winning, and the defender by escaping.
struct ProofNumbers {
    static constexpr float never = 1e30F;

    float to_succeed = 1;
    float to_fail = 1;

    static constexpr ProofNumbers success() { return {0, never}; }
    static constexpr ProofNumbers failure() { return {never, 0}; }
    bool is_within(ProofNumbers limits) const {
        return to_succeed < limits.to_succeed && to_fail < limits.to_fail;
    }
};

/// By position, for one thread.
class ProofNumberTable {
public:
    explicit ProofNumberTable(std::size_t bytes) : memory_(bytes) {}

    std::optional<ProofNumbers> find(std::uint64_t key) const {
        for (const Slot& slot : memory_.bucket_of<Bucket>(key)) {
            if (slot.key == key) {
                return slot.numbers;
            }
        }
        return std::nullopt;
    }

    /// The one that was stored longest ago gives way.
    void store(std::uint64_t key, ProofNumbers numbers) {
        Slot moving{key, numbers};
        for (Slot& slot : memory_.bucket_of<Bucket>(key)) {
            std::swap(slot, moving);
            if (moving.key == key) {
                break;
            }
        }
    }

private:
    struct Slot {
        std::uint64_t key;
        ProofNumbers numbers;
    };
    using Bucket = std::array<Slot, 4>;

    TableMemory memory_;
};

}  // namespace teahouse::ai::stones
