#include "src/app/study/outside_analyser.h"

#include <algorithm>
#include <array>
#include <utility>

#include "src/seats/programs.h"

namespace teahouse::app {
namespace {

/// For the quick move, for the better one, and for each that follows.
constexpr std::array outside_times{ai::Milliseconds(150), ai::Milliseconds(2000),
                                   ai::Milliseconds(500)};
constexpr std::size_t longest_outside_line = 9;

}  // namespace

OutsideAnalyser::OutsideAnalyser(const std::string& command)
    : seat_(seats::make_gomocup_seat({command})) {}

void OutsideAnalyser::turn_to(const std::optional<Game>& game) {
    game_ = game;
    answers_ = 0;
    line_.clear();
    remark_.clear();
    failure_.clear();
    if (thought_) {
        is_thought_stale_ = true;
        thought_->hurry();
    }
}

void OutsideAnalyser::tick() {
    if (thought_) {
        const std::optional<seats::Answer> answer = thought_->poll();
        if (std::string said = thought_->remark();
            !is_thought_stale_ && answers_ < 2 && !said.empty()) {
            remark_ = std::move(said);
        }
        if (!answer) {
            return;
        }
        thought_.reset();
        if (!std::exchange(is_thought_stale_, false)) {
            take(*answer);
        }
    }
    if (game_) {
        const ai::Milliseconds time =
            outside_times[std::min<std::size_t>(answers_, outside_times.size() - 1)];
        thought_.emplace(seat_->ask(rules::Referee(*game_), rules::Clock{{.move = time}}));
    }
}

void OutsideAnalyser::take(const seats::Answer& answer) {
    if (!answer.action) {
        failure_ = answer.failure;
        return game_.reset();
    }
    if (++answers_ <= 2) {
        line_.clear();
    }
    line_.push_back(answer.action->move);
    if (answers_ > 1) {
        game_->play(line_.back());
    }
    if (game_->position().is_over() || line_.size() == longest_outside_line) {
        game_.reset();
    }
}

}  // namespace teahouse::app
