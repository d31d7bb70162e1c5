#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/levels.h"
#include "ini/controls.h"
#include "rules/clock.h"
#include "rules/opening.h"
#include "rules/types.h"

/// The settings as plain values. Each key's default, range and comment stand in keys.cpp.
namespace teahouse::ini {

inline constexpr int min_window_width = 160;
inline constexpr int min_window_height = 120;
inline constexpr int max_volume = 100;
inline constexpr int max_port = 65535;

/// How fast two computers play each other.
enum class ComputerPace : std::uint8_t { Slow, Normal, Fast, FlatOut };
enum class Players : std::uint8_t { HumanBlack, HumanWhite, TwoHumans, TwoComputers };
enum class FirstMove : std::uint8_t { Black, White, Flip };
/// The clock of Quintette's levels.
enum class Pace : std::uint8_t { Quick, Original };

struct DisplaySettings {
    bool fullscreen;
    int width;
    int height;
    std::optional<int> x;
    std::optional<int> y;
    bool flash_last_move;
    ComputerPace computer_pace;
    bool show_threats;
    bool number_stones;
    bool offer_review;
    bool whole_scale = false;
    bool scanlines = false;
    bool side_art = false;
    bool play_on = false;

    bool operator==(const DisplaySettings&) const = default;
};

struct AudioSettings {
    bool effects;
    bool music;
    int effects_volume;
    int music_volume;
    bool kaiju;

    bool operator==(const AudioSettings&) const = default;
};

struct QuintetteSettings {
    bool captures;
    Players players;
    FirstMove first;
    bool tournament;
    ai::Level level;
    Pace pace;
    bool move_list;

    bool operator==(const QuintetteSettings&) const = default;
};

struct GomokuSettings {
    ai::Level level;
    int size;
    int row;
    bool reverse;
    bool play_computer;
    bool jung;
    bool practice;

    bool operator==(const GomokuSettings&) const = default;
};

struct DotsSettings {
    int width;
    int height;
    rules::PerPlayer<rules::Controller> players;  ///< `player1` and `player2`.
    ai::DotsStrength strength;                    ///< `max_move_depth`, `max_rg_depth`, `max_time`.
    std::string background;                       ///< A picture's path in UTF-8, or empty.
    rules::TimeControl clock{};

    bool operator==(const DotsSettings&) const = default;
};

/// The first seat has the first stone, or lays the opening.
enum class ClubSeat : std::uint8_t { First, Second, Flip };

/// Besides these, the club's opponent may be a regular, by its name.
inline constexpr std::string_view human_opponent = "human";
inline constexpr std::string_view outside_opponent = "outside";

struct ClubSettings {
    std::string rule;  ///< The name of a variant with stones.
    rules::Opening opening;
    ClubSeat seat;
    std::string opponent;
    std::string engine;  ///< The outside opponent, by its name in the player's list.
    rules::TimeControl clock;
    bool fouls_lose;
    bool k10;

    bool operator==(const ClubSettings&) const = default;
};

/// One step of the owner's key: a key, or else a controller's button.
struct Keystroke {
    base::Hotkey key{};
    base::PadButton button = base::PadButton::None;

    bool operator==(const Keystroke&) const = default;
};

struct CabinetSettings {
    bool kiosk;
    std::vector<Keystroke> owner_key;  ///< Pressed in turn. If empty, nothing unlocks the cabinet.
    int idle_seconds;

    bool operator==(const CabinetSettings&) const = default;
};

struct FriendsSettings {
    std::string name;
    std::string server;   ///< Its URL. Without one, the program holds the table itself...
    std::string address;  ///< ...and listens here.
    int port;
    std::string rule;  ///< The name of any variant.
    rules::Opening opening;
    int boxes;  ///< Along each side, in Dots and Boxes.
    ClubSeat seat;
    rules::TimeControl clock;

    bool operator==(const FriendsSettings&) const = default;
};

struct StudySettings {
    bool analyse;
    int lines;
    int threads;
    std::string engine;      ///< An outside engine by its name in the player's list, or empty.
    std::string collection;  ///< The explorer's file or folder in UTF-8, or empty.

    bool operator==(const StudySettings&) const = default;
};

struct Settings {
    /// The defaults.
    Settings();

    DisplaySettings display{};
    AudioSettings audio{};
    QuintetteSettings quintette{};
    GomokuSettings gomoku{};
    DotsSettings dots{};
    ClubSettings club{};
    CabinetSettings cabinet{};
    /// As the file has them: see usable().
    Bindings controls{};
    FriendsSettings friends{};
    StudySettings study{};

    bool operator==(const Settings&) const = default;
};

}  // namespace teahouse::ini
