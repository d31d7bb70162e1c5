#pragma once

#include <cstdint>

#include "rules/records/replay.h"

/// Moves as people type them, and as pente.org prints them.
namespace teahouse::rules {

/// `R3` is both a square and an offset; its shape is Offset.
enum class MoveShape : std::uint8_t { None, Offset, Square, Edge };
MoveShape shape_of(std::string_view word);

/// Hands out what stands for moves in some lines, leaving out move numbers, comments and a result.
class MoveWords {
public:
    /// Squares that are run together, as in `h8i9`, are parted only if `part_squares`: in
    /// Quintette's notation `L2U1` is one move.
    MoveWords(LineReader lines, bool part_squares) : lines_(lines), part_squares_(part_squares) {}

    /// A move, and the number of its line.
    std::optional<Line> next();

private:
    bool find_word();
    bool skip_number();
    bool skip_braces();

    LineReader lines_;
    bool part_squares_;
    Line line_;
    int moves_ = 0;
};

/// pente.org's `K10`: columns A to T without I, and row 1 at the bottom.
Move parse_pente_square(const Position& position, std::string_view text);
std::string format_pente_square(const StonesRules& rules, Move move);

}  // namespace teahouse::rules
