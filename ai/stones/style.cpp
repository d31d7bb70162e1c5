#include "ai/stones/style.h"

namespace teahouse::ai::stones {

Style style_of(Level level) {
    switch (level) {
    case Level::Novice1:
        return {.depth = 0, .nodes = 1000, .blur = 200, .temperature = 2.2};
    case Level::Novice2:
        return {.depth = 0, .nodes = 1000, .blur = 100, .temperature = 0.8};
    case Level::Intermediate1:
        return {.depth = 2, .nodes = 1000, .four_tries = 0, .solves_endings = false, .blur = 150};
    case Level::Intermediate2:
        return {.depth = 4, .nodes = 2000, .four_tries = 2, .solves_endings = false, .blur = 80};
    case Level::Intermediate3:
        return {.nodes = 4000, .blur = 70};
    case Level::Advanced1:
        return {.blur = 240};
    case Level::Advanced2:
        return {.blur = 130};
    case Level::Earth:
        return {.depth = 0, .nodes = 1000, .blur = 200, .temperature = 1.4};
    case Level::Wind:
        return {.depth = 2, .nodes = 2000, .four_tries = 0, .solves_endings = false, .blur = 150};
    case Level::Fire:
        return {.depth = 8, .nodes = 20000, .blur = 40};
    default:
        return {};
    }
}

}  // namespace teahouse::ai::stones
