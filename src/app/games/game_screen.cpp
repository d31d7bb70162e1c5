#include "src/app/games/game_screen.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "rules/notation.h"
#include "src/app/coach/review_screen.h"
#include "src/app/core/captions.h"
#include "src/app/games/welcome/lesson_screen.h"

namespace teahouse::app {

GameScreen::GameScreen(Context& context, Table table, Record fresh)
    : Screen(context),
      table_(table),
      sitting_(context, table, std::move(fresh)),
      board_(context, table, match().record()) {
    if (info_of(table).keeps_score) {
        scorer_.emplace(context, match());
    }
}

std::vector<Rival> GameScreen::rivals() {
    std::vector<Rival> rivals;
    for (const ai::LevelInfo& info : ai::levels_of(variant_at(table_).game)) {
        rivals.push_back({std::string(info.name), std::string(info.title), info.level,
                          [this, level = info.level] { choose_level(level); }});
    }
    return rivals;
}

std::optional<std::chrono::seconds> GameScreen::long_think() const {
    return habits().suspension ? std::nullopt : long_think_.time(match());
}

std::vector<std::string> GameScreen::score_pieces() const {
    std::vector<std::string> pieces = self_play_tally_.pieces(match().record());
    return pieces.empty() && scorer_ ? scorer_->series().pieces() : pieces;
}

void GameScreen::enter(Entrance entrance) {
    // Everyone who steps up to a cabinet may be new to it.
    is_newcomer_ = context().welcomes_newcomers &&
                   (context().is_cabinet || (!sitting_.has_had_player() && has_usual_settings()));
    sitting_.start_saving();
    board_.input().offer_cursor(entrance == Entrance::Front && context().by_keys);
    if (entrance == Entrance::Front && !is_unfinished()) {
        hear(Event::Arrival);
    }
}

void GameScreen::open(Record record, const std::optional<Path>& file) {
    const std::optional<ai::Level> level = ai::level_named(record.level);
    if (level && info_of(*level).game == variant_at(table_).game) {
        choose_level(*level);
    }
    sitting_.open(std::move(record), file);
    after_start();
    if (match().game().ply() > 0) {
        offer_review();
    }
}

void GameScreen::start_new(Record record) {
    sitting_.start_new(std::move(record));
    after_start();
}

void GameScreen::bring_back_previous() {
    sitting_.bring_back_previous();
    after_start();
}

/// A refused move makes a sound, and a second one in a row says why.
void GameScreen::attempt(rules::Action action) {
    std::optional<std::string> reason = refusal_of(action);
    if (!reason) {
        sitting_.act(action);
        return after_turn();
    }
    context().speaker.play(audio::Effect::Illegal);
    if (++refusals_in_a_row_ > 1 || info_of(table_).explains_at_once) {
        host().withdraw(refusal_notice_);
        refusal_notice_ = std::move(*reason);
        refusal_revision_ = match().revision();
        host().notify(refusal_notice_);
    }
}

void GameScreen::declare(rules::Ending ending) {
    match().declare(ending);
    after_turn();
}

void GameScreen::undo() {
    if (sitting_.previous_is_one_undo_away() && (match().has_human() || !match().can_undo())) {
        bring_back_previous();
    } else {
        match().go_to(ply_beyond(-1));
        hear(Event::Undo);
    }
}

void GameScreen::seat(PerPlayer<Controller> controllers, PerPlayer<std::string> names) {
    // The names of two levels are not for whoever takes their seats.
    match().seat(controllers,
                 has_two_levels(match().record()) ? PerPlayer<std::string>{} : std::move(names));
    hear(Event::Seating);
}

void GameScreen::review() {
    const auto retry = [this](int ply, Player human) {
        sitting_.retry(ply, human);
        after_start();
        if (scorer_) {
            scorer_->leave_uncounted();
        }
        hear(Event::Seating);
    };
    host().visit(std::make_unique<ReviewScreen>(context(), table_, match().record(), false, retry));
}

void GameScreen::watch(const PerPlayer<std::string>& titles) {
    self_play_tally_ = {};
    start_new(between_computers(next_game(), titles));
}

render::Scene GameScreen::scene() {
    Dressing dressing{.hint = match().hint(),
                      .invites_move = match().is_humans_turn(),
                      .names = seat_names(match().record()),
                      .status = status(),
                      .hides_cursor = match().is_over() || !match().has_human()};
    if (pointed_ && pointed_->position == match().position()) {
        dressing.mistake = pointed_->played;
        dressing.better = pointed_->better;
        dressing.coordinates = true;
    }
    dress(dressing);
    return board_.scene(dressing);
}

std::string GameScreen::status() const {
    return (match().is_paused() ? "Paused. " : "") + turn_text(match().record());
}

void GameScreen::build_panel(Form& form) {
    if (finale_.shows()) {
        finale_.build(form, ending_choices());
    }
}

render::PointerView GameScreen::pointer(Pixel at) const {
    if (habits().suspension) {
        return {};
    }
    // An hourglass would say that a watcher has to wait, but a meditative symbol does not.
    const render::PointerView thinking = board_.pointer_for_thinking();
    const bool suits = match().has_human() || thinking.kind != render::PointerKind::Hourglass;
    if ((match().is_thinking() && suits) || match().is_seeking_hint()) {
        return thinking;
    }
    return match().is_humans_turn() ? board_.pointer_for_move(at) : render::PointerView{};
}

bool GameScreen::handle(const Input& input) {
    const bool has_summoned = board_.input().summon_cursor(input);
    if (finale_.shows() && (has_summoned || finale_.handle(input, ending_choices()))) {
        return true;
    }
    if (is_key(input, Key::Enter) && long_think()) {
        match().hurry();
        return true;
    }
    if (is_key(input, Key::Enter) && match().is_over() && match().game().ply() > 0) {
        if (!has_just_ended_) {
            finale_.begin(match().record());
        }
        return true;
    }
    if (has_summoned) {
        return true;
    }
    const BoardInput::Reading reading = board_.input().read(match().position(), input);
    if (reading.chosen) {
        const bool offers = match().referee().turn().ask == rules::Ask::Offers;
        attempt(offers ? rules::Action::offer(*reading.chosen)
                       : rules::Action::play(*reading.chosen));
    }
    return reading.used;
}

void GameScreen::tick(bool covered) {
    board_.tick();
    finale_.tick(covered);
    const Habits now = habits();
    if (now.suspension) {
        long_think_ = {};
        return;
    }
    if (const std::optional<Match::Due> due =
            match().tick(opponent_now(now), covered || context().storage.autosave_pending())) {
        follow_computer(*due);
    } else if (!covered && board_.is_at_rest() && std::exchange(has_just_ended_, false) &&
               match().is_over()) {
        conclude();
    } else if (!covered) {
        play_on();
    }
    long_think_.tick(match(), context().lap, covered);
}

void GameScreen::settle() {
    if (!has_two_levels(match().record())) {
        match().name_level(habits().level);
    }
    if (!match().is_over()) {
        finale_.dismiss();
        ticks_since_end_.reset();
    }
    board_.follow();
    sitting_.autosave();
    if (scorer_ && !match().is_over()) {
        scorer_->forgive();
    }
    if (!refusal_notice_.empty() && refusal_revision_ != match().revision()) {
        host().withdraw(std::exchange(refusal_notice_, {}));
    }
}

void GameScreen::hear(Event event) {
    if (event == Event::Arrival) {
        start_new(next_game());
        welcome_newcomer();
    } else if (event == Event::End) {
        offer_review();
    }
}

bool GameScreen::welcome_newcomer() {
    if (is_newcomer_) {
        show_welcome(false);
    }
    return is_newcomer_;
}

int GameScreen::ply_beyond(int way) const {
    const Game& game = match().game();
    const int last = static_cast<int>(game.all_moves().size());
    const bool skips = match().lone_human() && habits().undoes_whole_turns;
    int ply = game.ply() + way;
    while (skips && ply > 0 && ply < last && match().is_computer(game.position_at(ply).to_move())) {
        ply += way;
    }
    return std::clamp(ply, 0, last);
}

std::optional<std::string> GameScreen::refusal_of(rules::Action action) const {
    const Habits now = habits();
    if (now.suspension) {
        return now.suspension;
    }
    if (match().is_over()) {
        return sentence(explain(rules::Refusal::GameOver));
    }
    if (match().is_computers_turn()) {
        return match().is_paused() ? "It is the computer's turn, and it is paused."
                                   : "It is the computer's turn.";
    }
    if (match().is_paused() && match().is_timed()) {
        return "The clocks are stopped. Choose Pause again to play on.";
    }
    if (const std::optional<std::string> why = match().referee().refusal(action)) {
        return sentence(*why);
    }
    if (action.is_move() && now.refuses_fouls) {
        const Position after = match().position().after(action.move);
        if (after.is_over() && after.ending()->cause == rules::Cause::Foul) {
            return fmt::format("Black may not make {}.",
                               with_article(name_of(*after.stones().foul())));
        }
    }
    return std::nullopt;
}

void GameScreen::follow_computer(const Match::Due& due) {
    if (const auto* const action = std::get_if<rules::Action>(&due)) {
        sitting_.act(*action);
        return after_turn();
    }
    const auto& loss = std::get<Match::Loss>(due);
    declare(loss.ending);
    if (!loss.complaint.empty()) {
        host().show(std::make_unique<render::MessageBox>("The Engine Has Failed", loss.complaint));
    }
}

void GameScreen::after_start() {
    finale_.dismiss();
    ticks_since_end_.reset();
    has_just_ended_ = false;
    pointed_.reset();
    if (scorer_) {
        scorer_->begin_game();
    }
    hear(Event::Start);
}

void GameScreen::after_turn() {
    board_.follow();
    refusals_in_a_row_ = 0;
    has_just_ended_ = match().is_over();
    if (has_just_ended_ && scorer_) {
        scorer_->take_result(sitting_.authorship());
        if (!habits().offers_second_chance || !match().has_human_lost()) {
            scorer_->count();
        }
    }
}

void GameScreen::show_welcome(bool has_learnt) {
    const auto learn = [this] {
        auto lesson = std::make_unique<LessonScreen>(context(), table_);
        lesson->return_by([this] {
            host().end_visit();
            show_welcome(true);
        });
        host().visit(std::move(lesson));
    };
    const auto play = [this](Company company) {
        board_.input().offer_cursor(context().by_keys);
        keep_company(company);
    };
    host().show(std::make_unique<WelcomeDialog>(
        WelcomeDialog::Setup{table_, rivals(), has_learnt, learn, play}));
}

Opponent GameScreen::opponent_now(const Habits& habits) {
    if (has_two_levels(match().record())) {
        for (const Rival& rival : rivals()) {
            if (rival.title == match().record().names[match().actor()]) {
                return {.strength = rival.strength, .name = rival.title};
            }
        }
    }
    return habits.opponent;
}

}  // namespace teahouse::app
