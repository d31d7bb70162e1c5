#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audio/score.h"
#include "render/widgets/scrolling.h"
#include "src/app/core/screen.h"

namespace teahouse::app {

/// The room where a piece can be asked for, and the instruments are seen to play it.
class JukeboxScreen final : public Screen {
public:
    explicit JukeboxScreen(Context& context);

    SkinKind skin() const override { return SkinKind::Teahouse; }
    bool has_menu_bar() const override { return false; }
    render::Scene scene() override;
    Menu commands() override;
    void build_panel(Form& form) override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void escape(bool /*from_controller*/) override { host().go_to_hall(); }

private:
    /// Its own, for unlike a panel's it takes the keys.
    Form controls();
    void add_pieces(Form& form);
    void add_caption(Form& form);
    Command skip_command(std::string label, int by);
    Command stop_command();
    Command volume_command(std::string label, int by);
    void listen();
    void play(int piece);
    /// Null between pieces, and for the player's own.
    const audio::Score* score_heard() const;

    std::vector<audio::Score> scores_;
    std::vector<std::string> titles_;
    bool has_sound_ = false;
    /// As it was at the last frame, so that the picture changes no oftener.
    std::optional<audio::Progress> progress_;
    /// Asked for, and not yet begun.
    std::optional<int> requested_;
    render::FormState state_{.takes_keys = true, .steers_by_place = true};
    render::ListState list_{.selected = 0};
    bool is_pointing_ = false;
    int ticks_ = 0;
};

}  // namespace teahouse::app
