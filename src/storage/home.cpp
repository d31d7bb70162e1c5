#include "src/storage/home.h"

#include <string>

#include "rules/notation.h"

namespace teahouse::storage {

Home::Home(const std::optional<Path>& folder) {
    const platform::UserFolders folders =
        folder ? platform::UserFolders{*folder, *folder, *folder} : platform::user_folders();
    settings = folders.settings / "teahouse.ini";
    music = folders.settings / "music";
    log = folders.data / "log.txt";
    autosaves = folders.data / "autosave";
    scores = folders.data / "scores.txt";
    puzzles = folders.data / "puzzles.txt";
    saved_games = folders.documents;
    engines = folders.settings / "engines.txt";
    ladder = folders.data / "ladder.txt";
    past_games = folders.data / "past-games";
    seats = folders.data / "seats.txt";
    friendly_games = past_games / "friends";
    tables = folders.data / "server";
    puzzle_diary = folders.data / "puzzle-diary.txt";
}

Path Home::autosave(rules::GameKind game) const {
    return autosave(rules::name_of(game));
}

Path Home::previous_game(rules::GameKind game) const {
    return previous_game(rules::name_of(game));
}

Path Home::autosave(std::string_view table) const {
    return autosaves / (std::string(table) + ".tea");
}

Path Home::previous_game(std::string_view table) const {
    return autosaves / (std::string(table) + "-previous.tea");
}

}  // namespace teahouse::storage
