#include "ai/stones/evaluation_cache.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <span>
#include <utility>

namespace teahouse::ai::stones {
namespace {

constexpr int bits_a_cell = 9;
constexpr int steps_a_logit = 16;
constexpr int appeal_a_step = appeal_per_logit / steps_a_logit;
constexpr int most_steps = 1 << (16 - bits_a_cell);
static_assert(cell_slots <= 1 << bits_a_cell);

}  // namespace

Shortlist::Shortlist(const CellSet& moves, const Ratings& ratings)
    : fingerprint_(fingerprint_of(moves)) {
    int best = INT_MIN;
    for (const Cell cell : moves) {
        best = std::max(best, ratings[cell]);
    }
    // Without branches, as no processor could predict which moves stay.
    std::array<std::uint16_t, cell_slots + 1> kept;
    std::size_t count = 0;
    int cut = most_steps;
    for (const Cell cell : moves) {
        const int steps = (best - ratings[cell]) / appeal_a_step;
        kept[count] = static_cast<std::uint16_t>(steps << bits_a_cell | cell);
        count += steps < cut ? 1 : 0;
    }
    while (count > entries_.size() && cut > steps_a_logit) {
        cut -= steps_a_logit;
        for (const std::uint16_t entry : std::span(kept).first(std::exchange(count, 0))) {
            kept[count] = entry;
            count += entry >> bits_a_cell < cut ? 1 : 0;
        }
    }
    if (count > entries_.size()) {
        std::ranges::sort(std::span(kept).first(std::exchange(count, entries_.size())));
    }
    count_ = static_cast<std::uint8_t>(count);
    cut_ = static_cast<std::uint8_t>(cut);
    std::copy_n(kept.begin(), count, entries_.begin());
}

void Shortlist::unpack(const CellSet& moves, Ratings& ratings) const {
    for (const Cell cell : moves) {
        ratings[cell] = -(cut_ + steps_a_logit) * appeal_a_step;
    }
    for (const std::uint16_t entry : std::span(entries_).first(count_)) {
        ratings[entry % (1 << bits_a_cell)] = -(entry >> bits_a_cell) * appeal_a_step;
    }
}

/// Inverted, so that a blank slot does not match the empty board, whose key is 0.
std::uint64_t EvaluationCache::check_for(std::uint64_t key, const Words& words) {
    for (const std::uint64_t word : words) {
        key = std::rotl(key, 9) ^ word;
    }
    return ~key;
}

std::optional<EvaluationCache::Entry> EvaluationCache::find(std::uint64_t key) const {
    const Slot& slot = memory_.bucket_of<Slot>(key);
    Words words;
    for (std::size_t index = 0; index < words.size(); ++index) {
        words[index] = slot.words[index].load(std::memory_order_relaxed);
    }
    if (slot.check.load(std::memory_order_relaxed) != check_for(key, words)) {
        return std::nullopt;
    }
    return std::bit_cast<Entry>(words);
}

void EvaluationCache::store(std::uint64_t key, const Entry& entry) {
    const auto words = std::bit_cast<Words>(entry);
    Slot& slot = memory_.bucket_of<Slot>(key);
    slot.check.store(check_for(key, words), std::memory_order_relaxed);
    for (std::size_t index = 0; index < words.size(); ++index) {
        slot.words[index].store(words[index], std::memory_order_relaxed);
    }
}

}  // namespace teahouse::ai::stones
