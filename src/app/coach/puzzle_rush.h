#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/app/coach/coach_screen.h"
#include "src/app/coach/puzzle_shelves.h"

namespace teahouse::app {

/// Three minutes to find the first moves of ever harder puzzles.
class RushScreen final : public CoachScreen {
public:
    static constexpr std::chrono::minutes duration{3};
    static constexpr std::chrono::seconds cost_of_a_miss{10};

    /// With the puzzles of `source`.
    RushScreen(Context& context, Table source);

    const Puzzle& puzzle() const { return puzzles_[index_]; }

    render::Scene scene() override;
    Menu commands() override;
    std::string status() const override;
    void build_panel(Form& form) override;
    render::PointerView pointer(Pixel at) const override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void escape(bool /*from_controller*/) override { stop_command().action(); }

private:
    enum class Phase : std::uint8_t { Ready, Solving, Judging, Right, Wrong, TimeUp, Over };

    bool is_running() const { return phase_ != Phase::Ready && phase_ < Phase::TimeUp; }
    void enter(Phase phase);
    void set_puzzle(int index);
    void attempt(Move move);
    void give_verdict(bool is_right);
    void go_on();
    void record_score();
    std::string news() const;

    /// Start, Skip or Again.
    Command main_command();
    Command stop_command();

    Table source_;
    std::vector<Puzzle> puzzles_;
    int index_ = 0;
    Phase phase_ = Phase::Ready;
    int ticks_in_phase_ = 0;
    ai::Milliseconds left_ = duration;
    int solved_ = 0;
    std::optional<ai::Task<ai::coach::Judgement>> judging_;
};

/// The table of a game's best rushes, with a row lit, if one is given.
void show_rush_scores(Context& context, Table table, std::optional<int> lit_row = std::nullopt);

}  // namespace teahouse::app
