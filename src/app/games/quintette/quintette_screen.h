#pragma once

#include "render/widgets/scrolling.h"
#include "src/app/games/game_screen.h"

namespace teahouse::app {

class QuintetteScreen final : public GameScreen {
public:
    explicit QuintetteScreen(Context& context);

    Menu commands() override;
    std::string status() const override;
    void build_panel(Form& form) override;
    Record next_game() override;
    Habits habits() const override;
    void choose_level(ai::Level level) override { settings().quintette.level = level; }

private:
    void hear(Event event) override;
    bool has_usual_settings() const override {
        return settings().quintette == ini::Settings().quintette;
    }
    void keep_company(Company company) override;
    /// Where the next stone may go, while the board shows that.
    std::string_view opening_advice() const;

    Command setup_menu();
    Command difficulty_menu();
    Command features_menu();
    Command take_back_command(std::string label);
    Command done_taking_back_command(std::string label);
    void modify_board();

    bool taking_back_ = false;
    render::ListState move_list_;
};

}  // namespace teahouse::app
