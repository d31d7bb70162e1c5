#include "src/app/games/gomoku/alternate_dialog.h"

#include <algorithm>

#include <fmt/format.h>

namespace teahouse::app {

AlternateDialog::AlternateDialog(ini::GomokuSettings& settings, Action on_chosen)
    : Dialog("Alternate Games", 340),
      settings_(settings),
      on_chosen_(std::move(on_chosen)),
      rules_(rules::gomoku_rules(settings.size, settings.row, settings.reverse)) {}

void AlternateDialog::build(Column& column) {
    Form& form = column.form();
    build_counter(column, fmt::format("{} in a row", rules_.row), rules_.row, rules::min_row,
                  rules::max_row);
    build_counter(column, fmt::format("on {0} x {0} squares", rules_.size), rules_.size, rules_.row,
                  rules::max_board_size);
    form.choice(column.take(metrics::row_height),
                render::toggle("Reverse: making the row loses", rules_.reverse),
                render::ChoiceKind::Check);
    column.gap();
    const Rect presets = column.take(metrics::button_height);
    form.button(render::share_of(presets, 0, 2),
                {.label = "Standard Game", .action = [this] { rules_ = rules::gomoku_rules(); }});
    form.button(render::share_of(presets, 1, 2),
                {.label = "Tic-Tac-Toe", .action = [this] { rules_ = rules::gomoku_rules(3, 3); }});
    column.gap();
    column.text(
        "Earth, Wind and Fire play all of these. Kaiju plays only plain five in a row, on 15 x 15 "
        "and up.");
    column.gap();
    const auto choose = [this] {
        settings_.size = rules_.size;
        settings_.row = rules_.row;
        settings_.reverse = rules_.reverse;
        on_chosen_();
    };
    column.buttons({closing("OK", choose), cancel_button()}, 0);
}

void AlternateDialog::build_counter(Column& column, const std::string& text, int& value, int least,
                                    int most) {
    constexpr int button_width = 64;
    const Rect row = column.take(metrics::button_height);
    column.gap();
    column.form().text({row.x, row.y + 3, row.width - 2 * button_width - 8, metrics::line_height},
                       text, TextStyle::Label);
    const auto step = [&](std::string label, int by) {
        const auto change = [this, &value, changed = std::clamp(value + by, least, most)] {
            value = changed;
            rules_.size = std::max(rules_.size, rules_.row);
        };
        return Command{.label = std::move(label), .action = change};
    };
    const bool is_row = &value == &rules_.row;
    column.form().button({row.right() - 2 * button_width - 4, row.y, button_width, row.height},
                         step(is_row ? "Fewer" : "Smaller", -1));
    column.form().button({row.right() - button_width, row.y, button_width, row.height},
                         step(is_row ? "More" : "Larger", 1));
}

}  // namespace teahouse::app
