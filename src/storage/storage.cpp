#include "src/storage/storage.h"

#include <atomic>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "ini/file.h"
#include "rules/notation.h"
#include "src/storage/kept_file.h"
#include "src/storage/kept_value.h"
#include "src/storage/past_games.h"
#include "src/storage/puzzle_diary.h"
#include "src/storage/record_files.h"
#include "src/storage/scribe.h"

namespace teahouse::storage {
namespace {

/// A game that is kept whole: each save takes the place of the last.
struct KeptGame {
    KeptFile& file;
    /// The only game that belongs here, if there is one.
    std::optional<rules::GameKind> game;
    /// What this copy saved last, whether or not the disk has it.
    std::string latest{};
};

rules::Record read_autosave(std::string_view bytes, std::optional<rules::GameKind> game) {
    rules::Record record = rules::read_record(bytes).record;
    if (game && record.game.kind() != game) {
        throw base::InputError(fmt::format("it is not a game of {}", rules::title_of(*game)));
    }
    return record;
}

std::optional<rules::Record> load_game(KeptGame& kept) {
    if (!kept.latest.empty()) {
        return read_autosave(kept.latest, kept.game);
    }
    std::optional<rules::Record> record;
    kept.file.load([&](std::string_view bytes) { record = read_autosave(bytes, kept.game); });
    return record;
}

}  // namespace

struct Storage::Parts {
    Parts(Home folders, Access allowed) : home(std::move(folders)), access(allowed) {}

    KeptGame& game_at(const Path& file, std::string_view table) {
        if (!games.contains(file)) {
            const std::optional<rules::GameKind> game = rules::game_named(table);
            const auto check = [game](std::string_view bytes) { read_autosave(bytes, game); };
            games.emplace(file, KeptGame{scribe.keep(file, check), game});
        }
        return games.at(file);
    }

    void save_game(KeptGame& kept, const rules::Record& record) {
        kept.latest = rules::write_record(record, rules::Format::Tea);
        // Even if it can be read by now, the player has not seen the game that it holds.
        if (!kept.file.was_left_alone()) {
            scribe.edit(kept.file, "all", [text = kept.latest](auto /*old*/) { return text; });
        }
    }

    void keep_among(PastGames& folder, rules::Record record) {
        record.tags.insert_or_assign("date", todays_date());
        save_game(game_at(folder.new_file(), ""), record);
    }

    std::vector<rules::Record> games_of(PastGames::Found found) {
        if (!found.trouble.empty()) {
            scribe.report({Message::Kind::Warning, std::move(found.trouble), home.past_games});
        }
        return std::move(found.games);
    }

    // The scribe's jobs use these three, and it finishes them before they go.
    const Home home;
    const Access access;
    std::atomic<int> autosaves_pending = 0;
    Scribe scribe{home.log, access};

    KeptFile& settings_file = scribe.keep(home.settings, ini::read_settings, ini::default_file());
    KeptValue<Scores> scores{scribe, home.scores, read_scores, write_scores};
    KeptValue<SolvedPuzzles> puzzles{scribe, home.puzzles, read_solved_puzzles,
                                     write_solved_puzzles};
    KeptValue<PuzzleDiary> diary{scribe, home.puzzle_diary, read_puzzle_diary, write_puzzle_diary};
    KeptValue<Ladder> ladder{scribe, home.ladder, read_ladder, write_ladder};
    KeptFile& engines_file = scribe.keep(home.engines, read_engine_list, blank_engine_list());
    KeptFile& seats_file = scribe.keep(home.seats, read_kept_seats).as_private();
    std::map<Path, KeptGame> games;

