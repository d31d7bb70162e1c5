#include "ai/coach/threats.h"

#include "ai/coach/chains.h"
#include "ai/coach/shapes.h"
#include "tests/ai/coach/coach_support.h"

namespace teahouse::ai::coach::test {
namespace {

using Lines = std::vector<std::string>;

Lines panel(const Position& start, std::string_view moves) {
    return describe_threats(reached(start, moves), player_names);
}

bool has_threat(const StonesPosition& position, Player owner, ThreatKind kind) {
    return std::ranges::any_of(find_threats(position), [&](const Threat& threat) {
        return threat.owner == owner && threat.kind == kind;
    });
}

/// The points on which the side to move makes its row, by the rules alone.
int rows_in_one(const Position& position) {
    return static_cast<int>(std::ranges::count_if(position.legal_moves(), [&](Move move) {
        return position.after(move).winner().has_value();
    }));
}

}  // namespace

TEST_CASE("open threes are found with or without a gap, and only with room to grow") {
    const Position board = testing::gomoku(15);
    const std::vector<Threat> gapped = find_threats(reached(board, "h8 a1 i8 a3 k8").stones());
    CHECK(gapped ==
          std::vector<Threat>{{ThreatKind::OpenThree, Player::One, {{7, 7}, {8, 7}, {10, 7}}}});
    CHECK(panel(board, "h8 a1 i9 a3 j10") == Lines{"Black: an open three"});
    CHECK(panel(board, "h8 g8 i8 a3 j8") == Lines{"No threats"});
    CHECK(panel(board, "h8 f8 i8 l8 j8") == Lines{"No threats"});
    CHECK(panel(board, "a8 a1 b8 o3 c8") == Lines{"No threats"});
}

TEST_CASE("a four is listed once, and not as a three too") {
    CHECK(panel(testing::gomoku(15), "h8 a1 i8 o1 j8 a15 k8") == Lines{"Black: a four"});
    CHECK(panel(testing::gomoku(15), "f8 a1 h8 o1 i8 a15 j8") == Lines{"Black: a four"});
}

TEST_CASE("a double threat is the point where two lines cross") {
    const Position position = reached(testing::gomoku(15), "h8 a1 i8 o1 j11 a15 j10");
    CHECK(find_threats(position.stones()) ==
          std::vector<Threat>{{ThreatKind::DoubleThreat, Player::One, {{9, 7}}}});
}

TEST_CASE("each game's threats are told in its own words") {
    CHECK(panel(testing::quintette(), "0 R1 L1 R2 L2") == Lines{"Black: a pair to capture"});
    CHECK(panel(testing::quintette(false), "0 R1 L1 R2 L2") == Lines{"No threats"});
    CHECK(panel(testing::quintette(), "0 U5 L1 D5 L2 R5 L3") == Lines{"Black: a quartette"});
    CHECK(panel(testing::quintette(), "0 U5 L1 D5 L2") == Lines{"Black: an open trio"});
    CHECK(panel(testing::gomoku(15, 6), "h8 a1 i8 o1 j8 a15 k8") == Lines{"Black: an open four"});
    CHECK(panel(testing::gomoku(3, 3, true), "a1 b2 a2") == Lines{"Black: a two to avoid"});
    CHECK(panel(testing::gomoku(3, 3), "a1 b1 a2 b2 a3") == Lines{"The game is over."});
}

TEST_CASE("a four is shown exactly when a row can be made, for any row length") {
    rules::Random random(8);
    int fours = 0;
    for (int round = 0; round < 300; ++round) {
        StonesRules rules = rules::gomoku_rules(random.between(6, 9), random.between(3, 7));
        rules.exact_row = random.coin();
        const Position position =
            testing::random_game(StonesPosition(rules), random, random.between(4, 60)).position();
        if (!position.is_over()) {
            const int rows = rows_in_one(position);
            fours += rows > 0 ? 1 : 0;
            CHECK(has_threat(position.stones(), position.to_move(), ThreatKind::Four) ==
                  (rows > 0));
            CHECK(std::ssize(winning_points(position.stones(), position.to_move())) == rows);
        }
    }
    CHECK(fours > 30);
}

TEST_CASE("chains and loops are measured") {
    const Position position =
        reached(testing::dots_board(4, 3),
                "a4-b4 b4-c4 a2-b2 b2-c2 a2-a3 a3-a4 c2-c3 c3-c4 a1-b1 b1-c1 c1-d1 d1-e1 c2-d2 "
                "e1-e2 e2-e3 d3-e3 c4-d4 d4-e4");
    CHECK(describe_threats(position, player_names) == Lines{"Safe edges: 0", "Chains: 8",
                                                            "Loops: 4", "Long chains: 1",
                                                            "Chain rule favours White"});

    const DotsPosition opened = reached(position, "b3-b4").dots();
    CHECK(survey_chains(opened).chains.back().open);
    CHECK(boxes_on_offer(opened) == 4);
    CHECK(may_double_cross(opened));
    CHECK_FALSE(may_double_cross(reached(opened, "b2-b3").dots()));
}

TEST_CASE("the survey agrees with the rules and with the textbook's long-chain rule") {
    rules::Random random(9);
    int ruled = 0;
    for (int round = 0; round < 40; ++round) {
        const DotsGrid grid{random.between(1, 6), random.between(1, 5)};
        DotsPosition position(grid);
        ChainSurvey survey = survey_chains(position);
        for (; !survey.safe_edges.empty(); survey = survey_chains(position)) {
            position.play(random.pick(survey.safe_edges));
            REQUIRE(boxes_on_offer(position) == 0);
        }
        for (const Move move : Position(position).legal_moves()) {
            CHECK(boxes_given(position, move) >= std::ssize(chain_beside(position, move)->boxes));
        }
        if (survey.favoured) {
            const int dots = (grid.width + 1) * (grid.height + 1);
            CHECK((survey.favoured == Player::One) == ((dots + survey.long_chains) % 2 == 0));
            ++ruled;
        }
    }
    CHECK(ruled > 20);
}

}  // namespace teahouse::ai::coach::test
