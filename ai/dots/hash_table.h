#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "ai/dots/graph_key.h"
#include "ai/table_memory.h"

namespace teahouse::ai::dots {

/// Remembers four bytes about each graph. When it is full it forgets what was least work to find.
template <typename Fact>
class HashTable {
public:
    explicit HashTable(std::size_t bytes) : memory_(bytes) {}

    /// What is stored from now on counts for more than what is there.
    void grow_older() { ++era_; }

    /// Starts to load the entry, so that a later find need not wait for memory.
    void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

    std::optional<Fact> find(Key key) const {
        for (const Entry& entry : bucket_of(key)) {
            if (entry.key == key && entry.effort != 0) {
                return entry.fact;
            }
        }
        return std::nullopt;
    }

    void store(Key key, Fact fact, std::uint64_t nodes) {
        Bucket& bucket = bucket_of(key);
        auto effort = static_cast<std::uint16_t>(std::bit_width(nodes) + 1);
        auto entry = std::ranges::find(bucket, key, &Entry::key);
        if (entry != bucket.end()) {
            effort = std::max(effort, entry->effort);
        } else {
            entry = std::ranges::min_element(bucket, {}, [&](const Entry& old) {
                return old.effort == 0 ? INT32_MIN
                                       : old.effort - static_cast<std::uint16_t>(era_ - old.era);
            });
        }
        *entry = {key, fact, effort, era_};
    }

private:
    struct Entry {
        Key key;
        Fact fact;
        std::uint16_t effort;  ///< 0 in an empty entry.
        std::uint16_t era;
    };
    using Bucket = std::array<Entry, 4>;

    Bucket& bucket_of(Key key) const { return memory_.bucket_of<Bucket>(key); }

    TableMemory memory_;
    std::uint16_t era_ = 0;
};

}  // namespace teahouse::ai::dots
