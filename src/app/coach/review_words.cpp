#include "src/app/coach/review_words.h"

#include <fmt/format.h>

#include "ai/coach/commentary.h"
#include "rules/notation.h"
#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

/// "Black blocks the four.", or nothing for a quiet move.
std::string comment_sentence(const Record& record, const Position& before, Move move) {
    const std::string clause = ai::coach::comment_on(before, move);
    return clause.empty() ? "" : fmt::format("{} {}.", side_name(record, before.to_move()), clause);
}

void add_paragraph(Column& column, const std::string& text) {
    if (!text.empty()) {
        column.text(text);
        column.gap(3);
    }
}

std::string standing_sentence(const ReviewPlace& place, int ply) {
    if (place.record.game.position_at(ply).is_over()) {
        return turn_text(place.record) + ".";
    }
    return ai::coach::describe_standing(place.review.standings[ply], side_names(place.record));
}

std::string advice_heading(const ReviewPlace& place) {
    return fmt::format(
        "{}: {}", advice_label(*place.fault),
        format_move(place.record.game.position_at(place.ply - 1), place.fault->better));
}

void tell_of_fault(Column& column, const ReviewPlace& place) {
    const ai::coach::Mistake& fault = *place.fault;
    if (place.review.turning_point && place.review.turning_point->ply == fault.ply) {
        column.text("The turning point", TextStyle::Label);
    }
    add_paragraph(column, fmt::format("{}'s move {}. {}", side_name(place.record, fault.player),
                                      fault.reason, certainty_of(fault)));
    column.text(advice_heading(place), TextStyle::Label);
    column.text(promise_of(fault));
}

/// How far the line can be trusted.
std::string worth_of_line(const ReviewPlace& place, const LineWalk& walk, bool is_better) {
    if (is_better && place.fault != nullptr) {
        return promise_of(*place.fault);
    }
    const bool is_proven = place.review.standings[walk.start()].proven;
    return standing_sentence(place, walk.start()) +
           (is_proven ? "" : " This is the play that it expects.");
}

}  // namespace

void tell_of_move(Column& column, const ReviewPlace& place) {
    const Game& game = place.record.game;
    const int ply = place.ply;
    column.text(ply == 0
                    ? "The start"
                    : fmt::format("Move {}: {}", ply,
                                  format_move(game.position_at(ply - 1), game.moves()[ply - 1])),
                TextStyle::Label);
    if (place.fault != nullptr) {
        return tell_of_fault(column, place);
    }
    if (ply > place.review.set_plies) {
        add_paragraph(column, comment_sentence(place.record, game.position_at(ply - 1),
                                               game.moves()[ply - 1]));
    } else if (place.review.set_plies > 0) {
        add_paragraph(column, fmt::format("The review starts at move {}. Press F to start it here.",
                                          place.review.set_plies + 1));
    }
    add_paragraph(column, standing_sentence(place, ply));
    column.gap(3);
    column.text(summary_of(place.review, game, side_names(place.record)));
}

void tell_of_line(Column& column, const ReviewPlace& place, const LineWalk& walk, bool is_better) {
    const Game& line = walk.game();
    if (!is_better) {
        column.text(place.ply == 0 ? "From the start" : fmt::format("After move {}", place.ply),
                    TextStyle::Label);
    } else if (place.fault != nullptr) {
        column.text(advice_heading(place), TextStyle::Label);
    } else {
        column.text("The coach's move: " +
                        format_move(line.position_at(walk.start()), line.all_moves()[walk.start()]),
                    TextStyle::Label);
    }
    add_paragraph(column, worth_of_line(place, walk, is_better));
    column.gap(3);
    std::string step = fmt::format("Step {} of {}", walk.shown(), walk.length());
    if (walk.shown() == 0) {
        column.text(step, TextStyle::Label);
    } else {
        const Position& before = line.position_at(line.ply() - 1);
        column.text(step + ": " + format_move(before, *line.last_move()), TextStyle::Label);
        add_paragraph(column, comment_sentence(place.record, before, *line.last_move()));
    }
}

}  // namespace teahouse::app
