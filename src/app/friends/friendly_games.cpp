#include "src/app/friends/friendly_games.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "render/widgets/scrolling.h"
#include "src/app/coach/review_screen.h"
#include "src/app/core/captions.h"
#include "src/app/games/clock_choices.h"
#include "src/app/games/club/prompts.h"
#include "src/app/ladder/past_games_dialog.h"
#include "src/base/encoding.h"

namespace teahouse::app {
namespace {

/// The number of the side that this program played.
constexpr std::string_view own_side_tag = "own";

std::string tag_in(const Record& record, std::string_view tag) {
    const auto found = record.tags.find(tag);
    return found == record.tags.end() ? "" : base::excerpt(found->second);
}

Player own_side_in(const Record& record) {
    return tag_in(record, own_side_tag) == "2" ? Player::Two : Player::One;
}

std::string friendly_game_row(const Record& record) {
    const std::optional<Player> winner = winner_of(ending_of(record)->result);
    const Player own = own_side_in(record);
    return fmt::format("{}   {} {} at {}", tag_in(record, "date"),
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

class FriendlyGamesDialog final : public render::Dialog {
public:
    FriendlyGamesDialog(Context& context, std::vector<Record> games, int selected)
        : Dialog("Past Games with Friends", 560),
          context_(context),
          games_(std::move(games)),
          list_{.selected = selected} {
        std::ranges::transform(games_, std::back_inserter(rows_), friendly_game_row);
    }

private:
    void build(Column& column) override {
        constexpr int side_width = 160;
        const Rect room = column.take(render::list_height(12));
        Form& form = column.form();
        form.focus_next();
        add_list(form, {room.x, room.y, room.width - side_width - 8, room.height}, list_,
                 {.rows = rows_, .on_choose = [this](int /*row*/) { review(); }});
        Column side(form, {room.right() - side_width, room.y, side_width, room.height});
        describe(side, games_.at(*list_.selected));
        column.gap(8);
        const auto open = [this] {
            context_.host.adopt({.record = games_.at(*list_.selected)}, std::nullopt);
        };
        column.buttons({{.label = "Review", .action = [this] { review(); }},
                        {.label = "Open", .action = open},
                        cancel_button("Done")});
    }

    static void describe(Column& column, const Record& record) {
        column.text(turn_text(record), TextStyle::Label);
        column.text(ending_words(record));
        column.gap();
        for (const Player player : rules::both_players) {
            column.text(
                fmt::format("{}: {}", side_name(record, player), seat_name(record, player)));
        }
        column.gap();
        column.text(fmt::format("Moves: {}", record.game.ply()));
        column.text(title_of(record.time_control));
        if (record.opening != rules::Opening::Free) {
            column.text(fmt::format("The {} opening", info_of(record.opening).title));
        }
    }

    void review() {
        review_friendly_game(
            context_, games_.at(*list_.selected),
            [&context = context_, games = games_, row = *list_.selected] {
                context.host.end_visit();
                context.host.show(std::make_unique<FriendlyGamesDialog>(context, games, row));
            });
    }

    Context& context_;
    std::vector<Record> games_;
    std::vector<std::string> rows_;
    render::ListState list_;
};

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
    const auto try_again = [&context, game = record.game](int ply, Player side) {
        Record practice{.game = game};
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
    std::vector<Record> games = finished_friendly_games(context);
    if (games.empty()) {
        return of_ladder();
    }
    const auto with_friends = [&context, games = std::move(games)] {
        context.host.show(std::make_unique<FriendlyGamesDialog>(context, games, 0));
    };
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
