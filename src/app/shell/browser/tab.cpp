#include "src/app/shell/browser/tab.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <system_error>

#include <SDL_events.h>

#include "render/widgets/dialog.h"
#include "src/base/encoding.h"
#include "src/platform/files.h"

namespace teahouse::app {

void Tab::tick() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (const std::optional<KeyPress> press = controllers_.translate(event)) {
            app_.handle(*press);
        }
    }
    if (const std::optional<KeyPress> press = controllers_.tick()) {
        app_.handle(*press);
    }
    app_.tick();
}

bool Tab::update(std::optional<int> frame_rate) {
    have_page_follow();
    const bool draws = !hidden_ && easel_.repaint(frame_rate);
    if (draws) {
        page().show(easel_.canvas());
    }
    const std::pair pointer(app_.pointer(), app_.screen().skin());
    if (std::exchange(pointer_, pointer) != pointer) {
        page().set_pointer(app_.context().art.pointer(pointer.first, pointer.second));
    }
    return draws;
}

bool Tab::key(const PageKey& key) {
    render::Hotkey hotkey = key.hotkey();
    // The paste key goes to the browser, which answers with the text.
    if (key.is_modifier() || hotkey == ctrl('v')) {
        return false;
    }
    if (const render::Hotkey shifted{.key = hotkey.key, .shift = true};
        key.shift && !key.ctrl && !key.alt && is_in_table(shifted)) {
        hotkey = shifted;
    }
    const bool is_character = hotkey.key == Key::Space || hotkey.key >= render::key_of('.');
    const bool is_chord = key.ctrl || key.alt;
    const bool types = app_.is_typing() && is_character && (!key.ctrl || key.alt);
    const bool is_mnemonic = key.alt && (is_character || hotkey.key == Key::Enter);
    const bool is_ours = hotkey.key != Key::Other && !types &&
                         (!is_chord || is_mnemonic || hotkey == ctrl('a') || is_in_table(hotkey));
    handle(KeyPress{hotkey, key.repeated});
    return is_ours;
}

void Tab::shift(bool held) {
    if (std::exchange(shift_, held) != held) {
        handle(render::ShiftChanged{held});
    }
}

void Tab::pad_button(const std::string& name, bool repeated) {
    handle(KeyPress{.hotkey = PageKey{.key = name}.hotkey(),
                    .repeated = repeated,
                    .from_controller = true,
                    .by_touch = true});
}

/// The page follows at once: a browser grants fullscreen or a keyboard only during the input.
void Tab::handle(const Input& input) {
    app_.handle(input);
    have_page_follow();
}

void Tab::paste(std::string text) {
    services_.pasted = std::move(text);
    handle(KeyPress{ctrl('v')});
    services_.pasted.reset();
}

void Tab::open_file(const std::string& name, const std::string& bytes) {
    std::error_code ignored;
    std::filesystem::remove(opened_, ignored);
    opened_ = platform::path_from_utf8(name).filename();
    try {
        platform::replace_file(opened_, bytes);
    } catch (const platform::FileError&) {
        return file_unreadable(name);
    }
    app_.open_dropped_file(opened_);
}

void Tab::file_unreadable(const std::string& name) {
    app_.show(std::make_unique<render::MessageBox>(
        "Not Opened", base::printable(name) + ": the browser cannot read it as a file."));
}

void Tab::open_link(const std::string& record) {
    open_file("link", record);
}

void Tab::set_hidden(bool hidden) {
    hidden_ = hidden;
    app_.set_minimised(hidden);
}

void Tab::fullscreen_changed(bool fullscreen) {
    app_.context().settings.display.fullscreen = fullscreen_ = fullscreen;
}

void Tab::storage_refused() {
    if (!std::exchange(told_of_storage_, true)) {
        app_.show(std::make_unique<render::MessageBox>(
            "Not Saved",
            "This browser does not let Teahouse store anything. You can play on, but games, "
            "scores and settings will be gone when the page is closed. Save keeps a game as a "
            "file."));
    }
}

void Tab::handle_all(const Finger::Inputs& inputs) {
    for (const Input& input : inputs) {
        handle(input);
    }
}

/// Even if it is grey: Ctrl+S should never offer to save the page.
bool Tab::is_in_table(render::Hotkey hotkey) {
    const Menu table = app_.screen().commands_here();
    return std::ranges::any_of(commands_in(table), [&](const Command* command) {
        return std::ranges::count(command->keys, hotkey) > 0 ||
               std::ranges::count(command->keys_to_press(), hotkey) > 0;
    });
}

void Tab::have_page_follow() {
    if (const bool wanted = app_.context().settings.display.fullscreen;
        std::exchange(fullscreen_, wanted) != wanted) {
        page().set_fullscreen(wanted);
    }
    if (const Finish finish = finish_of(app_); std::exchange(finish_, finish) != finish) {
        page().set_finish(finish, app_.context().art);
    }
    if (const bool typing = app_.is_typing(); std::exchange(typing_, typing) != typing) {
        page().set_typing(typing);
    }
    if (const bool disguised = app_.is_hidden();
        std::exchange(disguised_, disguised) != disguised) {
        page().set_identity(identity_of(app_.context().art, disguised), disguised);
    }
}

}  // namespace teahouse::app
