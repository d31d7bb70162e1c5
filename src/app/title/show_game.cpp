#include "src/app/title/show_game.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "ai/coach/commentary.h"
#include "src/app/board/announcement.h"
#include "src/app/core/captions.h"
#include "src/app/ladder/bouts.h"

namespace teahouse::app {
namespace {

/// The strong regulars would keep an audience waiting.
constexpr base::EnumArray<ini::ComputerPace, int, 4> show_thinking_ms{{400, 250, 100, 10}};
constexpr base::EnumArray<ini::ComputerPace, int, 4> show_reading_ticks{{180, 120, 30, 0}};

Record game_between(const Position& start, PerPlayer<ai::Regular> regulars) {
    Record record{.game = Game(start),
                  .controllers = {{Controller::Computer, Controller::Computer}},
                  .level = std::string(two_levels)};
    for (const Player player : rules::both_players) {
        record.names[player] = info_of(regulars[player]).title;
    }
    return record;
}

}  // namespace

ShowGame::ShowGame(Context& context, const Position& start, PerPlayer<ai::Regular> regulars)
    : context_(context),
      regulars_(regulars),
      match_(context, game_between(start, regulars)),
      board_(context, table(), record()) {
    board_.input().has_side_panel = true;
    const auto introduced = [&](Player player) {
        return fmt::format("{} {}", info_of(regulars[player]).title,
                           info_of(regulars[player]).creature);
    };
    about_move_ = fmt::format("{} plays {}.", introduced(Player::One), introduced(Player::Two));
    ticks_to_read_ = show_reading_ticks[pace()];
}

std::optional<ai::Regular> ShowGame::winner() const {
    return match_.winner() ? std::optional(regulars_[*match_.winner()]) : std::nullopt;
}

render::Scene ShowGame::scene() const {
    return board_.scene({.names = record().names,
                         .status = match_.is_over() ? who_won(record())
                                                    : record().names[match_.actor()] + " to move"});
}

void ShowGame::build_panel(Form& form, int top, int bottom, std::string tally) const {
    const int left = board_.panel_rect(false).x;
    const Rect rect{left, top, render::screen_rect.width - left, bottom - top};
    render::RingsideView view{.percent = percent(),
                              .tally = std::move(tally),
                              .text = about_move_ + '\n' + about_standing_};
    for (const Player player : rules::both_players) {
        view.contenders[player] = {
            record().names[player],
            manner_of(match_.position()).has_colours ? std::optional(record().colour_of(player))
                                                     : std::nullopt,
            match_.is_over() ? match_.winner() == player : match_.actor() == player};
    }
    form.show({rect, std::move(view)});
    for (const Player player : rules::both_players) {
        form.show(
            {ringside_portrait(rect, player),
             render::moving_portrait(likeness_of(regulars_[player]), mood_of(player), ticks_)});
    }
    finale_.build(form, {});
}

void ShowGame::tick() {
    ++ticks_;
    ticks_to_read_ = std::max(ticks_to_read_ - 1, 0);
    board_.tick();
    finale_.tick(false);
    if (match_.is_over()) {
        if (board_.is_at_rest() && !std::exchange(is_decided_, true)) {
            finale_.celebrate(record());
        }
    } else if (!assessing_) {
        const ai::Milliseconds time(show_thinking_ms[pace()]);
        const Opponent mover{.strength = regulars_[match_.actor()],
                             .shortest = time,
                             .longest = time,
                             .searches_throughout = true,
                             .name = record().names[match_.actor()]};
        const std::optional<Match::Due> due = match_.tick(mover, ticks_to_read_ > 0);
        if (const auto* const action = due ? std::get_if<rules::Action>(&*due) : nullptr) {
            play(action->move);
        }
    } else if (assessing_->ready()) {
        standing_ = ai::coach::standing_of(match_.position(), assessing_->take());
        about_standing_ = ai::coach::describe_standing(standing_, record().names);
        // Until it sees to the end, the dots engine favours whoever is to move.
        if (!standing_.proven && match_.position().as<rules::DotsPosition>() != nullptr) {
            standing_ = {};
            about_standing_ = "It is too early to say who will win.";
        }
        assessing_.reset();
    }
}

void ShowGame::play(Move move) {
    const Player mover = match_.actor();
    const std::string clause = ai::coach::comment_on(match_.position(), move);
    match_.play(move);
    board_.follow();
    about_move_ = clause.empty() ? "" : fmt::format("{} {}.", record().names[mover], clause);
    // A run of captures should not drag.
    ticks_to_read_ = clause.empty() || match_.actor() == mover ? 0 : show_reading_ticks[pace()];
    if (match_.is_over()) {
        const double lead = match_.winner() == Player::One ? 1 : -1;
        standing_ = {.lead = match_.winner() ? lead : 0, .proven = true};
        about_standing_ = fmt::format("{}. {}", who_won(record()), how_it_ended(record()));
        return;
    }
    assessing_.emplace(context_.worker.ask(ai::BestRequest{
        .game = match_.game(),
        .limits = context_.limits(ai::Milliseconds(std::min(show_thinking_ms[pace()], 80)))}));
}

/// Both colours show until the game is over.
int ShowGame::percent() const {
    const int reach = match_.is_over() ? 50 : 45;
    return 50 + static_cast<int>(std::lround(reach * standing_.lead));
}

render::Mood ShowGame::mood_of(Player player) const {
    constexpr double clear_lead = 0.8;
    const double lead = player == Player::One ? standing_.lead : -standing_.lead;
    if (!match_.is_over() && match_.actor() == player) {
        return render::Mood::Thinking;
    }
    if (std::abs(lead) < clear_lead) {
        return render::Mood::Idle;
    }
    return lead > 0 ? render::Mood::Pleased : render::Mood::Dismayed;
}

}  // namespace teahouse::app
