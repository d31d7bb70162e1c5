#include "src/app/games/editor_screen.h"

#include <algorithm>
#include <cstdlib>

#include "render/widgets/dialog.h"
#include "src/app/board/stones_faces.h"
#include "src/app/commands/common_commands.h"
#include "src/app/commands/file_commands.h"
#include "src/app/core/owner.h"

namespace teahouse::app {
namespace {

constexpr int most_pairs = render::QuintetteLayout::max_edited_pairs;

Arrangement arrangement_of(const Record& record) {
    Arrangement arrangement{stones_of(record), pairs_of(record)};
    for (int& pairs : arrangement.pairs.values) {
        pairs = std::min(pairs, most_pairs);
    }
    return arrangement;
}

}  // namespace

Record starting_from(const Arrangement& arrangement, Record fresh) {
    const rules::StonesRules rules = fresh.game.start().stones().rules();
    rules::StonesLayout layout;
    for (const Player player : rules::both_players) {
        layout.pairs[player] = rules.captures ? arrangement.pairs[fresh.colour_of(player)] : 0;
        for (std::size_t index = 0; index < arrangement.stones.size(); ++index) {
            if (arrangement.stones[index] == fresh.colour_of(player)) {
                layout.stones[index] = player;
            }
        }
    }
    fresh.game = Game(rules::StonesPosition(rules, layout));
    return fresh;
}

EditorScreen::EditorScreen(Context& context, Table table, const Record& record, Job job)
    : Screen(context),
      table_(table),
      job_(std::move(job)),
      blank_(rules::StonesPosition(record.game.start().stones().rules())),
      on_entry_(arrangement_of(record)),
      now_(on_entry_) {
    input_.offer_cursor(context.by_keys);
}

render::Scene EditorScreen::scene() {
    const rules::StonesRules& rules = blank_.stones().rules();
    render::StonesBoardView board{rules.size, now_.stones};
    if (const std::optional<Move> cursor = input_.cursor(blank_)) {
        board.cursor = rules.point_of(*cursor);
    }
    const render::EditorView tools{brush(), has_diamonds()};
    if (is_quintette()) {
        return render::QuintetteView{board, has_diamonds(), now_.pairs, tools};
    }
    return render::GomokuView{.board = board, .editor = tools};
}

Menu EditorScreen::commands() {
    Menu own{ok_command(),
             undo_command(),
             {.label = "Change Colour",
              .action = [this] { brush_ = opposite(brush_); },
              .keys = {plain('c')}},
             {.label = "Clear Board",
              .action = [this] { now_ = {render::StoneGrid(now_.stones.size())}; }},
             input_.cursor_command()};
    if (is_quintette()) {
        own = own + Menu{captures_menu(StoneColour::Black), captures_menu(StoneColour::White)};
    }
    own.push_back(for_owner(
        context(),
        {.label = "Save As...",
         .action =
             [this] { save_as(context(), starting_from(now_, job_.fresh_game()), std::nullopt); },
         .keys = {ctrl('s')}}));
    own.push_back(
        {.label = "Cancel", .action = [this] { escape(false); }, .keys = {{Key::Escape}}});
    Menu table = visitor_table(context(), *this, table_, "Board", std::move(own));
    const Menu more = job_.menus();
    table.insert(table.begin() + 1, more.begin(), more.end());
    return table;
}

void EditorScreen::build_panel(Form& form) {
    Rect room = render::quintette_layout().panel;
    if (is_quintette()) {
        room.height = 224;
        room = show_window(form, room, job_.name, 4);
    } else {
        const render::GomokuLayout layout = render::gomoku_layout(blank_.stones().rules().size);
        room = {layout.portrait.x, layout.portrait.bottom() + 8, layout.portrait.width,
                layout.panel.bottom() - layout.portrait.bottom() - 16};
    }
    Column column(form, room);
    column.bottom_buttons({ok_command(), undo_command()});
    column.text("Drag from an empty point to paint, and from a stone to erase.");
    column.gap();
    column.text(is_quintette()
                    ? "Click the stone at the top left, or hold Shift, for the other colour."
                    : "Hold Shift for the other colour. No row ends the picture.");
    column.gap();
    column.text(has_diamonds() ? "Drag the diamonds to set the captures." : "");
}

render::PointerView EditorScreen::pointer(Pixel at) const {
    const std::optional<Move> place = input_.place_at(blank_, at);
    if (!place || now_.stones[place->index]) {
        return {};
    }
    return {brush() == StoneColour::Black ? render::PointerKind::BlackStone
                                          : render::PointerKind::WhiteStone};
}

void EditorScreen::overhear(const Input& input) {
    if (const auto* const shift = std::get_if<render::ShiftChanged>(&input)) {
        shift_held_ = shift->held;
    } else if (std::holds_alternative<render::PointerReleased>(input) ||
               is_key(input, Key::Space)) {
        stroke_.reset();
    }
}

bool EditorScreen::handle(const Input& input) {
    if (const auto* const click = std::get_if<render::PointerPressed>(&input)) {
        return press(click->at);
    }
    if (const auto* const motion = std::get_if<render::PointerMoved>(&input); motion && stroke_) {
        drag(motion->at);
        return true;
    }
    Input unshifted = input;
    if (auto* const key = std::get_if<KeyPress>(&unshifted)) {
        key->hotkey.shift = false;
    }
    const BoardInput::Reading reading = input_.read(blank_, unshifted);
    if (reading.chosen) {
        touch(*reading.chosen, now_.stones[reading.chosen->index] ? Stroke::Erase : Stroke::Paint);
    }
    return reading.used;
}

void EditorScreen::tick(bool covered) {
    if (covered) {
        stroke_.reset();
    }
}

void EditorScreen::escape(bool /*from_controller*/) {
    if (!objects_to_closing()) {
        host().end_visit();
    }
}

bool EditorScreen::objects_to_closing() {
    if (now_ == on_entry_) {
        return false;
    }
    host().show(std::make_unique<render::MessageBox>(
        job_.name, "Keep the board as you have arranged it?",
        Menu{{.label = "Keep", .action = [this] { finish(); }},
             {.label = "Discard", .action = [this] { host().end_visit(); }},
             {.label = "Go On"}}));
    return true;
}

bool EditorScreen::press(Pixel at) {
    const render::QuintetteLayout layout = render::quintette_layout();
    const Rect indicator = is_quintette()
                               ? layout.indicator
                               : render::gomoku_layout(blank_.stones().rules().size).portrait;
    const auto grips = [&](StoneColour captor) {
        return has_diamonds() && layout.diamond(captor, now_.pairs[captor]).contains(at);
    };
    stroke_.reset();
    if (const std::optional<Move> place = input_.place_at(blank_, at)) {
        stroke_ = now_.stones[place->index] ? Stroke::Erase : Stroke::Paint;
        touch(*place, *stroke_);
    } else if (grips(StoneColour::Black) || grips(StoneColour::White)) {
        stroke_ = grips(StoneColour::Black) ? Stroke::BlackDiamond : Stroke::WhiteDiamond;
    } else if (indicator.contains(at)) {
        brush_ = opposite(brush_);
    }
    stroke_end_ = at;
    return true;
}

/// A quick hand skips pixels, so the whole way from the last place is covered.
void EditorScreen::drag(Pixel to) {
    if (stroke_ == Stroke::BlackDiamond || stroke_ == Stroke::WhiteDiamond) {
        const StoneColour captor =
            stroke_ == Stroke::BlackDiamond ? StoneColour::Black : StoneColour::White;
        now_.pairs[captor] = render::quintette_layout().pairs_at(captor, to.y);
        return;
    }
    const Pixel way = to - stroke_end_;
    const int steps =
        std::max(std::abs(way.x), std::abs(way.y)) / points_of(blank_.stones().rules()).pitch + 1;
    for (int step = 1; step <= steps; ++step) {
        if (const std::optional<Move> place = input_.place_at(
                blank_, stroke_end_ + Pixel{way.x * step / steps, way.y * step / steps})) {
            touch(*place, *stroke_);
        }
    }
    stroke_end_ = to;
}

void EditorScreen::touch(Move place, Stroke stroke) {
    std::optional<StoneColour>& stone = now_.stones[place.index];
    if (stroke == Stroke::Erase) {
        stone.reset();
    } else if (!stone) {
        stone = brush();
        context().speaker.play(audio::Effect::Stone1);
    }
}

void EditorScreen::finish() {
    host().end_visit();
    job_.on_done(starting_from(now_, job_.fresh_game()));
}

Command EditorScreen::ok_command() {
    return {.label = "OK", .action = [this] { finish(); }, .keys = {{Key::Enter}}};
}

Command EditorScreen::undo_command() {
    return {.label = "Undo",
            .action = [this] { now_ = on_entry_; },
            .keys = {ctrl('z'), {Key::Left}},
            .enabled = now_ != on_entry_};
}

Command EditorScreen::captures_menu(StoneColour captor) {
    Menu counts;
    for (int pairs = 0; pairs <= most_pairs; ++pairs) {
        counts.push_back(render::option(std::to_string(pairs) + (pairs == 1 ? " Pair" : " Pairs"),
                                        now_.pairs[captor], pairs));
    }
    Command menu =
        submenu(captor == StoneColour::Black ? "Black Has Captured" : "White Has Captured",
                std::move(counts));
    menu.enabled = has_diamonds();
    return menu;
}

}  // namespace teahouse::app
