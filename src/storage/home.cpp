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
}

Path Home::autosave(rules::GameKind game) const {
    return autosaves / (std::string(rules::name_of(game)) + ".tea");
}

Path Home::previous_game(rules::GameKind game) const {
    return autosaves / (std::string(rules::name_of(game)) + "-previous.tea");
}

}  // namespace teahouse::storage
