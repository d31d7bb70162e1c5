#include "src/app/friends/friends_screen.h"

#include <utility>
#include <variant>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "src/app/commands/common_commands.h"
#include "src/app/commands/file_commands.h"
#include "src/app/core/captions.h"
#include "src/app/core/clocks.h"
#include "src/app/friends/friendly_games.h"
#include "src/app/friends/friends_dialogs.h"
#include "src/app/friends/link_dialog.h"
#include "src/app/friends/table_words.h"

namespace teahouse::app {

FriendsScreen::FriendsScreen(Context& context, Friends& friends, std::shared_ptr<OnlineSeat> seat)
    : Screen(context), friends_(friends), seat_(std::move(seat)) {
    settle();
}

SkinKind FriendsScreen::skin() const {
    return info_of(table()).skin;
}

render::Scene FriendsScreen::scene() {
    if (!board_) {
        return render::StillScene::LadderRoom;
    }
    const rules::Referee& referee = seat_->referee();
    Dressing dressing{.invites_move = seat_->client().may_act(),
                      .status = prompt_of(*seat_).heading,
                      .footer = status(),
                      .offers = {referee.offers().begin(), referee.offers().end()},
                      .k10 = settings().club.k10};
    for (const Player player : rules::both_players) {
        const auto time = seat_->client().clock(referee.seat_of(player)).remaining();
        dressing.names[player] = (time ? clock_text(*time) + "  " : "") + seat_->name_of(player);
    }
    if (!seat_->is_over()) {
        const bool must_take_centre =
            referee.game().ply() == 0 && info_of(referee.game().kind()).opens_on_centre;
        dressing.reach = must_take_centre ? 0 : referee.turn().reach;
    }
    return board_->scene(dressing);
}

Menu FriendsScreen::commands() {
    Menu menu;
    if (board_) {
        const auto rename = [this] {
            ask_for_own_name(context(), [this] { seat_->rename(own_name(context(), "Guest")); });
        };
        menu = choices_for_menu(choice_commands()) + answer_commands() +
               (seat_->is_over() ? ending_commands() : play_commands()) +
               Menu{say_command(),
                    link_command(),
                    {.label = "Your Name...", .action = rename, .enabled = may_speak()}};
    }
    if (seat_->client().status() != net::Client::Status::Connected) {
        menu.push_back(retry_command());
    }
    Command exit = exit_command(context());
    exit.keys = {ctrl('q')};
    return visitor_table(context(), *this, table(), "Table",
                         menu + Menu{leave_command("Leave the Table..."), exit});
}

std::string FriendsScreen::status() const {
    return connection_text(*seat_);
}

render::PointerView FriendsScreen::pointer(Pixel at) const {
    return phase_ == Phase::Board && seat_->client().may_act() ? board_->pointer_for_move(at)
                                                               : render::PointerView{};
}

bool FriendsScreen::handle(const Input& input) {
    if (std::holds_alternative<render::PointerPressed>(input) ||
        std::holds_alternative<KeyPress>(input)) {
        finale_.reset();
    }
    if (panel().handle(input)) {
        return true;
    }
    if (phase_ != Phase::Board) {
        return false;
    }
    const Position& position = seat_->referee().position();
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press != nullptr && (press->arrow() || press->is(Key::Enter)) &&
        !board_->input().cursor(position)) {
        board_->input().cursor_command().action();
        return true;
    }
    const BoardInput::Reading reading = board_->input().read(position, input);
    if (reading.chosen) {
        attempt(seat_->referee().turn().ask == rules::Ask::Offers
                    ? rules::Action::offer(*reading.chosen)
                    : rules::Action::play(*reading.chosen));
    }
    return reading.used;
}

void FriendsScreen::tick(bool covered) {
    if (board_) {
        board_->tick();
    }
    if (finale_) {
        finale_->tick(covered);
    }
}

void FriendsScreen::settle() {
    seat_->is_in_view = true;
    if (!board_ && seat_->has_table()) {
        board_.emplace(context(), friendly_table_of(seat_->record()), seat_->record());
        board_->input().has_side_panel = true;
    }
    if (board_) {
        board_->hide_threats(seat_->own_side().has_value());
        board_->follow();
    }
    if (const Phase now = phase(); phase_ != now) {
        enter(now);
    }
    if (!board_) {
        return;
    }
    if (const Command cursor = board_->input().cursor_command();
        cursor.checked && phase_ == Phase::Over) {
        cursor.action();
    }
    if (refused_at_step_ != seat_->state().step) {
        refusal_.clear();
    }
}

void FriendsScreen::enter(Phase phase) {
    const bool was_in_play = is_playing() || phase_ == Phase::Watching;
    phase_ = phase;
    panel_state_ = {.takes_keys = phase != Phase::Board, .steers_by_place = true};
    finale_.reset();
    if (was_in_play && phase == Phase::Over && ending_of(seat_->record())) {
        finale_.emplace(context(), *board_).begin(seat_->record(), seat_->own_side());
    }
}

FriendsScreen::Phase FriendsScreen::phase() const {
    if (!board_) {
        return Phase::Absent;
    }
    if (seat_->is_over() && seat_->client().dismissal() != net::Dismissal::Replaced) {
        return Phase::Over;
    }
    if (seat_->is_closed()) {
        return Phase::Closed;
    }
    if (seat_->is_waiting() || !seat_->own_side()) {
        return seat_->is_waiting() ? Phase::Waiting : Phase::Watching;
    }
    const rules::Ask ask = seat_->referee().turn().ask;
    return seat_->client().may_act() && (ask == rules::Ask::Colour || ask == rules::Ask::Number)
               ? Phase::Choice
               : Phase::Board;
}

