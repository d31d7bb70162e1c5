// The table of the best rushes.
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "src/app/coach/puzzle_rush.h"

namespace teahouse::app {
namespace {

class RushScoresDialog final : public render::Dialog {
public:
    RushScoresDialog(Table table, std::span<const storage::RushScore> scores,
                     std::optional<int> lit_row)
        : Dialog(fmt::format("Best Rushes: {}", short_title_of(table)), 340),
          scores_(scores.begin(), scores.end()),
          lit_row_(lit_row) {}

private:
    void build(Column& column) override {
        add_row(column, {"", "Who", "Solved", "When"}, false);
        column.rule();
        for (int row = 0; row < storage::most_rush_scores; ++row) {
            Cells cells{fmt::format("{}.", row + 1), "---"};
            if (row < std::ssize(scores_)) {
                const storage::RushScore& score = scores_[row];
                cells = {cells[0], score.initials, std::to_string(score.solved),
                         storage::format_day(score.day)};
            }
            add_row(column, cells, row == lit_row_);
        }
        column.gap(8);
        column.buttons({cancel_button("OK")}, 0);
    }

    using Cells = std::array<std::string, 4>;

    static void add_row(Column& column, const Cells& cells, bool is_lit) {
        constexpr std::array widths{44, 84, 76, 100};
        Rect cell = column.take(metrics::row_height);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            cell.x += index == 0 ? 0 : cell.width;
            cell.width = widths[index];
            column.form().show({cell, look::ListRow{cells[index]}, {.focused = is_lit}});
        }
    }

    std::vector<storage::RushScore> scores_;
    std::optional<int> lit_row_;
};

}  // namespace

void show_rush_scores(Context& context, Table table, std::optional<int> lit_row) {
    context.host.show(std::make_unique<RushScoresDialog>(
        table, context.storage.puzzle_diary().best_rushes(variant_at(table)), lit_row));
}

}  // namespace teahouse::app
