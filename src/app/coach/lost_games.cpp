#include "src/app/coach/lost_games.h"

#include <optional>

#include "src/app/core/captions.h"
#include "src/storage/puzzle_diary.h"

namespace teahouse::app {

void remember_loss(storage::Storage& storage, const Record& record) {
    const std::optional<rules::Ending> ending = ending_of(record);
    const std::optional<Player> winner = ending ? winner_of(ending->result) : std::nullopt;
    const Game& game = record.game;
    if (!winner || record.controllers[*winner] != Controller::Computer ||
        record.controllers[opponent(*winner)] != Controller::Human ||
        game.start() != game.start().emptied()) {
        return;
    }
    const storage::LostGame lost{.start = game.start(),
                                 .moves = {game.moves().begin(), game.moves().end()},
                                 .loser = opponent(*winner),
                                 .winner = seat_name(record, *winner),
                                 .day = storage::today()};
    storage.edit_puzzle_diary([lost](storage::PuzzleDiary& diary) { diary.add_lost_game(lost); });
}

}  // namespace teahouse::app
