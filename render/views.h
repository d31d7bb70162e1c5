#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "render/geometry.h"
#include "rules/dots.h"
#include "rules/stones.h"

/// What a screen shows, as plain values. A picture depends on its view alone, so the loop draws
/// only when a view differs from the one before.
namespace teahouse::render {

/// Every motion is over this many ticks after its cause. Ages stop counting here.
inline constexpr int motion_ticks = 45;

using StoneGrid = std::vector<std::optional<rules::StoneColour>>;  ///< By Move::index.
template <typename Value>
using PerColour = base::EnumArray<rules::StoneColour, Value, 2>;

/// What the coach and the diagrams draw on a point, whether or not a stone is there.
enum class MarkKind : std::uint8_t {
    Three,         ///< A stone of an open three.
    Four,          ///< A stone of a four.
    DoubleThreat,  ///< An empty point that would make two threats at once.
    Capturable,    ///< A stone of a pair that can be captured.
    Mistake,
    Better,
    Label,      ///< Up to three characters.
    Forbidden,  ///< Where Black would make a foul, or has made one.
    Offer,      ///< A fifth move on offer: a faint black stone with a label.
};

struct Mark {
    rules::Point point{};
    MarkKind kind = MarkKind::Label;
    rules::StoneColour colour = rules::StoneColour::Black;  ///< Whose threat it is.
    std::string label{};
    bool operator==(const Mark&) const = default;
};

struct StonesBoardView {
    int size = 0;
    StoneGrid stones{};

    std::optional<rules::Point> placed{};  ///< The stone that was set down `age` ticks ago...
    std::vector<rules::Point> captured{};  ///< ...and those that it sent on their way to the side.
    StoneGrid swept{};                     ///< The last game's stones, leaving since `age` ticks.
    int age = motion_ticks;

    std::optional<rules::Point> last_move_mark{};  ///< Comes and goes to flash.
    std::vector<rules::Point> winning_row{};       ///< Lights up as `age` grows.
    std::optional<rules::Point> hint{};
    std::optional<rules::Point> cursor{};
    std::vector<Mark> marks{};
    /// Names for the columns and the rows, where the coach speaks of points.
    std::vector<std::string> columns{};
    std::vector<std::string> rows{};
    /// A small stone at the cursor, until a second tap sets it down.
    std::optional<rules::StoneColour> aimed{};
    /// The only point that may be played.
    std::optional<rules::Point> must_play{};
    /// No point this near to the centre may be played.
    std::optional<int> barred_reach{};

    bool operator==(const StonesBoardView&) const = default;
};

/// Modify Board and paint mode.
struct EditorView {
    rules::StoneColour brush = rules::StoneColour::Black;
    bool diamonds = false;
    bool operator==(const EditorView&) const = default;
};

struct QuintetteView {
    StonesBoardView board{};
    bool captures = true;
    PerColour<int> pairs{};  ///< Captured by that colour, so shown as stones of the other.
    std::optional<EditorView> editor{};
    bool operator==(const QuintetteView&) const = default;
};

enum class KaijuMood : std::uint8_t { Watching, Thinking, Laughing, Groaning };
enum class Emblem : std::uint8_t { None, Earth, Wind, Fire, Kaiju };

struct GomokuView {
    StonesBoardView board{};
    Emblem emblem = Emblem::None;  ///< The opponent, shown in the layout's `portrait`.
    KaijuMood mood = KaijuMood::Watching;
    int kaiju_frame = 0;  ///< Counts up 6 times a second in any mood but Watching.
    std::optional<EditorView> editor{};
    bool operator==(const GomokuView&) const = default;
};

/// The club table, with stones on crossings and coordinates round the grid.
struct ClubView {
    StonesBoardView board{};
    /// An opening keeps the next stone this near to the centre.
    std::optional<int> reach{};
    /// Over the grid, at its left and right: what each player has captured.
    rules::PerPlayer<std::string> captions{};
    bool operator==(const ClubView&) const = default;
};

/// A player's sign at the club table.
struct SeatView {
    std::string name{};
    rules::StoneColour colour = rules::StoneColour::Black;
    std::string clock{};
    bool lit = false;      ///< It is this seat's turn, or it has won.
    bool hurried = false;  ///< Its time is nearly up.
    bool operator==(const SeatView&) const = default;
};

/// The room behind the teahouse's door.
struct HallView {
    int frame = 0;  ///< Counts up 10 times a second.
    std::vector<std::string> signs{};
    int selected = 0;
    std::string caption{};  ///< About the selected sign.
    bool operator==(const HallView&) const = default;
};

struct EdgeMark {
    rules::Move edge{};
    MarkKind kind = MarkKind::Label;  ///< Mistake, Better or Label.
    std::string label{};
    bool operator==(const EdgeMark&) const = default;
};

/// A chain or loop that the coach points out, with its length.
struct ChainMark {
    std::vector<rules::Point> boxes{};  ///< In order along it.
    bool loop = false;
    bool operator==(const ChainMark&) const = default;
};

struct DotsBoardView {
    rules::DotsGrid grid{};
    std::vector<std::optional<rules::Player>> edges{};  ///< By Move::index.
    std::vector<std::optional<rules::Player>> boxes{};  ///< By DotsGrid::box_index.

