#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/app/board/board.h"
#include "src/app/board/finale.h"
#include "src/app/board/stones_faces.h"
#include "src/app/core/screen.h"
#include "src/app/games/long_think.h"
#include "src/app/games/scorer.h"
#include "src/app/games/self_play.h"
#include "src/app/games/sitting.h"
#include "src/app/games/welcome/welcome_dialog.h"

namespace teahouse::app {

/// How a table plays just now.
struct Habits {
    Opponent opponent{};
    std::string level{};  ///< The opponent's, by name.
    /// Undo and Redo skip the computer's turns, against a lone human.
    bool undoes_whole_turns = true;
    /// A human's loss waits with its scorer, until the table has it counted.
    bool offers_second_chance = false;
    bool refuses_fouls = true;
    /// Why nobody may move, if that is so.
    std::optional<std::string> suspension{};
};

/// Takes turns between a sitting's board and the player. A table adds its menus, its panel and
/// its own habits.
class GameScreen : public Screen {
public:
    using Screen::context;
    Table table() const { return table_; }
    Sitting& sitting() { return sitting_; }
    const Match& match() const { return sitting_.match(); }
    Match& match() { return sitting_.match(); }
    Board& board() { return board_; }
    const Board& board() const { return board_; }
    /// Only at the tables that keep score.
    Scorer& scorer() { return *scorer_; }
    const Scorer& scorer() const { return *scorer_; }
    bool is_unfinished() const { return sitting_.is_unfinished(); }

    /// The game that New starts.
    virtual Record next_game() = 0;
    virtual Habits habits() const = 0;
    /// For the tables that have levels.
    virtual void choose_level(ai::Level /*level*/) {}
    /// Weakest first.
    virtual std::vector<Rival> rivals();
    /// How long the computer has thought, once that is worth showing.
    std::optional<std::chrono::seconds> long_think() const;
    /// The series, or the tally of two computers, in pieces such as "You: 2".
    std::vector<std::string> score_pieces() const;

    void enter(Entrance entrance);
    void open(Record record, const std::optional<Path>& file);
    void start_new(Record record);
    void bring_back_previous();
    /// Takes a person's action, or else says why not.
    void attempt(rules::Action action);
    void declare(rules::Ending ending);
    void undo();
    void redo() { match().go_to(ply_beyond(1)); }
    void seat(PerPlayer<Controller> controllers, PerPlayer<std::string> names);
    void review();
    /// Starts a game between two computers, at the levels of these titles.
    void watch(const PerPlayer<std::string>& titles);

    SkinKind skin() const final { return info_of(table_).skin; }
    render::Scene scene() override;
    std::string status() const override;
    /// The card that ends a game. A table calls it after it has built its own panel.
    void build_panel(Form& form) override;
    render::PointerView pointer(Pixel at) const override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void settle() override;
    void step_aside() final { match().drop_requests(); }

protected:
    enum class Event : std::uint8_t {
        Arrival,  ///< From the front, with no game to continue.
        Start,    ///< Another game is on the board.
        Undo,
        Seating,  ///< A player was changed by hand.
        End,      ///< The game is over, and its last move has come to rest.
    };

    /// `fresh` stands in if there is no autosave with anything in it.
    GameScreen(Context& context, Table table, Record fresh);

    virtual void dress(Dressing& /*dressing*/) const {}
    /// On Arrival this starts a new game and welcomes a newcomer. At the End it may offer a review.
    virtual void hear(Event event);
    /// Whoever has changed the table's settings is no newcomer to it.
    virtual bool has_usual_settings() const { return false; }
    /// Starts the game that a newcomer has asked for.
    virtual void keep_company(Company /*company*/) {}
    /// Returns whether the one who has just arrived is a newcomer, and is being asked.
    bool welcome_newcomer();
    /// The next game between the same players.
    virtual void play_again();

    /// The ply that Undo (-1) or Redo (1) goes to.
    int ply_beyond(int way) const;
    /// Asks a question without covering the row that ended the game.
    void ask_after_game(std::string title, std::string text, Menu answers);
    /// Marks a fault and the better move, with coordinates, whenever the board is as it is now.
    void point_out(Move played, Move better) { pointed_ = {match().position(), played, better}; }

private:
    struct Pointed {
        Position position;
        Move played;
        Move better;
    };

    std::optional<std::string> refusal_of(rules::Action action) const;
    void follow_computer(const Match::Due& due);
    void after_start();
    void after_turn();
    void show_welcome(bool has_learnt);
    Opponent opponent_now(const Habits& habits);

    // The ending, in game_screen_ending.cpp.
    void offer_review();
    void conclude();
    void play_on();
    Menu ending_choices();
    std::optional<Command> next_rival_choice();

    Table table_;
    Sitting sitting_;
    Board board_;
    std::optional<Scorer> scorer_;
    Finale finale_{context(), board_};
    LongThink long_think_;
    SelfPlayTally self_play_tally_;
    bool is_newcomer_ = false;
    std::optional<Pointed> pointed_;
    bool has_just_ended_ = false;
    /// Since the end of a game that was played out here.
    std::optional<int> ticks_since_end_;
    int refusals_in_a_row_ = 0;
    /// Why the last move was refused. It is shown until the game changes.
    std::string refusal_notice_;
    int refusal_revision_ = 0;
};

}  // namespace teahouse::app
