#include "src/app/board/stones_faces.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <vector>

#include "rules/notation.h"
#include "src/app/board/coach_marks.h"

namespace teahouse::app {
namespace {

void blink(render::StonesBoardView& view, const Showing& showing) {
    constexpr int blink_ticks = 10;
    for (const Move move : showing.dressing.blinking) {
        view.last_move_mark.reset();
        if (showing.motion.ticks() / blink_ticks % 2 == 1 && move != rules::pass_move) {
            view.stones[move.index].reset();
        }
    }
}

constexpr int cost_of_decisive_stone = 100'000;

/// A part of the screen, and what it costs to cover it.
struct Sight {
    Rect rect;
    int cost;
};

/// In proportion to how much of it `card` covers.
int cost_of_covering(const Sight& sight, Rect card) {
    const Rect rect = sight.rect;
    const int across = std::min(rect.right(), card.right()) - std::max(rect.x, card.x);
    const int down = std::min(rect.bottom(), card.bottom()) - std::max(rect.y, card.y);
    return across > 0 && down > 0 ? sight.cost * across / rect.width * down / rect.height : 0;
}

std::vector<Sight> sights_of(const Game& game, const render::PointGrid& points) {
    constexpr int cost_of_stone = 20;
    constexpr Sight notices{{0, 412, 470, 34}, 30};
    const rules::StonesPosition& position = game.position().stones();
    const std::vector<Point> row = position.winning_row();
    std::vector sights{notices};
    for (Move move{0}; move.index < position.move_count(); ++move.index) {
        if (const Point point = position.rules().point_of(move); position.at(point)) {
            const bool is_decisive = game.last_move() == move || std::ranges::count(row, point) > 0;
            sights.push_back(
                {points.square_of(point), is_decisive ? cost_of_decisive_stone : cost_of_stone});
        }
    }
    return sights;
}

}  // namespace

OpeningBounds opening_bounds(const rules::StonesPosition& position) {
    const rules::StonesRules& rules = position.rules();
    const auto is_refused_near_centre = [&](rules::Refusal why) {
        return std::ranges::any_of(rules::line_directions, [&](Point step) {
            return rules.contains(rules.centre() + step) &&
                   position.refusal(rules.move_at(rules.centre() + step)) == why;
        });
    };
    if (is_refused_near_centre(rules::Refusal::MustOpenOnCentre)) {
        return {.must_play = rules.centre()};
    }
    if (is_refused_near_centre(rules::Refusal::TournamentRule)) {
        return {.barred_reach = rules::tournament_distance - 1};
    }
    return {};
}

render::StonesBoardView stones_view(const Showing& showing) {
    const Game& game = showing.record.game;
    const rules::StonesPosition& position = game.position().stones();
    const auto point_of = [&](std::optional<Move> move) {
        return move && move != rules::pass_move ? std::optional(position.rules().point_of(*move))
                                                : std::nullopt;
    };
    render::StonesBoardView view{.size = position.rules().size,
                                 .stones = stones_of(showing.record),
                                 .placed = point_of(showing.motion.arriving()),
                                 .swept = showing.motion.leaving(),
                                 .age = showing.motion.age(),
                                 .last_move_mark = point_of(showing.flashing(game.last_move())),
                                 .hint = point_of(showing.dressing.hint),
                                 .cursor = point_of(showing.cursor)};
    if (view.placed) {
        const rules::StonesPosition& before = game.position_at(game.ply() - 1).stones();
        view.captured = before.captures_by(before.to_move(), *view.placed);
    }
    if (showing.aimed && showing.dressing.invites_move &&
        game.position().is_legal(*showing.aimed)) {
        view.aimed = showing.record.colour_of(position.to_move());
    }
    if (showing.dressing.invites_move) {
        const OpeningBounds bounds = opening_bounds(position);
        view.must_play = bounds.must_play;
        view.barred_reach = bounds.barred_reach;
    }
    if (showing.dressing.target) {
        view.must_play = point_of(showing.dressing.target);
    }
    // A painted picture is full of rows, and nobody has won it.
    if (game.ply() > 0) {
        view.winning_row = position.winning_row();
    }
    for (int index = 0; showing.dressing.coordinates && index < view.size; ++index) {
        view.columns.push_back(column_name(position.rules(), index));
        view.rows.push_back(row_name(position.rules(), index));
    }
    add_coach_marks(view, showing.record, showing.display, showing.dressing.numbered_from);
    if (showing.dressing.numbered_from || showing.dressing.mistake == game.last_move()) {
        view.last_move_mark.reset();  // It would hide the number or the cross.
    }
    for (const auto& [move, kind] : verdict_marks(showing.dressing)) {
        view.marks.push_back({*point_of(move), kind});
    }
    blink(view, showing);
    return view;
}

std::optional<Pixel> StonesFace::sight(const Position& position) const {
    const std::vector<Point> row = position.stones().winning_row();
    if (row.empty()) {
        return std::nullopt;
    }
    return points(position.stones().rules().size).centre_of(row[row.size() / 2]);
}

Rect StonesFace::room_for(render::Size size, const Game& game, bool /*has_side_panel*/) const {
    constexpr int step = 8;
    constexpr Rect stage{6, 32, 630, 438};
    const render::PointGrid grid = points(game.position().stones().rules().size);
    const std::vector<Sight> sights = sights_of(game, grid);
    const Pixel middle = grid.rect().centre();
    Sight best{{}, std::numeric_limits<int>::max()};
    for (int x = (middle.x - size.width / 2) % step + step; x + size.width <= stage.right();
         x += step) {
        for (int y = stage.y; y + size.height <= stage.bottom(); y += step) {
            const Rect card{x, y, size.width, size.height};
            int cost =
                std::abs(card.centre().x - middle.x) + std::abs(card.centre().y - middle.y) / 16;
            for (const Sight& sight : sights) {
                cost += cost_of_covering(sight, card.inset(-4));
            }
            best = cost < best.cost ? Sight{card, cost} : best;
        }
    }
    if (best.cost < cost_of_decisive_stone / 3) {
        return best.rect;
    }
    // A row that spans a small board can leave no room, and the card then stands in the panel.
    const Rect panel = panel_rect(game.position(), false);
    return {panel.x + 4, 236, panel.width - 10, 204};
}

std::optional<Move> StonesFace::place_at(const Position& position, Pixel pixel,
                                         bool /*has_side_panel*/) const {
    const std::optional<Point> point = points(position.stones().rules().size).point_at(pixel);
    return point ? std::optional(place_of(position, *point)) : std::nullopt;
}

Point StonesFace::cursor_spot(const Position& position, std::optional<Point> wanted) const {
    const rules::StonesRules& rules = position.stones().rules();
    const Point spot = wanted.value_or(rules.centre());
    return {std::clamp(spot.x, 0, rules.size - 1), std::clamp(spot.y, 0, rules.size - 1)};
}

Move StonesFace::place_of(const Position& position, Point spot) const {
    return position.stones().rules().move_at(spot);
}

Point StonesFace::spot_of(const Position& position, Move place) const {
    return position.stones().rules().point_of(place);
}

render::PointGrid QuintetteFace::points(int /*size*/) const {
    return render::quintette_layout().points;
}

render::Scene QuintetteFace::scene(const Showing& showing) const {
    return render::QuintetteView{stones_view(showing),
                                 showing.record.game.start().stones().rules().captures,
                                 pairs_of(showing.record)};
}

Rect QuintetteFace::panel_rect(const Position& /*position*/, bool /*under_portrait*/) const {
    return render::quintette_layout().panel;
}

render::PointerView QuintetteFace::thinking_pointer(const Game& game, int ticks) const {
    constexpr int ticks_a_symbol = 30;
    return {render::PointerKind::Thinking, game.ply() / 2 + ticks / ticks_a_symbol};
}

render::PointGrid GomokuFace::points(int size) const {
    return render::gomoku_layout(size).points;
}

render::Scene GomokuFace::scene(const Showing& showing) const {
    constexpr int ticks_a_frame = 10;
    const Dressing& dressing = showing.dressing;
    const bool moves =
        dressing.emblem == render::Emblem::Kaiju && dressing.mood != render::KaijuMood::Watching;
    return render::GomokuView{stones_view(showing), dressing.emblem, dressing.mood,
                              moves ? showing.motion.ticks() / ticks_a_frame : 0};
}

Rect GomokuFace::panel_rect(const Position& position, bool under_portrait) const {
    const render::GomokuLayout layout = render::gomoku_layout(position.stones().rules().size);
    const int top = under_portrait ? layout.portrait.bottom() : layout.panel.y;
    return {layout.panel.x, top, layout.panel.width, layout.panel.bottom() - top};
}

render::PointGrid points_of(const rules::StonesRules& rules) {
    return dynamic_cast<const StonesFace&>(face_of(table_of(rules.game))).points(rules.size);
}

render::PerColour<int> pairs_of(const Record& record) {
    render::PerColour<int> pairs;
    for (const Player player : rules::both_players) {
        pairs[record.colour_of(player)] = record.game.position().score()[player];
    }
    return pairs;
}

}  // namespace teahouse::app
