#include "src/app/ladder/bout_screen.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "src/app/coach/review_screen.h"
#include "src/app/commands/common_commands.h"
#include "src/app/core/captions.h"
#include "src/app/ladder/ladder_screen.h"

namespace teahouse::app {

Table bout_table_of(const Record& bout) {
    return can_sit_at_club(bout) ? Table::Club : table_of(bout.game.kind());
}

void review_bout(Context& context, const Record& bout, Action back) {
    const auto practise = [&context, bout](int ply, Player side) {
        Record practice =
            new_bout(bout.names[climbers_side(bout)], bout.game.kind(), regular_in(bout), side);
        practice.game = bout.game;
        practice.game.go_to(ply);
        context.host.visit(
            std::make_unique<BoutScreen>(context, std::move(practice), Stakes::Practice, false));
    };
    auto review =
        std::make_unique<ReviewScreen>(context, bout_table_of(bout), bout, false, practise);
    review->return_by(std::move(back));
    context.host.visit(std::move(review));
}

BoutScreen::BoutScreen(Context& context, Record bout, Stakes stakes, bool by_keys)
    : Screen(context),
      match_(context, std::move(bout)),
      board_(context, bout_table_of(match_.record()), match_.record()),
      talker_(regular(), opponent(own_side()), context.random.next()),
      stakes_(stakes),
      rated_(stakes == Stakes::Ladder && is_rated(match_.record())),
      by_keys_(by_keys) {
    board_.input().has_side_panel = true;
    if (by_keys) {
        show_cursor();
    }
}

SkinKind BoutScreen::skin() const {
    return info_of(bout_table_of(match_.record())).skin;
}

render::Scene BoutScreen::scene() {
    const bool must_take_centre =
        match_.game().ply() == 0 && info_of(match_.game().kind()).opens_on_centre;
    return board_.scene({.hint = match_.hint(),
                         .invites_move = match_.is_humans_turn(),
                         .names = seat_names(match_.record()),
                         .status = status(),
                         .reach = must_take_centre ? std::optional(0) : std::nullopt});
}

Menu BoutScreen::commands() {
    const Menu own =
        match_.is_over()
            ? ending_commands() + Menu{study_command(context(), [this] { return match_.record(); })}
            : Menu{undo_command(), hint_command("Suggest a Move"), resign_command(),
                   board_.input().cursor_command()};
    return visitor_table(context(), *this, table_of(match_.game().kind()), "Game",
                         own + Menu{leave_command("Back to the Ladder")});
}

std::string BoutScreen::status() const {
    if (match_.is_over()) {
        return winner_text(match_.record());
    }
    return seat_name(match_.record(), match_.actor()) + " to move";
}

render::PointerView BoutScreen::pointer(Pixel at) const {
    if (match_.is_seeking_hint()) {
        return board_.pointer_for_thinking();
    }
    return match_.is_humans_turn() ? board_.pointer_for_move(at) : render::PointerView{};
}

void BoutScreen::overhear(const Input& input) {
    by_keys_ = is_by_keys(input).value_or(by_keys_);
}

bool BoutScreen::handle(const Input& input) {
    if (panel().handle(input)) {
        return true;
    }
    if (match_.is_over()) {
        return false;
    }
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press != nullptr && (press->arrow() || press->is(Key::Enter)) &&
        !board_.input().cursor(match_.position())) {
        show_cursor();
        return true;
    }
    const BoardInput::Reading reading = board_.input().read(match_.position(), input);
    if (reading.chosen) {
        attempt(*reading.chosen);
    }
    return reading.used;
}

void BoutScreen::tick(bool covered) {
    board_.tick();
    talker_.tick();
    if (match_.is_over()) {
        ticks_since_end_ = std::min(ticks_since_end_ + 1, 60 * ticks_per_second);
        panel_state_.takes_keys = shows_ending();
        return;
    }
    const Opponent seat{.strength = regular(), .name = std::string(info_of(regular()).title)};
    if (const auto due = match_.tick(seat, covered || context().storage.autosave_pending())) {
        std::visit(base::Overloaded{[&](rules::Action action) { match_.act(action); },
                                    [&](const Match::Loss& loss) { match_.declare(loss.ending); }},
                   *due);
        after_turn();
    }
}

void BoutScreen::settle() {
    board_.hide_threats(rated_ && !match_.is_over());  // They would be hints.
    board_.follow();
    if (stakes_ == Stakes::Ladder && !match_.is_over() &&
        std::exchange(saved_revision_, match_.revision()) != match_.revision()) {
        save_bout(context().storage, stamped());
    }
}

Record BoutScreen::stamped() const {
    return rated_ ? match_.record() : unrated(match_.record());
}

bool BoutScreen::shows_ending() const {
    constexpr int ticks_of_silence = 45;
    return ticks_since_end_ >= ticks_of_silence;
}

