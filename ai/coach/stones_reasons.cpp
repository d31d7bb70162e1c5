#include <algorithm>

#include <fmt/format.h>

#include "ai/coach/attack.h"
#include "ai/coach/reasons.h"
#include "ai/coach/words.h"
#include "rules/fouls.h"

namespace teahouse::ai::coach {
namespace {

/// What goes before the climax.
std::string name_run(const Attack& attack, const ShapeNames& names) {
    if (attack.moves_before_climax < 2 || !attack.only_threats) {
        return "an attack";
    }
    if (attack.only_fours) {
        return fmt::format("a run of {}s", names.four);
    }
    return attack.captures ? "a run of threats and captures" : "a run of threats";
}

/// "two open threes at once, at h8", "a run of fours from h8 that leads to an open four".
std::string name_attack(const StonesPosition& position, const std::vector<Move>& line) {
    if (line.empty()) {
        return "a forced win";
    }
    const ShapeNames names = shape_names(position.rules());
    const Attack attack = attack_in(position, line);
    const std::string point = name_point(position, line.front());
    if (!attack.climax) {
        return "a forced win that starts at " + point;
    }
    const std::string climax = name_blow(*attack.climax, names);
    if (attack.moves_before_climax == 0) {
        return fmt::format("{}{} at {}", climax,
                           climax.ends_with("once") || attack.climax->forces_foul ? "," : "",
                           point);
    }
    // A blow that looks decisive and is not, or that a capture undoes, would mislead if named.
    const bool opens_plainly = !attack.opening.is_decisive() && !is_broken_at_once(position, line);
    if (attack.moves_before_climax == 1 && attack.only_threats && opens_plainly) {
        const bool captures = attack.opening.pairs_captured > 0;
        return fmt::format("{} at {}, and then {}",
                           captures ? "a capture" : name_blow(attack.opening, names), point,
                           climax);
    }
    return fmt::format("{} from {} that leads to {}", name_run(attack, names), point, climax);
}

bool captures_stone(const StonesPosition& position, Move capture, Move stone) {
    const StonesRules& rules = position.rules();
    const std::vector<Point> taken =
        position.captures_by(position.to_move(), rules.point_of(capture));
    return std::ranges::find(taken, rules.point_of(stone)) != taken.end();
}

/// Whether Black could not have played `reply` before White's move.
bool was_foul(const StonesPosition& before, Move reply) {
    const StonesRules& rules = before.rules();
    return rules.fouls && before.to_move() == Player::Two && reply != rules::pass_move &&
           black_foul(rules, before.layout(), rules.point_of(reply));
}

/// What the opponent, to move in `after`, gets from a move that is proven to lose.
std::string what_it_allows(const StonesPosition& before, const StonesPosition& after,
                           const Mistake& mistake) {
    if (after.foul()) {
        return fmt::format("is a foul, {}, and loses", name_foul(*after.foul()));
    }
    if (mistake.proof.empty()) {
        return "allows a forced win";
    }
    const ShapeNames names = shape_names(after.rules());
    const Move reply = mistake.proof.front();
    const Blow blow = blow_of(after, reply);
    const std::string point = name_point(after, reply);
    if (blow.wins_by_row) {
        return fmt::format("leaves the {} unblocked: {} makes {}", names.four, point, names.row);
    }
    if (blow.wins_by_pairs) {
        return fmt::format("gives the {}, taken at {}", names.last_capture, point);
    }
    if (was_foul(before, reply)) {
        return fmt::format("frees {}, which was a foul, and allows {}", point,
                           name_attack(after, mistake.proof));
    }
    const Attack attack = attack_in(after, mistake.proof);
    if (blow.open_four && blow.pairs_captured == 0 && attack.moves_before_climax == 0) {
        return fmt::format("leaves the {} unblocked: {} makes an open {}", names.open_three, point,
                           names.four);
    }
    const std::string allows = "allows " + name_attack(after, mistake.proof);
    const std::string offers =
        after.rules().takes_trios ? "offers a capture, and " : "offers a pair, and ";
    return captures_stone(after, reply, mistake.played) ? offers + allows : allows;
}

std::string reverse_reason(const StonesPosition& before, const StonesPosition& after,
                           const Mistake& mistake) {
    const std::string row = shape_names(after.rules()).row;
    if (mistake.became == Outcome::Loss) {
        return after.result() == rules::Result::Playing
                   ? fmt::format("runs out of safe points first, and will have to make {}", row)
                   : fmt::format("makes {}, which loses", row);
    }
    if (mistake.was == Outcome::Win && !mistake.better_line.empty()) {
        return fmt::format("misses {}, after which the opponent will have to make {}",
                           name_point(before, mistake.better), row);
    }
    return mistake.became == Outcome::Draw ? "allows a draw" : stones_slip_reason(before, mistake);
}

}  // namespace

std::string stones_reason(const StonesPosition& before, const Mistake& mistake) {
    StonesPosition after = before;
    after.play(mistake.played);
    if (before.rules().reverse) {
        return reverse_reason(before, after, mistake);
    }
    const bool missed_win = mistake.was == Outcome::Win && !mistake.better_line.empty();
    std::string misses =
        missed_win ? "misses " + name_attack(before, mistake.better_line) : std::string();
    if (mistake.became == Outcome::Loss) {
        // Both halves are told only where the missed win is short enough to see at a glance.
        const bool glaring = missed_win && blow_of(before, mistake.better).is_decisive();
        return (glaring ? misses + ", and " : "") + what_it_allows(before, after, mistake);
    }
    if (missed_win) {
        return misses;
    }
    return mistake.became == Outcome::Draw ? "allows a draw" : stones_slip_reason(before, mistake);
}

}  // namespace teahouse::ai::coach
