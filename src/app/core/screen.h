#pragma once

#include <optional>
#include <string>

#include "src/app/core/context.h"

namespace teahouse::app {

/// What fills the window, under any menus and dialogs.
class Screen {
public:
    explicit Screen(Context& context) : context_(context) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual SkinKind skin() const = 0;
    virtual render::Scene scene() = 0;
    /// The command table. With a menu bar, its top level is the bar's titles.
    virtual Menu commands() = 0;
    /// The same, with the keys that work here, and without what a locked cabinet withholds.
    Menu commands_here();
    virtual bool has_menu_bar() const { return skin() != SkinKind::Night; }
    /// At the right of the menu bar.
    virtual std::string status() const { return {}; }
    /// How far down a notice may reach, if not as far as usual.
    virtual std::optional<int> notice_foot() const { return std::nullopt; }
    /// Widgets over the scene, for the pointer. The table has their commands too.
    virtual void build_panel(Form& /*form*/) {}
    virtual render::PointerView pointer(Pixel /*at*/) const { return {}; }

    /// Hears of all input first, even what a dialog or the boss key will take.
    virtual void overhear(const Input& /*input*/) {}
    /// Comes after the widgets and before the hotkeys. Returns whether it used the input.
    virtual bool handle(const Input& /*input*/) { return false; }
    /// `covered` while a menu or a dialog is open.
    virtual void tick(bool /*covered*/) {}
    /// After every input and tick: catches up with what they changed.
    virtual void settle() {}
    /// Another screen takes its place, perhaps only for a while.
    virtual void step_aside() {}

    /// Esc, with nothing open. A controller's button for it never exits the program.
    virtual void escape(bool from_controller) {
        // In a locked cabinet and in a page, the way out ends at the title screen.
        if (!from_controller || context_.is_locked || context_.browser != nullptr) {
            context_.host.exit();
        }
    }
    /// The window is being closed. Returns whether it has asked the player something first.
    virtual bool objects_to_closing() { return false; }

    /// Widgets beside the F1 menu, and the end of that menu.
    virtual void build_beside_menu(Form& /*form*/) {}
    virtual void menu_closed() {}

protected:
    Context& context() const { return context_; }
    Host& host() const { return context_.host; }
    ini::Settings& settings() const { return context_.settings; }

private:
    Context& context_;
};

}  // namespace teahouse::app
