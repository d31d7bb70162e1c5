#include "src/app/board/board.h"

#include <algorithm>
#include <array>

#include "rules/notation.h"
#include "src/app/board/coach_marks.h"

namespace teahouse::app {
namespace {

using audio::Effect;

/// On for this long and off for as long: one and a half flashes a second.
constexpr int flash_ticks = 20;
constexpr int blink_ticks = 10;

bool has_stones(const render::StoneGrid& stones) {
    return std::ranges::any_of(stones, [](const auto& stone) { return stone.has_value(); });
}

}  // namespace

render::StoneGrid stones_of(const Record& record) {
    render::StoneGrid stones;
    if (!record.game.position().is_dots()) {
        const rules::StonesPosition& position = record.game.position().stones();
        for (const auto& owner :
             std::span(position.layout().stones).first(position.rules().point_count())) {
            stones.push_back(owner ? std::optional(record.colour_of(*owner)) : std::nullopt);
        }
    }
    return stones;
}

render::PerColour<int> pairs_of(const Record& record) {
    render::PerColour<int> pairs;
    for (const Player player : rules::both_players) {
        pairs[record.colour_of(player)] = record.game.position().score()[player];
    }
    return pairs;
}

Board::Board(Context& context, const Record& record)
    : context_(context),
      record_(record),
      shown_(record.game.position()),
      shown_stones_(stones_of(record)) {}

void Board::follow() {
    if (game().position() == shown_) {
        // An equal position may have come with another history.
        shows_move_ = shows_move_ && game().ply() > 0;
        return;
    }
    const render::StoneGrid stones = stones_of(record_);
    const bool is_new_game = game().all_moves().empty() && !has_stones(stones);
    shows_move_ = game().ply() > 0 && game().position_at(game().ply() - 1) == shown_;
    swept_ = is_new_game && stones.size() == shown_stones_.size() && has_stones(shown_stones_)
                 ? shown_stones_
                 : render::StoneGrid{};
    age_ = shows_move_ || !swept_.empty() ? 0 : render::motion_ticks;
    ticks_ = 0;
    if (shows_move_) {
        sound_move();
    } else if (is_new_game && has_stones(shown_stones_)) {
        context_.speaker.play(Effect::Sweep);
    }
    shown_ = game().position();
    shown_stones_ = stones;
}

void Board::tick() {
    constexpr int ticks_a_day = 24 * 60 * 60 * ticks_per_second;
    ticks_ = (ticks_ + 1) % ticks_a_day;
    age_ = std::min(age_ + 1, render::motion_ticks);
}

render::Scene Board::scene(const Dressing& dressing) const {
    const Position& position = game().position();
    if (position.is_dots()) {
        return render::DotsView{.board = dots_view(dressing),
                                .names = dressing.names,
                                .score = position.score(),
                                .game_over = position.is_over(),
                                .status = dressing.status,
                                .footer = dressing.footer,
                                .side_panel = input_.has_side_panel};
    }
    if (position.kind() == GameKind::Quintette) {
        return render::QuintetteView{stones_view(dressing), position.stones().rules().captures,
                                     pairs_of(record_)};
    }
    constexpr int ticks_a_frame = 10;
    const bool moves =
        dressing.emblem == render::Emblem::Kaiju && dressing.mood != render::KaijuMood::Watching;
    return render::GomokuView{stones_view(dressing), dressing.emblem, dressing.mood,
                              moves ? ticks_ / ticks_a_frame : 0};
}

Rect Board::panel_rect(bool under_portrait) const {
    const Position& position = game().position();
    if (position.is_dots()) {
        return render::dots_layout(position.dots().grid(), true).panel;
    }
    if (position.kind() == GameKind::Quintette) {
        return render::quintette_layout().panel;
    }
    const render::GomokuLayout layout = render::gomoku_layout(position.stones().rules().size);
    const int top = under_portrait ? layout.portrait.bottom() : layout.panel.y;
    return {layout.panel.x, top, layout.panel.width, layout.panel.bottom() - top};
}

render::PointerView Board::pointer_for_move(Pixel at) const {
    const Position& position = game().position();
    const std::optional<Move> place =
        position.is_dots() ? std::nullopt : input_.place_at(position, at);
    if (!place || !position.is_legal(*place)) {
        return {};
    }
    const bool black = record_.colour_of(position.to_move()) == StoneColour::Black;
    return {black ? render::PointerKind::BlackStone : render::PointerKind::WhiteStone};
}

render::PointerView Board::pointer_for_thinking() const {
    constexpr int ticks_a_symbol = 30;
    if (game().kind() == GameKind::Quintette) {
        return {render::PointerKind::Thinking, game().ply() / 2 + ticks_ / ticks_a_symbol};
    }
    return {render::PointerKind::Hourglass};
}

bool Board::flash_is_on() const {
    return !context_.settings.display.flash_last_move || ticks_ / flash_ticks % 2 == 0;
}

std::optional<Move> Board::last_move_mark() const {
    return flash_is_on() ? game().last_move() : std::nullopt;
}

void Board::sound_move() {
    constexpr std::array clicks{Effect::Stone1, Effect::Stone2, Effect::Stone3};
    const Position& position = game().position();
    context_.speaker.play(position.is_dots() ? Effect::Edge : context_.random.pick(clicks));
    if (position.score() != shown_.score()) {
        context_.speaker.play(position.is_dots() ? Effect::Box : Effect::Capture);
    }
    if (position.winner()) {
        context_.speaker.play(Effect::Gong);
    }
}

render::StonesBoardView Board::stones_view(const Dressing& dressing) const {
    const rules::StonesPosition& position = game().position().stones();
    const auto point_of = [&](std::optional<Move> move) {
        return move ? std::optional(position.rules().point_of(*move)) : std::nullopt;
    };
    render::StonesBoardView view{.size = position.rules().size,
                                 .stones = stones_of(record_),
                                 .age = age_,
                                 .last_move_mark = point_of(last_move_mark()),
                                 .hint = point_of(dressing.hint),
                                 .cursor = point_of(input_.cursor(game().position()))};
    if (!is_at_rest()) {
        view.swept = swept_;
    }
    if (shows_move_ && !is_at_rest()) {
        const rules::StonesPosition& before = game().position_at(game().ply() - 1).stones();
        view.placed = point_of(game().last_move());
        view.captured = before.captures_by(before.to_move(), *view.placed);
    }
    // A painted picture is full of rows, and nobody has won it.
    if (game().ply() > 0) {
        view.winning_row = position.winning_row();
    }
    for (int index = 0; dressing.coordinates && index < view.size; ++index) {
        view.columns.push_back(column_name(position.rules(), index));
        view.rows.push_back(row_name(position.rules(), index));
    }
    add_coach_marks(view, record_, context_.settings.display);
    for (const auto& [move, kind] : {std::pair(dressing.mistake, render::MarkKind::Mistake),
                                     {dressing.better, render::MarkKind::Better}}) {
        if (move) {
            view.marks.push_back({*point_of(move), kind});
        }
    }
    if (!dressing.blinking.empty()) {
        view.last_move_mark.reset();
    }
    for (const Move move : dressing.blinking) {
        if (ticks_ / blink_ticks % 2 == 1) {
            view.stones[move.index].reset();
        }
    }
    return view;
}

render::DotsBoardView Board::dots_view(const Dressing& dressing) const {
    const rules::DotsPosition& position = game().position().dots();
    const rules::DotsGrid& grid = position.grid();
    render::DotsBoardView view{
        .grid = grid,
        .age = age_,
        .last_move_mark = last_move_mark(),
        .hint = flash_is_on() ? dressing.hint : std::nullopt,
        .preview = dressing.invites_move ? input_.hovered(game().position()) : std::nullopt,
        .cursor = input_.cursor(game().position()),
        .to_move = position.to_move(),
        .coordinates = dressing.coordinates};
    for (int edge = 0; edge < grid.edge_count(); ++edge) {
        view.edges.push_back(position.edge_owner({edge}));
    }
    for (int box = 0; box < grid.box_count(); ++box) {
        view.boxes.push_back(position.box_owner(grid.box_at(box)));
    }
    if (shows_move_ && !is_at_rest()) {
        view.placed = game().last_move();
        view.filled = grid.boxes_beside(*view.placed);
        std::erase_if(view.filled, [&](Point box) { return !position.box_owner(box); });
    }
    add_coach_marks(view, game(), context_.settings.display);
    for (const auto& [move, kind] : {std::pair(dressing.mistake, render::MarkKind::Mistake),
                                     {dressing.better, render::MarkKind::Better}}) {
        if (move) {
            view.marks.push_back({*move, kind});
        }
    }
    return view;
}

}  // namespace teahouse::app
