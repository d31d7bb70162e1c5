#include "src/app/title/honours.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <utility>

#include "ai/regulars.h"
#include "rules/notation.h"
#include "src/storage/puzzle_diary.h"

namespace teahouse::app {
namespace {

using render::Honour;
using render::HonoursColumn;

/// The players who have finished a game, and in the places that they leave the regulars.
std::vector<Honour> ladder_honours(const storage::Ladder& ladder, GameKind game) {
    using Rated = std::pair<long, Honour>;
    std::vector<Rated> rated;
    const auto add = [&](long rating, std::string_view name, bool is_player) {
        rated.emplace_back(rating, Honour{std::string(name), std::to_string(rating), is_player});
    };
    const auto rank = [&] { std::ranges::stable_sort(rated, std::greater{}, &Rated::first); };
    for (const storage::Climber& climber : ladder.climbers) {
        if (climber.climbs[game].tally.games() > 0) {
            add(std::lround(climber.climbs[game].rating.value), climber.name, true);
        }
    }
    rank();
    std::for_each(ai::all_regulars().rbegin(), ai::all_regulars().rend(),
                  [&](const auto& regular) { add(regular.ratings[game], regular.title, false); });
    rated.resize(HonoursColumn::most_rows);
    rank();
    std::vector<Honour> rows;
    rows.reserve(rated.size());
    for (Rated& each : rated) {
        rows.push_back(std::move(each.second));
    }
    return rows;
}

std::vector<Honour> rush_honours(const storage::PuzzleDiary& diary, GameKind game) {
    std::vector<Honour> rows;
    for (const storage::RushScore& score : diary.best_rushes(game)) {
        if (std::cmp_less(rows.size(), HonoursColumn::most_rows)) {
            rows.push_back({score.initials, std::to_string(score.solved), true});
        }
    }
    return rows;
}

}  // namespace

std::vector<render::HonoursView> honours_in(const storage::Storage& storage) {
    std::vector<render::HonoursView> boards;
    const auto add = [&](std::string subtitle, const auto& rows_of) {
        render::HonoursView board{"Best Scores", std::move(subtitle)};
        for (const GameKind game : rules::all_games) {
            board.columns.push_back({std::string(rules::title_of(game)), rows_of(game)});
        }
        if (!std::ranges::all_of(board.columns,
                                 [](const HonoursColumn& column) { return column.rows.empty(); })) {
            boards.push_back(std::move(board));
        }
    };
    add("Ratings on the ladder",
        [&](GameKind game) { return ladder_honours(storage.ladder(), game); });
    add("Puzzles solved in three minutes",
        [&](GameKind game) { return rush_honours(storage.puzzle_diary(), game); });
    return boards;
}

}  // namespace teahouse::app
