#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "ai/coach/mining.h"
#include "ai/coach/puzzle_file.h"
#include "ai/coach/puzzle_titles.h"
#include "rules/records/records.h"
#include "src/base/encoding.h"
#include "src/cli/commands.h"
#include "src/platform/files.h"
#include "src/storage/record_files.h"

namespace teahouse::cli {
namespace {

using ai::coach::Puzzle;

std::vector<Puzzle> mined_puzzles(const rules::Variant& variant, const Options& options,
                                  std::ostream& err) {
    const ai::coach::MiningPlan plan{.game = variant.game,
                                     .per_grade = options.puzzles_per_grade,
                                     .seed = options.seed.value_or(1),
                                     .known = options.mines_afresh
                                                  ? std::vector<Puzzle>{}
                                                  : ai::coach::load_puzzle_book(variant),
                                     .variant = &variant,
                                     .defences = options.defences};
    int told = 0;
    return mine_puzzles(plan, [&](int games, int found) {
        if (std::exchange(told, found) != found) {
            err << fmt::format("{} puzzles from {} games\n", found, games);
        }
    });
}

/// Lessons are not graded.
std::vector<Puzzle> measured_puzzles(const rules::Variant& variant, const std::string& file) {
    const auto read = [&](std::string_view bytes) {
        return ai::coach::read_puzzles(variant, base::decode_text(bytes));
    };
    std::vector<Puzzle> puzzles = storage::parse_file(platform::path_from_utf8(file), read);
    ai::Engine engine;
    for (Puzzle& puzzle : puzzles) {
        if (puzzle.title.empty()) {
            puzzle.title = ai::coach::title_for(puzzle.id, puzzles);
        }
        if (puzzle.lesson.empty()) {
            puzzle = remeasured(engine, puzzle);
        }
    }
    sort_puzzles(puzzles);
    return puzzles;
}

}  // namespace

Answer puzzles(const Options& options, std::ostream& err) {
    const rules::Position start = start_of(options);
    const rules::Variant& named = variant_of(start);
    const rules::Variant& variant =
        named.game == start.kind() ? named : usual_variant(start.kind());
    Answer answer{{{"puzzles", Json::array()}},
                  "# Mined from self-play by teahouse-cli puzzles.\n"};
    for (const Puzzle& puzzle : options.file ? measured_puzzles(variant, *options.file)
                                             : mined_puzzles(variant, options, err)) {
        const std::string text = write_puzzle(puzzle);
        answer.json["puzzles"].push_back({{"id", puzzle.id},
                                          {"grade", name_of(puzzle.grade)},
                                          {"title", puzzle.title},
                                          {"text", text},
                                          {"goal", name_of(puzzle.goal)},
                                          {"theme", puzzle.theme},
                                          {"difficulty", puzzle.difficulty}});
        answer.text += text;
    }
    return answer;
}

}  // namespace teahouse::cli
