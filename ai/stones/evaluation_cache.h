#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "ai/stones/evaluator.h"
#include "ai/table_memory.h"

namespace teahouse::ai::stones {

/// The policy's answer in little room: the best of some moves, and how far each is behind.
class Shortlist {
public:
    /// It is of no moves.
    Shortlist() = default;
    Shortlist(const CellSet& moves, const Ratings& ratings);

    bool is_of(const CellSet& moves) const { return fingerprint_ == fingerprint_of(moves); }
    /// The best gets 0. Those that it has no room for are rated alike, below the others.
    void unpack(const CellSet& moves, Ratings& ratings) const;

private:
    static std::uint16_t fingerprint_of(const CellSet& moves) {
        return static_cast<std::uint16_t>(moves.hash() >> 48 | 1U);
    }

    std::uint16_t fingerprint_ = 0;
    std::uint8_t count_ = 0;
    /// All that are left out are at least this many steps behind.
    std::uint8_t cut_ = 0;
    /// Each is the steps behind, and then the cell.
    std::array<std::uint16_t, 25> entries_{};
};

/// The large network's latest answers by position, shared between threads without locks. A search
/// that deepens meets most positions again and again.
class EvaluationCache {
public:
    struct Entry {
        std::int16_t score = 0;
        Shortlist shortlist{};
    };

    explicit EvaluationCache(std::size_t bytes) : memory_(bytes) {}

    std::optional<Entry> find(std::uint64_t key) const;
    void store(std::uint64_t key, const Entry& entry);
    void prefetch(std::uint64_t key) const { __builtin_prefetch(&memory_.bucket_of<Slot>(key)); }

private:
    using Words = std::array<std::uint64_t, sizeof(Entry) / sizeof(std::uint64_t)>;

    /// The key is kept mixed with the data, so that a slot torn by two writers matches nothing.
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::array<std::atomic<std::uint64_t>, Words{}.size()> words;
    };

    static std::uint64_t check_for(std::uint64_t key, const Words& words);

    TableMemory memory_;
};

}  // namespace teahouse::ai::stones
