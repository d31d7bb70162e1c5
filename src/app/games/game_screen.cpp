#include "src/app/games/game_screen.h"

#include <utility>

#include "render/widgets/dialog.h"
#include "rules/notation.h"
#include "src/app/coach/review_screen.h"
#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

bool has_substance(const Game& game) {
    return !game.all_moves().empty() || (!game.start().is_dots() && game.start().stones().edited());
}

bool has_human_move(const Record& record) {
    for (int ply = 0; ply < std::ssize(record.game.all_moves()); ++ply) {
        if (record.controllers[record.game.position_at(ply).to_move()] == Controller::Human) {
            return true;
        }
    }
    return false;
}

Record resumed_or(storage::Storage& storage, Record fresh) {
    std::optional<Record> saved = storage.load_autosave(fresh.game.kind());
    return saved && has_substance(saved->game) ? std::move(*saved) : std::move(fresh);
}

}  // namespace

GameScreen::GameScreen(Context& context, Record fresh)
    : Screen(context),
      match_(context, resumed_or(context.storage, std::move(fresh))),
      board_(context, match_.record()),
      series_(context.storage, match_),
      shelf_(context.storage.load_previous_game(kind())),
      counted_(match_.position().is_over()) {}

/// A picture counts as unfinished, whatever rows it has.
bool GameScreen::is_unfinished() const {
    return has_substance(match_.game()) &&
           (!match_.position().is_over() || match_.game().ply() == 0);
}

void GameScreen::enter(Entrance entrance) {
    entered_ = true;
    if (entrance == Entrance::Front && !is_unfinished()) {
        start_afresh();
    }
}

void GameScreen::open(Record record, const std::optional<Path>& file) {
    const std::optional<ai::Level> level = ai::level_named(record.level);
    if (level && info_of(*level).game == kind()) {
        choose_level(*level);
    }
    if (record.game != match_.game() && shelve_if_worth_keeping()) {
        host().notify("The unfinished game is kept: Previous Game brings it back.");
    }
    start(std::move(record));
    if (file) {
        opened_game_ = match_.game();
        file_ = file;
    }
    if (settings().display.offer_review && match_.game().ply() > 0) {
        GameScreen::on_game_over();
    }
}

void GameScreen::try_again(int ply, Player human) {
    PerPlayer<Controller> controllers{{Controller::Computer, Controller::Computer}};
    controllers[human] = Controller::Human;
    seat(controllers, match_.record().names);
    on_start();
    match_.set_paused(false);
    match_.go_to(ply);
}

render::Scene GameScreen::scene() {
    Dressing dressing{.hint = match_.hint(),
                      .invites_move = match_.is_humans_turn(),
                      .names = seat_names(match_.record()),
                      .status = status()};
    dress(dressing);
    return board_.scene(dressing);
}

std::string GameScreen::status() const {
    return (match_.is_paused() ? "Paused. " : "") + turn_text(match_.record());
}

render::PointerView GameScreen::pointer(Pixel at) const {
    if (suspension()) {
        return {};
    }
    if ((match_.is_thinking() && (match_.has_human() || kind() == GameKind::Quintette)) ||
        match_.is_seeking_hint()) {
        return board_.pointer_for_thinking();
    }
    return match_.is_humans_turn() ? board_.pointer_for_move(at) : render::PointerView{};
}

bool GameScreen::handle(const Input& input) {
    const BoardInput::Reading reading = board_.input().read(match_.position(), input);
    if (reading.chosen) {
        attempt(*reading.chosen);
    }
    return reading.used;
}

void GameScreen::tick(bool covered) {
    board_.tick();
    if (suspension()) {
        return;
    }
    if (const std::optional<Move> move =
            match_.tick(opponent(), covered || context().storage.autosave_pending())) {
        play(*move);
    } else if (!covered && board_.is_at_rest() && std::exchange(has_just_ended_, false) &&
               match_.position().is_over()) {
        on_game_over();
    }
}

void GameScreen::settle() {
    match_.name_level(level_name());
    board_.follow();
    if (entered_ && std::exchange(saved_revision_, match_.revision()) != match_.revision()) {
        context().storage.save_autosave(match_.record());
    }
}

int GameScreen::ply_beyond(int from, int way) const {
    const Game& game = match_.game();
    const int last = static_cast<int>(game.all_moves().size());
    int ply = from + way;
    while (ply > 0 && ply < last && match_.lone_human() &&
           match_.is_computer(game.position_at(ply).to_move())) {
        ply += way;
    }
    return std::clamp(ply, 0, last);
}

