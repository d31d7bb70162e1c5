#include "src/app/board/coach_marks.h"

#include <algorithm>
#include <map>
#include <span>

#include "ai/coach/threats.h"
#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

std::span<const Move> moves_after(const Game& game, std::optional<int> ply) {
    return game.moves().subspan(std::clamp(ply.value_or(0), 0, game.ply()));
}

}  // namespace

std::vector<std::pair<Move, render::MarkKind>> verdict_marks(const Dressing& dressing) {
    std::vector<std::pair<Move, render::MarkKind>> marks;
    for (const auto& [move, kind] : {std::pair(dressing.mistake, render::MarkKind::Mistake),
                                     {dressing.better, render::MarkKind::Better}}) {
        if (move && move != rules::pass_move) {
            marks.emplace_back(*move, kind);
        }
    }
    return marks;
}

void add_coach_marks(render::StonesBoardView& view, const Record& record,
                     const ini::DisplaySettings& display, std::optional<int> numbered_from) {
    using enum render::MarkKind;
    constexpr base::EnumArray<ai::coach::ThreatKind, render::MarkKind, 4> marks{
        {Three, Four, DoubleThreat, Capturable}};
    const rules::StonesPosition& position = record.game.position().stones();
    if (display.show_threats) {
        for (const ai::coach::Threat& threat : ai::coach::find_threats(position)) {
            for (const Point point : threat.points) {
                view.marks.push_back({point, marks[threat.kind], record.colour_of(threat.owner)});
            }
        }
    }
    if (display.number_stones || numbered_from) {
        // A point that was captured and played again has its later number.
        std::map<Move, int> numbers;
        for (int ply = 0; const Move move : moves_after(record.game, numbered_from)) {
            numbers[move] = ++ply;
        }
        for (const auto& [move, number] : numbers) {
            if (move != rules::pass_move && view.stones[move.index]) {
                view.marks.push_back(
                    {.point = position.rules().point_of(move), .label = std::to_string(number)});
            }
        }
    }
}

void add_coach_marks(render::DotsBoardView& view, const Game& game,
                     const ini::DisplaySettings& display, std::optional<int> numbered_from) {
    if (display.show_threats) {
        ai::coach::ChainSurvey survey = ai::coach::survey_chains(game.position().dots());
        view.safe_edges = std::move(survey.safe_edges);
        for (ai::coach::Chain& chain : survey.chains) {
            view.chains.push_back({std::move(chain.boxes), chain.loop});
        }
    }
    if (display.number_stones || numbered_from) {
        for (int ply = 0; const Move move : moves_after(game, numbered_from)) {
            view.marks.push_back({.edge = move, .label = std::to_string(++ply)});
        }
    }
}

void list_threats(Column& column, const Record& record) {
    for (const std::string& line :
         ai::coach::describe_threats(record.game.position(), side_names(record))) {
        column.text(line);
        column.gap(3);
    }
}

}  // namespace teahouse::app
