#include <algorithm>
#include <string>
#include <vector>

#include "ai/coach/commentary.h"
#include "ai/coach/family_coach.h"
#include "ai/coach/reasons.h"
#include "ai/coach/shapes.h"
#include "ai/coach/threats.h"
#include "ai/coach/words.h"

namespace teahouse::ai::coach {
namespace {

/// What the panel calls one threat, and what it says after their number.
struct ThreatName {
    std::string noun;
    std::string use{};

    bool operator==(const ThreatName&) const = default;
};

ThreatName name_of(const Threat& threat, const StonesRules& rules) {
    const ShapeNames names = shape_names(rules);
    switch (threat.kind) {
    case ThreatKind::Four:
        return {names.four, rules.reverse ? " to avoid" : ""};
    case ThreatKind::OpenThree:
        return {names.open_three};
    case ThreatKind::DoubleThreat:
        return {"double threat", " to play"};
    case ThreatKind::CapturablePair:
        break;
    }
    return {threat.points.size() == 2 ? "pair" : "trio", " to capture"};
}

/// "two fours", or "a pair to capture" and "a trio to capture".
std::vector<std::string> phrases_for(const std::vector<Threat>& threats, ThreatKind kind,
                                     Player owner, const StonesRules& rules) {
    std::vector<ThreatName> names;
    for (const Threat& threat : threats) {
        if (threat.kind == kind && threat.owner == owner) {
            names.push_back(name_of(threat, rules));
        }
    }
    std::vector<std::string> phrases;
    while (!names.empty()) {
        const ThreatName name = names.front();
        phrases.push_back(counted(static_cast<int>(std::erase(names, name)), name.noun) + name.use);
    }
    return phrases;
}

class StonesCoach final : public FamilyCoach {
public:
    Solver solver() const override { return {.most_for_crisis = 2}; }

    std::vector<Move> defences(const Position& position, Move danger) const override {
        const StonesPosition& stones = position.stones();
        const StonesRules& rules = stones.rules();
        std::vector<Move> moves = position.legal_moves();
        std::erase_if(moves,
                      [&](Move move) { return stones.foul_at(rules.point_of(move)).has_value(); });
        std::ranges::stable_sort(moves, {}, [&](Move move) {
            return steps_between(rules.point_of(move), rules.point_of(danger));
        });
        if (position.is_legal(rules::pass_move)) {
            moves.push_back(rules::pass_move);
        }
        return moves;
    }

    std::optional<Move> block(const Position& position) const override {
        const StonesPosition& stones = position.stones();
        for (const Point win : winning_points(stones, opponent(position.to_move()))) {
            if (!stones.foul_at(win)) {
                return stones.rules().move_at(win);
            }
        }
        return std::nullopt;
    }

    std::string reason(const Position& before, const Mistake& mistake) const override {
        return stones_reason(before.stones(), mistake);
    }

    std::string comment(const Position& before, Move move) const override {
        return stones_comment(before.stones(), move);
    }

    std::vector<std::string> describe_threats(const Position& position,
                                              const PerPlayer<std::string>& names) const override {
        using enum ThreatKind;
        const StonesPosition& stones = position.stones();
        const std::vector<Threat> threats = find_threats(stones);
        std::vector<std::string> lines;
        for (const ThreatKind kind : {Four, OpenThree, DoubleThreat, CapturablePair}) {
            for (const Player player : rules::both_players) {
                for (const std::string& phrase :
                     phrases_for(threats, kind, player, stones.rules())) {
                    lines.push_back(names[player] + ": " + phrase);
                }
            }
        }
        if (can_force_foul(stones)) {
            lines.push_back(names[Player::Two] + ": a foul to force");
        }
        if (lines.empty()) {
            lines.emplace_back("No threats");
        }
        return lines;
    }
};

}  // namespace

const FamilyCoach& stones_coach() {
    static const StonesCoach coach;
    return coach;
}

}  // namespace teahouse::ai::coach