Table FriendsScreen::table() const {
    return board_ ? friendly_table_of(seat_->record()) : Table::Club;
}

bool FriendsScreen::is_playing() const {
    return phase_ == Phase::Board || phase_ == Phase::Choice;
}

bool FriendsScreen::may_speak() const {
    return seat_->own_side() && seat_->client().status() == net::Client::Status::Connected;
}

void FriendsScreen::attempt(rules::Action action) {
    refusal_ = seat_->act(action);
    refused_at_step_ = seat_->state().step;
    if (!refusal_.empty()) {
        context().speaker.play(audio::Effect::Illegal);
    }
}

void FriendsScreen::ask_to_resign() {
    // A clock can end the game while the question is open.
    const auto resign = [this] {
        if (is_playing()) {
            seat_->resign();
        }
    };
    host().show(std::make_unique<render::MessageBox>(
        "Resign",
        fmt::format("Give this game to {}?", seat_->name_of(opponent(*seat_->own_side()))),
        Menu{{.label = "Resign", .action = resign}, {.label = "Play On"}}));
}

void FriendsScreen::ask_to_leave() {
    if (!seat_->is_awaited()) {
        return friends_.leave();
    }
    const std::string for_good = phase_ == Phase::Waiting ? "Close the Table"
                                 : is_playing()           ? "Resign and Leave"
                                                          : "Leave for Good";
    const bool is_timed = board_ && !seat_->is_over() && seat_->record().time_control.is_timed();
    host().show(std::make_unique<render::MessageBox>(
        "Leave the Table",
        fmt::format("If you only step out, your seat is kept{}. Friends, in the hall, leads back "
                    "to it.",
                    is_timed ? ", but the clocks do not stop" : ""),
        Menu{{.label = "Step Out", .action = [this] { host().go_to_hall(); }},
             {.label = for_good, .action = [this] { friends_.leave(); }},
             {.label = "Stay"}}));
}

Menu FriendsScreen::choice_commands() {
    return phase_ == Phase::Choice
               ? opening_choices(seat_->referee(),
                                 [this](rules::Action choice) { attempt(choice); })
               : Menu{};
}

Menu FriendsScreen::answer_commands() {
    const std::optional<net::Proposal> question = seat_->question();
    if (!question) {
        return {};
    }
    const auto answer = [&](std::string_view verb, bool is_granted, char key) {
        return Command{.label = fmt::format("{} the {}", verb, title_of(*question)),
                       .action = [this, is_granted] { seat_->answer(is_granted); },
                       .keys = {plain(key)}};
    };
    return {answer("Accept", true, 'y'), answer("Decline", false, 'n')};
}

Menu FriendsScreen::play_commands() {
    constexpr rules::Action pass = rules::Action::play(rules::pass_move);
    if (!seat_->own_side()) {
        return {threats_command(context())};
    }
    Menu menu{proposal_command("Ask to Take Back", net::Proposal::TakeBack, ctrl('z')),
              proposal_command("Offer a Draw", net::Proposal::Draw, ctrl('d')), resign_command()};
    if (seat_->client().may_act() && !seat_->referee().refusal(pass)) {
        menu.push_back({.label = "Pass", .action = [this, pass] { attempt(pass); }});
    }
    return menu;
}

Menu FriendsScreen::ending_commands() {
    const auto save = [this] { save_as(context(), seat_->record(), std::nullopt, {}); };
    return {rematch_command(),
            review_command(),
            study_command(context(), [this] { return seat_->record(); }),
            {.label = "Save As...", .action = save, .keys = {ctrl('s')}}};
}

Command FriendsScreen::proposal_command(std::string label, net::Proposal proposal,
                                        render::Hotkey key) {
    return {.label = std::move(label),
            .action = [this, proposal] { seat_->propose(proposal); },
            .keys = {key},
            .enabled = may_speak() && !seat_->state().pending && seat_->client().is_settled() &&
                       seat_->client().may_propose(proposal)};
}

/// To ask for what the friend has asked for is to accept it.
Command FriendsScreen::rematch_command() {
    Command command = proposal_command("Ask for a Rematch", net::Proposal::Rematch, plain('a'));
    command.enabled = command.enabled || seat_->question() == net::Proposal::Rematch;
    return command;
}

Command FriendsScreen::resign_command() {
    return {.label = "Resign...", .action = [this] { ask_to_resign(); }, .enabled = is_playing()};
}

Command FriendsScreen::review_command() {
    const auto review = [this] {
        review_friendly_game(context(), seat_->record(),
                             [&friends = friends_] { friends.show_table(); });
    };
    return {.label = "Review",
            .action = review,
            .keys = {plain('r')},
            .enabled = seat_->record().game.ply() > 0};
}

Command FriendsScreen::say_command() {
    const auto choose = [this] {
        host().show(
            std::make_unique<PhrasesDialog>([this](net::Phrase phrase) { seat_->say(phrase); }));
    };
    return {.label = "Say...", .action = choose, .keys = {plain('s')}, .enabled = may_speak()};
}

Command FriendsScreen::link_command() {
    return {.label = "Show the Link...",
            .action = [this] { host().show(std::make_unique<LinkDialog>(context(), seat_)); },
            .keys = {plain('l')},
            .enabled = !seat_->is_closed()};
}

Command FriendsScreen::retry_command() {
    const bool is_replaced = seat_->client().dismissal() == net::Dismissal::Replaced;
    return {.label = is_replaced ? "Sit Here" : "Try Again",
            .action = [this] { seat_->try_again(); }};
}

Command FriendsScreen::leave_command(std::string label) {
    return {
        .label = std::move(label), .action = [this] { ask_to_leave(); }, .keys = {{Key::Escape}}};
}

}  // namespace teahouse::app
