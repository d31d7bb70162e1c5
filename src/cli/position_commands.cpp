#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ai/engine.h"
#include "rules/notation.h"
#include "rules/variants.h"
#include "src/base/encoding.h"
#include "src/cli/commands.h"
#include "src/cli/drawing.h"

namespace teahouse::cli {
namespace {

constexpr ai::Milliseconds usual_solving_time{10'000};

std::string size_text(const rules::Position& position) {
    return position.visit(
        [](const rules::StonesPosition& board) { return std::to_string(board.rules().size); },
        [](const rules::DotsPosition& board) {
            return fmt::format("{}x{}", board.grid().width, board.grid().height);
        });
}

std::vector<std::string> forbidden_points(const rules::Position& position) {
    std::vector<std::string> points;
    for (const rules::Move move : position.forbidden_moves()) {
        points.push_back(rules::format_move(position, move));
    }
    return points;
}

Answer answer_for(const rules::Record& record, const ai::Report& report) {
    const rules::Position& position = record.game.position();
    const std::vector<std::string> line = rules::format_line(position, report.line);
    const std::string move = rules::format_move(position, report.move);
    Answer answer{{{"move", move},
                   {"outcome", name_of(report.outcome)},
                   {"opinion", report.opinion},
                   {"depth", report.depth},
                   {"nodes", report.nodes},
                   {"time_ms", report.time.count()},
                   {"line", line}}};
    answer.text = draw_board(record) + state_of(record) + fmt::format("Move:    {}\n", move);
    answer.text += report.outcome == ai::Outcome::Unknown
                       ? fmt::format("Outcome: unknown (opinion {:+.2f})\n", report.opinion)
                       : fmt::format("Outcome: {} (proven)\n", name_of(report.outcome));
    if (position.family() == rules::Family::Dots) {
        answer.json["margin"] = or_null(report.margin);
        answer.text +=
            report.margin ? fmt::format("Margin:  {:+} from the open boxes\n", *report.margin) : "";
    }
    answer.text +=
        fmt::format("Line:    {}\nSearch:  depth {}, {} nodes, {} ms\n", fmt::join(line, " "),
                    report.depth, report.nodes, report.time.count());
    return answer;
}

}  // namespace

ai::Strength strength_of(const Options& options) {
    if (!options.level) {
        return ai::FullStrength{};
    }
    if (const std::optional<ai::Regular> regular = ai::regular_named(*options.level)) {
        return *regular;
    }
    const std::optional<ai::Level> level = ai::level_named(*options.level);
    if (!level) {
        std::vector<std::string_view> names;
        for (const rules::GameKind game : rules::all_games) {
            std::ranges::transform(ai::levels_of(game), std::back_inserter(names),
                                   &ai::LevelInfo::name);
        }
        std::ranges::transform(ai::all_regulars(), std::back_inserter(names),
                               &ai::RegularInfo::name);
        throw base::InputError(fmt::format("--level {} is not one of {}",
                                           base::excerpt(*options.level), fmt::join(names, ", ")));
    }
    return *level;
}

Answer shown(const rules::Record& record) {
    const rules::Position& position = record.game.position();
    const std::vector<std::string> moves =
        rules::format_line(record.game.start(), record.game.moves());
    const std::vector<std::string> forbidden = forbidden_points(position);
    Answer answer{
        {{"game", rules::name_of(position.kind())},
         {"rule", rules::variant_of(position).name},
         {"size", size_text(position)},
         {"moves", moves},
         {"to_move", position.is_over() ? Json(nullptr) : Json(number_of(position.to_move()))},
         {"result", result_word(position.result())},
         {"declared", or_null(declared_word(rules::declared_ending(record)))},
         {"forbidden", forbidden},
         {"score", position.score().values},
         {"names", record.names.values}},
        fmt::format("{}\n{}{}", rules::describe_rules(position), draw_board(record),
                    state_of(record))};
    if (!forbidden.empty()) {
        answer.text += fmt::format("Forbidden: {}\n", fmt::join(forbidden, " "));
    }
    answer.text += fmt::format("Moves ({}): {}\n", moves.size(), fmt::join(moves, " "));
    return answer;
}

Answer show(const Options& options, std::ostream& err) {
    return shown(open_with_notes(options, err));
}

Answer best(const Options& options, std::ostream& err) {
    const rules::Record record = open_with_notes(options, err);
    return answer_for(record, ai::Engine().best(record.game.position(), strength_of(options),
                                                limits_of(options)));
}

Answer solve(const Options& options, std::ostream& err) {
    const rules::Record record = open_with_notes(options, err);
    ai::Limits limits = limits_of(options);
    if (!limits.time && !limits.nodes) {
        limits.time = usual_solving_time;
    }
    return answer_for(record, ai::Engine().solve(record.game.position(), limits));
}

}  // namespace teahouse::cli
