#include "src/tuner/fitting.h"
#include "tests/support/catch.h"

namespace teahouse::tuner {

TEST_CASE("Fitting to self-play lowers the loss on games that it has not seen") {
    const PlayOptions options{.captures = GENERATE(false, true), .nodes = 200};
    ai::stones::StonesEngine engine;
    rules::Random random(1);
    std::vector<TrainingGame> games;
    while (games.size() < 16) {
        games.push_back(play_training_game(engine, options, random));
        CHECK(parse_game(format_game(games.back())) == games.back());
    }
    const Samples seen = samples_of(std::span(games).first(12));
    const Samples unseen = samples_of(std::span(games).last(4));
    const Weights start = untrained_weights(1);
    const Weights fitted = fit(start, seen, {.estimate_epochs = 20, .appeal_epochs = 10});
    CHECK(losses_of(fitted, unseen).appeal < losses_of(start, unseen).appeal);
    CHECK(losses_of(fitted, seen).estimate < losses_of(start, seen).estimate);
}

}  // namespace teahouse::tuner
