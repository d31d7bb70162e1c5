#pragma once

#include <vector>

#include "ai/analysis.h"
#include "ai/dots/harvest.h"
#include "ai/dots/nimstring.h"

namespace teahouse::ai::dots {

/// The regions of a position, as edges of its board, and who wins the fight for control.
class RegionSurvey {
public:
    explicit RegionSurvey(const rules::DotsPosition& position);

    /// Works out what the budget allows. Returns whether a larger one could find out more.
    bool work_out(Nimstring& nimstring, Budget& budget);

    const std::vector<Region>& regions() const { return regions_; }
    std::optional<rules::Player> control() const { return control_; }

private:
    rules::Player mover_;
    Harvest harvest_;
    Regions split_;
    /// The parts of `split_` in their order, and then its spare turns.
    std::vector<Region> regions_;
    std::optional<rules::Player> control_;
};

}  // namespace teahouse::ai::dots
