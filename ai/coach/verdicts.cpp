#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "ai/coach/review.h"
#include "ai/coach/words.h"
#include "rules/notation.h"

namespace teahouse::ai::coach {
namespace {

std::string_view noun_of(Outcome proven) {
    return proven == Outcome::Win ? "win" : proven == Outcome::Draw ? "draw" : "loss";
}

/// The first ply from which the result never changes and is proven.
int settled_from(const Review& review) {
    int ply = static_cast<int>(review.standings.size()) - 1;
    while (ply > 0 && review.standings[ply - 1].proven &&
           review.standings[ply - 1].lead == review.standings.back().lead) {
        --ply;
    }
    return ply;
}

/// The first ply at which `loser` is proven lost, and after which the winner made no mistake.
int lost_from(const Review& review, Player loser) {
    int let_off = review.set_plies;
    for (const Mistake& mistake : review.mistakes) {
        let_off = mistake.player == loser ? let_off : mistake.ply;
    }
    const auto is_lost = [&](const Standing& standing) {
        return standing.proven && standing.lead == review.standings.back().lead;
    };
    const auto first =
        std::find_if(review.standings.begin() + let_off, review.standings.end(), is_lost);
    return static_cast<int>(first - review.standings.begin());
}

/// "move 8, f10".
std::string name_move(const Game& game, int ply) {
    return fmt::format("move {}, {}", ply,
                       rules::format_move(game.position_at(ply - 1), game.moves()[ply - 1]));
}

/// To follow another sentence. Empty if there is no turning point.
std::string on_turning_point(const Review& review, const Game& game) {
    return review.turning_point ? fmt::format(" In the coach's opinion the turning point was {}.",
                                              name_move(game, review.turning_point->ply))
                                : "";
}

std::string summary_of_loss(const Review& review, const Game& game, Player loser,
                            const std::string& name) {
    const int ply = lost_from(review, loser);
    if (ply == 0) {
        return fmt::format("The game was a proven loss for {} from the start.", name);
    }
    if (ply == review.set_plies) {
        return fmt::format(
            "The game was already a proven loss for {} after move {}, where the review starts.",
            name, ply);
    }
    if (review.standings[ply - 1].proven) {
        return fmt::format("{} lost the game at {}.", name, name_move(game, ply));
    }
    return fmt::format("{} had lost by move {} at the latest.{}", name, ply,
                       review.turning_point ? on_turning_point(review, game)
                                            : " The cause lies earlier than the coach can prove.");
}

}  // namespace

std::string describe_standing(const Standing& standing, const PerPlayer<std::string>& names) {
    const std::string& leader = names[standing.lead > 0 ? Player::One : Player::Two];
    if (standing.proven && standing.lead == 0) {
        return "Proven: best play draws.";
    }
    if (standing.proven) {
        return standing.final_lead ? fmt::format("Proven: with best play {} wins by {}.", leader,
                                                 counted(std::abs(*standing.final_lead), "box"))
                                   : fmt::format("Proven: {} can force a win.", leader);
    }
    constexpr double even = 0.2;
    return std::abs(standing.lead) < even
               ? "The engine's opinion: about even."
               : fmt::format("The engine's opinion: {} stands better.", leader);
}

std::string certainty_of(const Mistake& mistake) {
    const bool knew = mistake.was != Outcome::Unknown;
    const bool knows = mistake.became != Outcome::Unknown;
    const int lost = mistake.boxes_lost.value_or(0);
    if (knew && mistake.was == mistake.became) {
        return lost > 0 ? fmt::format("Proven: it costs {}, in a game that is a {} either way.",
                                      counted(lost, "box"), noun_of(mistake.was))
                        : fmt::format("Proven: the game is a {} either way.", noun_of(mistake.was));
    }
    if (knew && knows) {
        return fmt::format("Proven: it turns a {} into a {}{}.", noun_of(mistake.was),
                           noun_of(mistake.became),
                           lost > 0 ? ", and costs " + counted(lost, "box") : "");
    }
    if (knows && mistake.was_hopeless) {
        return "The loss is proven. In the engine's opinion the game was lost already.";
    }
    if (knows) {
        return fmt::format("The {} is proven. That it could be avoided is the engine's opinion.",
                           noun_of(mistake.became));
    }
    if (knew) {
        return fmt::format("The {} was proven. That it is gone is the engine's opinion.",
                           noun_of(mistake.was));
    }
    return "This is the engine's opinion: nothing is proven.";
}

std::string_view advice_label(const Mistake& mistake) {
    if (!mistake.was_hopeless) {
        return "Better";
    }
    return mistake.was == Outcome::Loss ? "Tougher" : "Instead";
}

std::string promise_of(const Mistake& mistake) {
    if (mistake.better_is_proven && mistake.was == mistake.became) {
        return mistake.boxes_lost
                   ? fmt::format("Proven: it saves {}.", counted(*mistake.boxes_lost, "box"))
                   : "It loses too, but later.";
    }
    if (mistake.better_is_proven) {
        return fmt::format("Proven: it keeps the {}.", noun_of(mistake.was));
    }
    if (mistake.better_is_tested) {
        return "A much deeper search found no win against it.";
    }
    return mistake.was_hopeless ? "It probably loses too." : "It is the engine's choice.";
}

std::string summary_of(const Review& review, const Game& game,
                       const PerPlayer<std::string>& names) {
    const Standing last = review.standings.back();
    if (!review.complete) {
        return "The review was stopped before it was finished.";
    }
    if (!last.proven) {
        return "The game is not decided yet, as far as the coach can prove." +
               on_turning_point(review, game);
    }
    if (last.lead == 0) {
        const int settled = settled_from(review);
        return fmt::format("The game was a proven draw from {}.",
                           settled == 0 ? "the start" : fmt::format("move {} on", settled));
    }
    const Player loser = last.lead > 0 ? Player::Two : Player::One;
    return summary_of_loss(review, game, loser, names[loser]);
}

}  // namespace teahouse::ai::coach
