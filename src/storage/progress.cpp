#include "src/storage/progress.h"

#include <functional>

#include <fmt/core.h>

#include "rules/notation.h"
#include "rules/records/encoding.h"
#include "rules/records/scanning.h"
#include "rules/text.h"

namespace teahouse::storage {
namespace {

constexpr std::string_view scores_header = "teahouse-scores 1";
constexpr std::string_view puzzles_header = "teahouse-puzzles 1";
/// Far from overflow, even when three are added.
constexpr int most_games = 100'000'000;
constexpr int most_entries = 100'000;

void for_each_entry(std::string_view bytes, std::string_view header,
                    const std::function<void(std::string_view)>& use) {
    const std::string text = rules::decode_text(bytes);
    rules::LineReader lines(text);
    int entries = 0;
    while (const std::optional<rules::Line> line = lines.next()) {
        if (line->text.starts_with('#')) {
            continue;
        }
        rules::on_line(line->number, [&] {
            if (entries == 0 && rules::lower_case(line->text) != header) {
                throw rules::InputError(
                    fmt::format("expected '{}', not '{}'", header, rules::excerpt(line->text)));
            }
            if (entries > most_entries) {
                throw rules::InputError("there are too many lines");
            }
            if (entries++ > 0) {
                use(line->text);
            }
        });
    }
}

int take_count(std::string_view& text) {
    const std::optional<int> count = rules::take_int(text);
    if (!count || *count > most_games) {
        throw rules::InputError("expected the numbers of wins, losses and draws");
    }
    return *count;
}

/// `level 3 1 0 "fire"` or `series 3 1 0 gomoku`.
void read_score(std::string_view line, Scores& scores) {
    const std::string kind = rules::lower_case(rules::take_word(line));
    const Tally tally{take_count(line), take_count(line), take_count(line)};
    const std::string name = rules::unquote(rules::trim(line));
    const std::optional<rules::GameKind> game = rules::game_named(name);
    if (kind == "level") {
        scores.levels[name] = tally;
    } else if (kind == "series" && game) {
        scores.series[*game] = tally;
    } else {
        throw rules::InputError("expected the score of a level or of a game's series");
    }
}

std::string score_line(std::string_view kind, const Tally& tally, std::string_view name) {
    return fmt::format("{} {} {} {} {}\n", kind, tally.wins, tally.losses, tally.draws,
                       rules::quote(name));
}

}  // namespace

void Tally::add(Verdict verdict) {
    ++(verdict == Verdict::Win ? wins : verdict == Verdict::Loss ? losses : draws);
}

Tally Scores::against(std::string_view level) const {
    const auto found = levels.find(level);
    return found == levels.end() ? Tally{} : found->second;
}

Scores read_scores(std::string_view bytes) {
    Scores scores;
    for_each_entry(bytes, scores_header, [&](std::string_view line) { read_score(line, scores); });
    return scores;
}

std::string write_scores(const Scores& scores) {
    std::string text = fmt::format("{}\n# wins, losses, draws\n", scores_header);
    for (const rules::GameKind game : rules::all_games) {
        text += score_line("series", scores.series[game], rules::name_of(game));
    }
    for (const auto& [level, tally] : scores.levels) {
        text += score_line("level", tally, level);
    }
    return text;
}

SolvedPuzzles read_solved_puzzles(std::string_view bytes) {
    SolvedPuzzles puzzles;
    for_each_entry(bytes, puzzles_header,
                   [&](std::string_view line) { puzzles.insert(rules::unquote(line)); });
    return puzzles;
}

std::string write_solved_puzzles(const SolvedPuzzles& puzzles) {
    std::string text = fmt::format("{}\n", puzzles_header);
    for (const std::string& id : puzzles) {
        text += rules::quote(id) + '\n';
    }
    return text;
}

}  // namespace teahouse::storage
