#pragma once

#include <utility>

#include "render/widgets/dialog.h"
#include "src/app/games/series.h"

namespace teahouse::app {

/// The series, and the player's record against each level under the rules of `start`.
class ScoresDialog final : public render::Dialog {
public:
    ScoresDialog(const storage::Storage& storage, Position start, Series& series,
                 bool may_reset = true)
        : Dialog("Scores", 360),
          storage_(storage),
          start_(std::move(start)),
          series_(series),
          may_reset_(may_reset) {}

private:
    void build(Column& column) override;

    const storage::Storage& storage_;
    Position start_;
    Series& series_;
    bool may_reset_;
};

}  // namespace teahouse::app
