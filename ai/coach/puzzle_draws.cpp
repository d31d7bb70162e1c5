#include "ai/coach/puzzle_draws.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace teahouse::ai::coach {
namespace {

/// Not negative, even for a clock that is set before 1970.
std::uint32_t day_number(std::chrono::sys_days day) {
    return static_cast<std::uint32_t>(day.time_since_epoch().count());
}

}  // namespace

GameKind daily_game(std::chrono::sys_days day) {
    return rules::all_games[day_number(day) % rules::all_games.size()];
}

const Puzzle& daily_puzzle(const std::vector<Puzzle>& book, std::chrono::sys_days day) {
    std::vector<const Puzzle*> fitting;
    for (const Puzzle& puzzle : book) {
        if (puzzle.lesson.empty() && puzzle.grade != Grade::Hard) {
            fitting.push_back(&puzzle);
        }
    }
    // An id ends in a hash, so this order is as good as a shuffle.
    std::ranges::sort(fitting, {}, &Puzzle::id);
    return *fitting[day_number(day) / rules::all_games.size() % fitting.size()];
}

std::vector<Puzzle> rush_of(std::vector<Puzzle> book, base::Random& random) {
    constexpr std::size_t steps_to_the_top = 40;
    std::erase_if(book, [](const Puzzle& puzzle) { return !puzzle.lesson.empty(); });
    std::ranges::stable_sort(book, {}, &Puzzle::difficulty);
    const std::size_t step = std::max<std::size_t>(book.size() / steps_to_the_top, 1);
    std::vector<Puzzle> rush;
    std::vector<Puzzle> rest;
    std::size_t drawn = 0;
    for (std::size_t index = 0; index < book.size(); ++index) {
        if (index % step == 0) {
            drawn = index + static_cast<std::size_t>(random.below(static_cast<int>(step)));
        }
        (index == drawn ? rush : rest).push_back(std::move(book[index]));
    }
    rush.insert(rush.end(), rest.rbegin(), rest.rend());
    return rush;
}

}  // namespace teahouse::ai::coach
