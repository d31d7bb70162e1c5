#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include "ai/dots/bounds.h"
#include "ai/dots/graph_key.h"
#include "ai/table_memory.h"

namespace teahouse::ai::dots {

/// Remembers the bounds of graphs. An entry is one word, so threads share it without a lock. When
/// it is full it forgets what was least work to find.
class MarginTable {
public:
    explicit MarginTable(std::size_t bytes) : memory_(bytes) {}

    /// What is stored from now on counts for more than what is there.
    void grow_older() { era_ = (era_ + 1) % eras; }

    /// Starts to load the entry, so that a later find need not wait for memory.
    void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

    /// For a graph with so many `boxes`. If it is not there, the bounds are the widest.
    Bounds find(Key key, int boxes) const {
        Word found = 0;
        for (const std::atomic<Word>& entry : bucket_of(key)) {
            const Word word = entry.load(std::memory_order_relaxed);
            found = is_of(key, word) ? word : found;
        }
        return Bounds::between(2 * own_boxes.in(found)-boxes, boxes - 2 * other_boxes.in(found));
    }

    void store(Key key, int boxes, Bounds bounds, std::uint64_t nodes) {
        int effort = std::min(static_cast<int>(std::bit_width(nodes)) * 2 / 3 + 1, efforts.most());
        std::atomic<Word>* victim = nullptr;
        int least_worth = INT32_MAX;
        for (std::atomic<Word>& entry : bucket_of(key)) {
            const Word word = entry.load(std::memory_order_relaxed);
            if (is_of(key, word)) {
                victim = &entry;
                effort = std::max(effort, efforts.in(word));
                break;
            }
            const int worth = worth_of(word);
            victim = worth < least_worth ? &entry : victim;
            least_worth = std::min(worth, least_worth);
        }
        victim->store(key << fact_bits | own_boxes.of((boxes + bounds.low) / 2) |
                          other_boxes.of((boxes - bounds.high) / 2) | efforts.of(effort) |
                          era_stored.of(era_),
                      std::memory_order_relaxed);
    }

private:
    using Word = std::uint64_t;
    using Bucket = std::array<std::atomic<Word>, 4>;

    struct Field {
        int shift;
        int width;

        constexpr int most() const { return (1 << width) - 1; }
        constexpr int in(Word word) const { return static_cast<int>(word >> shift) & most(); }
        constexpr Word of(int value) const { return static_cast<Word>(value) << shift; }
    };

    /// How many boxes each side is sure of.
    static constexpr Field own_boxes{0, 9};
    static constexpr Field other_boxes{9, 9};
    static constexpr Field efforts{18, 4};
    static constexpr Field era_stored{22, 2};
    static constexpr int eras = 4;
    /// Above these comes the low end of the key. Its high end picks the bucket.
    static constexpr int fact_bits = 24;

    static bool is_of(Key key, Word word) { return (word ^ key << fact_bits) >> fact_bits == 0; }

    int worth_of(Word word) const {
        return word == 0 ? -eras : efforts.in(word) - ((era_ - era_stored.in(word)) & (eras - 1));
    }

    Bucket& bucket_of(Key key) const {
        return memory_.bucket_of<std::array<Bucket, 2>>(key)[key % 2];
    }

    TableMemory memory_;
    int era_ = 0;
};

}  // namespace teahouse::ai::dots
