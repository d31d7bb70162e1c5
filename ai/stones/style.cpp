#include "ai/stones/style.h"

namespace teahouse::ai::stones {
namespace {

std::optional<Style> weakened_style_of(Level level) {
    switch (level) {
    case Level::Novice1:
        return Style{.depth = 0, .nodes = 1000, .blur = 200, .temperature = 2.2};
    case Level::Novice2:
        return Style{.depth = 0, .nodes = 1000, .blur = 100, .temperature = 0.8};
    case Level::Intermediate1:
        return Style{
            .depth = 2, .nodes = 1000, .four_tries = 0, .solves_endings = false, .blur = 150};
    case Level::Intermediate2:
        return Style{
            .depth = 4, .nodes = 2000, .four_tries = 2, .solves_endings = false, .blur = 80};
    case Level::Intermediate3:
        return Style{.nodes = 4000, .blur = 70};
    case Level::Advanced1:
        return Style{.blur = 240};
    case Level::Advanced2:
        return Style{.blur = 130};
    case Level::Earth:
        return Style{.depth = 0, .nodes = 1000, .blur = 200, .temperature = 1.4};
    case Level::Wind:
        return Style{
            .depth = 2, .nodes = 2000, .four_tries = 0, .solves_endings = false, .blur = 150};
    case Level::Fire:
        return Style{.depth = 8, .nodes = 20000, .blur = 40};
    default:
        return std::nullopt;
    }
}

}  // namespace

Style style_of(Level level) {
    std::optional<Style> style = weakened_style_of(level);
    if (style) {
        style->network = NetworkSize::Small;
    }
    return style.value_or(Style{});
}

}  // namespace teahouse::ai::stones
