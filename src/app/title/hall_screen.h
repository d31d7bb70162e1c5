#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/layout.h"
#include "src/app/core/screen.h"

namespace teahouse::app {

/// The room behind the teahouse's door, with a sign for each thing to do there.
class HallScreen final : public Screen {
public:
    using Screen::Screen;

    SkinKind skin() const override { return SkinKind::Teahouse; }
    bool has_menu_bar() const override { return false; }
    std::optional<int> notice_foot() const override { return render::hall_layout().caption.y - 4; }
    render::Scene scene() override;
    Menu commands() override;
    void build_panel(Form& form) override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void escape(bool /*from_controller*/) override { host().go_to_title(); }

private:
    struct Sign {
        std::string title;
        std::string caption;
        Action action;
        std::vector<render::Hotkey> more_keys{};  ///< Besides its number.
        bool is_owners = false;                   ///< A locked cabinet takes it down.
    };

    std::vector<Sign> signs();

    int selected_ = 0;
    int ticks_ = 0;
};

}  // namespace teahouse::app
