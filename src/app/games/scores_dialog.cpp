#include "src/app/games/scores_dialog.h"

#include <array>

#include "src/app/games/scorer.h"

namespace teahouse::app {
namespace {

void add_table_row(Column& column, std::string_view name, const std::array<std::string, 3>& cells,
                   TextStyle style) {
    constexpr int cell_width = 60;
    const Rect row = column.take(metrics::row_height);
    int x = row.right() - cell_width * static_cast<int>(cells.size());
    column.form().text({row.x, row.y, x - row.x, metrics::line_height}, name, style);
    for (const std::string& cell : cells) {
        column.form().centred_text({x, row.y, cell_width, metrics::line_height}, cell, style);
        x += cell_width;
    }
}

}  // namespace

void ScoresDialog::build(Column& column) {
    const auto add_tally = [&](std::string_view title, storage::Tally tally) {
        add_table_row(
            column, title,
            {std::to_string(tally.wins), std::to_string(tally.losses), std::to_string(tally.draws)},
            TextStyle::Body);
    };
    column.text("This series", TextStyle::Label);
    column.text(series_.text());
    column.rule();
    if (const std::string other = other_rules_of(start_); !other.empty()) {
        column.text("At " + other + ", which has a record of its own");
    }
    add_table_row(column, "You against", {"Won", "Lost", "Drawn"}, TextStyle::Label);
    for (const ai::LevelInfo& level : ai::levels_of(start_.kind())) {
        add_tally(level.title, storage_.scores().against(score_name(level.name, start_)));
    }
    if (const storage::Tally custom = storage_.scores().against(score_name("custom", start_));
        custom.games() > 0) {
        add_tally("Your own settings", custom);
    }
    column.gap();
    column.buttons(
        {{.label = "New Series", .action = [this] { series_.reset(); }, .enabled = may_reset_},
         cancel_button("OK")},
        1);
}

}  // namespace teahouse::app
