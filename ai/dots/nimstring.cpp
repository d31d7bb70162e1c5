#include "ai/dots/nimstring.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <tuple>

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
    if (budget.exhausted() || !can_analyse(graph, largest_region)) {
        return std::nullopt;
    }
    budget.spend_node();
    Regions regions;
    regions.split(graph);
    const std::span<const ChainGraph> parts = regions.parts();
    int heap = regions.spare_turns() % 2;
    if (parts.empty()) {
        return budget.exhausted() ? std::nullopt : std::optional(heap != 0);
    }
    for (const ChainGraph& part : parts.first(parts.size() - 1)) {
        heap ^= value_of(take_up(part), budget);
    }
    const bool wins = !has_value(take_up(parts.back()), heap, budget);
    return budget.exhausted() ? std::nullopt : std::optional(wins);
}

std::optional<int> Nimstring::value(const ChainGraph& region, Budget& budget) {
    if (!PackedGraph::can_hold(region)) {
        return std::nullopt;
    }
    const int found = value_of(take_up(region), budget);
    return budget.exhausted() ? std::nullopt : std::optional(found);
}

/// Puts one of the parts of Regions on the desk.
Nimstring::Region Nimstring::take_up(const ChainGraph& region) {
    desk_->graph.assign(region);
    desk_->view.look_at(desk_->graph, desk_->graph.joints());
    return desk_->view.has_more() ? desk_->view.next() : Region{};
}

/// The largest region is left out: whether it has one given value is far less work to find out
/// than which value it has.
Nimstring::Sum Nimstring::add_up(const Region& region, const Link& link, Budget& budget) {
    auto& [graph, view, options, parts] = *desk_;
    budget.spend_node();
    const int short_links_elsewhere = graph.short_link_count() - region.short_links;
    const PackedGraph::Turn turn = graph.open(link);
    const std::size_t first_part = parts.size();
    int spare_turns = graph.short_link_count() - short_links_elsewhere;
    Sum sum{link};
    for (view.look_at(graph, region.joints); view.has_more();) {
        Region part = view.next();
        spare_turns -= part.short_links;
        if (part.short_links > sum.largest.short_links) {
            std::swap(part, sum.largest);
        }
        if (part.short_links > 0) {
            parts.push_back(part);
        }
    }
    sum.heap = spare_turns & 1;
    for (; parts.size() > first_part; parts.pop_back()) {
        sum.heap ^= value_of(Region(parts.back()), budget);
    }
    graph.take_back(turn);
    return sum;
}

/// Stops, and returns true, at one that is known to have the `value`.
bool Nimstring::list_options(const Region& region, int value, Budget& budget) {
    for (const Joint joint : region.joints) {
        Arm previous;
        for (const Arm arm : desk_->graph.arms(joint).sorted().all()) {
            const bool is_listed_there = arm.end() > joint && region.joints.has(arm.end());
            if (arm.exists() && !arm.is_long() && !is_listed_there && arm != previous &&
                !budget.exhausted()) {
                const Sum sum = add_up(region, {joint, arm.end(), arm.length()}, budget);
                const std::optional<bool> has_it = recall(sum, value);
                if (has_it == true) {
                    return true;
                }
                if (!has_it) {
                    desk_->options.push_back(sum);
                }
            }
            previous = arm;
        }
    }
    return false;
}

std::optional<bool> Nimstring::recall(const Sum& sum, int value) const {
    const Candidates candidates = sum.largest.short_links == 0
                                      ? only(0)
                                      : table_.find(sum.largest.key).value_or(any_nim_value);
    const Candidates wanted = only(value ^ sum.heap);
    if (candidates == wanted || (candidates & wanted) == 0) {
        return candidates == wanted;
    }
    return std::nullopt;
}

bool Nimstring::has_value(const Sum& sum, int value, Budget& budget) {
    if (const std::optional<bool> known = recall(sum, value)) {
        return *known;
    }
    const PackedGraph::Turn turn = desk_->graph.open(sum.link);
    const bool has_it = has_value(sum.largest, value ^ sum.heap, budget);
    desk_->graph.take_back(turn);
    return has_it;
}

/// A region's value is the lowest that it cannot move to.
bool Nimstring::has_value(const Region& region, int value, Budget& budget) {
    const std::uint64_t nodes_before = budget.nodes();
    Candidates candidates = table_.find(region.key).value_or(any_nim_value);
    while ((candidates & only(value)) != 0 && candidates != only(value)) {
        const int lowest = std::countr_zero(candidates);
        const bool can_move = can_move_to(region, lowest, budget);
        if (budget.exhausted()) {
            return false;
        }
        candidates = can_move ? candidates & ~only(lowest) : only(lowest);
        table_.store(region.key, candidates, budget.nodes() - nodes_before);
    }
    return candidates == only(value);
}

/// To rule out each lower value is work too. Gifts and links between joints tend to part a region.
int Nimstring::likely_work(const Sum& sum, int value) {
    const int parting = sum.link.length + (sum.link.to == ground ? 0 : 1);
    return 4 * (sum.largest.short_links + (value ^ sum.heap)) - 3 * parting;
}

bool Nimstring::can_move_to(const Region& region, int value, Budget& budget) {
    std::vector<Sum>& options = desk_->options;
    const std::size_t first = options.size();
    bool can_move = list_options(region, value, budget);
    if (!can_move) {
        // The least work comes last, and is tried first.
        std::ranges::sort(std::span(options).subspan(first), std::greater{}, [&](const Sum& sum) {
            return std::tuple(likely_work(sum, value), -sum.link.from, sum.link.to,
                              sum.link.length);
        });
    }
    for (; !can_move && options.size() > first && !budget.exhausted(); options.pop_back()) {
        can_move = has_value(Sum(options.back()), value, budget);
    }
    options.resize(first);
    return can_move;
}

int Nimstring::value_of(const Region& region, Budget& budget) {
    int value = std::countr_zero(table_.find(region.key).value_or(any_nim_value));
    while (value < highest_nim_value && !has_value(region, value, budget) && !budget.exhausted()) {
        ++value;
    }
    return value;
}

}  // namespace teahouse::ai::dots
