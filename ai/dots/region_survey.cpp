#include "ai/dots/region_survey.h"

#include <algorithm>

namespace teahouse::ai::dots {
namespace {

/// In short links. A larger region would not be worked out while anybody waits.
constexpr int largest_surveyed_region = 44;

rules::DotsPosition after_harvest(rules::DotsPosition position, const Harvest& harvest) {
    for (const auto* const captures : {&harvest.sure_captures, &harvest.last_captures}) {
        for (const rules::Move edge : *captures) {
            position.play(edge);
        }
    }
    return position;
}

/// All the edges of a link: from its own, on through the boxes that have two free sides.
std::vector<rules::Move> edges_of(const Link& link, const rules::DotsPosition& position) {
    std::vector<rules::Move> edges{{link.edge}};
    for (std::size_t next = 0; next < edges.size(); ++next) {
        for (const rules::Point box : position.grid().boxes_beside(edges[next])) {
            for (const rules::Move side : position.grid().sides_of(box)) {
                if (position.sides_drawn(box) == 2 && !position.edge_owner(side) &&
                    std::ranges::count(edges, side) == 0) {
                    edges.push_back(side);
                }
            }
        }
    }
    return edges;
}

}  // namespace

RegionSurvey::RegionSurvey(const rules::DotsPosition& position)
    : mover_(position.to_move()), harvest_(harvest_of(position)) {
    const rules::DotsPosition rest = after_harvest(position, harvest_);
    split_.split(harvest_.rest);
    std::vector<bool> is_in_part(rest.move_count());
    for (const ChainGraph& part : split_.parts()) {
        Region& region = regions_.emplace_back();
        for (const Link& link : part.links()) {
            if (!link.is_long()) {
                const std::vector<rules::Move> edges = edges_of(link, rest);
                region.edges.insert(region.edges.end(), edges.begin(), edges.end());
                is_in_part[link.edge] = true;
            }
        }
    }
    for (const Link& link : harvest_.rest.links()) {
        if (!link.is_long() && !is_in_part[link.edge]) {
            regions_.push_back({edges_of(link, rest), 1});
        }
    }
    // Whoever may either take the last boxes or hand them back has the better of both.
    if (harvest_.gift.declinable > 0 && harvest_.rest.link_count() > 0) {
        control_ = mover_;
    }
}

bool RegionSurvey::work_out(Nimstring& nimstring, Budget& budget) {
    if (!control_ && harvest_.rest.link_count() > 0) {
        if (const auto wins =
                nimstring.mover_wins(harvest_.rest, largest_surveyed_region, budget)) {
            control_ = *wins ? mover_ : opponent(mover_);
        }
    }
    for (auto region = regions_.begin(); const ChainGraph& part : split_.parts()) {
        if (!region->nimstring && part.short_link_count() <= largest_surveyed_region) {
            region->nimstring = nimstring.value(part, budget);
        }
        ++region;
    }
    return budget.exhausted();
}

}  // namespace teahouse::ai::dots
