#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/record.h"
#include "rules/variants.h"
#include "src/base/encoding.h"

/// Reading and writing games as text. Everything here throws InputError.
namespace teahouse::rules {

/// Of one game.
inline constexpr std::size_t max_file_bytes = base::max_text_bytes;
/// Of a file or a folder that holds many.
inline constexpr std::size_t max_collection_bytes = std::size_t{128} << 20;
inline constexpr int max_collection_games = 1'000'000;
inline constexpr int max_tree_nodes = 1'000'000;
inline constexpr int max_sgf_depth = 1000;

/// The formats that are written. More are read.
enum class Format : std::uint8_t {
    Tea,   ///< Ours. The only one that holds a whole Record.
    Psq,   ///< Piskvork.
    Sgf,   ///< Smart Game Format.
    Pgn,   ///< pente.org.
    Dbl,   ///< Dabble and KSquares.
    List,  ///< The bare moves, as on the clipboard.
};

/// The file is healthy, but of a later release than this one. It must not be written over.
class NewerFormatError : public InputError {
public:
    using InputError::InputError;
};

/// The file cannot be read until ReadOptions::charset is given, or is another.
class CharsetError : public InputError {
public:
    using InputError::InputError;
};

/// The file cannot be read until ReadOptions::rule is given.
class RuleError : public InputError {
public:
    using InputError::InputError;
};

/// Runs `step`, and puts `place` before the message of an InputError, which keeps its type.
template <typename Step>
auto in_place(std::string_view place, Step step) {
    const auto placed = [&](const InputError& error) {
        return std::string(place) + ": " + error.what();
    };
    try {
        return step();
    } catch (const NewerFormatError& error) {
        throw NewerFormatError(placed(error));
    } catch (const CharsetError& error) {
        throw CharsetError(placed(error));
    } catch (const RuleError& error) {
        throw RuleError(placed(error));
    } catch (const InputError& error) {
        throw InputError(placed(error));
    }
}

/// What a file leaves open, so that ReadOptions can change it.
struct Assumed {
    bool board = false;
    bool rule = false;
    bool charset = false;
};

struct Opened {
    Record record;
    /// What the reader chose or left out, as sentences to show the player.
    std::vector<std::string> notes{};
    Assumed assumed{};
};

struct ReadOptions {
    /// Where a bare list of moves starts: the game that it is pasted into. Without it the first
    /// move tells the game, and that game's standard board is taken. Other formats ignore it.
    std::optional<Position> start{};
    /// Takes Dabble's reading of a `.dbl` file where the other one is legal too.
    bool dabble = false;
    /// Refuses a list that does not fit `start`, instead of reading it as if there were none.
    bool insist_on_start = false;
    /// The rule of a record that names none.
    const Variant* rule = nullptr;
    /// The encoding of a file that declares none, by a name that iconv knows.
    std::string charset{};
    /// Which of several games, from 1. Without it the first, with a note.
    std::optional<int> number{};
    /// Only for the two binary formats that have no signature.
    std::string file_name{};
};

/// Finds the encoding and the format from the content. An error names the line or the move.
Opened read_record(std::string_view bytes, const ReadOptions& options = {});

/// Moves typed for a known game. There may be none.
Game read_moves(const Position& start, std::string_view text);

/// A board and its rules in a few words, such as "gomoku 15x15 reverse".
std::string describe_rules(const Position& position);
/// The empty board that such words stand for. Nothing if the text is something else; InputError if
/// a number in it is out of range.
std::optional<Position> parse_rules(std::string_view text);

/// Refuses, with the reason, a game that `format` cannot hold.
std::string write_record(const Record& record, Format format);

/// What write_record() leaves out of the record, such as "variations" and "comments".
std::vector<std::string_view> left_out_of(const Record& record, Format format);
/// The same as a sentence, if there is anything.
std::optional<std::string> left_out_note(const Record& record, Format format);

/// The moves under a line that names their board, so that they can be pasted into any game.
std::string clipboard_text(const Record& record);

/// By the extension, in either letter case; `.txt` is a list.
Format format_for(std::string_view file_name);

/// A format that is written, as a player knows it.
struct FormatName {
    std::string_view ending;
    std::string_view owner;
};
/// The first is `.tea`.
std::vector<FormatName> written_format_names();
/// Such as ".tea, .sgf or .txt".
std::string endings_in_words(const std::vector<FormatName>& formats);

/// Whether format_for() would accept the name.
bool has_record_extension(std::string_view file_name);
/// The same, or the extension is that of a format that is only read.
bool has_readable_extension(std::string_view file_name);

}  // namespace teahouse::rules
