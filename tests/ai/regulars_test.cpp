#include "ai/regulars.h"

#include <fmt/format.h>

#include "ai/engine.h"
#include "ai/regulars/habits.h"
#include "ai/regulars/play.h"
#include "ai/requests.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai {
namespace {

using regulars::shows_habit;
using rules::GameKind;
using rules::Position;

constexpr std::array all_habits{Habit::Attack, Habit::Block, Habit::Capture, Habit::Sacrifice};

/// The positions of games between two middling levels, which have no habit.
std::vector<Position> everyday_positions(GameKind game, std::size_t count) {
    const Position start = rules::standard_position(game);
    const Level level = levels_of(game)[1].level;
    Engine engine;
    std::vector<Position> positions;
    for (Position position = start; positions.size() < count;) {
        position.play(engine.best(position, level, {.nodes = 500, .seed = positions.size()}).move);
        position = position.is_over() ? start : position;
        positions.push_back(position);
    }
    return positions;
}

using HabitCounts = base::EnumArray<Habit, int, all_habits.size()>;

HabitCounts count_habits(const Strength& strength, const std::vector<Position>& positions,
                         std::optional<std::uint64_t> nodes = std::nullopt) {
    Engine engine;
    HabitCounts counts{};
    for (std::uint64_t seed = 0; const Position& position : positions) {
        const rules::Move move =
            engine.best(position, strength, {.nodes = nodes, .seed = ++seed}).move;
        for (const Habit habit : all_habits) {
            counts[habit] += shows_habit(position, move, habit) ? 1 : 0;
        }
    }
    return counts;
}

/// Every third position of such games, unless a short search settles a game of stones there.
std::vector<Position> positions_with_a_choice(GameKind game, std::size_t count) {
    Engine engine;
    std::vector<Position> positions;
    for (int index = 0; const Position& position : everyday_positions(game, 12 * count)) {
        if (++index % 3 == 0 && positions.size() < count) {
            const Report report = engine.solve(position, {.nodes = 2000});
            if (report.outcome == Outcome::Unknown || report.margin) {
                positions.push_back(position);
            }
        }
    }
    return positions;
}

void print_habits(GameKind game) {
    constexpr std::uint64_t most_nodes = 10'000;
    const std::vector<Position> positions = positions_with_a_choice(game, 100);
    const HabitCounts plain = count_habits(Regular::Ryujin, positions, most_nodes);
    fmt::print("{}: moves of {} that show the habit (those of rung 10)\n", rules::title_of(game),
               positions.size());
    const std::unique_ptr<FamilyEngine> engine = make_engine(positions.front().family());
    for (const RegularInfo& info : all_regulars().first(regular_count - 1)) {
        regulars::Temper temper = *regulars::temper_of(info.regular, positions.front());
        temper.nodes = std::min(temper.nodes, most_nodes);
        int count = 0;
        for (std::uint64_t seed = 0; const Position& position : positions) {
            const Report report = regulars::play(temper, position, {.seed = ++seed}, *engine);
            count += shows_habit(position, report.move, *info.habit) ? 1 : 0;
        }
        fmt::print("{:8}{:4} ({})\n", info.title, count, plain[*info.habit]);
    }
}

std::string habits_shown(const Position& position, std::string_view move) {
    std::string letters;
    for (const Habit habit : all_habits) {
        if (shows_habit(position, rules::parse_move(position, move), habit)) {
            letters += std::string_view("ABCS")[static_cast<std::size_t>(habit)];
        }
    }
    return letters;
}

}  // namespace

TEST_CASE("The regulars are named by their rungs, and their ratings rise") {
    CHECK(regular_named("RUNG10") == Regular::Ryujin);
    CHECK(!regular_named("rung11"));
    for (const RegularInfo& info : all_regulars()) {
        CHECK(info.name == fmt::format("rung{}", rung_of(info.regular)));
        CHECK(&info_of(info.regular) == &info);
    }
    for (const GameKind game : rules::all_games) {
        for (const RegularInfo& info : all_regulars().subspan(1)) {
            CHECK(info.ratings[game] > all_regulars()[rung_of(info.regular) - 2].ratings[game]);
        }
    }
}

