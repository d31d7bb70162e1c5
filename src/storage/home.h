#pragma once

#include <optional>
#include <string_view>

#include "rules/types.h"
#include "src/platform/files.h"

namespace teahouse::storage {

using platform::Path;

/// Where a player's files are. Nothing is created until it is written.
struct Home {
    /// Everything in `folder` (--home), or without one where the system expects it.
    explicit Home(const std::optional<Path>& folder = std::nullopt);

    Path autosave(rules::GameKind game) const;
    /// The last game that was left unfinished for another.
    Path previous_game(rules::GameKind game) const;
    /// Each game is a table of its own name, and there may be others, such as "club".
    Path autosave(std::string_view table) const;
    Path previous_game(std::string_view table) const;

    Path settings;        ///< teahouse.ini
    Path music;           ///< The folder of the player's own music, beside the settings.
    Path log;             ///< log.txt
    Path autosaves;       ///< A folder.
    Path scores;          ///< scores.txt
    Path puzzles;         ///< puzzles.txt
    Path saved_games;     ///< The folder that Open and Save As start in.
    Path engines;         ///< engines.txt, beside the settings.
    Path ladder;          ///< ladder.txt
    Path past_games;      ///< The folder of the ladder's finished games.
    Path seats;           ///< seats.txt, for coming back to a friend's table.
    Path friendly_games;  ///< The folder of the games that were finished with friends.
    Path tables;          ///< The folder of the tables that this program holds for friends.
    Path puzzle_diary;    ///< puzzle-diary.txt
};

}  // namespace teahouse::storage
