#include "render/portraits.h"

#include <array>
#include <numeric>
#include <span>
#include <string_view>

#include "render/drawing/figures.h"
#include "render/layout.h"
#include "render/skins/palettes.h"

namespace teahouse::render {
namespace {

struct Pose {
    int ticks;
    std::string_view head;
    Pixel offset{};  ///< Of the head.
    std::string_view sign{};
};

constexpr std::array<Pose, 6> idle_poses{{
    {55, "idle"},
    {55, "idle", {0, 1}},
    {30, "idle"},
    {9, "blinking"},
    {16, "idle"},
    {55, "idle", {0, 1}},
}};

constexpr std::array<Pose, 3> thinking_poses{{
    {18, "thinking", {0, 0}, "sign_thinking_0"},
    {18, "thinking", {1, 0}, "sign_thinking_1"},
    {24, "thinking", {1, 1}, "sign_thinking_2"},
}};

constexpr std::array<Pose, 2> pleased_poses{{
    {14, "pleased", {0, -1}, "sign_pleased_0"},
    {14, "pleased", {0, 1}, "sign_pleased_1"},
}};

constexpr std::array<Pose, 5> dismayed_poses{{
    {5, "dismayed", {-1, 1}, "sign_dismayed_0"},
    {5, "dismayed", {1, 1}, "sign_dismayed_0"},
    {5, "dismayed", {-1, 1}, "sign_dismayed_0"},
    {25, "dismayed", {0, 1}, "sign_dismayed_0"},
    {50, "dismayed", {0, 2}, "sign_dismayed_1"},
}};

constexpr base::EnumArray<Mood, std::span<const Pose>, 4> poses_by_mood{
    {idle_poses, thinking_poses, pleased_poses, dismayed_poses}};

constexpr Colour stranger_shadow = rgb(0x1C1024);

}  // namespace

PortraitView moving_portrait(std::string who, Mood mood, int ticks) {
    const std::span<const Pose> poses = poses_by_mood[mood];
    ticks %= std::accumulate(poses.begin(), poses.end(), 0,
                             [](int sum, const Pose& pose) { return sum + pose.ticks; });
    int pose = 0;
    while (ticks >= poses[pose].ticks) {
        ticks -= poses[pose++].ticks;
    }
    return {std::move(who), mood, pose};
}

void paint_ladder_room(Canvas& canvas, Art& art) {
    canvas.copy(art.sprite("ladder_room"));
}

void paint_portrait(Canvas& canvas, Art& art, Pixel top_left, const PortraitView& view) {
    const Rect frame{top_left.x, top_left.y, PortraitView::side, PortraitView::side};
    if (view.lit) {
        draw_frame(canvas, frame.inset(-4), tea::vermilion);
        draw_frame(canvas, frame.inset(-3), tea::gold, 3);
    }
    draw_frame(canvas, frame, tea::lacquer);
    draw_bevel(canvas, frame.inset(1), rgb(view.silhouette ? 0x6C5060 : 0xF8D878),
               rgb(view.silhouette ? 0x443040 : 0xA06818));

    const Rect inside = frame.inset(2);
    const Clip clip(canvas, inside);
    const std::span<const Pose> poses = poses_by_mood[view.mood];
    const Pose& pose = poses[static_cast<std::size_t>(view.pose) % poses.size()];
    const auto layer = [&](std::string_view name) -> const Sprite& {
        return art.sprite(view.who + '_' + std::string(name));
    };
    canvas.copy(layer("scene"), inside.origin());
    if (view.silhouette) {
        canvas.fill(inside, with_alpha(rgb(0x584068), 200));
        canvas.stencil(layer("body"), inside.origin(), stranger_shadow);
        canvas.stencil(layer(pose.head), inside.origin() + pose.offset, stranger_shadow);
        return;
    }
    canvas.draw(layer("body"), inside.origin());
    canvas.draw(layer(pose.head), inside.origin() + pose.offset);
    if (!pose.sign.empty()) {
        canvas.draw(art.sprite(pose.sign), inside.origin());
    }
}

void paint_trophy(Canvas& canvas, Art& art, Pixel top_left, const TrophyView& view) {
    const Sprite& trophy = art.sprite(view.who + "_trophy");
    if (view.won) {
        stencil_outlined(canvas, trophy, top_left + trophy.hot_spot, tea::lacquer, tea::lacquer);
        canvas.draw(trophy, top_left + trophy.hot_spot);
    } else {
        canvas.stencil(trophy, top_left + trophy.hot_spot, with_alpha(tea::lacquer, 70));
    }
}

}  // namespace teahouse::render
