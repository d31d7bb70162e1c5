#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include <fmt/format.h>

#include "ai/coach/attack.h"
#include "ai/coach/reasons.h"
#include "ai/coach/words.h"

namespace teahouse::ai::coach {
namespace {

/// Further on, the line that the engine expects is too much of a guess to quote.
constexpr std::size_t quoted_plies = 9;
/// A stone this far from all the others takes no part in their fight.
constexpr int stray_distance = 3;

/// Whether the side that answers in `line` gets to play `move` there. What happens in both of a
/// slip's lines is no difference between them.
bool is_answer_in(std::span<const Move> line, Move move) {
    for (std::size_t ply = 1; ply < std::min(line.size(), quoted_plies); ply += 2) {
        if (line[ply] == move) {
            return true;
        }
    }
    return false;
}

/// The first move of a line with which the side that starts it captures or threatens.
struct FirstBlow {
    Blow blow;
    std::string point;
    bool is_at_once = false;
};

std::optional<FirstBlow> first_blow_in(StonesPosition position, std::span<const Move> line,
                                       std::span<const Move> other_line) {
    for (std::size_t ply = 0; ply < std::min(line.size(), quoted_plies); ++ply) {
        if (ply % 2 == 0 && !is_answer_in(other_line, line[ply])) {
            const Blow blow = blow_of(position, line[ply]);
            const bool threatens =
                blow.threats() > 0 && !is_broken_at_once(position, line.subspan(ply));
            if (threatens || blow.pairs_captured > 0) {
                return FirstBlow{blow, name_point(position, line[ply]), ply == 0};
            }
        }
        position.play(line[ply]);
    }
    return std::nullopt;
}

/// "an open three at h8", "the capture of a pair at R2".
std::string name_first_blow(const FirstBlow& first, const ShapeNames& names) {
    if (first.blow.pairs_captured > 0) {
        return fmt::format("the capture of {} at {}",
                           counted(first.blow.pairs_captured, names.capture), first.point);
    }
    const std::string blow = name_blow(first.blow, names);
    const bool needs_comma = blow.ends_with("once") || first.blow.forces_foul;
    return fmt::format("{}{} at {}", blow, needs_comma ? "," : "", first.point);
}

int distance_from_stones(const StonesPosition& position, Move move) {
    const StonesRules& rules = position.rules();
    int nearest = rules.size;
    for (int index = 0; index < position.move_count(); ++index) {
        if (const Point stone = rules.point_of({index}); position.at(stone)) {
            nearest = std::min(nearest, steps_between(stone, rules.point_of(move)));
        }
    }
    return nearest;
}

/// What the move itself does wrong, to go before what follows from it.
std::string own_fault(const StonesPosition& before, const Mistake& mistake) {
    if (mistake.played == rules::pass_move) {
        return "gives up the turn, and ";
    }
    if (mistake.better != rules::pass_move &&
        distance_from_stones(before, mistake.played) >= stray_distance &&
        distance_from_stones(before, mistake.better) < stray_distance) {
        return "strays from the fight, and ";
    }
    const Blow blow = blow_of(before, mistake.played);
    return blow.fours == 1 ? fmt::format("spends a {}, and ", shape_names(before.rules()).four)
                           : "";
}

/// Where neither line has a blow in it, there are only the points to name.
std::string points_at_stake(const StonesPosition& before, const Mistake& mistake) {
    const std::string better =
        mistake.better == rules::pass_move ? "a pass" : name_point(before, mistake.better);
    for (std::size_t ply = 0; ply < std::min(mistake.proof.size(), quoted_plies); ply += 2) {
        const Move reply = mistake.proof[ply];
        if (reply != rules::pass_move && !is_answer_in(mistake.better_line, reply)) {
            return reply == mistake.better
                       ? fmt::format("leaves the key point {} to the opponent", better)
                       : fmt::format("misses {}, so that the opponent has time for {}", better,
                                     name_point(before, reply));
        }
    }
    return "misses " + better;
}

std::string what_follows(const StonesPosition& before, const StonesPosition& after,
                         const Mistake& mistake) {
    const ShapeNames names = shape_names(before.rules());
    const std::optional<FirstBlow> allowed =
        first_blow_in(after, mistake.proof, mistake.better_line);
    const std::optional<FirstBlow> missed =
        first_blow_in(before, mistake.better_line, mistake.proof);
    if (allowed && allowed->is_at_once) {
        return allowed->blow.pairs_captured > 0
                   ? fmt::format("lets {} be captured at {}",
                                 counted(allowed->blow.pairs_captured, names.capture),
                                 allowed->point)
                   : fmt::format("lets the opponent attack at {}, with {}", allowed->point,
                                 name_blow(allowed->blow, names));
    }
    if (missed && missed->is_at_once) {
        return "misses " + name_first_blow(*missed, names);
    }
    if (allowed) {
        return "lets the opponent build up to " + name_first_blow(*allowed, names);
    }
    if (missed && mistake.better != rules::pass_move) {
        return fmt::format("misses {}, which builds up to {}", name_point(before, mistake.better),
                           name_first_blow(*missed, names));
    }
    return points_at_stake(before, mistake);
}

/// Where a row loses, a four is a point that its owner can no longer play.
std::string reverse_slip(const StonesPosition& before, const StonesPosition& after,
                         const Mistake& mistake) {
    const StonesRules& rules = before.rules();
    for (const Shape& shape :
         shapes_through(after, before.to_move(), rules.point_of(mistake.played))) {
        if (shape.is_four()) {
            return fmt::format("makes {}, and so can never play {}",
                               counted(1, shape_names(rules).four),
                               name_point(after, rules.move_at(shape.completions.front())));
        }
    }
    return points_at_stake(before, mistake);
}

}  // namespace

std::string stones_slip_reason(const StonesPosition& before, const Mistake& mistake) {
    StonesPosition after = before;
    after.play(mistake.played);
    return before.rules().reverse
               ? reverse_slip(before, after, mistake)
               : own_fault(before, mistake) + what_follows(before, after, mistake);
}

}  // namespace teahouse::ai::coach
