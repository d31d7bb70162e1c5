#pragma once

#include <optional>

#include "src/app/core/match.h"
#include "src/app/games/authorship.h"
#include "src/app/games/game_file.h"
#include "src/app/games/keeper.h"

namespace teahouse::app {

/// One game after another at a table. It sees to it that leaving a game loses nothing.
class Sitting {
public:
    /// `fresh` stands in if there is no autosave with anything in it.
    Sitting(Context& context, Table table, Record fresh);

    Match& match() { return match_; }
    const Match& match() const { return match_; }
    GameFile& file() { return file_; }
    const Authorship& authorship() const { return authorship_; }
    /// The record as it is saved.
    Record stamped() const { return authorship_.stamped(match_.record()); }
    bool is_unfinished() const;

    void start_saving() { keeper_.start_saving(); }
    bool has_had_player() const { return keeper_.has_had_player(); }
    void autosave();
    /// Throws InputError, and changes nothing, if the action is refused.
    void act(rules::Action action);

    /// An unfinished game stays one Undo away, until a person moves in the new one.
    void start_new(Record record);
    void open(Record record, const std::optional<Path>& file);
    /// Plays on from `ply` with `human` against the computer, and keeps the game as it was.
    void retry(int ply, Player human);

    bool has_previous() const { return keeper_.previous().has_value(); }
    bool previous_is_one_undo_away() const { return previous_is_one_undo_away_; }
    void bring_back_previous();

private:
    void start(Record record);
    bool shelve_if_worth_keeping();

    Host& host_;
    Keeper keeper_;
    Match match_;
    Authorship authorship_;
    GameFile file_;
    bool previous_is_one_undo_away_ = false;
};

}  // namespace teahouse::app
