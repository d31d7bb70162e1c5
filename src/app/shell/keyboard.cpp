#include "src/app/shell/keyboard.h"

#include <array>
#include <string_view>
#include <utility>

#include <SDL_platform.h>

namespace teahouse::app {
namespace {

using render::Key;
using render::key_of;

constexpr std::array<std::pair<SDL_Keycode, Key>, 20> named_keys{{
    {SDLK_UP, Key::Up},         {SDLK_DOWN, Key::Down},
    {SDLK_LEFT, Key::Left},     {SDLK_RIGHT, Key::Right},
    {SDLK_RETURN, Key::Enter},  {SDLK_KP_ENTER, Key::Enter},
    {SDLK_ESCAPE, Key::Escape}, {SDLK_TAB, Key::Tab},
    {SDLK_SPACE, Key::Space},   {SDLK_BACKSPACE, Key::Backspace},
    {SDLK_DELETE, Key::Delete}, {SDLK_INSERT, Key::Insert},
    {SDLK_HOME, Key::Home},     {SDLK_END, Key::End},
    {SDLK_PAGEUP, Key::PageUp}, {SDLK_PAGEDOWN, Key::PageDown},
    {SDLK_F1, Key::F1},         {SDLK_F11, Key::F11},
    {SDLK_F12, Key::F12},       {SDLK_PERIOD, key_of('.')},
}};

/// SDL reports the same key whatever Num Lock says.
struct KeypadKey {
    SDL_Keycode code;
    char locked;
    Key unlocked;
};

constexpr std::array<KeypadKey, 11> keypad{{
    {SDLK_KP_0, '0', Key::Other},
    {SDLK_KP_1, '1', Key::End},
    {SDLK_KP_2, '2', Key::Down},
    {SDLK_KP_3, '3', Key::PageDown},
    {SDLK_KP_4, '4', Key::Left},
    {SDLK_KP_5, '5', Key::Other},
    {SDLK_KP_6, '6', Key::Right},
    {SDLK_KP_7, '7', Key::Home},
    {SDLK_KP_8, '8', Key::Up},
    {SDLK_KP_9, '9', Key::PageUp},
    {SDLK_KP_PERIOD, '.', Key::Delete},
}};

/// A Mac has no Num Lock, and its keypad always types digits.
bool types_digits(const SDL_Keysym& keysym) {
    return (keysym.mod & KMOD_NUM) != 0 || std::string_view(SDL_GetPlatform()) == "Mac OS X";
}

/// What the key in that place is on an American keyboard.
Key key_by_place(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return key_of(static_cast<char>('a' + (place - SDL_SCANCODE_A)));
    }
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        return key_of(static_cast<char>('1' + (place - SDL_SCANCODE_1)));
    }
    return place == SDL_SCANCODE_PERIOD ? key_of('.') : Key::Other;
}

/// By what is printed on it if that is Latin, and else by its place: Russian letters and the
/// French digit row have no other way to the hotkeys.
Key key_meant(const SDL_Keysym& keysym) {
    for (const auto& [code, key] : named_keys) {
        if (code == keysym.sym) {
            return key;
        }
    }
    if (keysym.sym >= SDLK_F2 && keysym.sym <= SDLK_F10) {
        return static_cast<Key>(static_cast<int>(Key::F2) + (keysym.sym - SDLK_F2));
    }
    for (const KeypadKey& key : keypad) {
        if (key.code == keysym.sym) {
            return types_digits(keysym) ? key_of(key.locked) : key.unlocked;
        }
    }
    if ((keysym.sym >= 'a' && keysym.sym <= 'z') || (keysym.sym >= '0' && keysym.sym <= '9')) {
        return key_of(static_cast<char>(keysym.sym));
    }
    const bool is_punctuation = keysym.sym > 0 && keysym.sym < 0x80;
    return is_punctuation && keysym.scancode <= SDL_SCANCODE_Z ? Key::Other
                                                               : key_by_place(keysym.scancode);
}

}  // namespace

render::Hotkey hotkey_of(const SDL_Keysym& keysym) {
    const auto held = [&](int modifiers) { return (keysym.mod & modifiers) != 0; };
    render::Hotkey hotkey{key_meant(keysym), held(KMOD_CTRL | KMOD_GUI), held(KMOD_SHIFT),
                          held(KMOD_ALT)};
    hotkey.shift = hotkey.shift && heeds_shift(hotkey);
    return hotkey;
}

}  // namespace teahouse::app
