#include "src/app/study/analyser.h"

#include <algorithm>
#include <chrono>
#include <exception>

#include <fmt/format.h>

#include "src/app/core/captions.h"
#include "src/app/games/club/engines_dialog.h"
#include "src/app/study/study_words.h"
#include "src/base/failure.h"
#include "src/seats/programs.h"

namespace teahouse::app {
namespace {

/// A board that has been left alone should not keep the processor busy for ever.
constexpr std::chrono::minutes longest_analysis{5};

}  // namespace

void Analyser::follow(const Game& game) {
    const ini::StudySettings& wanted = context_.settings.study;
    if (game_ && game_->position() == game.position() && settings_ == wanted) {
        return;
    }
    const bool is_other_engine = !game_ || settings_.engine != wanted.engine;
    game_ = game;
    settings_ = wanted;
    task_.reset();
    analysis_ = {};
    remark_.clear();
    if (is_other_engine) {
        choose_engine();
    }
    const bool searches = settings_.analyse && !game.position().is_over();
    stands_in_ = outside_ && searches && seats::is_gomocup_game(game.position());
    if (outside_) {
        outside_->turn_to(stands_in_ ? game_ : std::nullopt);
    }
    if (searches && !stands_in_) {
        remark_ = outside_
                      ? settings_.engine + " does not play this game, so these lines are our own."
                      : "";
        ask_own_engine();
    }
}

void Analyser::tick() {
    if (outside_) {
        poll_outside_engine();
    }
    if (task_) {
        poll_own_engine();
    }
}

void Analyser::rest() {
    task_.reset();
    outside_.reset();
    game_.reset();
}

std::string Analyser::status() const {
    if (!settings_.analyse) {
        return "Analysis is off.";
    }
    if (is_outside()) {
        return settings_.engine + (outside_->is_at_work() ? " is thinking." : " has answered.");
    }
    if (analysis_.lines.empty()) {
        return task_ ? "Thinking." : "No move to find.";
    }
    const auto is_proven = [](const ai::RankedMove& line) {
        return line.outcome != ai::Outcome::Unknown;
    };
    if (!task_ && std::ranges::all_of(analysis_.lines, is_proven)) {
        return "All proven.";
    }
    return fmt::format("Depth {}, {} nodes",
                       std::ranges::max(analysis_.lines, {}, &ai::RankedMove::depth).depth,
                       short_count(analysis_.nodes));
}

void Analyser::choose_engine() {
    outside_.reset();
    if (settings_.engine.empty() || context_.is_locked) {
        return;
    }
    for (const storage::OutsideEngine& engine : outside_engines(context_)) {
        if (engine.name == settings_.engine) {
            outside_.emplace(engine.command);
        }
    }
}

void Analyser::poll_own_engine() {
    if (!task_->ready()) {
        analysis_ = task_->progress().analysis.value_or(ai::Analysis{});
        return;
    }
    try {
        analysis_ = task_->take();
    } catch (const std::exception& error) {
        remark_ = sentence(base::describe_failure(error));
    }
    task_.reset();
}

void Analyser::poll_outside_engine() {
    outside_->tick();
    if (!stands_in_) {
        return;
    }
    if (!outside_->failure().empty()) {
        remark_ =
            fmt::format("{}: {}. These lines are our own.", settings_.engine, outside_->failure());
        stands_in_ = false;
        analysis_ = {};
        return ask_own_engine();
    }
    remark_ = outside_->remark();
    if (const std::vector<Move>& line = outside_->line(); !line.empty()) {
        analysis_.lines = {{.move = line.front(), .line = line}};
    }
}

void Analyser::ask_own_engine() {
    ai::Limits limits = context_.limits(longest_analysis);
    limits.threads = settings_.threads;
    task_.emplace(context_.worker.ask(ai::AnalysisRequest{*game_, settings_.lines, limits}));
}

}  // namespace teahouse::app
