#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ai/coach/puzzles.h"
#include "ai/coach/review.h"
#include "ai/engine.h"
#include "ai/openings.h"
#include "rules/clock.h"
#include "rules/referee.h"

/// All that is asked of the engines, as plain data, so that it can be answered anywhere. A request
/// is about the moves on its game's board, and the game starts from an empty or a set-up board.
namespace teahouse::ai {

/// What the seat whose turn it is should do. A timed clock shortens the limits as it needs to.
struct TurnRequest {
    using Answer = Decision;
    rules::Referee referee;
    Strength strength{};
    rules::Clock clock{};
    Limits limits{};
};

/// Engine::best(): a move, or a hint.
struct BestRequest {
    using Answer = Report;
    rules::Game game;
    Strength strength{};
    Limits limits{};
};

/// coach::review_game(); the limits are for each move.
struct ReviewRequest {
    using Answer = coach::Review;
    rules::Game game;
    Limits limits{};
    int set_plies = 0;  ///< So many moves only set the scene, and are not judged.
};

/// coach::judge_move(), of a move that has not been played yet.
struct JudgeRequest {
    using Answer = coach::Judgement;
    rules::Game game;
    rules::Move move{};
    Limits limits{};
};

/// coach::longest_defence().
struct DefenceRequest {
    using Answer = rules::Move;
    rules::Game game;
    Limits limits{};
};

/// Engine::analyse().
struct AnalysisRequest {
    using Answer = Analysis;
    rules::Game game;
    int lines = 1;
    Limits limits{};
};

/// coach::find_chances(); the limits are for each proof.
struct ChancesRequest {
    using Answer = std::vector<coach::Chance>;
    rules::Game game;
    rules::Player player{};
    Limits limits{};
};

using Request = std::variant<TurnRequest, BestRequest, ReviewRequest, JudgeRequest, DefenceRequest,
                             AnalysisRequest, ChancesRequest>;

Limits& limits_of(Request& request);

struct Progress {
    /// Of a search: its best line so far, with its depth and opinion.
    std::optional<Report> report{};
    /// Of a review: from 0 to 1.
    double done = 0;
    std::optional<Analysis> analysis{};
    /// The last thing that an outside engine has said. Safe to print.
    std::string remark{};
};

struct Failure {
    std::string message{};
    bool is_bad_input = false;  ///< It was an InputError.
};

Failure failure_of(const std::exception& error);

/// A request gets any amount of Progress, and then its Answer or a Failure.
using Reply = std::variant<Progress, Failure, Decision, Report, coach::Review, coach::Judgement,
                           rules::Move, Analysis, std::vector<coach::Chance>>;
using ReplyListener = std::function<void(Reply)>;

/// Gives `listener` the replies to `request`. It never throws: that is a Failure.
void answer(Engine& engine, const Request& request, const ReplyListener& listener);

/// The answer to a TurnRequest, for a caller that waits for it anyway. Throws as Engine does.
Decision decide(Engine& engine, const TurnRequest& request);

}  // namespace teahouse::ai
