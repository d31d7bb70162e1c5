#include <string>
#include <vector>

#include <fmt/format.h>

#include "ai/coach/chains.h"
#include "ai/coach/commentary.h"
#include "ai/coach/family_coach.h"
#include "ai/coach/reasons.h"
#include "ai/coach/threats.h"

namespace teahouse::ai::coach {
namespace {

/// "7, 4, 3", cut short where a panel would be too narrow for them all.
std::string list_lengths(const std::vector<Chain>& chains, bool loops) {
    constexpr int most_listed = 6;
    std::string text;
    int listed = 0;
    for (const Chain& chain : chains) {
        if (chain.loop != loops) {
            continue;
        }
        if (++listed > most_listed) {
            return text + "...";
        }
        text += fmt::format("{}{}", text.empty() ? "" : ", ", chain.boxes.size());
    }
    return text;
}

class DotsCoach final : public FamilyCoach {
public:
    /// One edge earlier roughly doubles the work, so a crisis gains from a long think.
    Solver solver() const override { return {.is_exact = true, .most_for_crisis = 12}; }

    std::vector<Move> defences(const Position& position, Move /*danger*/) const override {
        return position.legal_moves();
    }

    std::optional<Move> block(const Position& /*position*/) const override { return std::nullopt; }

    std::string reason(const Position& before, const Mistake& mistake) const override {
        return dots_reason(before.dots(), mistake);
    }

    /// Before the proofs begin, the engine cannot tell one safe edge from another.
    bool is_worth_doubting(const Position& before, Move played, Move better) const override {
        const DotsPosition& dots = before.dots();
        const auto gift = [&](Move move) {
            return takes_box(dots, move) ? 0 : boxes_given(dots, move);
        };
        return gift(played) > gift(better) || takes_box(dots, played) != takes_box(dots, better);
    }

    std::string comment(const Position& before, Move move) const override {
        return dots_comment(before.dots(), move);
    }

    std::vector<std::string> describe_threats(const Position& position,
                                              const PerPlayer<std::string>& names) const override {
        const ChainSurvey survey = survey_chains(position.dots());
        std::vector<std::string> lines{fmt::format("Safe edges: {}", survey.safe_edges.size())};
        for (const bool loops : {false, true}) {
            if (const std::string lengths = list_lengths(survey.chains, loops); !lengths.empty()) {
                lines.push_back((loops ? "Loops: " : "Chains: ") + lengths);
            }
        }
        lines.push_back(fmt::format("Long chains: {}", survey.long_chains));
        if (survey.favoured) {
            lines.push_back("Chain rule favours " + names[*survey.favoured]);
        }
        return lines;
    }
};

}  // namespace

const FamilyCoach& dots_coach() {
    static const DotsCoach coach;
    return coach;
}

}  // namespace teahouse::ai::coach
