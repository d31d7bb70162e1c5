#pragma once

#include <algorithm>
#include <vector>

#include "src/app/games/game_screen.h"

namespace teahouse::app {

class GomokuScreen final : public GameScreen {
public:
    explicit GomokuScreen(Context& context);

    Menu commands() override;
    void build_panel(Form& form) override;
    void tick(bool covered) override;
    Record next_game() override;
    Habits habits() const override;
    void choose_level(ai::Level level) override { settings().gomoku.level = level; }
    std::vector<Rival> rivals() override;

private:
    void dress(Dressing& dressing) const override;
    void hear(Event event) override;
    bool has_usual_settings() const override { return settings().gomoku == ini::Settings().gomoku; }
    void keep_company(Company company) override;
    void play_again() override;
    void show_splash();
    void end_game();

    const rules::StonesRules& game_rules() const { return match().game().start().stones().rules(); }
    ai::Level level() const;
    /// The same, unless that side has a level of its own.
    ai::Level level_of(Player player) const;
    /// Whose picture shows: of two levels, the stronger.
    ai::Level portrayed_level() const {
        return std::max(level_of(Player::One), level_of(Player::Two));
    }
    bool has_computer() const {
        return match().is_computer(Player::One) || match().is_computer(Player::Two);
    }
    render::KaijuMood kaiju_mood() const;
    void jung(bool starts_series);
    void toggle_computer();
    void switch_sides();
    void offer_second_chance();
    void paint();
    Command level_menu();
    Command options_menu();

    /// Runs out, or is called off by any change to the game.
    struct Countdown {
        int ticks_left = 0;
        int revision = 0;
    };
    bool is_running(Countdown countdown) const {
        return countdown.ticks_left > 0 && countdown.revision == match().revision();
    }

    Countdown blinking_;
    Countdown jung_after_draw_;
};

}  // namespace teahouse::app
