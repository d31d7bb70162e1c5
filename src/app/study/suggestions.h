#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/analysis.h"
#include "render/study_view.h"
#include "src/app/core/vocabulary.h"
#include "src/storage/explorer.h"

/// The engine's lines and the explorer's moves, in the one form that the panel and the board show.
namespace teahouse::app {

struct Suggestion {
    std::vector<Move> line{};
    std::string name{};
    /// From 0 to 1, for the side to move.
    std::optional<double> share{};
    std::string verdict{};
    std::string detail{};
    /// For its place on the board.
    render::PlaceMark counter{};
};

/// An outside engine's line has no verdict.
std::vector<Suggestion> suggestions_of(const Position& position, const ai::Analysis& analysis,
                                       bool has_verdicts);
std::vector<Suggestion> suggestions_of(const Record& record,
                                       const std::vector<storage::Continuation>& next);

/// The exact value of each edge that has one, and the regions.
void add_dots_findings(render::StudyView& view, const Position& position,
                       const ai::Analysis& analysis);
/// Unless the place has a mark already, or is a pass.
void add_where_free(render::StudyView& view, render::PlaceMark mark);
/// Numbers the moves of `game` that come after `ply`.
void number_line(render::StudyView& view, const Game& game, int ply);

}  // namespace teahouse::app
