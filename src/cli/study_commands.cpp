#include <string>
#include <vector>

#include <fmt/format.h>

#include "ai/analysis_words.h"
#include "ai/engine.h"
#include "rules/notation.h"
#include "src/cli/commands.h"
#include "src/cli/drawing.h"
#include "src/storage/explorer.h"

namespace teahouse::cli {
namespace {

void add_lines(Answer& answer, const rules::Position& position, const ai::Analysis& analysis) {
    answer.text += "Move     Verdict      Depth  Line\n";
    for (const ai::RankedMove& candidate : analysis.lines) {
        const std::vector<std::string> line = rules::format_line(position, candidate.line);
        Json json{{"move", line.front()},
                  {"opinion", candidate.opinion},
                  {"outcome", name_of(candidate.outcome)},
                  {"line", line},
                  {"depth", candidate.depth}};
        position.visit(
            [&](const rules::StonesPosition&) {
                json["moves_to_win"] = or_null(candidate.moves_to_win);
            },
            [&](const rules::DotsPosition&) { json["margin"] = or_null(candidate.margin); });
        answer.json["lines"].push_back(std::move(json));
        answer.text +=
            fmt::format("{:<8} {:<12} {:>5}  {}\n", line.front(), verdict_on(position, candidate),
                        candidate.depth, fmt::join(line, " "));
    }
}

void add_edge_values(Answer& answer, const rules::Position& position,
                     const ai::Analysis& analysis) {
    answer.json["edges"] = Json::array();
    std::optional<int> last_margin;
    for (const ai::EdgeValue& value : analysis.values) {
        const std::string edge = rules::format_move(position, value.edge);
        answer.json["edges"].push_back({{"move", edge}, {"margin", value.margin}});
        if (std::exchange(last_margin, value.margin) != value.margin) {
            answer.text += fmt::format("\nEnds {:+}:", ai::final_lead(position, value.margin));
        }
        answer.text += ' ' + edge;
    }
    answer.text += last_margin ? "\n\n" : "";
}

void add_regions(Answer& answer, const rules::Position& position, const ai::Analysis& analysis) {
    answer.json["regions"] = Json::array();
    for (const ai::Region& region : analysis.regions) {
        std::vector<std::string> edges;
        edges.reserve(region.edges.size());
        for (const rules::Move edge : region.edges) {
            edges.push_back(rules::format_move(position, edge));
        }
        answer.json["regions"].push_back(
            {{"nimstring", or_null(region.nimstring)}, {"edges", edges}});
        answer.text += fmt::format("Region worth {}: {}\n", name_of(region), fmt::join(edges, " "));
    }
    answer.json["control"] = analysis.control ? Json(number_of(*analysis.control)) : Json(nullptr);
    if (analysis.control) {
        answer.text += fmt::format("Player {} has control.\n", number_of(*analysis.control));
    }
}

storage::Explorer explorer_of(const Options& options, const rules::Position& position,
                              std::ostream& err) {
    rules::ReadOptions reading = reading_of(options);
    reading.start = position.emptied();
    reading.insist_on_start = false;
    reading.number.reset();
    const storage::Catalogue catalogue =
        read_with_notes(platform::path_from_utf8(options.collection), reading, err);
    storage::Explorer explorer;
    for (const storage::ListedGame& game : catalogue.games()) {
        explorer.add(game);
    }
    return explorer;
}

}  // namespace

Answer analyse(const Options& options, std::ostream& err) {
    const rules::Record record = open_with_notes(options, err);
    const rules::Position& position = record.game.position();
    const ai::Analysis analysis = ai::Engine().analyse(position, options.lines, limits_of(options));
    Answer answer{
        {{"lines", Json::array()}, {"nodes", analysis.nodes}, {"time_ms", analysis.time.count()}},
        draw_board(record) + state_of(record)};
    add_lines(answer, position, analysis);
    if (position.as<rules::DotsPosition>() != nullptr) {
        add_edge_values(answer, position, analysis);
        add_regions(answer, position, analysis);
    }
    answer.text += fmt::format("Search: {} nodes, {} ms\n", analysis.nodes, analysis.time.count());
    return answer;
}

Answer explore(const Options& options, std::ostream& err) {
    const rules::Record record = open_with_notes(options, err);
    const rules::Position& position = record.game.position();
    const storage::Explorer explorer = explorer_of(options, position, err);
    if (const int others = explorer.games() - explorer.games_like(position); others > 0) {
        err << fmt::format("teahouse-cli: left out, for not being {}: {} of {} games\n",
                           rules::describe_rules(position), others, explorer.games());
    }
    Answer answer{{{"next", Json::array()}}, draw_board(record) + state_of(record)};
    const std::vector<storage::Continuation> next = explorer.next_moves(position);
    answer.text +=
        next.empty() ? "No game went on from here.\n" : "Move      Games   1 won   2 won   Drawn\n";
    for (const storage::Continuation& row : next) {
        const std::string move = rules::format_move(position, row.move);
        answer.json["next"].push_back({{"move", move},
                                       {"games", row.games},
                                       {"wins", row.wins.values},
                                       {"draws", row.draws}});
        answer.text += fmt::format("{:<8}{:>7} {:>7} {:>7} {:>7}\n", move, row.games,
                                   row.wins.values[0], row.wins.values[1], row.draws);
    }
    return answer;
}

}  // namespace teahouse::cli
