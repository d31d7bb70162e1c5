#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "src/tuner/self_play.h"

namespace teahouse::tuner {

using ai::stones::Selectivity;

/// Tunes the search's constants by SPSA. Each step moves all of them at random, one way for one
/// player and the other way for the other, plays an opening from both sides, and goes a little
/// towards the winner. `play_pair` returns the first one's wins less its losses.
Selectivity tune(Selectivity start, int pairs, base::Random& random,
                 const std::function<int(const Selectivity&, const Selectivity&)>& play_pair);

/// As lines for the initialiser in selectivity.h.
std::string format_selectivity(const Selectivity& selectivity);

}  // namespace teahouse::tuner
