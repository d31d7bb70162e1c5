#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <stdexcept>

namespace teahouse::rules {

/// Something a person typed or opened is wrong. The message names it and is fit to show them.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class GameKind : std::uint8_t { Quintette, Gomoku, Dots };
inline constexpr std::array all_games{GameKind::Quintette, GameKind::Gomoku, GameKind::Dots};

/// Player One moves first.
enum class Player : std::uint8_t { One, Two };
inline constexpr std::array both_players{Player::One, Player::Two};

constexpr Player opponent(Player player) {
    return player == Player::One ? Player::Two : Player::One;
}

/// 1 or 2, as people and files count.
constexpr int number_of(Player player) {
    return player == Player::One ? 1 : 2;
}

/// One value for each enumerator of `Key`.
template <typename Key, typename Value, std::size_t Count>
struct EnumArray {
    std::array<Value, Count> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const {
        return values[static_cast<std::size_t>(key)];
    }
    bool operator==(const EnumArray&) const = default;
};

template <typename Value>
using PerPlayer = EnumArray<Player, Value, both_players.size()>;
template <typename Value>
using PerGame = EnumArray<GameKind, Value, all_games.size()>;

enum class Result : std::uint8_t { Playing, OneWins, TwoWins, Draw };

constexpr Result win_for(Player player) {
    return player == Player::One ? Result::OneWins : Result::TwoWins;
}

/// A stone's point, a dot or a box. {0, 0} is the top left.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
};

/// A point of a stones board or an edge of a dots board, numbered by that board.
struct Move {
    int index = 0;

    constexpr bool operator==(const Move&) const = default;
    constexpr bool operator<(const Move& other) const { return index < other.index; }
};

/// Why a move cannot be played.
enum class Refusal : std::uint8_t {
    GameOver,
    OffBoard,
    Occupied,
    EdgeTaken,
    MustOpenOnCentre,
    TournamentRule,
};

/// Who sits in a player's seat.
enum class Controller : std::uint8_t { Human, Computer };

enum class StoneColour : std::uint8_t { Black, White };

constexpr StoneColour opposite(StoneColour colour) {
    return colour == StoneColour::Black ? StoneColour::White : StoneColour::Black;
}

}  // namespace teahouse::rules
