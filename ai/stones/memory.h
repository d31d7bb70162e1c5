#pragma once

#include "ai/stones/assessment_cache.h"
#include "ai/stones/evaluation_cache.h"
#include "ai/stones/hash_table.h"
#include "ai/stones/proof_numbers.h"
#include "ai/stones/style.h"

namespace teahouse::ai::stones {

/// All that searches under one set of rules remember, within the hash size.
struct Memory {
    Memory(std::size_t hash_bytes, Score blur_of_findings, NetworkSize size = NetworkSize::Small)
        : bytes(hash_bytes),
          blur(blur_of_findings),
          network(size),
          assessments(size == NetworkSize::Small ? cache_bytes() : 0),
          evaluations(size == NetworkSize::Large ? cache_bytes() : 0),
          proof_numbers(proof_bytes()),
          findings(bytes - cache_bytes() - proof_bytes()) {}

    void prefetch(std::uint64_t key) const {
        findings.prefetch(key);
        network == NetworkSize::Large ? evaluations.prefetch(key) : assessments.prefetch(key);
    }

    std::size_t bytes;
    /// A search with another blur or network must not use it: a hint would inherit a level's
    /// errors.
    Score blur;
    NetworkSize network;
    AssessmentCache assessments;
    EvaluationCache evaluations;
    ProofNumberTable proof_numbers;
    HashTable findings;

private:
    std::size_t cache_bytes() const {
        return network == NetworkSize::Large ? bytes / 8 * 3 : bytes / 4;
    }
    std::size_t proof_bytes() const { return network == NetworkSize::Large ? bytes / 8 : 0; }
};

}  // namespace teahouse::ai::stones
