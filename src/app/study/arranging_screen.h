#pragma once

#include <functional>
#include <string>
#include <vector>

#include "src/app/board/board_input.h"
#include "src/app/core/screen.h"
#include "src/app/study/study_face.h"

namespace teahouse::app {

/// Sets up any position of any game, for the study to start from.
class ArrangingScreen final : public Screen {
public:
    ArrangingScreen(Context& context, const Record& record, std::function<void(Record)> on_done);

    SkinKind skin() const override { return SkinKind::Teahouse; }
    render::Scene scene() override;
    Menu commands() override;
    std::string status() const override;
    void build_panel(Form& form) override;
    bool handle(const Input& input) override;
    void escape(bool from_controller) override;
    bool objects_to_closing() override;

private:
    const Position& position() const { return record_.game.position(); }
    void change_to(const Position& next);
    void undo();
    void finish();

    Menu brush_commands();
    Menu mover_commands();
    /// Each row is a caption, and the commands for less and for more.
    std::vector<Command> steppers();
    Menu closing_commands();

    Record record_;
    std::function<void(Record)> on_done_;
    std::vector<Position> earlier_;
    BoardInput input_{study_face()};
    Player brush_ = Player::One;
};

}  // namespace teahouse::app
