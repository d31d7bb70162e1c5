#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ini/settings.h"
#include "rules/record.h"
#include "src/storage/engine_list.h"
#include "src/storage/home.h"
#include "src/storage/kept_seats.h"
#include "src/storage/ladder.h"
#include "src/storage/progress.h"

namespace teahouse::storage {

struct PuzzleDiary;

enum class Access : std::uint8_t {
    ReadWrite,
    ReadOnly,  ///< Writes nothing at all: for screenshots.
};

/// Something to show in the window. It is in the log already.
struct Message {
    enum class Kind : std::uint8_t { Saved, Warning, Failure };

    Kind kind;
    std::string text;
    Path file{};  ///< The file that it is about.
};

/// The window's door to the disk, for one thread. Loading reads at once; saving is left to a
/// background thread, in order, so that no frame waits. Trouble with the disk never throws: it
/// becomes a Message, and one that keeps happening is reported once, however many files it hits.
class Storage {
public:
    explicit Storage(Home home, Access access = Access::ReadWrite);
    /// Finishes writing.
    ~Storage();

    const Home& home() const;

    /// Writes the commented default file if there is none. A bad value becomes a Warning.
    ini::Settings load_settings();
    /// Rewrites, in the file as it is then, only the keys changed since the last load or save.
    /// It costs nothing if there are none.
    void save_settings(const ini::Settings& settings);

    /// Nothing if there is none. A damaged one is set aside, with a Warning. One that cannot be
    /// read, or is of a newer format, gets a Warning too and is never saved over.
    std::optional<rules::Record> load_autosave(rules::GameKind game);
    void save_autosave(const rules::Record& record);
    /// Hold the computer's next move while this is true, and the disk is never two moves behind.
    bool autosave_pending() const;

    /// Likewise for the last game that was left unfinished for another.
    std::optional<rules::Record> load_previous_game(rules::GameKind game);
    void save_previous_game(const rules::Record& record);

    /// The same by a table's name, a lower-case word such as "club". A table takes a record of any
    /// game, unless it has a game's name: that is the table of the functions above.
    std::optional<rules::Record> load_autosave(std::string_view table);
    void save_autosave(std::string_view table, const rules::Record& record);
    std::optional<rules::Record> load_previous_game(std::string_view table);
    void save_previous_game(std::string_view table, const rules::Record& record);

    /// In the format of the file's extension. Throws InputError at once if that format cannot
    /// hold the game; otherwise a Saved or a Failure message for `file` follows.
    void save_record(const rules::Record& record, const Path& file);
    /// Likewise for a file of any kind.
    void save_bytes(std::string bytes, const Path& file);

    /// Changes show here at once. On disk they are added to what other copies have counted.
    const Scores& scores() const;
    void count_against_level(std::string_view level, Verdict for_human);
    void count_in_series(rules::GameKind game, Verdict for_first_side);
    void reset_series(rules::GameKind game);

    const SolvedPuzzles& solved_puzzles() const;
    void mark_solved(std::string_view puzzle_id);
    const PuzzleDiary& puzzle_diary() const;
    /// `change` is made here at once, and again to the file as another copy may have left it.
    void edit_puzzle_diary(const std::function<void(PuzzleDiary&)>& change);

    const Ladder& ladder() const;
    /// Likewise.
    void edit_ladder(const std::function<void(Ladder&)>& change);
    /// In a file of its own, with today's date.
    void keep_past_game(rules::Record record);
    /// This player's latest, newest first. Files that cannot be read become a Warning.
    std::vector<rules::Record> load_past_games(std::string_view name);

    /// The seats at friends' tables, the latest first, as the file is now.
    std::vector<KeptSeat> load_seats();
    void keep_seat(const KeptSeat& seat);
    void forget_seat(std::string_view link);
    /// As the past games above, but whoever played them.
    void keep_friendly_game(rules::Record record);
    std::vector<rules::Record> load_friendly_games();

    /// The player's outside engines, as the file is now. A line that is none becomes a Warning.
    std::vector<OutsideEngine> load_engines();
    /// In place of one of the same name. Throws InputError at once if it cannot be listed.
    void add_engine(const OutsideEngine& engine);
    void remove_engine(std::string_view name);

    void log(std::string_view text);
    std::vector<Message> take_messages();
    /// Waits until everything is written.
    void flush();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace teahouse::storage
