#include "ai/coach/commentary.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "ai/coach/chains.h"
#include "ai/coach/family_coach.h"
#include "ai/coach/threats.h"
#include "ai/coach/words.h"

namespace teahouse::ai::coach {
namespace {

int count_threats(const StonesPosition& position, Player owner, ThreatKind kind) {
    return static_cast<int>(std::ranges::count_if(
        find_threats(position),
        [&](const Threat& threat) { return threat.owner == owner && threat.kind == kind; }));
}

/// What a stone that captures nothing has stopped.
std::string name_block(const StonesPosition& before, const StonesPosition& after) {
    const Player other = opponent(before.to_move());
    const ShapeNames names = shape_names(before.rules());
    const auto had_and_has = [&](ThreatKind kind) {
        return std::pair(count_threats(before, other, kind), count_threats(after, other, kind));
    };
    for (const auto& [kind, noun] :
         {std::pair(ThreatKind::Four, names.four), {ThreatKind::OpenThree, names.open_three}}) {
        if (const auto [had, has] = had_and_has(kind); has < had) {
            return had == 1 ? "blocks the " + noun : "blocks " + counted(had - has, noun);
        }
    }
    return {};
}

std::string name_last_stone(const StonesPosition& after) {
    const ShapeNames names = shape_names(after.rules());
    if (after.foul()) {
        return fmt::format("makes {}, which is a foul", name_foul(*after.foul()));
    }
    if (after.result() == rules::Result::Draw) {
        return "fills the board";
    }
    if (after.winning_row().empty()) {
        return "takes the " + names.last_capture;
    }
    return fmt::format("makes {}{}", names.row, after.rules().reverse ? ", which loses" : "");
}

}  // namespace

std::string comment_on(const Position& before, Move move) {
    return coach_of(before).comment(before, move);
}

std::string stones_comment(const StonesPosition& before, Move move) {
    if (move == rules::pass_move) {
        return "passes";
    }
    StonesPosition after = before;
    after.play(move);
    if (after.result() != rules::Result::Playing) {
        return name_last_stone(after);
    }
    if (before.rules().reverse) {
        return {};
    }
    const ShapeNames names = shape_names(before.rules());
    const Blow blow = blow_of(before, move);
    std::string first = blow.pairs_captured > 0
                            ? "captures " + counted(blow.pairs_captured, names.capture)
                            : name_block(before, after);
    if (blow.threats() == 0) {
        return first;
    }
    return fmt::format("{}{}makes {}", first, first.empty() ? "" : ", and ",
                       name_blow(blow, names));
}

std::string dots_comment(const DotsPosition& before, Move move) {
    DotsPosition after = before;
    after.play(move);
    const Player player = before.to_move();
    if (const int taken = after.score()[player] - before.score()[player]; taken > 0) {
        return "takes " + counted(taken, "box");
    }
    const int given = boxes_on_offer(after);
    if (boxes_on_offer(before) > 0) {
        return fmt::format("leaves {} to the opponent", counted(given, "box"));
    }
    if (given > 0) {
        return name_opening(before, move).value_or("offers " + counted(given, "box"));
    }
    return survey_chains(after).safe_edges.empty() ? "leaves no safe edge" : "";
}

}  // namespace teahouse::ai::coach
