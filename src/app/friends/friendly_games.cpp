#include "src/app/friends/friendly_games.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "src/app/coach/review_screen.h"
#include "src/app/core/captions.h"
#include "src/app/dialogs/game_list_dialog.h"
#include "src/app/games/clock_choices.h"
#include "src/app/games/club/prompts.h"
#include "src/app/ladder/past_games_dialog.h"

namespace teahouse::app {
namespace {

/// The number of the side that this program played.
constexpr std::string_view own_side_tag = "own";

Player own_side_in(const Record& record) {
    const auto own = record.tags.find(own_side_tag);
    return own != record.tags.end() && own->second == "2" ? Player::Two : Player::One;
}

std::string summary_of_friendly_game(const Record& record) {
    const std::optional<Player> winner = winner_of(ending_of(record)->result);
    const Player own = own_side_in(record);
    return fmt::format("{} {} at {}",
                       !winner         ? "Drew with"
                       : winner == own ? "Beat"
                                       : "Lost to",
                       seat_name(record, opponent(own)), variant_of(record.game.start()).title);
}

std::vector<Record> finished_friendly_games(Context& context) {
    std::vector<Record> games = context.storage.load_friendly_games();
    std::erase_if(games, [](const Record& record) { return !ending_of(record); });
    return games;
}

void describe_friendly_game(Column& column, const Record& record) {
    column.text(turn_text(record), TextStyle::Label);
    column.text(ending_words(record));
    column.gap();
    for (const Player player : rules::both_players) {
        column.text(fmt::format("{}: {}", side_name(record, player), seat_name(record, player)));
    }
    column.gap();
    column.text(fmt::format("Moves: {}", record.game.ply()));
    column.text(title_of(record.time_control));
    if (record.opening != rules::Opening::Free) {
        column.text(fmt::format("The {} opening", info_of(record.opening).title));
    }
}

void list_friendly_games(Context& context, int selected) {
    const auto review = [&context](const Record& game, int row) {
        review_friendly_game(context, game, [&context, row] {
            context.host.end_visit();
            list_friendly_games(context, row);
        });
    };
    const auto open = [&context](const Record& game) {
        context.host.adopt({.record = game}, std::nullopt);
    };
    if (std::vector<Record> games = finished_friendly_games(context); !games.empty()) {
        context.host.show(std::make_unique<GameListDialog>(
            GameListDialog::Setup{.title = "Past Games with Friends",
                                  .games = std::move(games),
                                  .selected = selected,
                                  .summary = summary_of_friendly_game,
                                  .describe = describe_friendly_game,
                                  .review = review,
                                  .open = open}));
    }
}

}  // namespace

void keep_friendly_game(storage::Storage& storage, Record record, Player own_side) {
    if (record.game.ply() > 0) {
        record.tags.insert_or_assign("event", "A game with a friend");
        record.tags.emplace(own_side_tag, std::to_string(number_of(own_side)));
        storage.keep_friendly_game(std::move(record));
    }
}

Table friendly_table_of(const Record& record) {
    return can_sit_at_club(record) ? Table::Club : table_of(record.game.kind());
}

void review_friendly_game(Context& context, const Record& record, Action back) {
    const auto try_again =
        [&context, bare = Record{.game = record.game, .first_colour = record.first_colour}](
            int ply, Player side) {
            Record practice = bare;
            practice.game.go_to(ply);
            practice.game.forget_undone();
            practice.controllers[opponent(side)] = Controller::Computer;
            context.host.adopt({.record = std::move(practice)}, std::nullopt);
        };
    auto review = std::make_unique<ReviewScreen>(context, friendly_table_of(record), record, false,
                                                 try_again);
    review->return_by(std::move(back));
    context.host.visit(std::move(review));
}

void choose_past_games(Context& context) {
    const auto of_ladder = [&context] {
        show_past_games(context, [&context] { context.host.end_visit(); });
    };
    if (finished_friendly_games(context).empty()) {
        return of_ladder();
    }
    const auto with_friends = [&context] { list_friendly_games(context, 0); };
    if (context.storage.ladder().climbers.empty()) {
        return with_friends();
    }
    context.host.show(
        std::make_unique<render::MessageBox>("Past Games", "Which ones?",
                                             Menu{{.label = "On the Ladder", .action = of_ladder},
                                                  {.label = "With Friends", .action = with_friends},
                                                  {.label = "Cancel"}}));
}

}  // namespace teahouse::app
