#include "render/jukebox_room.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

#include "render/art.h"
#include "render/layout.h"
#include "render/skins/palettes.h"

namespace teahouse::render {
namespace {

/// The part of the koto that its strings run over.
constexpr Rect koto_bed{176, 286, 300, 52};
constexpr int string_pitch = 4;
constexpr Pixel cat_seat{330, 286};
constexpr Pixel frog_seat{556, 330};

/// The lowest string is the farthest from the cat, and has the longest way to its bridge.
Pixel bridge_of(int string) {
    return {koto_bed.right() - 34 - 14 * string, koto_bed.bottom() - 3 - string_pitch * string};
}

void paint_koto_string(Canvas& canvas, Art& art, int string, int swing, int frame) {
    const Pixel bridge = bridge_of(string);
    canvas.fill({bridge.x, bridge.y, koto_bed.right() - bridge.x, 1}, tea::straw);
    const int length = bridge.x - koto_bed.x;
    const double reach = (frame % 2 == 0 ? 0.6 : -0.6) * swing;
    for (int along = 0; along < length; ++along) {
        const auto bow =
            static_cast<int>(std::lround(reach * std::sin(std::numbers::pi * along / length)));
        canvas.plot({koto_bed.x + along, bridge.y - bow},
                    with_alpha(tea::gold, swing > 0 ? 120 : 0));
        canvas.plot({koto_bed.x + along, bridge.y + bow}, swing > 0 ? white : tea::straw);
    }
    canvas.draw(art.sprite(swing > 1 ? "koto_bridge_lit" : "koto_bridge"), bridge);
}

void paint_cat_at_koto(Canvas& canvas, Art& art, const JukeboxView& view) {
    const auto widest = std::ranges::max_element(view.swings);
    const bool is_playing = *widest > 0;
    const int sway = is_playing ? view.frame / 5 % 2 : 0;
    canvas.draw(art.sprite("cat_body"), cat_seat);
    canvas.draw(art.sprite(is_playing || view.frame % 40 == 0 ? "cat_rapt" : "cat_waiting"),
                cat_seat + Pixel{0, sway - 66});
    canvas.draw(art.sprite("koto"), koto_bed.origin());
    for (int string = 0; string < std::ssize(view.swings); ++string) {
        paint_koto_string(canvas, art, string, view.swings.at(string), view.frame);
    }
    const int plucked = static_cast<int>(widest - view.swings.begin());
    const int reach = *widest == JukeboxView::widest_swing ? 4 + (12 - plucked) : 0;
    canvas.draw(art.sprite("cat_paw"), cat_seat + Pixel{-40, reach - 4});
    canvas.draw(art.sprite("cat_paw"), cat_seat + Pixel{38, 2 * sway - 4});
}

void paint_frog_with_flute(Canvas& canvas, Art& art, const JukeboxView& view) {
    canvas.draw(art.sprite(view.is_blowing  ? "frog_blowing"
                           : view.has_flute ? "frog_ready"
                                            : "frog_dozing"),
                frog_seat);
    for (const auto [string, percent] : view.flute_notes) {
        const int drift = static_cast<int>(5 * std::sin(percent / 9.0));
        canvas.stencil(art.sprite("quaver"),
                       frog_seat + Pixel{-64 + 9 * string + drift, -104 - percent},
                       with_alpha(tea::lamplight, std::min(255, 6 * (100 - percent))));
    }
}

}  // namespace

void paint(Canvas& canvas, Art& art, const JukeboxView& view) {
    canvas.copy(art.sprite("music_room"));
    for (const Pixel hook : {Pixel{268, 62}, Pixel{600, 62}}) {
        canvas.draw(art.sprite((view.frame / 2 + hook.x) % 9 < 2 ? "lantern_flaring" : "lantern"),
                    hook);
    }
    paint_cat_at_koto(canvas, art, view);
    paint_frog_with_flute(canvas, art, view);
}

}  // namespace teahouse::render
