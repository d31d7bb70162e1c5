#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ai/search_types.h"
#include "rules/records/records.h"

namespace teahouse::cli {

/// Every flag and argument. Each command takes some of them.
struct Options {
    bool json = false;

    // A position.
    std::optional<std::string> file;
    std::optional<std::string> game;
    std::optional<std::string> rule;
    std::optional<std::string> size;
    std::optional<int> row;
    bool reverse = false;
    bool tournament = false;
    bool no_captures = false;
    bool dabble = false;
    std::optional<int> number;
    std::optional<std::string> charset;
    std::optional<std::string> moves;

    // A search.
    std::optional<std::string> level;
    std::optional<int> time_ms;
    std::optional<std::int64_t> nodes;
    int threads = 1;
    std::optional<int> hash_mb;
    std::optional<std::uint64_t> seed;

    // A match.
    std::vector<std::string> players;
    int games = 20;
    std::optional<std::string> openings;
    std::optional<int> random_plies;
    std::optional<int> side;
    std::optional<std::string> save_folder;

    std::string output_file;
    std::string player;
    std::optional<std::string> home;
    int puzzles_per_grade = 20;

    // A match's rules of play.
    std::optional<std::string> opening;
    std::optional<std::string> clock;
    std::optional<std::string> sprt;

    // A table.
    std::string link;  ///< Of the table, or for `host` of the server.
    std::string name = "Teahouse";

    // A study.
    int lines = 3;
    std::string collection;

    std::optional<int> from;  ///< The first move that a review judges.

    // Mining.
    int defences = 0;
    bool mines_afresh = false;
};

/// The empty board that --game, --rule and the flags of its rules describe. These throw InputError.
rules::Position start_of(const Options& options);
/// How FILE is to be read.
rules::ReadOptions reading_of(const Options& options);
/// FILE, or --game and its --moves.
rules::Opened record_of(const Options& options);
ai::Limits limits_of(const Options& options);

}  // namespace teahouse::cli
