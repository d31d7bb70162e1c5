#include "src/app/games/shelf.h"

#include "src/storage/record_files.h"

namespace teahouse::app {

Shelf::Shelf(storage::Storage& storage, GameKind game)
    : storage_(storage), file_(storage.home().previous_game(game)) {
    if (!platform::is_present(file_)) {
        return;
    }
    try {
        Record record = storage::open_record(file_).record;
        if (record.game.kind() == game) {
            record_ = std::move(record);
        }
    } catch (const rules::InputError& error) {
        storage_.log(error.what());
    }
}

void Shelf::put(Record record) {
    storage_.save_record(record, file_);
    record_ = std::move(record);
}

}  // namespace teahouse::app