TEST_CASE("Habits are read from the board") {
    const Position rows = testing::laid_out(testing::gomoku(), "h8 i8", "d4 e4");
    CHECK(habits_shown(rows, "j8") == "A");
    CHECK(habits_shown(rows, "f4") == "B");
    CHECK(habits_shown(rows, "d5") == "C");
    CHECK(habits_shown(rows, "m13") == "S");

    const Position pairs = testing::laid_out(testing::quintette(), "0 U5", "R1 R2 L1U5 D4 D5");
    CHECK(habits_shown(pairs, "R3") == "C");
    CHECK(habits_shown(pairs, "D6") == "BC");
    CHECK(habits_shown(pairs, "R1U5") == "S");

    const Position boxes =
        testing::played(testing::dots_board(3, 3), "a1-b1 a1-a2 c4-d4").position();
    CHECK(habits_shown(boxes, "d3-d4") == "A");
    CHECK(habits_shown(boxes, "a4-b4") == "B");
    CHECK(habits_shown(boxes, "c3-d3") == "C");
    CHECK(habits_shown(boxes, "a2-b2") == "S");
    CHECK(habits_shown(boxes.after(rules::parse_move(boxes, "a2-b2")), "b1-b2") == "C");
}

TEST_CASE("Every regular plays under every rule, within its limits and with no foul") {
    std::vector<Position> starts{testing::gomoku(6, 4, true), testing::gomoku(3, 3),
                                 testing::quintette(true, true), testing::dots_board(1, 1)};
    for (const rules::Variant& variant : rules::all_variants()) {
        starts.push_back(variant.start());
    }
    Engine engine;
    for (const Position& start : starts) {
        Position position = start;
        for (int ply = 0; ply < 60; ++ply) {
            const Regular regular = all_regulars()[ply % regular_count].regular;
            const Report report = engine.best(position, regular, {.nodes = 2000, .seed = 7});
            REQUIRE(position.is_legal(report.move));
            REQUIRE(std::ranges::count(position.forbidden_moves(), report.move) == 0);
            CHECK(report.nodes <= 2100);
            position.play(report.move);
            position = position.is_over() ? start : position;
        }
    }
}

TEST_CASE("Even the weakest regular takes a win in one, and stops one") {
    const Position winning = testing::laid_out(testing::gomoku(), "h8 i8 j8 k8", "g8 a1 c1 e1");
    const Position losing = testing::laid_out(testing::quintette(), "L1 U5 D5", "0 R1 R2 R3");
    Engine engine;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CHECK(engine.best(winning, Regular::Suzume, {.seed = seed}).move ==
              rules::parse_move(winning, "l8"));
        CHECK(engine.best(losing, Regular::Suzume, {.seed = seed}).move ==
              rules::parse_move(losing, "R4"));
    }
}

TEST_CASE("Within the same limits, the top regular is full strength") {
    for (const GameKind game : rules::all_games) {
        const Position position = everyday_positions(game, 12).back();
        const Report full = Engine().best(position, FullStrength{}, {.nodes = 1000});
        const Report top = Engine().best(position, Regular::Ryujin, {.nodes = 1000});
        CHECK((top.line == full.line && top.opinion == full.opinion && top.nodes == full.nodes));
    }
}

TEST_CASE("The top regular keeps to her usual nodes on a clock too, unless she is given limits") {
    const Position position = testing::played(testing::gomoku(15), "h8 h10 k8 e10").position();
    const std::uint64_t usual = with_usual_budget({}, Regular::Ryujin, position).nodes.value();
    const rules::Clock long_clock{{.game = std::chrono::hours(1)}};
    Engine engine;
    const TurnRequest request{rules::Referee(position), Regular::Ryujin, long_clock};
    CHECK(decide(engine, request).report.nodes <= usual);
    CHECK_FALSE(with_usual_budget({.time = Milliseconds(50)}, Regular::Ryujin, position).nodes);
    CHECK_FALSE(with_usual_budget({}, FullStrength{}, position).nodes);
}

TEST_CASE("Below the top, more time or more threads change nothing") {
    for (const GameKind game : rules::all_games) {
        const Position position = everyday_positions(game, 12).back();
        const Report plain = Engine().best(position, Regular::Tsuru, {.seed = 3});
        const Report ample = Engine().best(
            position, Regular::Tsuru, {.time = std::chrono::hours(1), .threads = 2, .seed = 3});
        CHECK(plain.move == ample.move);
        CHECK(plain.nodes == ample.nodes);
    }
}

TEST_CASE("In the same positions, a regular shows its habit more than the next one up", "[long]") {
    for (const GameKind game : {GameKind::Quintette, GameKind::Gomoku}) {
        const std::vector<Position> positions = everyday_positions(game, 100);
        HabitCounts own = count_habits(Regular::Suzume, positions);
        for (const RegularInfo& info : all_regulars().first(4)) {
            const HabitCounts next =
                count_habits(all_regulars()[rung_of(info.regular)].regular, positions);
            CAPTURE(game, info.title);
            CHECK(own[*info.habit] > next[*info.habit]);
            own = next;
        }
    }
}

TEST_CASE("The regulars' habits", "[.habits]") {
    for (const GameKind game : rules::all_games) {
        DYNAMIC_SECTION(rules::name_of(game)) {
            print_habits(game);
        }
    }
}

}  // namespace teahouse::ai
