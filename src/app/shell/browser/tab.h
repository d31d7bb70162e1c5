#pragma once

#include <optional>
#include <string>
#include <utility>

#include "src/app/host/app.h"
#include "src/app/shell/browser/finger.h"
#include "src/app/shell/browser/page_keys.h"
#include "src/app/shell/browser/page_services.h"
#include "src/app/shell/controllers.h"
#include "src/app/shell/easel.h"
#include "src/app/shell/loop.h"

namespace teahouse::app {

/// The program's front in a browser: it hands the page's events to the program, and has the page
/// follow it. Places are on the canvas.
class Tab final : public Front {
public:
    /// `services` are those that `app` was given.
    Tab(App& app, PageServices& services) : app_(app), services_(services), easel_(app) {}

    void tick() override;
    bool is_minimised() const override { return hidden_; }
    bool update(std::optional<int> frame_rate) override;

    /// Returns whether the key is the game's, so that the browser should do nothing about it.
    bool key(const PageKey& key);
    void shift(bool held);
    /// The touch controls are a controller's buttons, named as keys are.
    void pad_button(const std::string& name, bool repeated);
    void type(const std::string& text) { handle(render::TextTyped{text}); }

    void mouse_move(Pixel at) { handle(render::PointerMoved{at}); }
    void mouse_down(Pixel at, bool twice) { handle(render::PointerPressed{at, twice}); }
    void mouse_up(Pixel at) { handle(render::PointerReleased{at}); }
    void wheel(Pixel at, int rows) { handle(render::WheelTurned{at, rows}); }

    void finger_down(Pixel at) { handle_all(finger_.down(at, app_.is_covered())); }
    void finger_move(Pixel at) { handle_all(finger_.move(at)); }
    void finger_up(Pixel at) { handle_all(finger_.up(at)); }
    void finger_lost() { handle_all(finger_.lose()); }

    void paste(std::string text);
    /// The file is written to the working folder, and stays until the next: a dialog may read it
    /// again.
    void open_file(const std::string& name, const std::string& bytes);
    void file_unreadable(const std::string& name);
    void open_link(const std::string& record);

    void set_hidden(bool hidden);
    void fullscreen_changed(bool fullscreen);
    void storage_refused();

private:
    Page& page() { return services_.page(); }
    void handle(const Input& input);
    void handle_all(const Finger::Inputs& inputs);
    bool is_in_table(render::Hotkey hotkey);
    void have_page_follow();

    App& app_;
    PageServices& services_;
    Easel easel_;
    Controllers controllers_;
    Finger finger_;
    Path opened_;
    bool shift_ = false;
    bool hidden_ = false;
    bool told_of_storage_ = false;

    // As the page was last told.
    std::optional<std::pair<render::PointerView, SkinKind>> pointer_;
    std::optional<bool> disguised_;
    Finish finish_;
    bool fullscreen_ = false;
    bool typing_ = false;
};

}  // namespace teahouse::app
