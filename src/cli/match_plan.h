#pragma once

#include <optional>

#include "src/arena/match.h"
#include "src/arena/sprt.h"
#include "src/cli/options.h"

/// What the flags of `match` ask for. These throw InputError.
namespace teahouse::cli {

rules::Opening opening_rule_of(const Options& options, const rules::Position& start);
rules::TimeControl time_control_of(const Options& options);
arena::MatchPlan plan_of(const Options& options, const rules::Position& start);
std::optional<arena::Sprt> sprt_of(const Options& options);

}  // namespace teahouse::cli
