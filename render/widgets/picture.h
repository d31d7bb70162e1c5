#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "render/announcements.h"
#include "render/finale.h"
#include "render/jukebox_room.h"
#include "render/portraits.h"
#include "render/puzzle_room.h"
#include "render/qr_code.h"
#include "render/scenes.h"
#include "render/show.h"
#include "render/study_view.h"

/// A whole frame as a value: a scene, and the parts of the widgets over it. Two equal pictures
/// paint the same pixels, so the loop paints only when the picture has changed.
namespace teahouse::render {

namespace look {

struct Text {
    std::string text;
    TextStyle style = TextStyle::Body;
    bool operator==(const Text&) const = default;
};

enum class Surface : std::uint8_t {
    MenuBar,
    MenuPanel,
    Separator,
    Plate,
    Well,
    Caret,
    GridCell,
    ChosenGridCell,
    AboutPicture,
};

struct Window {
    std::string title;
    bool operator==(const Window&) const = default;
};

struct MenuEntry {
    std::string label;
    std::string hotkey{};
    int mnemonic = -1;
    bool checked = false;
    bool opens_submenu = false;
    bool in_bar = false;
    bool operator==(const MenuEntry&) const = default;
};

struct Button {
    std::string label;
    bool operator==(const Button&) const = default;
};

struct Choice {
    std::string label;
    ChoiceKind kind = ChoiceKind::Check;
    bool on = false;
    bool operator==(const Choice&) const = default;
};

struct ListRow {
    std::string text;
    bool operator==(const ListRow&) const = default;
};

struct ScrollBar {
    Rect thumb;
    bool operator==(const ScrollBar&) const = default;
};

struct ProgressBar {
    double done = 0;
    bool operator==(const ProgressBar&) const = default;
};

/// One of data/art, by its name.
struct Artwork {
    std::string sprite;
    bool operator==(const Artwork&) const = default;
};

}  // namespace look

using Look =
    std::variant<look::Text, look::Surface, look::Window, look::MenuEntry, look::Button,
                 look::Choice, look::ListRow, look::ScrollBar, look::ProgressBar, JungView, Hand,
                 Emblem, rules::StoneColour, GraphView, StonesDiagram, DotsBoardView, PortraitView,
                 TrophyView, SeatView, SpeechView, BannerView, QrView, look::Artwork, FinaleView,
                 MarqueeView, RingsideView, HonoursView, TabletView, MiniatureView>;

struct Part {
    Rect rect;
    Look look;
    ControlState state{};
    Rect clip = screen_rect;
    bool operator==(const Part&) const = default;
};
using Parts = std::vector<Part>;

enum class StillScene : std::uint8_t { GomokuSplash, BossDocument, LadderRoom, PuzzleRoom };
using Scene = std::variant<StillScene, TitleView, QuintetteView, GomokuView, DotsView, ClubView,
                           HallView, JukeboxView, StudyView>;

struct Picture {
    Scene scene{};
    SkinKind skin = SkinKind::Night;
    Parts parts{};  ///< From back to front.
    std::optional<int> frame_rate{};
    std::string menu_key = "F1";  ///< What the corner says, in a scene that has no menu bar.
    bool operator==(const Picture&) const = default;
};

void paint(Canvas& canvas, Art& art, const Picture& picture);

}  // namespace teahouse::render
