#pragma once

#include "src/app/core/screen.h"

namespace teahouse::app {

/// Shows for a moment, or until a key or a click.
class SplashScreen final : public Screen {
public:
    SplashScreen(Context& context, Action afterwards)
        : Screen(context), afterwards_(std::move(afterwards)) {}

    SkinKind skin() const override { return SkinKind::Windows; }
    render::Scene scene() override { return render::StillScene::GomokuSplash; }
    Menu commands() override { return {}; }
    bool has_menu_bar() const override { return false; }

    void overhear(const Input& input) override {
        const bool is_press = std::holds_alternative<KeyPress>(input) ||
                              std::holds_alternative<render::PointerPressed>(input);
        if (is_press && !is_key(input, Key::Escape)) {
            finish();
        }
    }
    void tick(bool covered) override {
        if (!covered && --ticks_left_ == 0) {
            finish();
        }
    }

private:
    void finish() {
        host().end_visit();
        afterwards_();
    }

    Action afterwards_;
    int ticks_left_ = 2 * ticks_per_second;
};

}  // namespace teahouse::app