void GameScreen::on_game_over() {
    if (settings().display.offer_review && match_.has_human()) {
        ask_after_game(
            "Review", turn_text(match_.record()) + ". Shall the coach look through the game?",
            Menu{{.label = "Review", .action = [this] { review(); }}, {.label = "Not Now"}});
    }
}

void GameScreen::ask_after_game(std::string title, std::string text, Menu answers) {
    auto question =
        std::make_unique<render::MessageBox>(std::move(title), std::move(text), std::move(answers));
    if (!match_.position().is_dots()) {
        const rules::StonesPosition& position = match_.position().stones();
        if (const std::vector<Point> row = position.winning_row(); !row.empty()) {
            question->keep_clear_of(points_of(position.rules()).centre_of(row[row.size() / 2]));
        }
    }
    host().show(std::move(question));
}

void GameScreen::start_new(Record record) {
    const bool shelved = shelve_if_worth_keeping();
    const bool still_one_undo_away = shelf_is_one_undo_away_;
    start(std::move(record));
    shelf_is_one_undo_away_ = shelved || still_one_undo_away;
    if (shelved) {
        host().notify("Undo brings back the unfinished game.");
    }
}

void GameScreen::seat(PerPlayer<Controller> controllers, PerPlayer<std::string> names) {
    match_.seat(controllers, std::move(names));
    on_seating();
}

void GameScreen::review(bool to_second_chance) {
    host().visit(
        std::make_unique<ReviewScreen>(context(), match_.record(), to_second_chance,
                                       [this](int ply, Player human) { try_again(ply, human); }));
}

void GameScreen::start(Record record) {
    match_.start(std::move(record));
    file_.reset();
    opened_game_.reset();
    shelf_is_one_undo_away_ = false;
    counted_ = match_.position().is_over();
    has_just_ended_ = false;
    on_start();
}

/// What the computer has begun by itself does not push out a person's game.
bool GameScreen::shelve_if_worth_keeping() {
    const Record& record = match_.record();
    const bool is_own_work = has_human_move(record) || has_substance(Game(record.game.start()));
    const bool may_push_out = is_own_work || (!match_.has_human() && !shelf_is_one_undo_away_);
    if (!is_unfinished() || !may_push_out || opened_game_ == record.game) {
        return false;
    }
    shelf_ = record;
    context().storage.save_previous_game(record);
    return true;
}

void GameScreen::bring_back_previous() {
    Record previous = *shelf_;
    shelve_if_worth_keeping();
    start(std::move(previous));
}

void GameScreen::undo() {
    if (shelf_is_one_undo_away_ && (match_.has_human() || !match_.game().can_undo())) {
        bring_back_previous();
    } else {
        match_.go_to(ply_beyond(match_.game().ply(), -1));
        on_undo();
    }
}

/// A refused move makes a sound, and a second one in a row says why.
void GameScreen::attempt(Move move) {
    std::optional<std::string> reason = suspension();
    if (!reason && match_.is_computers_turn()) {
        reason = match_.is_paused() ? "It is the computer's turn, and it is paused."
                                    : "It is the computer's turn.";
    }
    if (const std::optional<rules::Refusal> refusal = match_.position().refusal(move);
        refusal && !reason) {
        reason = sentence(explain(*refusal));
    }
    if (!reason) {
        shelf_is_one_undo_away_ = false;
        play(move);
        return;
    }
    context().speaker.play(audio::Effect::Illegal);
    if (++refusals_in_a_row_ > 1) {
        host().notify(*reason);
    }
}

void GameScreen::play(Move move) {
    match_.play(move);
    board_.follow();
    refusals_in_a_row_ = 0;
    has_just_ended_ = match_.position().is_over();
    if (has_just_ended_ && !std::exchange(counted_, true)) {
        series_.count();
    }
}

void GameScreen::list_players(Column& column) const {
    constexpr int indent = render::small_stone_side + 6;
    for (const Player player : rules::both_players) {
        const Rect row = column.take(metrics::row_height);
        column.form().show({{row.x, row.y + 1, render::small_stone_side, render::small_stone_side},
                            match_.record().colour_of(player)});
        column.form().text({row.x + indent, row.y, row.width - indent, metrics::line_height},
                           seat_name(match_.record(), player), TextStyle::Label);
    }
    column.text(series_.text());
}

}  // namespace teahouse::app
