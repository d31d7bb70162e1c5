#include "ai/dots/nimstring.h"

#include <algorithm>
#include <bit>

namespace teahouse::ai::dots {
namespace {

/// No region that can be analysed comes near this value.
constexpr int highest_nim_value = 31;
constexpr std::uint32_t any_nim_value = UINT32_MAX;
/// Keeps the recursion shallow. The analysis of a larger region would never end.
constexpr int largest_region_ever = 60;

constexpr std::uint32_t only(int value) {
    return std::uint32_t{1} << value;
}

}  // namespace

bool Nimstring::can_analyse(const ChainGraph& graph, int largest_region) {
    Regions regions;
    regions.split(graph);
    return std::ranges::all_of(regions.parts(), [&](const ChainGraph& region) {
        return region.short_link_count() <= std::min(largest_region, largest_region_ever);
    });
}

std::optional<bool> Nimstring::mover_wins(const ChainGraph& graph, int largest_region,
                                          Budget& budget) {
    if (!can_analyse(graph, largest_region)) {
        return std::nullopt;
    }
    Sum sum;
    add_up(sum, graph, 0, budget);
    const bool wins = !has_value(sum, 0, 0, budget);
    return budget.exhausted() ? std::nullopt : std::optional(wins);
}

std::optional<int> Nimstring::value(const ChainGraph& region, Budget& budget) {
    const int found = value_of(region, 0, budget);
    return budget.exhausted() ? std::nullopt : std::optional(found);
}

/// The largest region is left out: whether it has one given value is far less work to find out
/// than which value it has.
void Nimstring::add_up(Sum& sum, const ChainGraph& graph, int ply, Budget& budget) {
    budget.spend_node();
    sum.regions.split(graph);
    sum.heap = sum.regions.spare_turns() % 2;
    sum.size = 0;
    const std::span<const ChainGraph> parts = sum.regions.parts();
    if (parts.empty()) {
        return;
    }
    sum.key = key_of(parts.back());
    table_.prefetch(sum.key);
    sum.size = parts.back().short_link_count();
    for (const ChainGraph& region : parts.first(parts.size() - 1)) {
        sum.heap ^= value_of(region, ply, budget);
    }
}

std::optional<bool> Nimstring::recall(const Sum& sum, int value) const {
    const Candidates candidates =
        sum.size == 0 ? only(0) : table_.find(sum.key).value_or(any_nim_value);
    const Candidates wanted = only(value ^ sum.heap);
    if (candidates == wanted || (candidates & wanted) == 0) {
        return candidates == wanted;
    }
    return std::nullopt;
}

bool Nimstring::has_value(const Sum& sum, int value, int ply, Budget& budget) {
    const std::optional<bool> known = recall(sum, value);
    return known ? *known
                 : has_value(sum.regions.parts().back(), sum.key, value ^ sum.heap, ply, budget);
}

/// A region's value is the lowest that it cannot move to.
bool Nimstring::has_value(const ChainGraph& region, Key key, int value, int ply, Budget& budget) {
    const std::uint64_t nodes_before = budget.nodes();
    Candidates candidates = table_.find(key).value_or(any_nim_value);
    while ((candidates & only(value)) != 0 && candidates != only(value)) {
        const int lowest = std::countr_zero(candidates);
        const bool can_move = can_move_to(region, lowest, ply, budget);
        if (budget.exhausted()) {
            return false;
        }
        candidates = can_move ? candidates & ~only(lowest) : only(lowest);
        table_.store(key, candidates, budget.nodes() - nodes_before);
    }
    return candidates == only(value);
}

bool Nimstring::can_move_to(const ChainGraph& region, int value, int ply, Budget& budget) {
    if (ply == std::ssize(plies_)) {
        plies_.emplace_back();
    }
    Ply& here = plies_[ply];
    here.storage.resize(std::max(here.storage.size(), region.links().size()));
    here.options.clear();
    for (int index = 0; index < region.link_count() && !budget.exhausted(); ++index) {
        if (region.link(index).is_long()) {
            continue;
        }
        here.scratch = region;
        here.scratch.open(index);
        Sum& option = here.storage[here.options.size()];
        add_up(option, here.scratch, ply + 1, budget);
        if (recall(option, value) == true) {
            return true;
        }
        here.options.push_back(&option);
    }
    std::ranges::sort(here.options, {}, [](const Sum* sum) { return std::pair(sum->size, sum); });
    return std::ranges::any_of(here.options, [&](const Sum* option) {
        return budget.exhausted() || has_value(*option, value, ply + 1, budget);
    });
}

int Nimstring::value_of(const ChainGraph& region, int ply, Budget& budget) {
    const Key key = key_of(region);
    int value = std::countr_zero(table_.find(key).value_or(any_nim_value));
    while (value < highest_nim_value && !has_value(region, key, value, ply, budget) &&
           !budget.exhausted()) {
        ++value;
    }
    return value;
}

}  // namespace teahouse::ai::dots
