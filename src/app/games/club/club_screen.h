#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "render/widgets/scrolling.h"
#include "src/app/games/game_screen.h"

namespace teahouse::app {

/// The table inside the teahouse, with the rules, the openings and the clocks of a club.
class ClubScreen final : public GameScreen {
public:
    explicit ClubScreen(Context& context);

    Menu commands() override;
    std::string status() const override;
    void build_panel(Form& form) override;
    void settle() override;
    void escape(bool /*from_controller*/) override { host().go_to_hall(); }

    Record next_game() override;
    Habits habits() const override;
    std::vector<Rival> rivals() override;

private:
    void dress(Dressing& dressing) const override;
    void hear(Event event) override;
    bool has_usual_settings() const override { return settings().club == ini::Settings().club; }
    void keep_company(Company company) override;

    Command setup_command();
    Command pass_command();
    /// What the opening lets a person choose just now.
    Menu choice_commands();
    Menu options_menu();
    void build_seats(Column& column) const;
    void build_prompt(Column& column);
    void build_move_list(Column& column);

    std::vector<storage::OutsideEngine> engines_;
    render::ListState move_list_;
    /// How many actions the player has been told of.
    std::size_t actions_told_;
};

}  // namespace teahouse::app
