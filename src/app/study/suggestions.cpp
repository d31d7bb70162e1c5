#include "src/app/study/suggestions.h"

#include <algorithm>
#include <climits>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "ai/analysis_words.h"
#include "rules/notation.h"
#include "src/app/core/captions.h"
#include "src/app/study/study_words.h"

namespace teahouse::app {
namespace {

using CounterKind = render::PlaceMark::Kind;

CounterKind counter_for(double opinion) {
    constexpr double even = 0.1;
    if (opinion < -even) {
        return CounterKind::Bad;
    }
    return opinion > even ? CounterKind::Good : CounterKind::Even;
}

render::PlaceMark counter_of_edge(const Position& position, ai::EdgeValue value, int best_margin) {
    const int lead = ai::final_lead(position, value.margin);
    return {value.edge, value.margin == best_margin ? CounterKind::Best : counter_for(lead),
            lead == 0 ? "0" : fmt::format("{:+}", lead)};
}

std::string figure_for(const ai::RankedMove& line) {
    if (line.outcome == ai::Outcome::Unknown) {
        return std::to_string(chance_of(line));
    }
    if (line.outcome == ai::Outcome::Draw) {
        return "=";
    }
    return (line.outcome == ai::Outcome::Win ? "W" : "L") +
           (line.moves_to_win ? std::to_string(*line.moves_to_win) : "");
}

}  // namespace

std::vector<Suggestion> suggestions_of(const Position& position, const ai::Analysis& analysis,
                                       bool has_verdicts) {
    constexpr std::size_t most_spelled = 14;
    std::vector<Suggestion> suggestions;
    for (const ai::RankedMove& line : analysis.lines) {
        const std::vector<std::string> names = format_line(
            position, std::span(line.line).first(std::min(line.line.size(), most_spelled)));
        const CounterKind kind =
            suggestions.empty() ? CounterKind::Best : counter_for(line.opinion);
        suggestions.push_back(
            {.line = line.line,
             .name = names.front(),
             .share = has_verdicts ? std::optional(chance_of(line) / 100.0) : std::nullopt,
             .verdict = has_verdicts ? verdict_on(position, line) : "",
             .detail = fmt::format("{}", fmt::join(std::span(names).subspan(1), " ")),
             .counter = {line.move, kind, has_verdicts ? figure_for(line) : "1"}});
    }
    return suggestions;
}

std::vector<Suggestion> suggestions_of(const Record& record,
                                       const std::vector<storage::Continuation>& next) {
    const Position& position = record.game.position();
    const Player mover = position.to_move();
    std::vector<Suggestion> suggestions;
    for (const storage::Continuation& row : next) {
        const int lost = row.wins[opponent(mover)];
        const int finished = row.wins[mover] + row.draws + lost;
        suggestions.push_back(
            {.line = {row.move},
             .name = format_move(position, row.move),
             .share = finished > 0 ? std::optional((row.wins[mover] + row.draws / 2.0) / finished)
                                   : std::nullopt,
             .verdict = fmt::format("{} game{}", row.games, row.games == 1 ? "" : "s"),
             .detail = fmt::format("{} won {}, drew {}, lost {}", side_name(record, mover),
                                   row.wins[mover], row.draws, lost),
             .counter = {row.move, CounterKind::Played, short_count(row.games)}});
    }
    return suggestions;
}

void add_dots_findings(render::StudyView& view, const Position& position,
                       const ai::Analysis& analysis) {
    for (const ai::EdgeValue& value : analysis.values) {
        // Until the first line is exact, none is known to be the best.
        const int best = analysis.lines.front().margin.value_or(INT_MAX);
        add_where_free(view, counter_of_edge(position, value, best));
    }
    for (const ai::Region& region : analysis.regions) {
        if (region.nimstring) {
            view.regions.push_back({region.edges, name_of(region)});
        }
    }
}

void add_where_free(render::StudyView& view, render::PlaceMark mark) {
    if (mark.place != rules::pass_move &&
        std::ranges::count(view.marks, mark.place, &render::PlaceMark::place) == 0) {
        view.marks.push_back(std::move(mark));
    }
}

void number_line(render::StudyView& view, const Game& game, int ply) {
    // From the end, since a point that was captured and played again has its later number.
    for (int index = game.ply() - 1; index >= ply; --index) {
        add_where_free(view,
                       {game.moves()[index], CounterKind::Number, std::to_string(index - ply + 1)});
    }
}

}  // namespace teahouse::app
