#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/art.h"

/// What the demo lays over a table or the title, in the teahouse's colours whatever the skin.
namespace teahouse::render {

/// A strip across the screen that says what is on, and how to play.
struct MarqueeView {
    static constexpr int height = 26;

    std::string title{};
    std::string invitation{};
    bool operator==(const MarqueeView&) const = default;
};

struct Contender {
    std::string name{};
    std::optional<rules::StoneColour> stone{};  ///< Without one, it has its player's box.
    bool lit = false;                           ///< It is to move, or has won.
    bool operator==(const Contender&) const = default;
};

/// Beside a game: room for two portraits, a bar for who stands better, a tally and the coach.
struct RingsideView {
    rules::PerPlayer<Contender> contenders{};
    int percent = 50;  ///< Player One's share of the bar.
    std::string tally{};
    std::string text{};
    bool operator==(const RingsideView&) const = default;
};

struct Honour {
    std::string name{};
    std::string score{};
    bool lit = true;  ///< A player's, not the house's.
    bool operator==(const Honour&) const = default;
};

struct HonoursColumn {
    static constexpr int most_rows = 10;

    std::string heading{};
    std::vector<Honour> rows{};
    bool operator==(const HonoursColumn&) const = default;
};

/// A board of best scores.
struct HonoursView {
    std::string title{};
    std::string subtitle{};
    std::vector<HonoursColumn> columns{};
    bool operator==(const HonoursView&) const = default;
};

/// Where a player's portrait goes in a ringside that fills `rect`.
Rect ringside_portrait(Rect rect, rules::Player player);

void paint_marquee(Canvas& canvas, Art& art, Rect rect, const MarqueeView& view);
void paint_ringside(Canvas& canvas, Art& art, Rect rect, const RingsideView& view);
void paint_honours(Canvas& canvas, Art& art, Rect rect, const HonoursView& view);

}  // namespace teahouse::render
