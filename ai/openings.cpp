#include "ai/openings.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <vector>

#include "ai/coach/vocabulary.h"
#include "ai/comparison.h"
#include "src/base/random.h"

namespace teahouse::ai {
namespace {

using coach::steps_between;
using rules::Action;
using rules::Ask;
using rules::Move;
using rules::Player;

/// Opinions this close to zero are all as even as the engine can tell.
constexpr double even_enough = 0.06;
/// Where later steps can still mend the balance, variety counts for more.
constexpr double even_enough_for_now = 0.4;
/// A stone is laid this near another, or it would take no part in the game.
constexpr int laying_distance = 3;
constexpr int most_stones_compared = 32;
/// The first stone keeps this many lines between it and the edge.
constexpr int first_stone_margin = 2;

class OpeningPlayer {
public:
    OpeningPlayer(Engine& engine, const rules::Referee& referee, const Strength& strength,
                  const Limits& limits)
        : referee_(referee),
          stones_(referee.position().stones()),
          comparison_(engine, strength, limits),
          random_(base::Random(limits.seed).next() + referee.actions().size()) {}

    Decision decide() {
        const Choice choice = choose();
        return {choice.action,
                {.move = choice.action.move,
                 .opinion = choice.opinion,
                 .nodes = comparison_.nodes(),
                 .time = comparison_.elapsed()}};
    }

private:
    struct Choice {
        Action action;
        double opinion = 0;  ///< For the seat that acts.
    };

    Choice choose() {
        switch (referee_.turn().ask) {
        case Ask::Move:
            return lay_stone();
        case Ask::Colour:
            return choose_colour();
        case Ask::Number:
            return name_number();
        case Ask::Offers:
            return offer_fifth_move();
        case Ask::Pick:
            break;
        }
        return pick_fifth_move();
    }

    /// The other seat will take the better colour, so the best stone is the one that leaves no
    /// better colour. Of several stones in a row only the last has to see to that.
    Choice lay_stone() {
        std::vector<Move> moves = points_worth_trying();
        random_.shuffle(moves);
        moves.resize(std::min<std::size_t>(moves.size(), most_stones_compared));
        const rules::Turn next = after(Action::play(moves.front())).turn();
        if (next.ask == Ask::Move || moves.size() == 1) {
            return {Action::play(moves.front())};
        }
        const bool can_be_mended = referee_.turn().reach && stones_.stone_count() < 3;
        const double tolerance = can_be_mended ? even_enough_for_now : even_enough;
        const auto evenness = [&](double opinion) {
            return -std::max(std::abs(opinion), tolerance);
        };
        const Candidate best = comparison_.best_of(stones_, moves, 1, evenness).front();
        return {Action::play(best.move), -std::abs(best.opinion)};
    }

    Choice choose_colour() {
        if (!referee_.turn().may_defer) {
            return take_better_colour(lead_of_black());
        }
        const rules::Referee deferred = after(Action::defer());
        if (deferred.turn().ask == Ask::Offers) {
            // Short of offers that are all good, a swap is best: it leaves the fifth move to the
            // other seat, and the last choice of colour to this one.
            const double lead = best_fifth_moves(deferred.turn().count).back().opinion;
            return lead > even_enough ? Choice{Action::defer(), lead} : Choice{Action::swap()};
        }
        const double lead = lead_of_black();
        return std::abs(lead) < even_enough && random_.coin() ? Choice{Action::defer()}
                                                              : take_better_colour(lead);
    }

    Choice take_better_colour(double lead_of_black) const {
        const Player better = lead_of_black > 0 ? Player::One : Player::Two;
        return {referee_.seat_of(better) == referee_.turn().seat ? Action::keep() : Action::swap(),
                std::abs(lead_of_black)};
    }

    /// Where fifth moves are to be offered, White will keep the worst of them.
    double lead_of_black() {
        if (referee_.announced() > 0) {
            return best_fifth_moves(referee_.announced()).back().opinion;
        }
        const double opinion = comparison_.opinion_of(stones_);
        return stones_.to_move() == Player::One ? opinion : -opinion;
    }

    /// As many as make the worst of them even.
    Choice name_number() {
        const std::vector<Candidate> fifths = best_fifth_moves(referee_.turn().count);
        const auto evenest = std::ranges::min_element(
            fifths, {}, [](const Candidate& fifth) { return std::abs(fifth.opinion); });
        return {Action::announce(static_cast<int>(evenest - fifths.begin()) + 1),
                -std::abs(evenest->opinion)};
    }

    Choice offer_fifth_move() {
        const Candidate best = best_fifth_moves(1).front();
        return {Action::offer(best.move), best.opinion};
    }

    Choice pick_fifth_move() {
        const std::vector<Move> offers(referee_.offers().begin(), referee_.offers().end());
        const Candidate worst = comparison_.best_of(stones_, offers, 1, std::negate()).front();
        return {Action::play(worst.move), -worst.opinion};
    }

    /// Apart from those that are on offer already.
    std::vector<Candidate> best_fifth_moves(int count) {
        return comparison_.best_of(stones_, points_worth_trying(), count, std::identity());
    }

    /// The free points that this turn allows, nearest to the stones first, and no two symmetrical.
    std::vector<Move> points_worth_trying() {
        const rules::StonesRules& rules = stones_.rules();
        const bool is_first = stones_.stone_count() == 0;
        const int reach = referee_.turn().reach.value_or(
            is_first ? (rules.size - 1) / 2 - first_stone_margin : rules.size);
        std::vector<Move> moves = referee_.position().legal_moves();
        std::erase_if(moves, [&](Move move) {
            return steps_between(rules.point_of(move), rules.centre()) > reach ||
                   (!is_first && distance_from_stones(move) > laying_distance);
        });
        random_.shuffle(moves);
        std::ranges::stable_sort(moves, {}, [&](Move move) { return distance_from_stones(move); });
        return is_first ? moves : without_mirror_images(moves);
    }

    std::vector<Move> without_mirror_images(const std::vector<Move>& moves) const {
        std::vector<Move> kept;
        for (const Move move : moves) {
            const auto is_alike = [&](Move other) { return are_symmetrical(stones_, other, move); };
            if (std::ranges::none_of(referee_.offers(), is_alike) &&
                std::ranges::none_of(kept, is_alike)) {
                kept.push_back(move);
            }
        }
        return kept;
    }

    int distance_from_stones(Move move) const {
        const rules::StonesRules& rules = stones_.rules();
        int least = rules.size;
        for (const Move stone : referee_.game().moves()) {
            least = std::min(least, steps_between(rules.point_of(move), rules.point_of(stone)));
        }
        return least;
    }

    rules::Referee after(Action action) const {
        rules::Referee next = referee_;
        next.act(action);
        return next;
    }

    const rules::Referee& referee_;
    const rules::StonesPosition& stones_;
    Comparison comparison_;
    base::Random random_;
};

}  // namespace

Decision decide(Engine& engine, const rules::Referee& referee, const Strength& strength,
                const Limits& limits) {
    if (!referee.is_in_opening()) {
        const Report report = engine.best(referee.position(), strength, limits);
        return {Action::play(report.move), report};
    }
    return OpeningPlayer(engine, referee, strength,
                         with_usual_budget(limits, strength, referee.position()))
        .decide();
}

}  // namespace teahouse::ai
