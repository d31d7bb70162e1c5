#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "src/base/failure.h"
#include "src/base/flags.h"
#include "src/dots_tuner/pupil.h"

namespace teahouse::dots_tuner {
namespace {

struct Course {
    int rounds = 16;
    std::uint64_t nodes = 15'000'000;
    std::uint64_t seed = 3;
};

/// Each round searches with what has been learnt so far, and then studies old and new lessons.
std::unique_ptr<ai::dots::Network> fit(const Course& course) {
    constexpr float first_step = 0.008F;
    constexpr std::size_t lessons_kept = 3'000'000;
    const auto step_at = [&](int round) {
        return first_step * (course.rounds - round) / course.rounds;
    };
    base::Random random(course.seed);
    Pupil pupil(random);
    std::vector<Lesson> lessons;
    for (int round = 0; round < course.rounds; ++round) {
        gather_lessons(*pupil.rounded(), course.nodes, random, lessons);
        random.shuffle(lessons);
        const double loss = pupil.study(lessons, step_at(round), step_at(round + 1));
        fmt::print(stderr, "round {}: loss {:.4f} on {} lessons\n", round + 1, loss,
                   lessons.size());
        lessons.resize(std::min(lessons.size(), lessons_kept));
    }
    return pupil.rounded();
}

int run(int argc, char** argv) {
    CLI::App app(
        "Fits the network of the Dots and Boxes engine to its own searches, from random numbers. "
        "The weights go to standard output.");
    app.set_version_flag("--version", TEAHOUSE_VERSION);
    Course course;
    app.add_option("--rounds", course.rounds)->check(CLI::PositiveNumber)->capture_default_str();
    app.add_option("--nodes", course.nodes, "For each round")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    app.add_option("--seed", course.seed)->capture_default_str();
    base::read_numbers_as_decimal(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    fmt::print("{}", ai::dots::format_network(*fit(course)));
    return 0;
}

}  // namespace
}  // namespace teahouse::dots_tuner

int main(int argc, char** argv) {
    try {
        return teahouse::dots_tuner::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "teahouse-dots-tuner: %s\n",
                     teahouse::base::describe_failure(error).c_str());
        return 1;
    }
}