    std::optional<rules::Move> placed{};  ///< The edge that was drawn `age` ticks ago...
    std::vector<rules::Point> filled{};   ///< ...and the boxes that it closed.
    int age = motion_ticks;

    std::optional<rules::Move> last_move_mark{};  ///< Comes and goes to flash.
    std::optional<rules::Move> hint{};            ///< Green. Comes and goes to flash.
    std::optional<rules::Move> preview{};         ///< Under the pointer.
    std::optional<rules::Move> cursor{};
    rules::Player to_move = rules::Player::One;  ///< Colours the preview.
    std::vector<rules::Move> safe_edges{};
    std::vector<ChainMark> chains{};
    std::vector<EdgeMark> marks{};
    bool coordinates = false;

    bool operator==(const DotsBoardView&) const = default;
};

struct DotsView {
    DotsBoardView board{};
    rules::PerPlayer<std::string> names{};  ///< Such as "Human" and "Master".
    rules::PerPlayer<int> score{};
    bool game_over = false;
    std::string status{};     ///< Whose turn it is, or the result; up to 30 characters.
    std::string footer{};     ///< The series and a key or two; up to 80 characters.
    bool side_panel = false;  ///< Leaves the layout's `panel` free.
    bool operator==(const DotsView&) const = default;
};

struct TitleView {
    int frame = 0;  ///< Counts up 10 times a second.
    rules::GameKind selected = rules::GameKind::Quintette;
    rules::PerGame<bool> unfinished{};  ///< Its table says Continue, not Play.
    bool at_door = false;               ///< The door is selected, in place of any table.
    bool operator==(const TitleView&) const = default;
};

enum class Hand : std::uint8_t { Rock, Paper, Scissors };

/// Jung-Ken-Po: two fists beat to the five words of the chant, then open.
struct JungView {
    static constexpr int ticks_a_beat = 24;
    static constexpr int chant_ticks = 5 * ticks_a_beat;

    std::optional<int> tick{};  ///< Since the chant began, up to chant_ticks; at rest if none.
    Hand human = Hand::Rock;
    Hand computer = Hand::Rock;
    bool operator==(const JungView&) const = default;
};

/// Who stood better through a game.
struct GraphView {
    std::vector<double> standing{};  ///< After each ply from 0: 1 is won for Player One, -1 lost.
    std::vector<bool> proven{};      ///< Likewise.
    std::vector<int> mistakes{};     ///< Plies.
    int ply = 0;
    std::vector<int> slips{};  ///< Likewise plies.
    int turning_point = 0;     ///< A ply, or 0 for none.
    int set_plies = 0;         ///< Up to here the moves were not judged.
    bool operator==(const GraphView&) const = default;
};

enum class PointerKind : std::uint8_t {
    Hidden,
    Arrow,
    BlackStone,
    WhiteStone,
    Thinking,
    Hourglass
};

struct PointerView {
    PointerKind kind = PointerKind::Arrow;
    int frame = 0;  ///< Thinking cycles through meditative symbols as this counts up.
    bool operator==(const PointerView&) const = default;
};

}  // namespace teahouse::render
