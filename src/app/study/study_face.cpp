#include "src/app/study/study_face.h"

#include <algorithm>
#include <utility>
#include <variant>

namespace teahouse::app {
namespace {

using render::StudyLayout;

/// It has coordinates, and shows all that the rules say.
const BoardFace& plain_face(const Position& position) {
    return face_of(rules::PerFamily<Table>{{Table::Club, Table::Dots}}[position.family()]);
}

std::optional<Move> study_place_at(const rules::StonesPosition& board, Pixel pixel) {
    const std::optional<Point> point = StudyLayout::points(board.rules().size).point_at(pixel);
    return point ? std::optional(board.rules().move_at(*point)) : std::nullopt;
}

std::optional<Move> study_place_at(const rules::DotsPosition& board, Pixel pixel) {
    constexpr int margin = 14;
    const render::DotGrid dots = StudyLayout::dots(board.grid());
    const auto distance = [&](Move edge) {
        const Pixel way = dots.middle_of(edge) - pixel;
        return way.x * way.x + way.y * way.y;
    };
    if (!dots.rect().inset(-margin).contains(pixel)) {
        return std::nullopt;
    }
    return std::ranges::min(Position(board.emptied()).legal_moves(), {}, distance);
}

class StudyFace final : public BoardFace {
public:
    render::Scene scene(const Showing& showing) const override { return study_view(showing); }

    Rect panel_rect(const Position& /*position*/, bool /*under_portrait*/) const override {
        return StudyLayout::panel;
    }

    std::optional<Move> place_at(const Position& position, Pixel pixel,
                                 bool /*has_side_panel*/) const override {
        return position.visit([&](const auto& board) { return study_place_at(board, pixel); });
    }

    Point cursor_spot(const Position& position, std::optional<Point> wanted) const override {
        return plain_face(position).cursor_spot(position, wanted);
    }

    Move place_of(const Position& position, Point spot) const override {
        return plain_face(position).place_of(position, spot);
    }

    Point spot_of(const Position& position, Move place) const override {
        return plain_face(position).spot_of(position, place);
    }
};

}  // namespace

const BoardFace& study_face() {
    static constexpr StudyFace face;
    return face;
}

render::StudyView study_view(const Showing& showing) {
    render::Scene plain = plain_face(showing.record.game.position()).scene(showing);
    render::StudyView view{.first_colour = showing.record.first_colour};
    if (auto* const club = std::get_if<render::ClubView>(&plain)) {
        view.board = std::move(*club);
    } else {
        view.board = std::get<render::DotsView>(std::move(plain)).board;
    }
    return view;
}

render::StudyView still_view(const Record& record, const ini::DisplaySettings& display) {
    return study_view({record, Motion(record), {.coordinates = true}, display});
}

void add_marks(render::StudyView& view, const rules::Annotation& annotation) {
    for (const rules::Mark& mark : annotation.marks) {
        view.marks.push_back(
            {mark.place, static_cast<render::PlaceMark::Kind>(mark.shape), mark.label});
    }
}

}  // namespace teahouse::app
