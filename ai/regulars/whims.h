#pragma once

#include <optional>
#include <vector>

#include "ai/regulars.h"
#include "rules/position.h"

/// The moves that come to a regular's mind without a search. None of them is a foul.
namespace teahouse::ai::regulars {

/// The move of someone who is not looking. Nothing where even they would notice what to do: at a
/// win in one for either side, or a box on offer.
std::optional<rules::Move> careless_move(const rules::Position& position, base::Random& random);

/// At most `count` moves that suit `habit`, the most promising first.
std::vector<rules::Move> tempting_moves(const rules::Position& position, Habit habit, int count,
                                        base::Random& random);

/// Whether `move` is a safe edge among so many that no search can tell one from another.
bool is_too_early_to_matter(const rules::Position& position, rules::Move move);

}  // namespace teahouse::ai::regulars
