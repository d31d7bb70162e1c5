#pragma once

#include "ai/stones/assessment_cache.h"
#include "ai/stones/hash_table.h"

namespace teahouse::ai::stones {

/// All that searches under one set of rules remember, within the hash size.
struct Memory {
    Memory(std::size_t hash_bytes, Score blur_of_findings)
        : bytes(hash_bytes),
          blur(blur_of_findings),
          assessments(cache_bytes()),
          findings(bytes - cache_bytes()) {}

    std::size_t bytes;
    /// A search with another blur must not use it: a hint would inherit a level's errors.
    Score blur;
    AssessmentCache assessments;
    HashTable findings;

private:
    std::size_t cache_bytes() const { return bytes / 4; }
};

}  // namespace teahouse::ai::stones
