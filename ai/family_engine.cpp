#include "ai/family_engine.h"

#include <algorithm>
#include <optional>
#include <variant>

#include "ai/dots/dots_engine.h"
#include "ai/stones/stones_engine.h"

namespace teahouse::ai {
namespace {

class StonesFamily final : public FamilyEngine {
public:
    Milliseconds usual_budget(Level level) const override { return info_of(level).budget(); }

    Report best(const rules::Position& position, const Strength& strength,
                const Limits& limits) override {
        const Level* const level = std::get_if<Level>(&strength);
        return engine_.best(position.stones(),
                            level != nullptr ? std::optional(*level) : std::nullopt, limits);
    }

    Report best_in_temper(const rules::Position& position, const regulars::Temper& temper,
                          const Limits& limits) override {
        return engine_.best_in_style(position.stones(), temper.stones, limits);
    }

    Report solve(const rules::Position& position, const Limits& limits) override {
        return engine_.solve(position.stones(), limits);
    }

    Analysis analyse(const rules::Position& position, int lines, const Limits& limits,
                     const AnalysisListener& listener) override {
        return engine_.analyse(position.stones(), lines, limits, listener);
    }

private:
    stones::StonesEngine engine_;
};

class DotsFamily final : public FamilyEngine {
public:
    Milliseconds usual_budget(Level level) const override {
        return ai::usual_budget(dots_preset(level));
    }

    Report best(const rules::Position& position, const Strength& strength,
                const Limits& limits) override {
        const base::Overloaded settings_of{[](FullStrength) { return strongest_dots_strength; },
                                           [](Regular) { return strongest_dots_strength; },
                                           [](Level level) { return dots_preset(level); },
                                           [](const DotsStrength& custom) { return custom; }};
        return engine_.best(position.dots(), std::visit(settings_of, strength), limits);
    }

    Report best_in_temper(const rules::Position& position, const regulars::Temper& temper,
                          const Limits& limits) override {
        constexpr std::size_t ample_bytes = std::size_t{4} << 20;
        Limits modest = limits;
        modest.hash_bytes = std::min(limits.hash_bytes, ample_bytes);
        modest.threads = 1;
        return engine_.best(position.dots(), temper.dots, modest);
    }

    Report solve(const rules::Position& position, const Limits& limits) override {
        return engine_.solve(position.dots(), limits);
    }

    Analysis analyse(const rules::Position& position, int lines, const Limits& limits,
                     const AnalysisListener& listener) override {
        return engine_.analyse(position.dots(), lines, limits, listener);
    }

private:
    dots::DotsEngine engine_;
};

template <typename Family>
std::unique_ptr<FamilyEngine> make() {
    return std::make_unique<Family>();
}

constexpr rules::PerFamily<std::unique_ptr<FamilyEngine> (*)()> engine_makers{
    {make<StonesFamily>, make<DotsFamily>}};

}  // namespace

Analysis FamilyEngine::analyse(const rules::Position& position, int /*lines*/, const Limits& limits,
                               const AnalysisListener& /*listener*/) {
    const Report found = best(position, FullStrength{}, limits);
    return {{{found.move, found.outcome, found.opinion, found.margin, {}, found.depth, found.line}},
            found.nodes,
            found.time};
}

std::unique_ptr<FamilyEngine> make_engine(rules::Family family) {
    return engine_makers[family]();
}

}  // namespace teahouse::ai
