#include "src/app/games/keeper.h"

#include <utility>

namespace teahouse::app {

bool has_substance(const Game& game) {
    return !game.all_moves().empty() || game.start().edited();
}

Keeper::Keeper(storage::Storage& storage, Table table)
    : storage_(storage),
      table_(table),
      previous_(storage.load_previous_game(info_of(table).name)),
      found_autosave_(platform::is_present(storage.home().autosave(info_of(table).name))) {}

Record Keeper::resumed_or(Record fresh) const {
    std::optional<Record> saved = storage_.load_autosave(info_of(table_).name);
    return saved && has_substance(saved->game) ? std::move(*saved) : std::move(fresh);
}

void Keeper::autosave(const Record& record, int revision) {
    saved_revision_ = revision;
    storage_.save_autosave(info_of(table_).name, record);
}

void Keeper::shelve(Record record) {
    storage_.save_previous_game(info_of(table_).name, record);
    previous_ = std::move(record);
}

}  // namespace teahouse::app
