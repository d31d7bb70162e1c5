#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ai/coach/review.h"
#include "src/app/coach/coach_screen.h"
#include "src/app/coach/line_walk.h"

namespace teahouse::app {

/// Steps through a game beside the graph of who stood better, and shows what each move allowed.
class ReviewScreen final : public CoachScreen {
public:
    using TryAgain = std::function<void(int ply, Player human)>;
    using PointOut = std::function<void(Move played, Move better)>;

    /// With `to_second_chance` it goes back to the turning point as soon as it has found it.
    ReviewScreen(Context& context, Table table, const Record& record, bool to_second_chance,
                 TryAgain try_again);

    /// Has the table mark the two moves that a second chance speaks of.
    void point_out_by(PointOut point_out) { point_out_ = std::move(point_out); }

    render::Scene scene() override;
    Menu commands() override;
    void build_panel(Form& form) override;
    render::PointerView pointer(Pixel at) const override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void escape(bool /*from_controller*/) override { leave_command().action(); }

private:
    using Mistake = ai::coach::Mistake;
    /// A line follows the move that is being looked at, or stands in for it.
    enum class Line : std::uint8_t { Why, Better };

    const Game& game() const { return record_.game; }
    void ask_for_review(int set_plies);
    void take_review();
    std::optional<Mistake> deciding_fault() const;
    void give_second_chance(const Mistake& fault);
    const Mistake* fault_here() const;
    std::span<const Move> moves_of(Line line) const;
    int ply_to_retry() const;
    Record record_to_study() const;

    void go_to(int ply);
    void step(int moves);
    void play_out(Line line);
    void resume_game(int ply, Player human);
    void build_graph(Column& column);

    Command step_command(std::string label, int way);
    Command fault_command(std::string label, int way);
    Command line_command(std::string label, Line line);
    Command turning_point_command();
    Command start_here_command();
    Command try_again_command();
    Command to_study_command();
    Command leave_command();

    Record record_;
    int first_free_ply_;
    bool to_second_chance_;
    TryAgain try_again_;
    PointOut point_out_;
    std::optional<ai::Task<ai::coach::Review>> task_;
    ai::coach::Review review_;
    std::vector<Mistake> faults_;  ///< In the order of play.
    int ply_;
    /// While a line is on the board in place of the game.
    std::optional<LineWalk> walk_;
    Line line_ = Line::Why;
};

}  // namespace teahouse::app
