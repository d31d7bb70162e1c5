#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "src/app/core/screen.h"
#include "src/app/title/show_game.h"

namespace teahouse::app {

/// A show: games between regulars, with the best scores or the title's picture after each. It
/// saves nothing.
class DemoScreen final : public Screen {
public:
    enum class Occasion : std::uint8_t {
        Idle,   ///< Any input ends it.
        Asked,  ///< By --demo: it outlasts a nudged mouse, and its menu and hotkeys work.
    };

    /// Without a `game`, all three in turn. With one, only its games.
    DemoScreen(Context& context, std::optional<GameKind> game, Occasion occasion);

    SkinKind skin() const override { return info_of(game_->table()).skin; }
    bool has_menu_bar() const override { return false; }
    render::Scene scene() override;
    Menu commands() override;
    void build_panel(Form& form) override;
    render::PointerView pointer(Pixel /*at*/) const override {
        return {render::PointerKind::Hidden};
    }
    void overhear(const Input& input) override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void settle() override { game_->settle(); }

private:
    enum class Act : std::uint8_t { Game, Honours, Title };

    void begin_game();
    void begin_interlude();
    void pick_pair();
    std::string tally() const;
    render::MarqueeView marquee() const;

    std::optional<GameKind> only_game_;
    Occasion occasion_;
    Act act_ = Act::Game;
    bool is_paused_ = false;
    /// Since an interlude began, or the game was decided.
    int ticks_ = 0;
    int games_begun_ = 0;
    /// Two regulars play three games, and then make way for two others.
    std::array<ai::Regular, 2> pair_{};
    ai::PerRegular<int> wins_{};
    std::optional<ShowGame> game_;
    render::HonoursView honours_;
};

}  // namespace teahouse::app