    ini::Settings settings;
    PastGames past_games{home.past_games};
    PastGames friendly_games{home.friendly_games};
    std::string engines_warning;
};

Storage::Storage(Home home, Access access)
    : parts_(std::make_unique<Parts>(std::move(home), access)) {
    if (const std::size_t count = scores().other_lines.size(); count > 0) {
        log(about_file(parts_->home.scores, fmt::format("lines kept, but not used: {}", count)));
    }
    parts_->scribe.post([&folders = parts_->home] {
        platform::remove_stale_temporaries(folders.settings.parent_path());
        platform::remove_stale_temporaries(folders.scores.parent_path());
        platform::remove_stale_temporaries(folders.autosaves);
        platform::remove_stale_temporaries(folders.past_games);
        platform::remove_stale_temporaries(folders.friendly_games);
    });
}

Storage::~Storage() = default;

const Home& Storage::home() const {
    return parts_->home;
}

ini::Settings Storage::load_settings() {
    flush();
    const Path& file = home().settings;
    ini::Loaded loaded;
    parts_->settings_file.load([&](std::string_view bytes) { loaded = ini::read_settings(bytes); });
    for (const std::string& warning : loaded.warnings) {
        parts_->scribe.report({Message::Kind::Warning, about_file(file, warning), file});
    }
    for (const std::string& unknown : loaded.unknown) {
        log(about_file(file, unknown));
    }
    if (!platform::is_present(file)) {
        parts_->scribe.edit(parts_->settings_file, "",
                            [](auto bytes) { return std::string(bytes); });
    }
    return parts_->settings = loaded.settings;
}

void Storage::save_settings(const ini::Settings& settings) {
    if (settings == parts_->settings) {
        return;
    }
    KeptFile& file = parts_->settings_file;
    for (const ini::Change& change : ini::changes_between(parts_->settings, settings)) {
        file.add(fmt::format("{}.{}", change.section, change.key),
                 [change](std::string_view bytes) { return ini::rewrite(bytes, change); });
    }
    parts_->scribe.write(file);
    parts_->settings = settings;
}

std::optional<rules::Record> Storage::load_autosave(rules::GameKind game) {
    return load_autosave(rules::name_of(game));
}

void Storage::save_autosave(const rules::Record& record) {
    save_autosave(rules::name_of(record.game.kind()), record);
}

bool Storage::autosave_pending() const {
    return parts_->autosaves_pending > 0;
}

std::optional<rules::Record> Storage::load_previous_game(rules::GameKind game) {
    return load_previous_game(rules::name_of(game));
}

void Storage::save_previous_game(const rules::Record& record) {
    save_previous_game(rules::name_of(record.game.kind()), record);
}

std::optional<rules::Record> Storage::load_autosave(std::string_view table) {
    return load_game(parts_->game_at(home().autosave(table), table));
}

void Storage::save_autosave(std::string_view table, const rules::Record& record) {
    parts_->save_game(parts_->game_at(home().autosave(table), table), record);
    if (parts_->access == Access::ReadWrite) {
        ++parts_->autosaves_pending;
        parts_->scribe.post([&pending = parts_->autosaves_pending] { --pending; });
    }
}

std::optional<rules::Record> Storage::load_previous_game(std::string_view table) {
    return load_game(parts_->game_at(home().previous_game(table), table));
}

void Storage::save_previous_game(std::string_view table, const rules::Record& record) {
    parts_->save_game(parts_->game_at(home().previous_game(table), table), record);
}

void Storage::save_record(const rules::Record& record, const Path& file) {
    save_bytes(record_bytes(record, file), file);
}

void Storage::save_bytes(std::string bytes, const Path& file) {
    if (parts_->access == Access::ReadOnly) {
        parts_->scribe.report(save_failure(file, "this run writes no files"));
    }
    parts_->scribe.post([&scribe = parts_->scribe, file, bytes = std::move(bytes)] {
        try {
            platform::replace_file(file, bytes);
            scribe.report({Message::Kind::Saved,
                           fmt::format("Saved {}.", platform::to_utf8(file.filename())), file});
        } catch (const platform::FileError& error) {
            scribe.report(save_failure(file, error.what()));
        }
    });
}

const Scores& Storage::scores() const {
    return parts_->scores.get();
}

void Storage::count_against_level(std::string_view level, Verdict for_human) {
    parts_->scores.edit([name = std::string(level), for_human](Scores& scores) {
        scores.levels[name].add(for_human);
    });
}

void Storage::count_in_series(rules::GameKind game, Verdict for_first_side) {
    parts_->scores.edit([=](Scores& scores) { scores.series[game].add(for_first_side); });
}

void Storage::reset_series(rules::GameKind game) {
    parts_->scores.edit([=](Scores& scores) { scores.series[game] = {}; });
}

const SolvedPuzzles& Storage::solved_puzzles() const {
    return parts_->puzzles.get();
}

void Storage::mark_solved(std::string_view puzzle_id) {
    const std::string id(puzzle_id);
    parts_->puzzles.edit([id](SolvedPuzzles& solved) { solved.insert(id); }, id);
}

const PuzzleDiary& Storage::puzzle_diary() const {
    return parts_->diary.get();
}

void Storage::edit_puzzle_diary(const std::function<void(PuzzleDiary&)>& change) {
    parts_->diary.edit(change);
}

const Ladder& Storage::ladder() const {
    return parts_->ladder.get();
}

void Storage::edit_ladder(const std::function<void(Ladder&)>& change) {
    parts_->ladder.edit(change);
}

void Storage::keep_past_game(rules::Record record) {
    parts_->keep_among(parts_->past_games, std::move(record));
}

std::vector<rules::Record> Storage::load_past_games(std::string_view name) {
    flush();
    return parts_->games_of(parts_->past_games.of_player(name));
}

std::vector<KeptSeat> Storage::load_seats() {
    flush();
    return read_kept_seats(parts_->seats_file.load_with_edits());
}

void Storage::keep_seat(const KeptSeat& seat) {
    parts_->scribe.edit(parts_->seats_file, seat.link,
                        [seat](std::string_view bytes) { return with_seat(bytes, seat); });
}

void Storage::forget_seat(std::string_view link) {
    const std::string gone(link);
    parts_->scribe.edit(parts_->seats_file, gone,
                        [gone](std::string_view bytes) { return without_seat(bytes, gone); });
}

void Storage::keep_friendly_game(rules::Record record) {
    parts_->keep_among(parts_->friendly_games, std::move(record));
}

std::vector<rules::Record> Storage::load_friendly_games() {
    flush();
    return parts_->games_of(parts_->friendly_games.all());
}

std::vector<OutsideEngine> Storage::load_engines() {
    flush();
    const Path& file = home().engines;
    EngineList list = read_engine_list(parts_->engines_file.load_with_edits());
    const bool is_news = std::exchange(parts_->engines_warning, list.warning) != list.warning;
    if (is_news && !list.warning.empty()) {
        parts_->scribe.report({Message::Kind::Warning, about_file(file, list.warning), file});
    }
    return std::move(list.engines);
}

void Storage::add_engine(const OutsideEngine& engine) {
    check_engine(engine);
    parts_->scribe.edit(parts_->engines_file, "",
                        [engine](std::string_view bytes) { return with_engine(bytes, engine); });
}

void Storage::remove_engine(std::string_view name) {
    parts_->scribe.edit(
        parts_->engines_file, "",
        [gone = std::string(name)](std::string_view bytes) { return without_engine(bytes, gone); });
}

void Storage::log(std::string_view text) {
    parts_->scribe.log(std::string(text));
}

std::vector<Message> Storage::take_messages() {
    return parts_->scribe.take_messages();
}

void Storage::flush() {
    parts_->scribe.flush();
}

}  // namespace teahouse::storage
