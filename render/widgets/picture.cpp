#include "render/widgets/picture.h"

#include "render/layout.h"
#include "render/screens/menu_corner.h"

namespace teahouse::render {
namespace {

struct PartPainter {
    Canvas& canvas;
    Art& art;
    const Skin& skin;
    Rect rect;
    ControlState state;

    void operator()(const look::Text& text) const {
        skin.text(canvas, rect.origin(), text.text, text.style);
    }
    void operator()(const look::Window& window) const { skin.window(canvas, rect, window.title); }
    void operator()(const look::Button& button) const {
        skin.button(canvas, rect, button.label, state);
    }
    void operator()(const look::Choice& choice) const {
        skin.choice(canvas, rect, choice.label, choice.kind, choice.on, state);
    }
    void operator()(const look::ListRow& row) const {
        skin.list_row(canvas, rect, row.text, state);
    }
    void operator()(const look::ScrollBar& bar) const { skin.scroll_bar(canvas, rect, bar.thumb); }
    void operator()(const look::ProgressBar& bar) const {
        skin.progress_bar(canvas, rect, bar.done);
    }
    void operator()(const JungView& view) const { paint_jung(canvas, art, rect, view); }
    void operator()(Hand hand) const { paint_hand_icon(canvas, art, rect.centre(), hand); }
    void operator()(Emblem emblem) const { paint_emblem_icon(canvas, art, rect.centre(), emblem); }
    void operator()(rules::StoneColour colour) const {
        paint_small_stone(canvas, art, rect.centre(), colour, skin.kind());
    }
    void operator()(const SeatView& view) const { paint_seat_sign(canvas, art, rect, view); }
    void operator()(const GraphView& view) const {
        paint_graph(canvas, art, rect, view, skin.kind());
    }
    void operator()(const StonesDiagram& diagram) const {
        paint_diagram(canvas, art, rect.origin(), diagram);
    }
    void operator()(const DotsBoardView& diagram) const {
        paint_diagram(canvas, art, rect.origin(), diagram);
    }
    void operator()(const PortraitView& view) const {
        paint_portrait(canvas, art, rect.origin(), view);
    }
    void operator()(const SpeechView& view) const { paint_speech(canvas, art, rect, view); }
    void operator()(const BannerView& view) const { paint_banner(canvas, art, rect, view); }
    void operator()(const QrView& view) const { paint_qr_code(canvas, rect, view); }
    void operator()(const look::Artwork& artwork) const {
        canvas.draw(art.sprite(artwork.sprite), rect.origin());
    }
    void operator()(const FinaleView& view) const {
        paint_finale(canvas, art, rect, view, skin.kind());
    }
    void operator()(const MarqueeView& view) const { paint_marquee(canvas, art, rect, view); }
    void operator()(const RingsideView& view) const { paint_ringside(canvas, art, rect, view); }
    void operator()(const HonoursView& view) const { paint_honours(canvas, art, rect, view); }
    void operator()(const TabletView& view) const { paint_tablet(canvas, art, rect, view); }
    void operator()(const MiniatureView& view) const { paint_miniature(canvas, rect, view); }
    void operator()(const TrophyView& view) const {
        paint_trophy(canvas, art, rect.origin(), view);
    }

    void operator()(const look::MenuEntry& entry) const {
        const MenuRow row{entry.label, entry.hotkey, entry.mnemonic, entry.checked,
                          entry.opens_submenu};
        if (entry.in_bar) {
            skin.menu_title(canvas, rect, row, state);
        } else {
            skin.menu_row(canvas, rect, row, state);
        }
    }

    void operator()(look::Surface surface) const {
        switch (surface) {
        case look::Surface::MenuBar:
            return skin.menu_bar(canvas, rect);
        case look::Surface::MenuPanel:
            return skin.menu_panel(canvas, rect);
        case look::Surface::Separator:
            return skin.separator(canvas, rect);
        case look::Surface::Plate:
            return skin.plate(canvas, rect);
        case look::Surface::Well:
            return skin.well(canvas, rect, state);
        case look::Surface::Caret:
            return skin.caret(canvas, rect.origin());
        case look::Surface::GridCell:
        case look::Surface::ChosenGridCell:
            return skin.grid_cell(canvas, rect, surface == look::Surface::ChosenGridCell);
        case look::Surface::AboutPicture:
            return paint_about_picture(canvas, art, rect.origin(), skin.kind());
        }
    }
};

struct ScenePainter {
    Canvas& canvas;
    Art& art;

    template <typename View>
    void operator()(const View& view) const {
        paint(canvas, art, view);
    }
    void operator()(StillScene scene) const {
        if (scene == StillScene::GomokuSplash) {
            paint_gomoku_splash(canvas, art);
        } else if (scene == StillScene::LadderRoom) {
            paint_ladder_room(canvas, art);
        } else if (scene == StillScene::PuzzleRoom) {
            paint_puzzle_room(canvas, art);
        } else {
            paint_boss_document(canvas, art);
        }
    }
};

bool has_menu_corner(const Scene& scene) {
    if (const auto* const still = std::get_if<StillScene>(&scene)) {
        return *still == StillScene::LadderRoom || *still == StillScene::PuzzleRoom;
    }
    return std::holds_alternative<TitleView>(scene) || std::holds_alternative<DotsView>(scene) ||
           std::holds_alternative<HallView>(scene) || std::holds_alternative<JukeboxView>(scene);
}

}  // namespace

void paint(Canvas& canvas, Art& art, const Picture& picture) {
    std::visit(ScenePainter{canvas, art}, picture.scene);
    if (has_menu_corner(picture.scene)) {
        paint_menu_corner(canvas, art, hall_layout().menu, picture.menu_key);
    }
    const Skin& skin = art.skin(picture.skin);
    for (const Part& part : picture.parts) {
        const Clip clip(canvas, part.clip);
        std::visit(PartPainter{canvas, art, skin, part.rect, part.state}, part.look);
    }
    if (picture.frame_rate) {
        paint_frame_rate(canvas, art, *picture.frame_rate);
    }
}

}  // namespace teahouse::render
