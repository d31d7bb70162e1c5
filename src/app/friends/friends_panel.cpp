// What stands beside the board at a friend's table.
#include <algorithm>
#include <chrono>
#include <utility>

#include "src/app/board/club_face.h"
#include "src/app/core/clocks.h"
#include "src/app/friends/friends_screen.h"
#include "src/app/friends/table_words.h"
#include "src/app/games/panel_parts.h"

namespace teahouse::app {
namespace {

Command relabelled(Command command, std::string label) {
    command.label = std::move(label);
    return command;
}

}  // namespace

void FriendsScreen::build_panel(Form& form) {
    form.show_form(panel());
    if (finale_) {
        finale_->build(form, {});
    }
}

/// A form of its own, since its buttons take the keys when the board has no use for them.
Form FriendsScreen::panel() {
    Form form(context().art.skin(skin()), panel_state_);
    if (!board_) {
        build_absence(form);
        return form;
    }
    Column desk(form, board_->panel_rect(false));
    build_seats(desk);
    const std::string title(variant_of(seat_->referee().position()).title);
    Column column(form, show_window(form, desk.rest(), title, 3));
    build_buttons(column);
    build_words(column);
    build_move_list(column);
    return form;
}

void FriendsScreen::build_absence(Form& form) {
    constexpr Rect window{130, 160, 380, 150};
    const Prompt prompt = prompt_of(*seat_);
    Column column(form, show_window(form, window, prompt.heading, 10));
    Column foot(form, column.take_from_bottom(metrics::button_height));
    Command retry = retry_command();
    retry.enabled = seat_->is_closed();
    foot.buttons({leave_command("Leave"), retry}, 0);
    column.text(prompt.text);
}

/// Sides that have no colours have their signs in the scene.
void FriendsScreen::build_seats(Column& column) const {
    using namespace std::chrono_literals;
    if (!manner_of(seat_->referee().position()).has_colours) {
        return;
    }
    for (const Player player : rules::both_players) {
        const auto time = seat_->client().clock(seat_->referee().seat_of(player)).remaining();
        const bool is_lit = seat_->is_over() ? winner_of(seat_->state().ending->result) == player
                                             : !seat_->is_waiting() && seat_->actor() == player;
        column.form().show({column.take(render::seat_sign_height),
                            render::SeatView{.name = seat_->name_of(player),
                                             .colour = seat_->record().colour_of(player),
                                             .clock = time ? clock_text(*time) : "",
                                             .lit = is_lit,
                                             .hurried = time && *time < 10s}});
        column.gap(3);
    }
}

/// From the bottom up.
void FriendsScreen::build_buttons(Column& column) {
    const Command leave = leave_command("Leave");
    const auto add_first_in_focus = [&](const Menu& row) {
        column.form().focus_next();
        column.bottom_buttons(row);
    };
    switch (*phase_) {
    case Phase::Absent:
    case Phase::Closed:
        return add_first_in_focus({retry_command(), leave});
    case Phase::Waiting:
    case Phase::Watching:
        return add_first_in_focus({relabelled(link_command(), "Link..."), leave});
    case Phase::Over:
        column.bottom_buttons({say_command(), leave});
        return add_first_in_focus(
            seat_->is_awaited() ? Menu{relabelled(rematch_command(), "Rematch"), review_command()}
                                : Menu{review_command()});
    case Phase::Board:
    case Phase::Choice:
        column.bottom_buttons({resign_command(), leave});
        column.bottom_buttons({proposal_command("Take Back", net::Proposal::TakeBack, {}),
                               proposal_command("Draw?", net::Proposal::Draw, {})});
        column.bottom_buttons({say_command()});
    }
}

void FriendsScreen::build_words(Column& column) {
    const Prompt prompt = prompt_of(*seat_);
    const int top = column.rest().y;
    column.text(prompt.heading, TextStyle::Label);
    column.text(refusal_.empty() ? prompt.text : refusal_);
    // What follows stays where it is while short prompts come and go.
    column.gap(std::max(4, top + 3 * metrics::line_height + 4 - column.rest().y));
    column.form().focus_next();
    add_choice_buttons(column, choice_commands());

    if (const std::string proposal = proposal_text(*seat_); !proposal.empty()) {
        column.text(proposal, TextStyle::Label);
        if (const Menu answers = answer_commands(); !answers.empty()) {
            column.gap(3);
            Column(column.form(), column.take(metrics::button_height))
                .bottom_buttons(
                    {relabelled(answers.front(), "Yes"), relabelled(answers.back(), "No")});
        }
        column.gap();
    }
    for (const std::string& line : company_lines(*seat_)) {
        column.text(line);
    }
    for (const std::string& line : seat_->talk()) {
        column.text(line);
    }
    column.gap(3);
}

/// While the board has the keys: a list that had the focus would keep the arrows to itself.
void FriendsScreen::build_move_list(Column& column) {
    constexpr int most_rows = 7;
    const int rows =
        std::min(most_rows, (column.rest().height - render::list_height(0)) / metrics::row_height);
    if (rows < 2 || phase_ != Phase::Board || !can_sit_at_club(seat_->record())) {
        return;
    }
    add_move_list(column.form(), column.take_from_bottom(render::list_height(rows)), move_list_,
                  seat_->record(), [k10 = settings().club.k10](const Position& before, Move move) {
                      return club_move_text(before, move, k10);
                  });
}

}  // namespace teahouse::app
