#pragma once

#include <functional>
#include <string>
#include <vector>

#include "render/widgets/dialog.h"
#include "render/widgets/scrolling.h"
#include "src/app/core/vocabulary.h"

namespace teahouse::app {

/// Finished games, with some words beside the one that is selected.
class GameListDialog final : public render::Dialog {
public:
    struct Setup {
        std::string title;
        /// At least one.
        std::vector<Record> games;
        int selected = 0;
        /// What follows the date.
        std::function<std::string(const Record&)> summary;
        std::function<void(Column&, const Record&)> describe;
        std::function<void(const Record&, int row)> review;
        /// Without it there is no Open button.
        std::function<void(const Record&)> open{};
    };

    explicit GameListDialog(Setup setup);

private:
    void build(Column& column) override;
    const Record& selected_game() const { return setup_.games.at(*list_.selected); }

    Setup setup_;
    std::vector<std::string> rows_;
    render::ListState list_;
};

}  // namespace teahouse::app
