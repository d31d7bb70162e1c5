#include "ai/dots/dots_engine.h"

#include <algorithm>
#include <optional>

#include "ai/dots/edge_ranking.h"
#include "ai/dots/harvest.h"
#include "ai/dots/mirroring.h"
#include "ai/dots/planner.h"
#include "ai/dots/region_survey.h"

namespace teahouse::ai::dots {
namespace {

enum class Aim : std::uint8_t {
    GoodMove,
    Proof,
    Value,  ///< As true a one as can be had, even where the move is not in doubt.
};

/// The first try at a proof leaves the rest of the time for judgement.
constexpr double proof_share = 0.6;
/// After a quick scouting it will most likely succeed, and there is a move in hand if it does not.
constexpr double share_after_scouting = 0.9;
/// Enough to recall what the last search found, and to form an opinion.
constexpr std::uint64_t sure_capture_nodes = 1000;

int lead_of(const rules::DotsPosition& position) {
    return position.score()[position.to_move()] - position.score()[opponent(position.to_move())];
}

/// The solver tries equal moves in the graph's order, so this makes games vary.
ChainGraph shuffled(const ChainGraph& graph, base::Random& random) {
    std::vector<Link> links(graph.links().begin(), graph.links().end());
    random.shuffle(links);
    ChainGraph copy;
    while (copy.joint_count() < graph.joint_count()) {
        copy.add_joint();
    }
    for (const Link& link : links) {
        copy.add_link(link);
    }
    return copy;
}

Outcome outcome_of(Bounds final_lead) {
    if (final_lead.low > 0) {
        return Outcome::Win;
    }
    if (final_lead.high < 0) {
        return Outcome::Loss;
    }
    return final_lead.is_exact() ? Outcome::Draw : Outcome::Unknown;
}

/// Asks first what matters most: whether to decline, whether taking everything wins, whether it
/// draws, and last the exact margin.
void prove(Planner& planner, Gift gift, int lead_after_gift, double first_share) {
    if (gift.declinable > 0 && !planner.decide(-gift.declinable, first_share)) {
        return;
    }
    if (planner.decide(1 - lead_after_gift, first_share) &&
        planner.decide(-lead_after_gift, first_share)) {
        planner.prove_margin();
    }
}

/// Nothing if no proof is to be tried.
std::optional<double> share_for_proof(Planner& planner, Aim aim, const Limits& limits) {
    if (aim == Aim::Proof) {
        return !limits.depth || planner.is_within_reach() ? std::optional(1.0) : std::nullopt;
    }
    if (planner.can_be_selective()) {
        return planner.scout() ? std::optional(share_after_scouting) : std::nullopt;
    }
    return planner.is_within_reach() ? std::optional(proof_share) : std::nullopt;
}

/// Puts the boxes on offer together with a guess about the rest of the board, and its `bounds`.
Report report_of(const Harvest& harvest, int lead, const DotsStrength& strength, const Guess& guess,
                 Bounds bounds) {
    const ChainGraph& rest = harvest.rest;
    const Gift gift = harvest.gift;
    const double rest_margin = std::clamp<double>(guess.margin, bounds.low, bounds.high);

    Report report{.opinion = guess.opinion, .depth = guess.depth, .line = harvest.sure_captures};
    // To see the point of declining, one must look at the opponent's turn too.
    const bool sees_beyond_own_turn = strength.max_move_depth > 1;
    if (gift.declinable > 0 && rest_margin < -gift.declinable && sees_beyond_own_turn) {
        report.line.push_back(harvest.declining_edge);
        report.opinion = opinion_of(lead + gift.boxes - 2 * gift.declinable - rest_margin, 2);
    } else {
        report.line.insert(report.line.end(), harvest.last_captures.begin(),
                           harvest.last_captures.end());
        if (rest.link_count() > 0) {
            report.line.push_back({rest.link(guess.link).edge});
        }
    }
    report.move = report.line.front();

    const Bounds margin = receiving(gift, bounds);
    report.margin = margin.is_exact() ? std::optional<int>(margin.low) : std::nullopt;
    report.outcome = outcome_of(margin + lead);
    if (report.outcome != Outcome::Unknown) {
        report.opinion =
            std::clamp(margin.low + lead, 0, 1) + std::clamp(margin.high + lead, -1, 0);
    }
    return report;
}

Report think(const rules::DotsPosition& position, DotsStrength strength, Limits limits, Aim aim,
             Memory& memory) {
    Harvest harvest = harvest_of(position);
    if (aim == Aim::GoodMove && !harvest.sure_captures.empty()) {
        limits.nodes = std::min(limits.nodes.value_or(UINT64_MAX), sure_capture_nodes);
    }
    if (limits.depth) {
        strength.max_move_depth = std::min(strength.max_move_depth, std::max(*limits.depth, 1));
    }
    Allowance allowance(limits);
    base::Random random(limits.seed ^ key_of(harvest.rest));
    harvest.rest = shuffled(harvest.rest, random);
    const int lead = lead_of(position);
    const int lead_after_gift = lead + harvest.gift.boxes;

    Planner planner(harvest.rest, lead_after_gift, strength, memory, allowance, random);
    const auto report_on = [&](const Guess& guess) {
        Report report = report_of(harvest, lead, strength, guess, planner.bounds());
        report.nodes = allowance.nodes();
        report.time = allowance.elapsed();
        return report;
    };
    if (limits.progress) {
        planner.report_to([&](const Guess& guess) { limits.progress(report_on(guess)); });
    }
    if (harvest.gift.declinable > 0) {
        planner.ask_for_margin();
    }
    if (const std::optional<double> share = share_for_proof(planner, aim, limits)) {
        prove(planner, harvest.gift, lead_after_gift, *share);
    }
    if (aim == Aim::GoodMove) {
        planner.set_trap();
    }
    const Guess guess =
        harvest.rest.link_count() > 0 ? planner.choose(is_being_mirrored(position)) : Guess{};
    // A glance may have finished no round, and so told nothing.
    if (limits.progress) {
        limits.progress(report_on(guess));
    }
    return report_on(guess);
}

}  // namespace

DotsEngine::DotsEngine() = default;
DotsEngine::~DotsEngine() = default;

Report DotsEngine::best(const rules::DotsPosition& position, const DotsStrength& strength,
                        const Limits& limits) {
    return think(position, strength, limits, Aim::GoodMove, memory_for(limits));
}

Report DotsEngine::solve(const rules::DotsPosition& position, const Limits& limits) {
    return think(position, strongest_dots_strength, limits, Aim::Proof, memory_for(limits));
}

Analysis DotsEngine::analyse(const rules::DotsPosition& position, int lines, const Limits& limits,
                             const AnalysisListener& listener) {
    constexpr std::uint64_t first_round_nodes = 400;
    constexpr std::uint64_t growth = 3;
    Memory& memory = memory_for(limits);
    Allowance allowance(limits);
    EdgeRanking ranking(position, lines, [&](const rules::DotsPosition& after, const Limits& part) {
        return think(after, strongest_dots_strength, part, Aim::Value, memory);
    });
    RegionSurvey survey(position);
    const auto analysis = [&] {
        return Analysis{ranking.best_lines(), allowance.nodes(), allowance.elapsed(),
                        ranking.values(),     survey.regions(),  survey.control()};
    };
    const auto tell = [&] { listener(analysis()); };
    const auto survey_with = [&](Budget& budget) {
        return survey.work_out(memory.nimstring, budget);
    };
    bool wants_more = true;
    for (std::uint64_t nodes = first_round_nodes; wants_more && !allowance.is_spent();
         nodes *= growth) {
        tell();
        wants_more = allowance.spend(0.5, nodes * most_lines, survey_with);
        wants_more = ranking.search_round(allowance, nodes, tell) || wants_more;
    }
    return analysis();
}

Memory& DotsEngine::memory_for(const Limits& limits) {
    if (!memory_ || memory_->bytes != limits.hash_bytes) {
        memory_.reset();
        memory_ = std::make_unique<Memory>(limits.hash_bytes);
    }
    memory_->solver.grow_older();
    memory_->nimstring.grow_older();
    return *memory_;
}

}  // namespace teahouse::ai::dots
