#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "render/widgets/scrolling.h"
#include "src/app/board/board.h"
#include "src/app/board/finale.h"
#include "src/app/core/screen.h"
#include "src/app/friends/friends.h"

namespace teahouse::app {

/// A table on a server. The game is the seat's, so the screen can come and go.
class FriendsScreen final : public Screen {
public:
    FriendsScreen(Context& context, Friends& friends, std::shared_ptr<OnlineSeat> seat);

    const OnlineSeat& seat() const { return *seat_; }

    SkinKind skin() const override;
    bool has_menu_bar() const override { return board_ && Screen::has_menu_bar(); }
    render::Scene scene() override;
    Menu commands() override;
    std::string status() const override;
    void build_panel(Form& form) override;
    render::PointerView pointer(Pixel at) const override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void settle() override;
    void step_aside() override { seat_->is_in_view = false; }
    void escape(bool /*from_controller*/) override { ask_to_leave(); }

private:
    /// What the keys are for. Unless it is the board, they go to the panel's buttons.
    enum class Phase : std::uint8_t { Absent, Waiting, Board, Choice, Watching, Over, Closed };

    Phase phase() const;
    Table table() const;
    bool is_playing() const;
    bool may_speak() const;
    void enter(Phase phase);
    void attempt(rules::Action action);
    void ask_to_resign();
    void ask_to_leave();

    Menu choice_commands();
    Menu answer_commands();
    Menu play_commands();
    Menu ending_commands();
    Command proposal_command(std::string label, net::Proposal proposal, render::Hotkey key);
    Command rematch_command();
    Command resign_command();
    Command review_command();
    Command say_command();
    Command link_command();
    Command retry_command();
    Command leave_command(std::string label);

    // The panel, in friends_panel.cpp.
    Form panel();
    void build_absence(Form& form);
    void build_seats(Column& column) const;
    void build_buttons(Column& column);
    void build_words(Column& column);
    void build_move_list(Column& column);

    Friends& friends_;
    std::shared_ptr<OnlineSeat> seat_;
    /// Once the table has been seen.
    std::optional<Board> board_;
    /// Only for a game that ends before the player's eyes. What to do next is in the panel.
    std::optional<Finale> finale_;
    std::optional<Phase> phase_;
    std::string refusal_;
    int refused_at_step_ = 0;
    render::FormState panel_state_;
    render::ListState move_list_;
};

}  // namespace teahouse::app
