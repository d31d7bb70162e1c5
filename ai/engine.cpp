#include "ai/engine.h"

#include <cmath>

#include <fmt/format.h>

#include "ai/family_engine.h"
#include "ai/regulars/play.h"
#include "rules/notation.h"
#include "rules/variants.h"

namespace teahouse::ai {
namespace {

constexpr Milliseconds full_strength_budget{1500};

void require_playing(const rules::Position& position) {
    if (position.is_over()) {
        throw base::InputError("the game is over: there is no move to find");
    }
}

rules::Family family_of(Level level) {
    return info_of(info_of(level).game).family;
}

/// The games of a family share an engine, so they can share its levels.
void require_fitting(const rules::Position& position, const Strength& strength) {
    const Level* const level = std::get_if<Level>(&strength);
    if (level != nullptr && family_of(*level) != position.family()) {
        throw base::InputError(fmt::format("level {} does not play {}", info_of(*level).name,
                                           rules::title_of(position.kind())));
    }
}

}  // namespace

Milliseconds usual_budget(const Strength& strength) {
    if (const Level* const level = std::get_if<Level>(&strength)) {
        return make_engine(family_of(*level))->usual_budget(*level);
    }
    if (const DotsStrength* const custom = std::get_if<DotsStrength>(&strength)) {
        return Milliseconds(std::lround(custom->max_time * 1000));
    }
    return full_strength_budget;
}

Limits with_usual_budget(Limits limits, const Strength& strength) {
    if (!limits.time && !limits.nodes) {
        limits.time = usual_budget(strength);
    }
    return limits;
}

Limits with_usual_budget(Limits limits, const Strength& strength, const rules::Position& position) {
    if (strength == Strength(all_regulars().back().regular) && !limits.time && !limits.nodes) {
        limits.time = usual_budget(strength);
        limits.nodes = regulars::usual_nodes_at_the_top(position);
    }
    return with_usual_budget(std::move(limits), strength);
}

Engine::Engine() = default;
Engine::~Engine() = default;

Report Engine::best(const rules::Position& position, const Strength& strength, Limits limits) {
    require_playing(position);
    require_fitting(position, strength);
    const Regular* const regular = std::get_if<Regular>(&strength);
    if (const auto temper =
            regular != nullptr ? regulars::temper_of(*regular, position) : std::nullopt) {
        return regulars::play(*temper, position, limits, engine_for(position));
    }
    return engine_for(position).best(position, strength,
                                     with_usual_budget(std::move(limits), strength, position));
}

Report Engine::solve(const rules::Position& position, const Limits& limits) {
    require_playing(position);
    return engine_for(position).solve(position, limits);
}

Analysis Engine::analyse(const rules::Position& position, int lines, Limits limits,
                         const AnalysisListener& listener) {
    require_playing(position);
    if (lines < 1) {
        throw base::InputError("an analysis has at least one line");
    }
    limits.progress = nullptr;
    return engine_for(position).analyse(
        position, lines, with_usual_budget(std::move(limits), FullStrength{}), listener);
}

FamilyEngine& Engine::engine_for(const rules::Position& position) {
    std::unique_ptr<FamilyEngine>& engine = engines_[position.family()];
    if (!engine) {
        engine = make_engine(position.family());
    }
    return *engine;
}

}  // namespace teahouse::ai
