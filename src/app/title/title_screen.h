#pragma once

#include "src/app/core/screen.h"

namespace teahouse::app {

class TitleScreen final : public Screen {
public:
    using Screen::Screen;

    SkinKind skin() const override { return SkinKind::Night; }
    render::Scene scene() override;
    Menu commands() override;
    void overhear(const Input& /*input*/) override { idle_ticks_ = 0; }
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void step_aside() override { idle_ticks_ = 0; }

private:
    void sit_down(GameKind game);
    void go_inside();
    void watch_demo();

    GameKind selected_ = rules::all_games.front();
    bool at_door_ = false;
    int ticks_ = 0;
    int idle_ticks_ = 0;
};

}  // namespace teahouse::app
