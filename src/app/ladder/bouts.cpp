#include "src/app/ladder/bouts.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "ai/coach/words.h"
#include "rules/notation.h"
#include "src/app/coach/lost_games.h"
#include "src/base/text.h"

namespace teahouse::app {
namespace {

constexpr std::string_view unrated_tag = "unrated";

/// A name may hold anything, and a file's name may not.
std::string bout_table(std::string_view name, GameKind game) {
    std::string table = fmt::format("ladder-{}-", rules::name_of(game));
    for (const char byte : base::lower_case(name)) {
        table += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return table;
}

bool has_climber_moved(const Record& bout) {
    for (int ply = 0; ply < bout.game.ply(); ++ply) {
        if (bout.game.position_at(ply).to_move() == climbers_side(bout)) {
            return true;
        }
    }
    return false;
}

}  // namespace

Record new_bout(const std::string& name, GameKind game, ai::Regular regular, Player own_side) {
    Record bout{.game = Game(rules::standard_position(game)),
                .level = std::string(info_of(regular).name),
                .tags = {{"event", "The ladder"}}};
    bout.names[own_side] = name;
    bout.names[opponent(own_side)] = info_of(regular).title;
    bout.controllers[opponent(own_side)] = Controller::Computer;
    return bout;
}

bool is_bout(const Record& record) {
    return ai::regular_named(record.level) &&
           record.controllers[Player::One] != record.controllers[Player::Two] &&
           record.game.start() == rules::standard_position(record.game.kind()) &&
           record.opening == rules::Opening::Free && !record.time_control.is_timed();
}

ai::Regular regular_in(const Record& bout) {
    return *ai::regular_named(bout.level);
}

Player climbers_side(const Record& bout) {
    return bout.controllers[Player::One] == Controller::Human ? Player::One : Player::Two;
}

bool is_rated(const Record& bout) {
    return !bout.tags.contains(unrated_tag);
}

Record unrated(Record bout) {
    bout.tags.emplace(unrated_tag, "a move was taken back, or suggested");
    return bout;
}

std::optional<Record> unfinished_bout(storage::Storage& storage, const storage::Climber& climber,
                                      GameKind game) {
    std::optional<Record> saved = storage.load_autosave(bout_table(climber.name, game));
    if (!saved || !is_bout(*saved) || saved->game.kind() != game || ending_of(*saved) ||
        !has_climber_moved(*saved) || !climber.climbs[game].may_play(regular_in(*saved))) {
        return std::nullopt;
    }
    saved->names[climbers_side(*saved)] = climber.name;
    return saved;
}

void save_bout(storage::Storage& storage, const Record& bout) {
    storage.save_autosave(bout_table(bout.names[climbers_side(bout)], bout.game.kind()), bout);
}

void remove_climber(storage::Storage& storage, const std::string& name) {
    for (const GameKind game : rules::all_games) {
        if (storage.load_autosave(bout_table(name, game))) {
            save_bout(storage, new_bout(name, game, ai::Regular{}, Player::One));
        }
    }
    storage.edit_ladder([name](storage::Ladder& ladder) { ladder.remove(name); });
}

storage::Climb climb_in(const storage::Storage& storage, const Record& bout) {
    const storage::Climber* const climber = storage.ladder().find(bout.names[climbers_side(bout)]);
    return climber != nullptr ? climber->climbs[bout.game.kind()] : storage::Climb{};
}

Reckoning reckon_bout(storage::Storage& storage, const Record& bout) {
    const Player own = climbers_side(bout);
    const storage::Climb before = climb_in(storage, bout);
    Record kept = bout;
    kept.ratings[own] = std::to_string(std::lround(before.rating.value));
    kept.ratings[opponent(own)] =
        std::to_string(info_of(regular_in(bout)).ratings[bout.game.kind()]);
    storage.keep_past_game(std::move(kept));
    remember_loss(storage, bout);
    // Saved as over before it is counted, so that it can never be resumed and counted again.
    save_bout(storage, bout);
    storage.edit_ladder([result = storage::LadderResult{
                             bout.names[own], bout.game.kind(), regular_in(bout), verdict_of(bout),
                             is_rated(bout)}](storage::Ladder& ladder) { ladder.count(result); });
    return {before, climb_in(storage, bout)};
}

storage::Verdict verdict_of(const Record& bout) {
    const std::optional<Player> winner = winner_of(ending_of(bout)->result);
    if (!winner) {
        return storage::Verdict::Draw;
    }
    return winner == climbers_side(bout) ? storage::Verdict::Win : storage::Verdict::Loss;
}

std::string winner_text(const Record& bout) {
    const std::optional<Player> winner = winner_of(ending_of(bout)->result);
    if (!winner) {
        return "A draw";
    }
    return fmt::format("{} wins", winner == climbers_side(bout) ? bout.names[*winner]
                                                                : info_of(regular_in(bout)).title);
}

std::string manner_text(const Record& bout) {
    const Position& position = bout.game.position();
    const auto [fewer, more] = std::ranges::minmax(position.score().values);
    switch (ending_of(bout)->cause) {
    case rules::Cause::Row:
        return "with " + ai::coach::shape_names(position.stones().rules()).row;
    case rules::Cause::Captures:
        return "by capturing " + ai::coach::counted(more, "pair");
    case rules::Cause::Boxes:
        return fmt::format("by {} boxes to {}", more, fewer);
    case rules::Cause::FullBoard:
        return "on a full board";
    case rules::Cause::Resignation:
        return "by resignation";
    default:
        return "by the record";
    }
}

std::string_view aim_of(GameKind game) {
    constexpr rules::PerGame<std::string_view> aims{
        {"Make five in a row, or capture five pairs. The first stone goes in the centre.",
         "Make five in a row: across, down or aslant.",
         "Draw a box's fourth side to take it and go again. Most boxes wins."}};
    return aims[game];
}

std::string likeness_of(ai::Regular regular) {
    return base::lower_case(info_of(regular).title);
}

}  // namespace teahouse::app
