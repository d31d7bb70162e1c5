#pragma once

#include <optional>
#include <string>

#include "src/app/core/context.h"
#include "src/app/study/outside_analyser.h"

namespace teahouse::app {

/// Keeps an engine at work on the position on the board, as the settings say.
class Analyser {
public:
    explicit Analyser(Context& context) : context_(context) {}

    /// Starts afresh if the position or a setting has changed.
    void follow(const Game& game);
    void tick();
    /// Frees the engines for others, until the next follow().
    void rest();

    /// Always of the last position that was followed.
    const ai::Analysis& analysis() const { return analysis_; }
    /// One line on how far it has come.
    std::string status() const;
    /// What an outside engine says, or why it does not stand in.
    const std::string& remark() const { return remark_; }
    bool is_outside() const { return outside_ && stands_in_; }

private:
    void choose_engine();
    void poll_own_engine();
    void poll_outside_engine();
    void ask_own_engine();

    Context& context_;
    std::optional<Game> game_;
    ini::StudySettings settings_{};
    std::optional<ai::Task<ai::Analysis>> task_;
    std::optional<OutsideAnalyser> outside_;
    bool stands_in_ = false;
    ai::Analysis analysis_;
    std::string remark_;
};

}  // namespace teahouse::app
