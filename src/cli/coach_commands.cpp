#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ai/coach/annotation.h"
#include "ai/coach/review.h"
#include "ai/coach/set_opening.h"
#include "rules/notation.h"
#include "src/cli/commands.h"
#include "src/cli/drawing.h"
#include "src/storage/record_files.h"

namespace teahouse::cli {
namespace {

namespace coach = ai::coach;

Json json_of_fault(const rules::Game& game, const coach::Mistake& fault) {
    const rules::Position& before = game.position_at(fault.ply - 1);
    return {{"ply", fault.ply},
            {"played", rules::format_move(before, fault.played)},
            {"better", rules::format_move(before, fault.better)},
            {"was", name_of(fault.was)},
            {"became", name_of(fault.became)},
            {"player", number_of(fault.player)},
            {"reason", fault.reason},
            {"proof", rules::format_line(before.after(fault.played), fault.proof)},
            {"better_is_proven", fault.better_is_proven},
            {"boxes_lost", or_null(fault.boxes_lost)},
            {"better_line", rules::format_line(before, fault.better_line)},
            {"better_is_tested", fault.better_is_tested},
            {"was_hopeless", fault.was_hopeless}};
}

Json json_of_review(const rules::Game& game, const coach::Review& review,
                    const std::string& summary) {
    Json json{{"summary", summary}, {"mistakes", Json::array()}, {"slips", Json::array()}};
    for (const coach::Mistake& mistake : review.mistakes) {
        json["mistakes"].push_back(json_of_fault(game, mistake));
    }
    for (const coach::Mistake& slip : review.slips) {
        json["slips"].push_back(json_of_fault(game, slip));
    }
    for (const coach::Standing& standing : review.standings) {
        json["standings"].push_back({{"lead", standing.lead}, {"proven", standing.proven}});
    }
    json["turning_point"] =
        review.turning_point ? json_of_fault(game, *review.turning_point) : Json(nullptr);
    json["from"] = review.set_plies + 1;
    return json;
}

/// Each move is followed by its own line and its own verdict, so that none is taken for another's.
std::string text_of_fault(const rules::Record& record, const coach::Mistake& fault) {
    const rules::Position& before = record.game.position_at(fault.ply - 1);
    const auto line_text = [](const rules::Position& from, std::span<const rules::Move> line) {
        return line.empty()
                   ? ""
                   : fmt::format("    Then: {}\n", fmt::join(rules::format_line(from, line), " "));
    };
    return fmt::format(
        "\nMove {}, {}: {} {}.\n    {}\n{}  {}: {}. {}\n{}", fault.ply,
        call_player(record, fault.player), rules::format_move(before, fault.played), fault.reason,
        coach::certainty_of(fault), line_text(before.after(fault.played), fault.proof),
        coach::advice_label(fault), rules::format_move(before, fault.better),
        coach::promise_of(fault),
        line_text(before.after(fault.better), std::span(fault.better_line).subspan(1)));
}

std::string text_of_faults(const rules::Record& record, const coach::Review& review) {
    const std::optional<coach::Mistake>& turning = review.turning_point;
    std::string text = turning ? "\nThe turning point:\n" + text_of_fault(record, *turning) : "";
    for (const auto& [title, faults] :
         {std::pair(turning ? "Other mistakes" : "Mistakes", &review.mistakes),
          {"Lesser slips", &review.slips}}) {
        std::string section;
        for (const coach::Mistake& fault : *faults) {
            section += turning && turning->ply == fault.ply ? "" : text_of_fault(record, fault);
        }
        text += section.empty() ? "" : fmt::format("\n{}:\n{}", title, section);
    }
    return text;
}

int set_plies_for(const Options& options, const rules::Record& record) {
    if (options.from > record.game.ply() + 1) {
        throw base::InputError(fmt::format("--from {} is past the end: the game has {} moves",
                                           *options.from, record.game.ply()));
    }
    return options.from ? *options.from - 1 : coach::set_plies_of(record);
}

/// Says what was not judged, or how to have less judged where the moves may be a typed diagram.
std::string note_on_start(const Options& options, const rules::Record& record, int set_plies) {
    if (options.from) {
        return set_plies > 0 ? fmt::format("The review starts at move {}.\n", set_plies + 1) : "";
    }
    if (set_plies > 0) {
        return fmt::format(
            "Moves 1 to {} are a set opening, and were not judged; --from 1 judges them too.\n",
            set_plies);
    }
    return ending_of(record) || record.game.ply() == 0
               ? ""
               : "If the first moves only set up a position, --from N starts at move N.\n";
}

}  // namespace

Answer review(const Options& options, std::ostream& err) {
    const rules::Record record = open_with_notes(options, err);
    const int set_plies = set_plies_for(options, record);
    const bool writes = !options.output_file.empty();
    if (writes) {
        // A format that cannot hold the game is refused now, and not after the wait.
        storage::record_bytes(record, platform::path_from_utf8(options.output_file));
    }
    ai::Engine engine;
    const coach::Review found =
        coach::review_game(engine, record.game, set_plies, limits_of(options), {});
    const rules::PerPlayer<std::string> names{
        {call_player(record, rules::Player::One), call_player(record, rules::Player::Two)}};
    const std::string summary = coach::summary_of(found, record.game, names);

    Answer answer{
        json_of_review(record.game, found, summary),
        summary + '\n' + note_on_start(options, record, set_plies) + text_of_faults(record, found)};
    if (writes) {
        write_with_notes(coach::annotated(record, found, names), options.output_file, err);
        answer.json["file"] = options.output_file;
        answer.text += fmt::format("\nWrote the annotated record to {}\n", options.output_file);
    }
    return answer;
}

}  // namespace teahouse::cli
