#pragma once

#include <functional>
#include <vector>

#include "ai/analysis.h"
#include "ai/dots/allowance.h"
#include "rules/dots.h"

namespace teahouse::ai::dots {

/// What each free edge is worth. All are searched in turn, ever harder, until each is exact.
class EdgeRanking {
public:
    /// Searches a position that is not over.
    using Search = std::function<Report(const rules::DotsPosition&, const Limits&)>;

    EdgeRanking(const rules::DotsPosition& position, int count, Search search);

    /// Gives each of the best edges up to `nodes`, and the others less. `on_news` follows each
    /// edge that turns out exact. Returns whether more nodes could find out more.
    bool search_round(Allowance& allowance, std::uint64_t nodes,
                      const std::function<void()>& on_news);

    std::vector<RankedMove> best_lines() const;
    std::vector<EdgeValue> values() const;

private:
    bool search_edge(RankedMove& edge, Allowance& allowance, std::uint64_t nodes) const;
    void play_to_end(RankedMove& edge, Allowance& allowance, std::uint64_t nodes) const;
    void sort();

    const rules::DotsPosition& position_;
    int count_;
    Search search_;
    /// Best first.
    std::vector<RankedMove> edges_;
};

}  // namespace teahouse::ai::dots
