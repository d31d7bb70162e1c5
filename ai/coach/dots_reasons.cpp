#include <span>

#include <fmt/format.h>

#include "ai/coach/chains.h"
#include "ai/coach/reasons.h"
#include "ai/coach/words.h"

namespace teahouse::ai::coach {
namespace {

std::string boxes(int count) {
    return counted(count, "box");
}

DotsPosition after_edges(DotsPosition position, std::span<const Move> line) {
    for (const Move move : line) {
        position.play(move);
    }
    return position;
}

/// Whether `move` takes nothing and leaves the opponent the choice of who keeps control.
bool surrenders_control(DotsPosition position, Move move) {
    if (takes_box(position, move)) {
        return false;
    }
    position.play(move);
    return may_double_cross(position);
}

/// Who is the first in `line` to open a long chain or a loop.
std::optional<Player> first_to_open(DotsPosition position, std::span<const Move> line) {
    for (const Move move : line) {
        if (surrenders_control(position, move) &&
            boxes_given(position, move) >= shortest_long_chain) {
            return position.to_move();
        }
        position.play(move);
    }
    return std::nullopt;
}

/// Whether the side to move ends its first turn in `line` with boxes still on offer.
bool declines_boxes(DotsPosition position, std::span<const Move> line) {
    for (const Move move : line) {
        if (!takes_box(position, move)) {
            return boxes_on_offer(position) > 0;
        }
        position.play(move);
    }
    return false;
}

/// Whether that turn ends by handing back boxes in a way that leaves the opponent no such choice.
bool double_crosses(DotsPosition position, std::span<const Move> line) {
    for (const Move move : line) {
        if (!takes_box(position, move)) {
            return may_double_cross(position) && !surrenders_control(position, move);
        }
        position.play(move);
    }
    return false;
}

/// A mistake's two lines, both from the position before it. Every clause is checked against them.
class EdgeFault {
public:
    EdgeFault(const DotsPosition& before, const Mistake& mistake)
        : before_(before), mistake_(mistake), line_{mistake.played} {
        line_.insert(line_.end(), mistake.proof.begin(), mistake.proof.end());
    }

    std::string reason() const {
        if (takes_box(before_, mistake_.played)) {
            return for_taking();
        }
        if (boxes_on_offer(before_) > 0) {
            return for_leaving();
        }
        return boxes_given(before_, mistake_.played) > 0 ? for_giving() : for_safe_edge();
    }

private:
    std::string for_taking() const {
        const bool misses_double_cross =
            double_crosses(before_, mistake_.better_line) && !double_crosses(before_, line_);
        if (takes_box(before_, mistake_.better)) {
            return misses_double_cross ? "takes the boxes in the wrong order, and loses the chance "
                                         "of a double-cross"
                                       : "takes the boxes in the wrong order" + price();
        }
        const int last = static_cast<int>(chain_beside(before_, mistake_.played)->boxes.size());
        if ((last == 2 || last == 4) && misses_double_cross && loses_control()) {
            return fmt::format("takes the last {} and loses control: handing them back keeps it",
                               boxes(last));
        }
        return "takes a box that it should have left" + price();
    }

    std::string for_leaving() const {
        const int given = boxes_given(before_, mistake_.played);
        if (takes_box(before_, mistake_.better)) {
            return fmt::format("passes up a box, and leaves {} to the opponent", boxes(given));
        }
        const bool misses_double_cross =
            double_crosses(before_, mistake_.better_line) && !double_crosses(before_, line_);
        return fmt::format("leaves {} to the opponent{}", boxes(given),
                           misses_double_cross ? ", but misses the double-cross" : price());
    }

    std::string for_giving() const {
        const int given = boxes_given(before_, mistake_.played);
        const int needed = boxes_given(before_, mistake_.better);
        const std::string gift =
            name_opening(before_, mistake_.played)
                .value_or((is_declined(line_) ? "offers " : "gives away ") + boxes(given));
        if (needed == 0) {
            return gift + " while a safe edge is left";
        }
        if (given == 2 && needed == 2 && surrenders_control(before_, mistake_.played) &&
            !surrenders_control(before_, mistake_.better) && is_declined(line_)) {
            return gift +
                   " from the end, so they can be handed back: an edge between two boxes "
                   "leaves no such choice";
        }
        return fmt::format("{}, when it {} to {} {}{}", gift,
                           mistake_.became == Outcome::Unknown ? "looks better" : "was right",
                           is_declined(mistake_.better_line) ? "offer" : "give", boxes(needed),
                           needed < given ? " only" : " elsewhere");
    }

    std::string for_safe_edge() const {
        if (const int sacrifice = boxes_given(before_, mistake_.better); sacrifice > 0) {
            return fmt::format("plays safe when it was time to {} {}{}",
                               is_declined(mistake_.better_line) ? "offer" : "sacrifice",
                               boxes(sacrifice), price());
        }
        return "picks the wrong safe edge" + price();
    }

    /// Whether the opponent leaves some of what the first move of `line` offers.
    bool is_declined(std::span<const Move> line) const {
        return !line.empty() &&
               declines_boxes(after_edges(before_, line.first(1)), line.subspan(1));
    }

    bool loses_control() const {
        const Player player = before_.to_move();
        return first_to_open(before_, line_) == player &&
               first_to_open(before_, mistake_.better_line) != player;
    }

    /// What the move comes to in the end, to follow what it does now.
    std::string price() const {
        const DotsPosition end = after_edges(before_, line_);
        if (mistake_.became == Outcome::Unknown || end.result() == rules::Result::Playing) {
            return "";
        }
        if (mistake_.was != mistake_.became && loses_control()) {
            return ", and will have to open the first long chain or loop";
        }
        const int kept = end.score()[before_.to_move()];
        const DotsPosition better_end = after_edges(before_, mistake_.better_line);
        const int possible = better_end.score()[before_.to_move()];
        // Lines that only keep the result need not be the best, so their boxes prove nothing.
        if (better_end.result() != rules::Result::Playing &&
            mistake_.boxes_lost == possible - kept) {
            return fmt::format(", and ends with {} instead of {}",
                               kept == 1 ? "1 box" : fmt::format("{} boxes", kept), possible);
        }
        if (mistake_.became == Outcome::Win) {
            return "";
        }
        return mistake_.became == Outcome::Loss ? ", and ends with fewer boxes than the opponent"
                                                : ", and ends level";
    }

    const DotsPosition& before_;
    const Mistake& mistake_;
    std::vector<Move> line_;  ///< The move played, and its proof.
};

}  // namespace

std::string dots_reason(const DotsPosition& before, const Mistake& mistake) {
    return EdgeFault(before, mistake).reason();
}

}  // namespace teahouse::ai::coach
