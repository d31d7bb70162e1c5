// What hangs and stands in the puzzle room.
#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "ai/coach/puzzle_draws.h"
#include "rules/notation.h"
#include "src/app/coach/puzzle_room.h"

namespace teahouse::app {
namespace {

constexpr Rect puzzle_top_row{14, 5, 612, 26};
constexpr Rect shelves_plate{12, 48, 116, 266};
constexpr Rect rack_rect{148, 54, 320, 261};
constexpr Rect preview_plate{488, 48, 140, 266};
constexpr Rect daily_plate{12, 328, 340, 126};
constexpr Rect rush_plate{362, 328, 266, 126};
constexpr int tablet_side = 32;
constexpr int tablet_height = 29;
/// Higher than a dialog's, for a finger.
constexpr int room_button_height = 28;

std::string streak_text(const storage::PuzzleDiary& diary, storage::Day today) {
    const int streak = diary.streak(today);
    const int longest = diary.longest_streak();
    if (streak == 0 && longest == 0) {
        return "Solve one every day for a streak.";
    }
    return fmt::format("Streak: {} {}. Longest: {}.", streak, streak == 1 ? "day" : "days",
                       longest);
}

}  // namespace

/// A form of its own, since its controls take the keys. They are added in the order of Spot.
Form PuzzleRoom::panel() {
    Form form(context().art.skin(skin()), state_);
    build_shelves(form);
    build_rack(form);
    build_daily(form);
    build_rush(form);
    build_top_row(form);
    build_preview(form);
    return form;
}

std::optional<int> PuzzleRoom::tablet_at(Pixel pixel) const {
    const Pixel offset = pixel - rack_rect.origin();
    const int index = selected_ / tablets_a_page * tablets_a_page +
                      offset.y / tablet_height * rack_columns + offset.x / tablet_side;
    return rack_rect.contains(pixel) && index < rack_size() ? std::optional(index) : std::nullopt;
}

void PuzzleRoom::build_shelves(Form& form) {
    form.show({shelves_plate, look::Surface::Plate});
    Column column(form, shelves_plate.inset(6));
    for (const PuzzleShelf shelf : all_shelves) {
        const Rect row =
            column.take(shelves_plate.height / static_cast<int>(all_shelves.size()) - 2);
        const auto open = [this, shelf] {
            choose_shelf(shelf);
            if (!rack().empty()) {
                focus(Spot::Rack);
            }
        };
        const render::ControlState state = form.add({.rect = row, .activate = open});
        form.show(
            {{row.x, row.y + 2, row.width, metrics::row_height},
             look::Choice{std::string(title_of(shelf)), render::ChoiceKind::Radio, shelf == shelf_},
             state});
        const bool has_news = shelf == PuzzleShelf::Own && !unread_games().empty();
        form.text({row.x + metrics::choice_gutter, row.y + 21, row.width - metrics::choice_gutter,
                   metrics::line_height},
                  has_news ? fmt::format("{} new", unread_games().size())
                  : shelves_[shelf].empty()
                      ? "None"
                      : fmt::format("{} of {}", count_solved(shelf), shelves_[shelf].size()));
    }
}

void PuzzleRoom::build_rack(Form& form) {
    const auto is_off_tablets = [this](const Input& input) {
        const std::optional<Pixel> at = pointer_of(input);
        return at && !tablet_at(*at);
    };
    const render::ControlState state = form.add(
        {.rect = rack_rect, .activate = [this] { play_selected(); }, .handle = is_off_tablets});
    const int first = selected_ / tablets_a_page * tablets_a_page;
    for (int place = 0; place < std::min(tablets_a_page, rack_size() - first); ++place) {
        const int index = first + place;
        form.show({{rack_rect.x + place % rack_columns * tablet_side,
                    rack_rect.y + place / rack_columns * tablet_height, tablet_side, tablet_height},
                   render::TabletView{std::to_string(index + 1), is_solved(rack()[index]),
                                      state.focused && index == selected_}});
    }
    if (rack().empty()) {
        const Rect note{rack_rect.x + 30, rack_rect.y + 74, rack_rect.width - 60, 82};
        form.show({note, look::Surface::Plate});
        Column(form, note.inset(10)).text(note_on_empty_rack());
    }
}

std::string PuzzleRoom::note_on_empty_rack() const {
    if (shelf_ != PuzzleShelf::Own) {
        return "This game has none of these. The other three have.";
    }
    if (!unread_games().empty()) {
        return "The coach is looking through the games that you lost...";
    }
    return has_searched_
               ? "The coach has looked through what you lost, but no single move there "
                 "makes a fair puzzle. Play on, and look again!"
               : "When you lose to the computer, at a table or on the ladder, the coach "
                 "looks for a win or a defence that you missed. What it finds hangs here.";
}

void PuzzleRoom::build_daily(Form& form) {
    constexpr int days_shown = 7;
    form.show({daily_plate, look::Surface::Plate});
    Column column(form, daily_plate.inset(8));
    column.text("Today's Puzzle", TextStyle::Heading);
    const bool is_done = diary().dailies.contains(today_);
    column.text(
        fmt::format("{}: {}", day_text(today_), rules::title_of(ai::coach::daily_game(today_))),
        TextStyle::Label);
    column.gap(4);
    column.text(is_done ? "Solved. There is a new one tomorrow." : "The same for everyone today.");
    column.text(streak_text(diary(), today_));
    const Rect row = column.take_from_bottom(tablet_height);
    for (int place = 0; place < days_shown; ++place) {
        const storage::Day day = today_ - std::chrono::days(days_shown - 1 - place);
        const auto number = static_cast<unsigned>(std::chrono::year_month_day(day).day());
        form.show({{row.x + place * tablet_side, row.y, tablet_side, tablet_height},
                   render::TabletView{std::to_string(number), diary().dailies.contains(day)}});
    }
    const int left = row.x + days_shown * tablet_side + 6;
    form.button({left, row.bottom() - room_button_height, row.right() - left, room_button_height},
                daily_command(is_done ? "Look Again" : "Solve It"));
}

void PuzzleRoom::build_rush(Form& form) {
    form.show({rush_plate, look::Surface::Plate});
    Column column(form, rush_plate.inset(8));
    column.text("Three-Minute Rush", TextStyle::Heading);
    const auto scores = diary().best_rushes(variant_at(table_));
    column.text(scores.empty() ? fmt::format("{}: no score yet", short_title_of(table_))
                               : fmt::format("{}: best {}, by {}", short_title_of(table_),
                                             scores.front().solved, scores.front().initials),
                TextStyle::Label);
    column.gap(4);
    column.text("Find the first move of as many puzzles as you can. They get harder.");
    const Rect row = column.take_from_bottom(room_button_height);
    form.button(render::share_of(row, 0, 2), rush_command("Rush!"));
    form.button(render::share_of(row, 1, 2), best_scores_command("Best Scores"));
}

void PuzzleRoom::build_top_row(Form& form) {
    constexpr int title_width = 110;
    constexpr int back_width = 66;
    constexpr int tables = static_cast<int>(Spot::Back) - static_cast<int>(Spot::FirstGame);
    Rect row = puzzle_top_row;
    row.width -= back_width + 10;
    form.show({row, look::Surface::Plate});
    form.text({row.x + 8, row.y + 2, title_width, metrics::heading_height}, "Puzzles",
              TextStyle::Heading);
    const Rect games{row.x + title_width + 10, row.y + 2, row.width - title_width - 14,
                     row.height - 4};
    for (int index = 0; index < tables; ++index) {
        form.choice(render::share_of(games, index, tables),
                    table_command(static_cast<Table>(index)), render::ChoiceKind::Radio);
    }
    form.button({puzzle_top_row.right() - back_width, row.y, back_width, row.height},
                back_command("Back"));
}

void PuzzleRoom::build_preview(Form& form) {
    if (rack().empty()) {
        return;
    }
    form.show({preview_plate, look::Surface::Plate});
    Column column(form, preview_plate.inset(7));
    const Puzzle& puzzle = rack()[selected_];
    form.show({column.take(column.rest().width), miniature_of(puzzle)});
    column.gap();
    if (rack_size() > tablets_a_page) {
        const auto turn_page = [this] {
            const int next = (selected_ / tablets_a_page + 1) * tablets_a_page;
            selected_ = next < rack_size() ? next : 0;
        };
        const Rect rect = column.take_from_bottom(metrics::button_height);
        form.show({rect, look::Button{"More Tablets"},
                   form.add({.rect = rect, .activate = turn_page, .focusable = false})});
    }
    column.text(puzzle.title, TextStyle::Label);
    column.gap(4);
    column.text(task_of(puzzle));
    column.gap(4);
    column.text(is_solved(puzzle) ? "You have solved it." : standard_of(puzzle));
}

}  // namespace teahouse::app
