#pragma once

#include <optional>
#include <string>

#include "src/app/board/board.h"
#include "src/app/core/match.h"
#include "src/app/core/screen.h"
#include "src/app/games/series.h"

namespace teahouse::app {

/// What the three games have in common. Each adds its menus, its panel and its own habits.
class GameScreen : public Screen {
public:
    const Match& match() const { return match_; }
    bool is_unfinished() const;

    void enter(Entrance entrance);
    void open(Record record, const std::optional<Path>& file);
    /// Goes back to `ply`, with `human` against the computer.
    void try_again(int ply, Player human);

    SkinKind skin() const final { return skin_of(kind()); }
    render::Scene scene() override;
    std::string status() const override;
    render::PointerView pointer(Pixel at) const override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void settle() override;
    void step_aside() final { match_.drop_requests(); }

protected:
    /// `fresh` stands in if there is no autosave with anything in it.
    GameScreen(Context& context, Record fresh);

    /// The game that New starts.
    virtual Record next_game() = 0;
    virtual Opponent opponent() const = 0;
    virtual std::string level_name() const = 0;
    virtual void choose_level(ai::Level level) = 0;
    virtual void dress(Dressing& /*dressing*/) const {}
    /// The ply that Undo (-1) or Redo (1) goes to: by default the human's next turn that way.
    virtual int ply_beyond(int from, int way) const;
    /// Why nobody may move just now, if that is so.
    virtual std::optional<std::string> suspension() const { return std::nullopt; }
    /// The title screen offered Play, not Continue.
    virtual void start_afresh() { start_new(next_game()); }
    virtual void on_start() {}
    virtual void on_undo() {}
    virtual void on_seating() {}
    /// Once the last move has come to rest.
    virtual void on_game_over();

    GameKind kind() const { return match_.game().kind(); }
    Match& match() { return match_; }
    Board& board() { return board_; }
    Series& series() { return series_; }
    const Series& series() const { return series_; }

    /// An unfinished game stays one Undo away.
    void start_new(Record record);
    void seat(PerPlayer<Controller> controllers, PerPlayer<std::string> names);
    void review(bool to_second_chance = false);
    /// Asks a question without covering the row that ended the game.
    void ask_after_game(std::string title, std::string text, Menu answers);

    // Pieces of the command table.
    Command new_command(std::string label);
    Menu file_commands();
    Command undo_command();
    Command redo_command();
    Command hint_command(std::string label);
    /// Pause, Hurry Up, who plays, and the board cursor.
    Menu play_commands();
    Command level_command(ai::Level level);
    Command review_command(std::string label);
    Command coach_menu();
    Command scores_command();

    /// Who plays which stones, and the series.
    void list_players(Column& column) const;

private:
    void start(Record record);
    bool shelve_if_worth_keeping();
    void bring_back_previous();
    void undo();
    void attempt(Move move);
    void play(Move move);
    void save();
    void save_under_new_name();
    Command seat_command(Player player);

    Match match_;
    Board board_;
    Series series_;
    /// The last game that was left unfinished for another.
    std::optional<Record> shelf_;
    /// The title screen makes a game's screen just to ask about it, and that must write nothing.
    bool entered_ = false;
    std::optional<int> saved_revision_;
    std::optional<Path> file_;
    /// The game as it was opened. While it stays so, its file holds it.
    std::optional<Game> opened_game_;
    bool shelf_is_one_undo_away_ = false;
    bool counted_;
    bool has_just_ended_ = false;
    int refusals_in_a_row_ = 0;
};

}  // namespace teahouse::app
