#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "src/app/core/computer.h"

namespace teahouse::app {

/// A game of any kind, who plays it, and their clocks. Each change drops the requests made before
/// it, so a late answer cannot land.
class Match {
public:
    /// The seat that is to act has lost without a move.
    struct Loss {
        rules::Ending ending;
        std::string complaint{};  ///< What an engine did wrong.
    };
    using Due = std::variant<rules::Action, Loss>;

    /// A game with a running clock starts paused.
    Match(Context& context, Record record, bool has_clocks = false);

    const Record& record() const { return record_; }
    const Game& game() const { return record_.game; }
    const Position& position() const { return record_.game.position(); }
    const rules::Referee& referee() const { return referee_; }
    const rules::Clock& clock(Player player) const { return clocks_[referee_.seat_of(player)]; }
    bool is_timed() const { return has_clocks_ && record_.time_control.is_timed(); }
    /// Counts the changes to the record.
    int revision() const { return revision_; }

    /// On the board, or by what was declared.
    bool is_over() const { return ending_.has_value(); }
    std::optional<Player> winner() const {
        return ending_ ? winner_of(ending_->result) : std::nullopt;
    }
    /// Whoever holds this colour must act next. In an opening it need not be the side to move.
    Player actor() const { return referee_.side_of(referee_.turn().seat); }
    /// An opening's choices cannot be taken back.
    bool can_undo() const { return game().ply() > first_undoable_ply_; }

    bool is_computer(Player player) const {
        return record_.controllers[player] == Controller::Computer;
    }
    /// The human, in a game against the computer.
    std::optional<Player> lone_human() const;
    bool has_human() const { return !is_computer(Player::One) || !is_computer(Player::Two); }
    bool has_human_lost() const { return lone_human() && winner() && winner() != lone_human(); }
    bool is_computers_turn() const { return !is_over() && is_computer(actor()); }
    bool is_humans_turn() const { return !is_over() && !is_computer(actor()); }

    void start(Record record);
    /// Throws InputError, and changes nothing, if the action is refused.
    void act(rules::Action action);
    void play(Move move) { act(rules::Action::play(move)); }
    void declare(rules::Ending ending);
    /// The computer then waits a moment, so that the next Undo is not overtaken.
    void go_to(int ply);
    void seat(PerPlayer<Controller> controllers, PerPlayer<std::string> names);
    void name_level(std::string_view level);

    bool is_paused() const { return paused_; }
    void set_paused(bool paused);
    bool is_thinking() const { return is_computers_turn() && !paused_; }
    void hurry();
    /// What our engine thought of its own chances when it last moved, from -1 to 1.
    std::optional<double> computers_opinion() const { return computers_opinion_; }

    /// While the computer thinks against a human, the hint waits for the human's turn.
    void request_hint() { wants_hint_ = !hinted_; }
    bool is_seeking_hint() const { return wants_hint_; }
    std::optional<rules::Action> hinted_action() const { return hinted_; }
    /// Its place, if it has one.
    std::optional<Move> hint() const;

    /// Runs the clock and the computer. Returns what is due, for the caller to act on or declare.
    /// While `held` the computer thinks, but does not move.
    std::optional<Due> tick(const Opponent& opponent, bool held);
    /// Frees the worker, and ends an outside engine.
    void drop_requests();

private:
    void change();
    void reset_clocks();
    int first_undoable_ply() const;
    bool clocks_have_started() const;
    bool flag_falls();
    void seek_hint();
    bool is_due(const seats::Answer& answer) const;
    Loss loss_by(rules::Cause cause) const { return {{win_for(opponent(actor())), cause}}; }

    Context& context_;
    bool has_clocks_;
    Record record_;
    rules::Referee referee_;
    int first_undoable_ply_ = first_undoable_ply();
    std::optional<rules::Ending> ending_;
    rules::PerSeat<rules::Clock> clocks_;
    /// When the present action's time began, on the clock of its seat.
    rules::Milliseconds action_began_{};
    int revision_ = 0;
    bool paused_ = false;
    int ticks_of_grace_ = 0;
    Computer computer_;
    std::optional<double> computers_opinion_;
    bool wants_hint_ = false;
    std::optional<ai::Task<ai::Decision>> hint_task_;
    std::optional<rules::Action> hinted_;
};

}  // namespace teahouse::app
