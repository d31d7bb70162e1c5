#pragma once

#include "src/app/games/game_screen.h"

namespace teahouse::app {

class DotsScreen final : public GameScreen {
public:
    explicit DotsScreen(Context& context);

    Menu commands() override;
    void build_panel(Form& form) override;
    void settle() override;
    void build_beside_menu(Form& form) override;
    void menu_closed() override;
    Record next_game() override;
    Habits habits() const override;
    void choose_level(ai::Level level) override {
        settings().dots.strength = ai::dots_preset(level);
    }

private:
    void dress(Dressing& dressing) const override;
    void hear(Event event) override;
    bool has_usual_settings() const override { return settings().dots == ini::Settings().dots; }
    void keep_company(Company company) override;

    rules::DotsGrid shown_size() const {
        return picked_size_.value_or(match().position().dots().grid());
    }
    void pick_size(int width, int height);
    Command size_menu();
    Command clock_menu();

    /// It applies when the menu closes.
    std::optional<rules::DotsGrid> picked_size_;
};

}  // namespace teahouse::app
