#include "src/arena/openings.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "ai/engine.h"
#include "rules/records/records.h"
#include "src/base/scanning.h"
#include "src/base/text.h"

namespace teahouse::arena {
namespace {

constexpr int opening_spread = 4;
constexpr int opening_attempts = 400;
constexpr double even_enough = 0.25;
/// Each look at an opening is this many times as long as the last, so few get a long one.
constexpr std::uint64_t first_look_nodes = 2'500;
constexpr std::uint64_t look_growth = 6;
constexpr std::uint64_t usual_look_nodes = 15'000;
constexpr std::uint64_t longest_look_nodes = 540'000;

bool is_size_of(const rules::Position& start, std::string_view size) {
    return start.visit(
        [&](const rules::StonesPosition& board) {
            return base::parse_int(size) == board.rules().size;
        },
        [&](const rules::DotsPosition& board) {
            return size == fmt::format("{}x{}", board.grid().width, board.grid().height);
        });
}

bool is_near_centre(const rules::Position& start, rules::Move move) {
    return start.visit(
        [&](const rules::StonesPosition& board) {
            const rules::Point offset = board.rules().point_of(move) - board.rules().centre();
            return std::max(std::abs(offset.x), std::abs(offset.y)) <= opening_spread;
        },
        [](const rules::DotsPosition& /*board*/) { return true; });
}

bool is_even_at_each_look(ai::Engine& judge, const rules::Position& position,
                          std::uint64_t most_nodes) {
    for (std::uint64_t nodes = first_look_nodes; nodes <= most_nodes; nodes *= look_growth) {
        const ai::Report report = judge.best(position, ai::FullStrength{}, {.nodes = nodes});
        if (std::abs(report.opinion) > even_enough) {
            return false;
        }
    }
    return true;
}

/// Early in Dots and Boxes the engine has no opinion to go by.
bool is_even(ai::Engine& judge, const rules::Position& position, std::uint64_t foresight) {
    return position.visit(
        [&](const rules::StonesPosition& board) {
            const std::uint64_t deep =
                std::clamp(std::min(foresight, longest_look_nodes) * 2 * look_growth,
                           usual_look_nodes, longest_look_nodes);
            return is_even_at_each_look(judge, position,
                                        board.rules().captures ? deep : usual_look_nodes);
        },
        [](const rules::DotsPosition& /*board*/) { return true; });
}

rules::Game read_opening(const rules::Position& start, std::string_view moves, int line) {
    try {
        rules::Game game = rules::read_moves(start, moves);
        if (game.position().is_over()) {
            throw base::InputError("the game is already over");
        }
        return game;
    } catch (const base::InputError& error) {
        throw base::InputError(fmt::format("opening on line {}: {}", line, error.what()));
    }
}

rules::Game random_opening(const rules::Position& start, int plies, base::Random& random) {
    rules::Game game(start);
    const auto is_unfit = [&](rules::Move move) {
        return !is_near_centre(start, move) || game.position().after(move).is_over();
    };
    while (game.ply() < plies) {
        std::vector<rules::Move> moves = game.position().legal_moves();
        std::erase_if(moves, is_unfit);
        if (moves.empty()) {
            break;
        }
        game.play(random.pick(moves));
    }
    return game;
}

}  // namespace

OpeningBook::OpeningBook(const rules::Position& start, std::string_view text) : start_(start) {
    base::LineReader lines(text);
    while (const std::optional<base::Line> line = lines.next()) {
        const std::vector<std::string_view> columns = base::split(line->text, "\t");
        if (columns.size() > 1 && !is_size_of(start, base::trim(columns[0]))) {
            continue;
        }
        const rules::Game game =
            read_opening(start, columns[columns.size() > 1 ? 1 : 0], line->number);
        if (game.ply() == 0) {
            continue;
        }
        moves_.insert(moves_.end(), game.moves().begin(), game.moves().end());
        ends_.push_back(static_cast<std::uint32_t>(moves_.size()));
    }
    if (ends_.empty()) {
        throw base::InputError(
            fmt::format("there is no opening for {}", rules::describe_rules(start)));
    }
}

rules::Game OpeningBook::at(std::size_t index) const {
    rules::Game game(start_);
    for (std::size_t move = index == 0 ? 0 : ends_.at(index - 1); move < ends_.at(index); ++move) {
        game.play(moves_[move]);
    }
    return game;
}

std::vector<rules::Game> read_openings(const rules::Position& start, std::string_view text) {
    const OpeningBook book(start, text);
    std::vector<rules::Game> openings;
    openings.reserve(book.size());
    for (std::size_t index = 0; index < book.size(); ++index) {
        openings.push_back(book.at(index));
    }
    return openings;
}

int usual_random_plies(const rules::Position& start) {
    constexpr int smallest_open_board = 9;
    return start.visit(
        [](const rules::StonesPosition& board) {
            return board.rules().size < smallest_open_board ? 0 : 4;
        },
        [](const rules::DotsPosition& /*board*/) { return 0; });
}

rules::Game even_opening(const rules::Position& start, int plies, base::Random& random) {
    return even_opening(start, plies, random, 0);
}

rules::Game even_opening(const rules::Position& start, int plies, base::Random& random,
                         std::uint64_t foresight) {
    ai::Engine judge;
    for (int attempt = 1;; ++attempt) {
        rules::Game game = random_opening(start, plies, random);
        if (plies == 0 || attempt == opening_attempts ||
            is_even(judge, game.position(), foresight)) {
            return game;
        }
    }
}

}  // namespace teahouse::arena
