#include "ai/dots/harvest.h"

#include <algorithm>
#include <tuple>

#include "ai/dots/open_boxes.h"

namespace teahouse::ai::dots {
namespace {

/// A capturable box and the boxes that fall after it.
struct Offer {
    OpenBoxes::Run run;
    /// As Gift::declinable, but only once nothing else is left of the offer.
    int declinable = 0;
};

std::vector<Offer> offers_on(const OpenBoxes& boxes) {
    std::vector<Offer> offers;
    for (int box = 0; box < boxes.outside(); ++box) {
        if (!boxes.is_capturable(box)) {
            continue;
        }
        OpenBoxes::Run run = boxes.run_from(box);
        const bool open_at_both_ends = boxes.is_capturable(run.end);
        if (open_at_both_ends && run.end < box) {
            continue;
        }
        const int length = static_cast<int>(run.edges.size()) + (open_at_both_ends ? 1 : 0);
        const int tail = open_at_both_ends ? declined_of_loop : declined_of_chain;
        offers.push_back({std::move(run), length == tail ? tail : 0});
        if (length != tail) {
            // No other offer would be taken before this one.
            break;
        }
    }
    return offers;
}

OpenBoxes after_all_captures(OpenBoxes boxes) {
    for (auto offers = offers_on(boxes); !offers.empty(); offers = offers_on(boxes)) {
        for (const rules::Move edge : offers.back().run.edges) {
            boxes.draw(edge);
        }
    }
    return boxes;
}

}  // namespace

Harvest harvest_of(const rules::DotsPosition& position) {
    OpenBoxes boxes(position);
    const OpenBoxes rest = after_all_captures(boxes);
    // Of several chances to decline, the one to keep is a pair that hangs on something lasting.
    const auto worth_keeping = [&](const Offer& offer) {
        const bool lasts = offer.run.end == rest.outside() || rest.degree(offer.run.end) > 0;
        return std::tuple(offer.declinable > 0, offer.declinable == declined_of_chain, lasts);
    };

    Harvest harvest{.rest = rest.graph()};
    for (auto offers = offers_on(boxes); !offers.empty(); offers = offers_on(boxes)) {
        const Offer& offer = *std::ranges::min_element(offers, {}, worth_keeping);
        if (offers.size() == 1 && offer.declinable > 0) {
            harvest.gift = {harvest.gift.boxes + offer.declinable, offer.declinable};
            harvest.last_captures = offer.run.edges;
            harvest.declining_edge = offer.run.edges[1];
            break;
        }
        harvest.sure_captures.push_back(offer.run.edges.front());
        harvest.gift.boxes += boxes.draw(offer.run.edges.front());
    }
    return harvest;
}

}  // namespace teahouse::ai::dots
