#pragma once

#include "src/app/games/game_screen.h"

namespace teahouse::app {

class GomokuScreen final : public GameScreen {
public:
    explicit GomokuScreen(Context& context);

    Menu commands() override;
    void build_panel(Form& form) override;
    void tick(bool covered) override;

private:
    Record next_game() override;
    Opponent opponent() const override { return {level()}; }
    std::string level_name() const override { return std::string(info_of(level()).name); }
    void choose_level(ai::Level level) override { settings().gomoku.level = level; }
    void dress(Dressing& dressing) const override;
    void start_afresh() override;
    void on_undo() override;
    void on_seating() override;
    void on_game_over() override;

    const rules::StonesRules& game_rules() const { return match().game().start().stones().rules(); }
    ai::Level level() const;
    bool has_computer() const {
        return match().is_computer(Player::One) || match().is_computer(Player::Two);
    }
    render::KaijuMood kaiju_mood() const;
    void jung(bool starts_series);
    void toggle_computer();
    void switch_sides();
    void offer_second_chance(Player human);
    void paint();
    Command level_menu();
    Command options_menu();

    int blink_ticks_left_ = 0;
    int blink_revision_ = 0;
};

}  // namespace teahouse::app
