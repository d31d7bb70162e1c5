// Where a press or a click goes: to the cabinet, the window, a dialog, the screen or a hotkey.
#include <algorithm>
#include <optional>
#include <utility>
#include <variant>

#include "src/app/cabinet/controls_dialog.h"
#include "src/app/commands/common_commands.h"
#include "src/app/core/pasting.h"
#include "src/app/core/remapping.h"
#include "src/app/games/game_screen.h"
#include "src/app/host/app.h"
#include "src/app/host/menus.h"

namespace teahouse::app {
namespace {

/// The click that restores a window can reach it a moment after the news of the restoring.
constexpr int deaf_ticks_after_return = 12;

bool is_fresh_press(const Input& input) {
    const auto* const press = std::get_if<KeyPress>(&input);
    return press != nullptr ? !press->repeated
                            : std::holds_alternative<render::PointerPressed>(input);
}

std::optional<Device> device_of(const Input& input) {
    if (const auto* const click = std::get_if<render::PointerPressed>(&input)) {
        return click->touch == render::Touch::None ? Device::Mouse : Device::Finger;
    }
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press == nullptr) {
        return std::nullopt;
    }
    if (press->by_touch) {
        return Device::TouchButtons;
    }
    return press->from_controller ? Device::Controller : Device::Keyboard;
}

}  // namespace

void App::handle(const Input& given) {
    note_device(given);
    if (!hidden_ && attendant_.hear(given)) {
        // A file dialog must not outlast the owner's visit, nor an open menu change its rows.
        abandon_overlays();
        if (context_.is_locked) {
            go_to_title();
        }
        return settle();
    }
    const Input input = in_standard_terms(given);
    if (is_swallowed(input) || is_out_of_turn(input)) {
        return;
    }
    const Screen* const addressee = &screen();
    screen().overhear(input);
    if (!run_window_command(input, given) && &screen() == addressee) {
        if (render::Overlay* const overlay = top_overlay()) {
            handle_in_overlay(*overlay, input);
        } else {
            handle_on_screen(input);
        }
    }
    settle();
}

void App::come_back() {
    if (std::exchange(hidden_, false)) {
        stopwatch_.lap();
        deaf_until_ = ticks_ + deaf_ticks_after_return;
        settle();
    }
}

bool App::types(const KeyPress& press) {
    const render::Hotkey key = press.hotkey;
    const bool is_function_key = key.key >= Key::F1 && key.key <= Key::F10;
    if (press.from_controller || key.ctrl || is_function_key || !is_typing()) {
        return false;
    }
    const ini::Bindings bindings = usable(context_.settings.controls).bindings;
    return !context_.is_locked || std::ranges::none_of(ini::all_controls(), [&](const auto& info) {
        return info.is_essential() && bindings.keys[info.control] == key && key.key != Key::Other;
    });
}

void App::note_device(const Input& input) {
    context_.device = device_of(input).value_or(context_.device);
    if (const std::optional<Pixel> at = pointer_of(input)) {
        pointer_ = *at;
        pointer_resting_ = false;
        context_.by_keys = context_.by_keys && !is_fresh_press(input);
    } else if (const auto* const press = std::get_if<KeyPress>(&input)) {
        pointer_resting_ = pointer_resting_ || press->from_controller;
        context_.by_keys = true;
    }
}

Input App::in_standard_terms(const Input& given) {
    const auto* const press = std::get_if<KeyPress>(&given);
    if (press == nullptr || types(*press) ||
        (top_overlay() != nullptr && top_overlay()->takes_any_key())) {
        return given;
    }
    return standardised(*press, usable(context_.settings.controls).bindings);
}

/// The click or key that brings the game back from the boss does nothing else.
bool App::is_swallowed(const Input& input) {
    if (hidden_) {
        if (is_fresh_press(input)) {
            come_back();
        }
        return true;
    }
    // The boss may turn round.
    const bool hides_again = is_key(input, Key::Space) && is_fresh_press(input);
    return ticks_ < deaf_until_ && !hides_again &&
           !std::holds_alternative<render::PointerMoved>(input) &&
           !std::holds_alternative<render::ShiftChanged>(input);
}

bool App::is_out_of_turn(const Input& input) {
    const auto* const press = std::get_if<KeyPress>(&input);
    return press != nullptr &&
           !two_players_.admits(*press,
                                is_covered() ? nullptr : dynamic_cast<GameScreen*>(&screen()));
}

bool App::run_window_command(const Input& input, const Input& given) {
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press == nullptr || (is_key(given, Key::Space) && is_typing()) ||
        (top_overlay() != nullptr && top_overlay()->takes_any_key())) {
        return false;
    }
    const Menu commands = window_commands(context_);
    const Command* const command = command_for(commands, *press);
    if (command != nullptr) {
        command->action();
    }
    return command != nullptr;
}

/// In a text field, what is pasted is as good as typed.
void App::handle_in_overlay(render::Overlay& overlay, const Input& input) {
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press == nullptr || press->hotkey != ctrl('v') || !is_typing()) {
        overlay.handle(skin(), input);
    } else if (std::string text = text_to_paste(context_); !text.empty()) {
        overlay.handle(skin(), render::TextTyped{std::move(text)});
    }
}

void App::handle_on_screen(const Input& input) {
    if (is_on_menu_corner(screen(), input)) {
        return open_menu(false);
    }
    if (pick_from_menu_bar(context_, screen(), input) || panel().handle(input) ||
        screen().handle(input)) {
        return;
    }
    if (const auto* const press = std::get_if<KeyPress>(&input)) {
        handle_hotkey(*press);
    }
}

void App::handle_hotkey(const KeyPress& press) {
    if (press.is(Key::F1) || press.is(Key::Escape)) {
        // A held key would reopen the menu that it has just closed, or go on to exit.
        if (!press.repeated) {
            press.is(Key::F1) ? open_menu(true) : screen().escape(press.from_controller);
        }
        return;
    }
    const Menu table = screen().commands_here();
    if (const Command* const command = command_for(table, press)) {
        command->action();
    } else if (press.hotkey == ctrl('v')) {
        friends_.join_by_clipboard();
    } else if (press.hotkey == ctrl('q')) {
        request_close();
    }
}

void App::open_menu(bool by_keyboard) {
    open_f1_menu(context_, screen(), by_keyboard, [this] {
        const Command controls = controls_command(context_);
        const Menu own = controls.withheld ? Menu{} : Menu{controls};
        const Menu of_two = two_players_.commands();
        // One row at most, for the longest menu has room for no more.
        return of_two.empty() ? own : Menu{submenu("Controllers", of_two + own)};
    });
}

}  // namespace teahouse::app
