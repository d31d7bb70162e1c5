#include "src/app/friends/invite_dialog.h"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "src/app/friends/friends_dialogs.h"
#include "src/app/games/club/setup_dialog.h"

namespace teahouse::app {
namespace {

bool has_grid(const rules::Variant& variant) {
    return std::holds_alternative<rules::DotsGrid>(variant.options);
}

}  // namespace

Record invited_game(const ini::Settings& settings) {
    const ini::FriendsSettings& friends = settings.friends;
    if (has_grid(*rules::variant_named(friends.rule))) {
        return {.game = Game(rules::DotsPosition({friends.boxes, friends.boxes})),
                .time_control = friends.clock};
    }
    ini::ClubSettings club = settings.club;
    club.rule = friends.rule;
    club.opening = friends.opening;
    club.clock = friends.clock;
    return club_game(club);
}

InviteDialog::InviteDialog(Context& context, Action on_chosen)
    : Dialog("Invite a Friend", 440),
      context_(context),
      on_chosen_(std::move(on_chosen)),
      setup_(context.settings) {}

void InviteDialog::build(Column& column) {
    ini::FriendsSettings& setup = setup_.friends;
    add_setup_row(column, "Game", game_options());
    add_setup_row(column, "Rule", rule_options(setup.rule, [this](const rules::Variant& each) {
                      return each.game == variant().game;
                  }));
    if (has_grid(variant())) {
        add_setup_row(column, "Board", board_options());
    } else {
        add_setup_row(column, "Opening", opening_options(setup.opening, setup.rule));
    }
    add_setup_row(column, "Clock", clock_options(setup.clock, context_.settings.friends.clock));
    add_setup_row(column, "You", seat_options(setup.seat, invited_game(setup_)));
    add_value_row(
        column, "Name",
        {.label = own_name(context_, "Host"), .action = [this] { ask_for_own_name(context_); }},
        "What your friend sees you called.");
    column.rule();
    const auto choose = [this] {
        setup_.friends.opening = invited_game(setup_).opening;
        setup_.friends.name = context_.settings.friends.name;
        context_.settings.friends = setup_.friends;
        on_chosen_();
    };
    column.buttons({closing("Invite", choose), cancel_button()}, 0);
}

std::vector<SetupOption> InviteDialog::game_options() {
    constexpr rules::PerGame<std::string_view> meanings{
        {"Five in a row, with captures.", "Five in a row.", "Lines between dots."}};
    std::vector<SetupOption> options;
    options.reserve(rules::all_games.size());
    for (const GameKind game : rules::all_games) {
        options.push_back({std::string(info_of(game).title), std::string(meanings[game]),
                           variant().game == game,
                           [this, game] { setup_.friends.rule = usual_variant(game).name; }});
    }
    return options;
}

std::vector<SetupOption> InviteDialog::board_options() {
    std::vector<SetupOption> options;
    for (int side = 1; side <= std::min(rules::max_dots_width, rules::max_dots_height); ++side) {
        options.push_back({fmt::format("{0} x {0} Boxes", side),
                           fmt::format("{} edges to draw.", 2 * side * (side + 1)),
                           setup_.friends.boxes == side,
                           [this, side] { setup_.friends.boxes = side; }});
    }
    return options;
}

}  // namespace teahouse::app
