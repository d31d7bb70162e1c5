#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ai/coach/analyst.h"
#include "ai/coach/review.h"
#include "ai/coach/themes.h"
#include "rules/variants.h"

namespace teahouse::ai::coach {

/// x, y and what stands there.
using Mark = std::array<int, 3>;

/// What a family of games brings to the coach. Every position must be of that family.
class FamilyCoach {
public:
    /// How the family's solver behaves, and so how far its silence can be trusted.
    struct Solver {
        /// It gives exact margins and sees everything or nothing. The other kind proves forced
        /// wins one move at a time, and its opinion counts where it has no proof.
        bool is_exact = false;
        /// The most effort that a review spends on one critical position.
        double most_for_crisis = 0;
    };

    FamilyCoach() = default;
    FamilyCoach(const FamilyCoach&) = delete;
    FamilyCoach& operator=(const FamilyCoach&) = delete;
    virtual ~FamilyCoach() = default;

    virtual Solver solver() const = 0;
    /// Every move that does not lose by the rules alone, likeliest to meet `danger` first.
    virtual std::vector<Move> defences(const Position& position, Move danger) const = 0;
    /// The plain answer to a threat to win at once, if there is such a threat and such an answer.
    virtual std::optional<Move> block(const Position& position) const = 0;

    virtual std::string reason(const Position& before, const Mistake& mistake) const = 0;
    /// Whether the board shows enough against `played` for an opinion alone to condemn it.
    virtual bool is_worth_doubting(const Position& /*before*/, Move /*played*/,
                                   Move /*better*/) const {
        return true;
    }
    /// See comment_on().
    virtual std::string comment(const Position& /*before*/, Move /*move*/) const { return {}; }
    /// The game must not be over.
    virtual std::vector<std::string> describe_threats(
        const Position& position, const PerPlayer<std::string>& names) const = 0;
};

/// What a family brings to the mining and the keeping of puzzles.
class FamilyPuzzles {
public:
    FamilyPuzzles() = default;
    FamilyPuzzles(const FamilyPuzzles&) = delete;
    FamilyPuzzles& operator=(const FamilyPuzzles&) = delete;
    virtual ~FamilyPuzzles() = default;

    /// `size` is in points or boxes, across and down.
    virtual Position empty_board(const rules::Variant& variant, Point size) const = 0;
    virtual Point size_of(const Position& position) const = 0;
    /// What a fingerprint is made of.
    virtual std::vector<Mark> marks_of(const Position& position) const = 0;

    /// The start of a game to mine, which no other is likely to share.
    virtual Game random_opening(const rules::Variant& variant, base::Random& random) const = 0;
    /// A quick test of whether the position is worth a proof.
    virtual bool is_promising(Analyst& analyst, const Position& position) const = 0;
    virtual std::optional<Theme> theme_of(const Position& position,
                                          std::span<const Move> line) const = 0;
};

const FamilyCoach& stones_coach();
const FamilyCoach& dots_coach();
const FamilyPuzzles& stones_puzzles();
const FamilyPuzzles& dots_puzzles();

inline const FamilyCoach& coach_of(const Position& position) {
    return rules::PerFamily<const FamilyCoach& (*)()>{
        {stones_coach, dots_coach}}[position.family()]();
}

inline const FamilyPuzzles& puzzles_of(rules::Family family) {
    return rules::PerFamily<const FamilyPuzzles& (*)()>{{stones_puzzles, dots_puzzles}}[family]();
}

}  // namespace teahouse::ai::coach
