#include "src/app/coach/puzzle_room.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "ai/coach/puzzle_answers.h"
#include "ai/coach/puzzle_draws.h"
#include "ai/coach/puzzle_file.h"
#include "render/widgets/dialog.h"
#include "src/app/coach/puzzle_rush.h"
#include "src/app/coach/puzzle_screen.h"
#include "src/app/commands/common_commands.h"

namespace teahouse::app {
namespace {

constexpr std::array puzzle_tables{Table::Quintette, Table::Gomoku, Table::Dots, Table::Club};

constexpr std::string_view puzzle_room_rules =
    "Each tablet is a puzzle, and turns red once it is solved. Start with the lessons.\n \nIn most "
    "you win by force, and any move that keeps the win is right. In a defence, every move but one "
    "loses.\n \nMy Games has the chances that you missed in games that you lost to the "
    "computer.\n \nToday's puzzle is the same for everyone. Solve one every day for a streak.";

}  // namespace

void visit_puzzle_room(Context& context) {
    const auto count_solved = [&](Table table) {
        return std::ranges::count_if(context.storage.solved_puzzles(), [&](const std::string& id) {
            return id.starts_with(ai::coach::puzzle_set_of(variant_at(table)));
        });
    };
    context.host.visit(
        std::make_unique<PuzzleRoom>(context, std::ranges::max(puzzle_tables, {}, count_solved)));
}

PuzzleRoom::PuzzleRoom(Context& context, Table table, std::string_view id, Spot spot)
    : Screen(context) {
    choose_table(table);
    for (const PuzzleShelf shelf : all_shelves) {
        const std::vector<Puzzle>& puzzles = shelves_[shelf];
        if (const auto found = std::ranges::find(puzzles, id, &Puzzle::id);
            found != puzzles.end()) {
            shelf_ = shelf;
            selected_ = static_cast<int>(found - puzzles.begin());
        }
    }
    focus(spot);
}

Menu PuzzleRoom::commands() {
    Menu menu;
    for (const Table table : puzzle_tables) {
        menu.push_back(table_command(table));
    }
    const auto explain = [this] {
        host().show(
            std::make_unique<render::MessageBox>("Puzzles", std::string(puzzle_room_rules)));
    };
    return visitor_table(context(), *this, table_, "",
                         menu + Menu{separator(),
                                     daily_command("Today's Puzzle"),
                                     rush_command("Three-Minute Rush"),
                                     best_scores_command("Best Scores..."),
                                     {.label = "How Puzzles Work...", .action = explain},
                                     back_command("Back to the Hall")});
}

void PuzzleRoom::build_panel(Form& form) {
    form.show_form(panel());
}

bool PuzzleRoom::handle(const Input& input) {
    if (const auto* const press = std::get_if<KeyPress>(&input);
        press != nullptr && press->arrow()) {
        steer(*press->arrow());
        return true;
    }
    const std::optional<Pixel> at = pointer_of(input);
    if (const std::optional<int> tablet = at ? tablet_at(*at) : std::nullopt) {
        selected_ = *tablet;
        focus(Spot::Rack);
    }
    return panel().handle(input);
}

void PuzzleRoom::tick(bool /*covered*/) {
    ticks_ = (ticks_ + 1) % (10 * ticks_per_second);
    if (ticks_ == 0) {
        today_ = storage::today();
    }
    look_through_lost_games();
}

bool PuzzleRoom::is_solved(const Puzzle& puzzle) const {
    return context().storage.solved_puzzles().contains(puzzle.id);
}

int PuzzleRoom::count_solved(PuzzleShelf shelf) const {
    return static_cast<int>(std::ranges::count_if(
        shelves_[shelf], [this](const Puzzle& puzzle) { return is_solved(puzzle); }));
}

std::vector<const storage::LostGame*> PuzzleRoom::unread_games() const {
    std::vector<const storage::LostGame*> games;
    for (const storage::LostGame& lost : diary().lost_games) {
        if (puzzle_table_of(lost.start) == table_) {
            games.insert(games.begin(), &lost);
        }
    }
    return games;
}

void PuzzleRoom::choose_table(Table table) {
    table_ = table;
    has_searched_ = false;
    shelves_ = shelves_of(table, diary());
    const auto is_unfinished = [this](PuzzleShelf shelf) {
        return count_solved(shelf) < std::ssize(shelves_[shelf]);
    };
    const auto unfinished = std::ranges::find_if(all_shelves, is_unfinished) - all_shelves.begin();
    choose_shelf(unfinished < std::ssize(all_shelves) ? all_shelves[unfinished]
                                                      : PuzzleShelf::Lessons);
}

void PuzzleRoom::choose_shelf(PuzzleShelf shelf) {
    shelf_ = shelf;
    const auto unsolved = std::ranges::find_if_not(
        rack(), [this](const Puzzle& puzzle) { return is_solved(puzzle); });
    selected_ = unsolved == rack().end() ? 0 : static_cast<int>(unsolved - rack().begin());
}

/// The rack is in the middle, and every edge of it leads to what lies that way.
void PuzzleRoom::steer(Pixel way) {
    const auto spot = static_cast<Spot>(*state_.focus);
    if (spot < Spot::Rack) {
        steer_among_shelves(way);
    } else if (spot == Spot::Rack) {
        steer_on_rack(way);
    } else if (spot >= Spot::FirstGame) {
        steer_along_top(way);
    } else if (way.y < 0) {
        rack().empty() ? focus(Spot::FirstShelf, static_cast<int>(shelf_)) : focus(Spot::Rack);
    } else {
        state_.focus = std::clamp(*state_.focus + way.x, static_cast<int>(Spot::Daily),
                                  static_cast<int>(Spot::BestScores));
    }
}

void PuzzleRoom::steer_among_shelves(Pixel way) {
    const int row = *state_.focus + way.y;
    if (row < 0) {
        focus(Spot::FirstGame, static_cast<int>(table_));
    } else if (row == std::ssize(all_shelves)) {
        focus(Spot::Daily);
    } else if (way.y != 0) {
        choose_shelf(all_shelves[row]);
        focus(Spot::FirstShelf, row);
    } else if (way.x > 0 && !rack().empty()) {
        focus(Spot::Rack);
    }
}

void PuzzleRoom::steer_on_rack(Pixel way) {
    const int row = selected_ / rack_columns + way.y;
    if (way.x < 0 && selected_ % rack_columns == 0) {
        focus(Spot::FirstShelf, static_cast<int>(shelf_));
    } else if (row < 0) {
        focus(Spot::FirstGame, static_cast<int>(table_));
    } else if (row * rack_columns >= rack_size()) {
        focus(Spot::Daily);
    } else {
        selected_ = std::min(selected_ + way.x + way.y * rack_columns, rack_size() - 1);
    }
}

void PuzzleRoom::steer_along_top(Pixel way) {
    const int last = static_cast<int>(puzzle_tables.size());
    const int place =
        std::clamp(*state_.focus - static_cast<int>(Spot::FirstGame) + way.x, 0, last);
    if (way.y > 0) {
        rack().empty() ? focus(Spot::FirstShelf, static_cast<int>(shelf_)) : focus(Spot::Rack);
        return;
    }
    focus(Spot::FirstGame, place);
    if (place < last && puzzle_tables[place] != table_) {
        choose_table(puzzle_tables[place]);
    }
}

/// Only while their shelf is on show, so that the room is idle otherwise.
void PuzzleRoom::look_through_lost_games() {
    if (search_ && search_->chances.ready()) {
        context().storage.edit_puzzle_diary(
            [lost = search_->lost, chances = search_->chances.take()](storage::PuzzleDiary& diary) {
                diary.add_chances(lost, chances);
            });
        search_.reset();
        has_searched_ = true;
        shelves_ = shelves_of(table_, diary());
    }
    if (search_ || shelf_ != PuzzleShelf::Own) {
        return;
    }
    if (const std::vector<const storage::LostGame*> games = unread_games(); !games.empty()) {
        const storage::LostGame& lost = *games.back();
        const ai::Limits limits{.nodes = ai::coach::nodes_a_puzzle_proof};
        search_.emplace(Search{
            lost, context().worker.ask(ai::ChancesRequest{lost.game(), lost.loser, limits})});
    }
}

void PuzzleRoom::play_selected() {
    if (rack().empty()) {
        return;
    }
    const auto come_back = [&context = context(), table = table_](const Puzzle& last) {
        context.host.visit(std::make_unique<PuzzleRoom>(context, table, last.id));
    };
    host().visit(std::make_unique<PuzzleScreen>(
        context(), room_table_of(rack()[selected_].position), rack(), selected_,
        PuzzleOccasion{.heading = std::string(title_of(shelf_)) + ':', .way_back = come_back}));
}

void PuzzleRoom::play_daily() {
    const std::vector<Puzzle> book =
        ai::coach::load_puzzle_book(rules::usual_variant(ai::coach::daily_game(today_)));
    const Puzzle& puzzle = ai::coach::daily_puzzle(book, today_);
    const auto come_back = [&context = context(), table = table_](const Puzzle& /*last*/) {
        context.host.visit(std::make_unique<PuzzleRoom>(context, table, "", Spot::Daily));
    };
    host().visit(std::make_unique<PuzzleScreen>(
        context(), room_table_of(puzzle.position), std::vector{puzzle}, 0,
        PuzzleOccasion{.day = today_, .way_back = come_back}));
}

Command PuzzleRoom::table_command(Table table) {
    return {.label = std::string(short_title_of(table)),
            .action = [this, table] { choose_table(table); },
            .keys = {plain(static_cast<char>('1' + static_cast<int>(table)))},
            .checked = table == table_};
}

Command PuzzleRoom::daily_command(std::string label) {
    return {.label = std::move(label), .action = [this] { play_daily(); }, .keys = {plain('t')}};
}

Command PuzzleRoom::rush_command(std::string label) {
    return {.label = std::move(label),
            .action = [this] { host().visit(std::make_unique<RushScreen>(context(), table_)); },
            .keys = {plain('r')}};
}

Command PuzzleRoom::best_scores_command(std::string label) {
    return {.label = std::move(label),
            .action = [this] { show_rush_scores(context(), table_); },
            .keys = {plain('b')}};
}

Command PuzzleRoom::back_command(std::string label) {
    return {.label = std::move(label),
            .action = [this] { host().end_visit(); },
            .keys = {{Key::Escape}}};
}

}  // namespace teahouse::app
