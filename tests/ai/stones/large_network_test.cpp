#include <algorithm>
#include <climits>
#include <set>

#include "ai/stones/evaluation_cache.h"
#include "ai/stones/nnue/large_evaluator.h"
#include "ai/stones/nnue/network.h"
#include "rules/variants.h"
#include "tests/ai/stones/turned_game.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai::stones::nnue {
namespace {

rules::StonesRules rules_named(const char* name, int size = 15) {
    return rules::under_variant(rules::gomoku_rules(size), *rules::variant_named(name));
}

/// The evaluation, and then each empty point's rating.
std::vector<int> answers_of(Evaluator& evaluator, const Board& board) {
    Ratings ratings{};
    evaluator.rate(board.empty_cells(), ratings);
    std::vector<int> answers{evaluator.evaluate()};
    for (const Cell cell : board.empty_cells()) {
        answers.push_back(ratings[cell]);
    }
    return answers;
}

/// Plays a random game, with steps back, and now and then asks all the vector codes.
void check_against_plain_code(const rules::StonesRules& rules, const Network& network) {
    const Tables tables(rules, stones::Weights{});
    rules::Random random(5);
    const rules::Game game = testing::random_game(rules::StonesPosition(rules), random, 120);
    Board board(tables, game.start().stones());
    const std::array kept_up{make_large_evaluator(board, network, Instructions::Baseline),
                             make_large_evaluator(board, network, Instructions::Widest)};
    const auto check_now_and_then = [&] {
        if (random.below(6) == 0) {
            const auto plain =
                answers_of(*make_large_evaluator(board, network, Instructions::Plain), board);
            CHECK(answers_of(*kept_up[0], board) == plain);
            CHECK(answers_of(*kept_up[1], board) == plain);
        }
    };
    for (const rules::Move move : game.moves().first(game.ply() - 1)) {
        board.play(move == rules::pass_move ? pass_cell : move.index);
        check_now_and_then();
    }
    for (int ply = 1; ply < game.ply(); ++ply) {
        board.undo();
        check_now_and_then();
    }
}

}  // namespace

TEST_CASE("Vector code that has kept up with a game answers as plain code does afresh") {
    const rules::StonesRules rules =
        GENERATE(rules_named("freestyle", 20), rules_named("freestyle", 7), rules_named("renju"),
                 rules_named("caro"), rules_named("pente", 19), rules_named("keryo", 10));
    check_against_plain_code(rules, Network::built_in(rules));
}

TEST_CASE("Vector code wraps round and saturates as plain code does") {
    rules::Random random(6);
    Weights wild;
    for (float& weight : wild.values) {
        weight = static_cast<float>(random.between(-3000, 3000)) / units;
    }
    const rules::StonesRules rules = rules_named("pente");
    check_against_plain_code(rules, Network(wild, rules));
}

TEST_CASE("The large network judges a turned or mirrored game alike") {
    // The tiles of this board are symmetrical too.
    const rules::StonesRules rules = rules_named(GENERATE("renju", "pente"));
    const Tables tables(rules, stones::Weights{});
    TurnedGame game(tables, rules, GENERATE(false, true));
    const auto evaluator = make_large_evaluator(game.board, Network::built_in(rules));
    const auto of_image = make_large_evaluator(game.image, Network::built_in(rules));
    CHECK(evaluator->evaluate() == of_image->evaluate());
    Ratings ratings{};
    Ratings in_image{};
    evaluator->rate(game.board.empty_cells(), ratings);
    of_image->rate(game.image.empty_cells(), in_image);
    for (const Cell cell : game.board.empty_cells()) {
        CHECK(ratings[cell] == in_image[game.image_of(cell)]);
    }
    CHECK(std::set(ratings.begin(), ratings.end()).size() > 50);
}

TEST_CASE("Every feature has a row of weights, and the last rows are used") {
    std::set<int> of_windows;
    for (int window = 0; window < window_count; ++window) {
        const std::span<const int> features = features_of_window(window);
        REQUIRE_FALSE(features.empty());
        of_windows.insert(features.begin(), features.end());
    }
    CHECK(*of_windows.rbegin() == window_feature_count - 1);
    std::set<int> of_points;
    for (int trait = 0; trait < point_trait_count; ++trait) {
        const std::span<const int> features = features_of_point(trait, Setting::RenjuWhite);
        of_points.insert(features.begin(), features.end());
    }
    CHECK(*of_points.rbegin() == point_features::count - 1);
}

TEST_CASE("A point counts for the large network just where it does for the small one") {
    for (int index = 0; index < pattern_count; ++index) {
        Spot spot;
        spot.patterns[Player::Two] = Pattern(index, Threat::None);
        REQUIRE(counts(spot) == counts_in_estimate(static_cast<Trait>(index)));
    }
}

TEST_CASE("A large network reads back from its file, and any other file is refused by its fault") {
    Weights weights = nnue::built_in_weights(rules::gomoku_rules());
    weights.values.front() = -31.5F;
    weights.values.back() = -128.0F / units;
    const std::string bytes = format_weights(weights);
    CHECK(nnue::parse_weights(bytes).values == weights.values);

    const auto refusal_of = [](const std::string& file) {
        return testing::error_of([&] { nnue::parse_weights(file); });
    };
    CHECK_THAT(refusal_of(bytes.substr(0, bytes.size() - 1)), testing::mentions("cut short"));
    CHECK_THAT(refusal_of(bytes + '\0'), testing::mentions("too long"));
    CHECK_THAT(refusal_of("teahouse-network 1\nabc"), testing::mentions("damaged"));
    CHECK_THAT(refusal_of("teahouse-network 2\n"), testing::mentions("version"));
    CHECK_THAT(refusal_of("lanes 1 2"), testing::mentions("not the file"));
}

TEST_CASE("A shortlist keeps the best moves in their order, and rates no other above them") {
    rules::Random random(7);
    const int spread = GENERATE(1, 100, 1000, 10'000);
    const int move_count = GENERATE(1, 25, 26, cell_slots);
    CellSet moves;
    Ratings ratings{};
    for (Cell cell = 0; cell < move_count; ++cell) {
        moves.insert(cell);
        ratings[cell] = random.below(spread) - 500;
    }
    const Shortlist shortlist(moves, ratings);
    CHECK(shortlist.is_of(moves));
    CHECK_FALSE(shortlist.is_of(CellSet{}));
    Ratings unpacked{};
    shortlist.unpack(moves, unpacked);

    constexpr int step = appeal_per_logit / 16;
    const int best = *std::max_element(ratings.begin(), ratings.begin() + move_count);
    const int floor = *std::min_element(unpacked.begin(), unpacked.begin() + move_count);
    int best_left_out = INT_MIN;
    int worst_kept = INT_MAX;
    for (const Cell cell : moves) {
        if (unpacked[cell] > floor) {
            CHECK(std::abs(unpacked[cell] - (ratings[cell] - best)) < step);
            worst_kept = std::min(worst_kept, ratings[cell]);
        } else {
            best_left_out = std::max(best_left_out, ratings[cell]);
        }
    }
    CHECK(*std::max_element(unpacked.begin(), unpacked.begin() + move_count) == 0);
    CHECK(best_left_out - step < worst_kept);
}

}  // namespace teahouse::ai::stones::nnue
