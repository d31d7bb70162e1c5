#pragma once

#include <optional>

#include "src/app/core/context.h"

namespace teahouse::app {

/// Whether there is anything in the game to keep.
bool has_substance(const Game& game);

/// A table's two saved games: the one on the board, and the last that was left for another.
class Keeper {
public:
    Keeper(storage::Storage& storage, Table table);

    /// The autosave, or `fresh` if there is nothing in that.
    Record resumed_or(Record fresh) const;
    /// The title screen makes a game's screen just to ask about it, and that must write nothing.
    void start_saving() { saves_ = true; }
    /// Every release has saved a table's game as soon as someone sat down there.
    bool has_had_player() const { return saves_ || found_autosave_; }
    bool is_behind(int revision) const { return saves_ && saved_revision_ != revision; }
    void autosave(const Record& record, int revision);

    const std::optional<Record>& previous() const { return previous_; }
    void shelve(Record record);

private:
    storage::Storage& storage_;
    Table table_;
    std::optional<Record> previous_;
    bool found_autosave_;
    bool saves_ = false;
    std::optional<int> saved_revision_;
};

}  // namespace teahouse::app
