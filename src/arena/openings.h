#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "rules/game.h"
#include "src/base/random.h"

namespace teahouse::arena {

/// The openings of a file. It keeps only their moves, since a Game keeps every position.
class OpeningBook {
public:
    /// An opening a line: its moves, after its board's size and a tab if it names one. A heading
    /// or a comment is passed over, and so are openings for other sizes. Throws InputError, naming
    /// the line, also for a game that is over.
    OpeningBook(const rules::Position& start, std::string_view text);

    std::size_t size() const { return ends_.size(); }
    rules::Game at(std::size_t index) const;

private:
    rules::Position start_;
    std::vector<rules::Move> moves_;
    /// Where each opening's moves end.
    std::vector<std::uint32_t> ends_;
};

/// All of an OpeningBook.
std::vector<rules::Game> read_openings(const rules::Position& start, std::string_view text);

/// How many random plies make a good start: none where the seed varies the games enough.
int usual_random_plies(const rules::Position& start);

/// `plies` random moves, near the centre if they are stones, that favour neither side much. With
/// captures, many that look even are not, so it looks deeper than players of this `foresight` do.
rules::Game even_opening(const rules::Position& start, int plies, base::Random& random);
rules::Game even_opening(const rules::Position& start, int plies, base::Random& random,
                         std::uint64_t foresight);

}  // namespace teahouse::arena
