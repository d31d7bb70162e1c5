#pragma once

#include <optional>

#include "src/app/core/context.h"

namespace teahouse::app {

/// How the computer plays its moves.
struct Opponent {
    ai::Strength strength{};
    /// Unless both are zero, a move takes between these times, as it did in 1986...
    ai::Milliseconds shortest{};
    ai::Milliseconds longest{};
    /// ...and is searched for all that time, or else for as long as usual.
    bool searches_throughout = false;

    bool operator==(const Opponent&) const = default;
};

/// A game of any kind, who plays it, and the requests to the worker. Each change drops the requests
/// made before it, so a late answer cannot land.
class Match {
public:
    Match(Context& context, Record record) : context_(context), record_(std::move(record)) {}

    const Record& record() const { return record_; }
    const Game& game() const { return record_.game; }
    const Position& position() const { return record_.game.position(); }
    /// Counts the changes to the record.
    int revision() const { return revision_; }
    bool is_computer(Player player) const {
        return record_.controllers[player] == Controller::Computer;
    }
    /// The human, in a game against the computer.
    std::optional<Player> lone_human() const;
    bool has_human() const { return !is_computer(Player::One) || !is_computer(Player::Two); }
    bool is_computers_turn() const {
        return !position().is_over() && is_computer(position().to_move());
    }
    bool is_humans_turn() const {
        return !position().is_over() && !is_computer(position().to_move());
    }

    void start(Record record);
    /// Throws InputError, and changes nothing, if the move is illegal.
    void play(Move move);
    /// The computer then waits a moment, so that the next Undo is not overtaken.
    void go_to(int ply);
    void seat(PerPlayer<Controller> controllers, PerPlayer<std::string> names);
    void name_level(std::string_view level);

    bool is_paused() const { return paused_; }
    void set_paused(bool paused);
    bool is_thinking() const { return is_computers_turn() && !paused_; }
    void hurry();

    /// While the computer thinks against a human, the hint waits for the human's turn.
    void request_hint() { wants_hint_ = !hint_; }
    bool is_seeking_hint() const { return wants_hint_; }
    std::optional<Move> hint() const { return hint_; }

    /// Returns the computer's move once it is due, for the caller to play. While `held` the
    /// computer thinks, but does not move.
    std::optional<Move> tick(const Opponent& opponent, bool held);
    /// Frees the worker.
    void drop_requests();

private:
    struct Thought {
        ai::Task<ai::Report> task;
        Opponent opponent;
        int ticks = 0;
        int leisurely_ticks = 0;
        std::optional<ai::Report> report{};
    };

    void change();
    ai::Task<ai::Report> ask(ai::Strength strength, std::optional<ai::Milliseconds> time);
    void seek_hint();
    void start_thinking(const Opponent& opponent);
    bool is_due(const Thought& thought) const;

    Context& context_;
    Record record_;
    int revision_ = 0;
    bool paused_ = false;
    bool hurried_ = false;
    int ticks_of_grace_ = 0;
    std::optional<Thought> thought_;
    bool wants_hint_ = false;
    std::optional<ai::Task<ai::Report>> hint_task_;
    std::optional<Move> hint_;
};

}  // namespace teahouse::app