std::optional<ai::Regular> BoutScreen::next_regular() const {
    if (!reckoning_ || match_.winner() != own_side() || rung_of(regular()) == ai::regular_count) {
        return std::nullopt;
    }
    return ai::all_regulars()[rung_of(regular())].regular;
}

std::optional<int> BoutScreen::ply_before_own_move() const {
    for (int ply = match_.game().ply() - 1; ply >= 0; --ply) {
        if (match_.game().position_at(ply).to_move() == own_side()) {
            return ply;
        }
    }
    return std::nullopt;
}

void BoutScreen::show_cursor() {
    board_.input().cursor_command().action();
}

void BoutScreen::attempt(Move move) {
    if (match_.is_computers_turn()) {
        return;
    }
    if (const auto why = match_.referee().refusal(rules::Action::play(move))) {
        refusal_ = sentence(*why);
        context().speaker.play(audio::Effect::Illegal);
        return;
    }
    match_.play(move);
    after_turn();
}

void BoutScreen::after_turn() {
    refusal_.clear();
    talker_.watch(match_.record());
    if (!match_.is_over()) {
        return;
    }
    panel_state_ = {.steers_by_place = true};
    if (const Command cursor = board_.input().cursor_command(); cursor.checked) {
        cursor.action();
    }
    if (stakes_ == Stakes::Ladder) {
        reckoning_ = reckon_bout(context().storage, stamped());
    }
    using audio::Effect;
    constexpr base::EnumArray<storage::Verdict, Effect, 3> fanfares{
        {Effect::FanfareWin, Effect::FanfareLoss, Effect::FanfareDraw}};
    context().speaker.play(reckoning_ && reckoning_->gave_trophy()
                               ? Effect::FanfareTrophy
                               : fanfares[verdict_of(match_.record())]);
}

/// A slip of the thumb must not cost a rated game, so the first time it asks.
void BoutScreen::with_help(Action help) {
    if (!rated_) {
        return help();
    }
    const auto accept = [this, help = std::move(help)] {
        rated_ = false;
        saved_revision_.reset();
        help();
    };
    host().show(std::make_unique<render::MessageBox>(
        "A Little Help",
        "With a move taken back or suggested, this game will not change your rating. A win still "
        "earns its trophy.",
        Menu{{.label = "Take the Help", .action = accept}, {.label = "Play On"}}));
}

void BoutScreen::ask_to_resign() {
    const auto resign = [this] {
        match_.declare({win_for(opponent(own_side())), rules::Cause::Resignation});
        after_turn();
    };
    host().show(std::make_unique<render::MessageBox>(
        "Resign", fmt::format("Give this game to {}?", info_of(regular()).title),
        Menu{{.label = "Resign", .action = resign}, {.label = "Play On"}}));
}

void BoutScreen::play_anew(ai::Regular regular, Player side) {
    host().visit(std::make_unique<BoutScreen>(
        context(), new_bout(match_.record().names[own_side()], match_.game().kind(), regular, side),
        stakes_, by_keys_));
}

void BoutScreen::leave() {
    visit_ladder(context(), match_.game().kind());
}

Command BoutScreen::undo_command() {
    const auto undo = [this] {
        match_.go_to(*ply_before_own_move());
        talker_.hush();
    };
    return {.label = "Undo",
            .action = [this, undo] { with_help(undo); },
            .keys = {ctrl('z')},
            .enabled = ply_before_own_move().has_value()};
}

Command BoutScreen::hint_command(std::string label) {
    return {.label = std::move(label),
            .action = [this] { with_help([this] { match_.request_hint(); }); },
            .keys = {plain('s')},
            .enabled = match_.is_humans_turn()};
}

Command BoutScreen::resign_command() {
    return {.label = "Resign...",
            .action = [this] { ask_to_resign(); },
            .enabled = ply_before_own_move().has_value()};
}

Command BoutScreen::leave_command(std::string label) {
    return {.label = std::move(label), .action = [this] { leave(); }, .keys = {{Key::Escape}}};
}

Menu BoutScreen::ending_commands() {
    const auto review = [this] {
        review_bout(
            context(), match_.record(),
            [&context = context(), game = match_.game().kind()] { visit_ladder(context, game); });
    };
    Menu menu{{.label = "Again",
               .action = [this] { play_anew(regular(), own_side()); },
               .keys = {plain('a')}},
              {.label = "Review", .action = review, .keys = {plain('r')}}};
    if (const std::optional<ai::Regular> next = next_regular()) {
        menu.insert(menu.begin(), {.label = fmt::format("Next: {}", info_of(*next).title),
                                   .action = [this, next] { play_anew(*next, own_side()); },
                                   .keys = {plain('n')}});
    }
    return menu;
}

}  // namespace teahouse::app
