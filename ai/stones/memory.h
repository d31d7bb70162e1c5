#pragma once

#include "ai/stones/assessment_cache.h"
#include "ai/stones/hash_table.h"

namespace teahouse::ai::stones {

/// All that searches under one set of rules remember, within the hash size.
struct Memory {
    explicit Memory(std::size_t hash_bytes)
        : bytes(hash_bytes), assessments(cache_bytes()), findings(bytes - cache_bytes()) {}

    std::size_t bytes;
    AssessmentCache assessments;
    HashTable findings;

private:
    std::size_t cache_bytes() const { return bytes / 4; }
};

}  // namespace teahouse::ai::stones
