#include "ai/levels.h"

namespace teahouse::ai {

DotsStrength dots_preset(Level level) {
    switch (level) {
    case Level::Easy:
        return {1, 0, 0.1};
    case Level::Medium:
        return {4, 8, 0.3};
    case Level::Hard:
        return {12, 16, 0.8};
    default:
        return {999, 999, 2.5};
    }
}

}  // namespace teahouse::ai
