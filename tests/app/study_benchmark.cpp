#include <algorithm>
#include <chrono>
#include <string>
#include <thread>

#include <fmt/format.h>

#include "tests/app/study_rig.h"

namespace teahouse::app {
namespace {

/// Runs the program at 60 frames a second by the real clock, and times the work of each.
class PacedStudy {
public:
    using Clock = std::chrono::steady_clock;
    using Span = std::chrono::duration<double, std::milli>;

    PacedStudy() : rig({}, "[study]\nlines = 5\n") { rig.node_limit.reset(); }

    /// `input` comes at its start, and it is painted whether or not it has changed.
    void frame(std::string_view input = "") {
        const Clock::time_point start = Clock::now();
        rig.keys(input);
        rig.tick(1, false);
        paint(canvas_, shared_art(), rig.app().picture());
        const Span taken = Clock::now() - start;
        slowest_ = std::max(slowest_, taken);
        dropped_ += taken > frame_time ? 1 : 0;
        ++frames_;
        std::this_thread::sleep_for(frame_time - taken);
    }

    /// From a key to the first frame that has a counter on its board.
    Span answer_to(std::string_view key) {
        const Clock::time_point start = Clock::now();
        frame(key);
        while (rig.view<render::StudyView>().marks.empty()) {
            frame();
        }
        return Clock::now() - start;
    }

    std::string take_frames() {
        std::string text = fmt::format("{} of {} frames late, slowest {:.1f} ms", dropped_, frames_,
                                       slowest_.count());
        slowest_ = {};
        dropped_ = frames_ = 0;
        return text;
    }

    StudyRig rig;

private:
    static constexpr Span frame_time{1000.0 / ticks_per_second};

    render::Canvas canvas_;
    Span slowest_{};
    int dropped_ = 0;
    int frames_ = 0;
};

}  // namespace

TEST_CASE("How soon the study answers, and whether it drops a frame", "[.benchmark]") {
    constexpr int moves = 12;
    PacedStudy paced;
    for (const Position& board :
         {testing::variant("renju"), testing::gomoku(20), testing::quintette(),
          testing::dots_board(5, 5), testing::dots_board(20, 15)}) {
        Record record{Game(board)};
        ai::Engine engine;
        while (record.game.ply() < 2 * moves && !record.game.position().is_over()) {
            record.game.play(
                engine.best(record.game.position(), ai::FullStrength{}, {.nodes = 300}).move);
        }
        record.game.go_to(record.game.ply() - moves - 1);
        paced.rig.restart({.opened = rules::Opened{record}, .study = true});
        paced.frame();
        paced.take_frames();
        PacedStudy::Span slowest{};
        for (int move = 0; move < moves; ++move) {
            slowest = std::max(slowest, paced.answer_to("Right"));
            for (int frame = 0; frame < 10; ++frame) {
                paced.frame();
            }
        }
        fmt::print("{:<20} slowest first answer {:.0f} ms; {}\n", rules::describe_rules(board),
                   slowest.count(), paced.take_frames());
    }
}

TEST_CASE("Whether the study drops a frame while it reads 10,000 games", "[.benchmark]") {
    base::Random random(1);
    std::string games;
    for (int count = 0; count < 100; ++count) {
        games += write_record({testing::random_game(testing::gomoku(15), random, 50)},
                              rules::Format::Sgf);
    }
    PacedStudy paced;
    paced.rig.study_text("gomoku 15x15\nh8");
    paced.frame("Home a x");
    paced.take_frames();
    paced.rig.drop(paced.rig.home.write("many.sgf",
                                        fmt::format("{}", fmt::join(std::vector(100, games), ""))));
    const PacedStudy::Clock::time_point start = PacedStudy::Clock::now();
    while (!paced.rig.find("10000 of 10000 games")) {
        paced.frame();
    }
    const PacedStudy::Span reading = PacedStudy::Clock::now() - start;
    paced.frame("1");
    fmt::print("read in {:.0f} ms; an answer shows in {:.0f} ms; ", reading.count(),
               paced.answer_to("Left").count());
    fmt::print("{}\n", paced.take_frames());
}

}  // namespace teahouse::app
