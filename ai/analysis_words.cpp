#include "ai/analysis_words.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace teahouse::ai {

int chance_of(const RankedMove& candidate) {
    const auto chance = static_cast<int>(std::lround(50 * (1 + candidate.opinion)));
    return candidate.outcome == Outcome::Unknown ? std::clamp(chance, 1, 99) : chance;
}

int final_lead(const rules::Position& position, int margin) {
    const rules::Player mover = position.to_move();
    return position.score()[mover] - position.score()[opponent(mover)] + margin;
}

std::string verdict_on(const rules::Position& position, const RankedMove& candidate) {
    if (candidate.outcome == Outcome::Unknown) {
        return fmt::format("{}%", chance_of(candidate));
    }
    if (candidate.outcome == Outcome::Draw) {
        return "draws";
    }
    std::string verdict = candidate.outcome == Outcome::Win ? "wins" : "loses";
    if (candidate.margin) {
        verdict += fmt::format(" by {}", std::abs(final_lead(position, *candidate.margin)));
    } else if (candidate.moves_to_win) {
        verdict += fmt::format(" in {}", *candidate.moves_to_win);
    }
    return verdict;
}

std::string name_of(const Region& region) {
    if (!region.nimstring) {
        return "?";
    }
    return *region.nimstring == 0 ? "0" : fmt::format("*{}", *region.nimstring);
}

}  // namespace teahouse::ai
