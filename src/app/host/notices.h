#pragma once

#include <deque>
#include <optional>
#include <string>

#include "src/app/core/vocabulary.h"

namespace teahouse::app {

/// Short messages on a plate near the foot of the screen. Each leaves by itself.
class Notices {
public:
    void add(std::string text);
    void remove(const std::string& text);
    void tick();
    render::Parts parts(const render::Skin& skin, std::optional<int> foot = std::nullopt) const;

private:
    struct Notice {
        std::string text;
        int ticks_left = 0;
    };

    std::deque<Notice> notices_;
};

}  // namespace teahouse::app
