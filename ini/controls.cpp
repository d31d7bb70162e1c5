#include "ini/controls.h"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>

namespace teahouse::ini {
namespace {

using base::Hotkey;
using base::PadButton;

constexpr std::array<ControlInfo, 25> control_rows{{
    {Control::Up, "up", "Up", {base::Key::Up}},
    {Control::Down, "down", "Down", {base::Key::Down}},
    {Control::Left, "left", "Left", {base::Key::Left}},
    {Control::Right, "right", "Right", {base::Key::Right}},
    {Control::Choose, "choose", "Play or Choose", {base::Key::Enter}, PadButton::A},
    {Control::Back, "back", "Go Back", {base::Key::Escape}, PadButton::B},
    {Control::Menu, "menu", "Menu", {base::Key::F1}, PadButton::Start},
    {Control::Undo, "undo", "Undo", base::ctrl('z'), PadButton::LeftShoulder},
    {Control::Redo, "redo", "Redo", base::ctrl('y'), PadButton::RightShoulder},
    {Control::Suggest, "suggest", "Suggest a Move", base::plain('s'), PadButton::Y},
    {Control::New, "new", "New Game", base::plain('n')},
    {Control::Pause, "pause", "Pause", base::plain('p')},
    {Control::Hurry, "hurry", "Hurry Up", base::ctrl('.')},
    {Control::Player1, "player1", "First Player", base::plain('1')},
    {Control::Player2, "player2", "Second Player", base::plain('2')},
    {Control::Review, "review", "Review", base::plain('r')},
    {Control::Puzzles, "puzzles", "Puzzles", base::plain('z')},
    {Control::Threats, "threats", "Show Threats", base::ctrl('t')},
    {Control::Open, "open", "Open", base::ctrl('o')},
    {Control::Save, "save", "Save", base::ctrl('s')},
    {Control::Music, "music", "Music", base::plain('m')},
    {Control::Help, "help", "How to Play", base::plain('h')},
    {Control::Title, "title", "Title Screen", base::plain('t')},
    {Control::Fullscreen, "fullscreen", "Fullscreen", {base::Key::F11}},
    {Control::Boss, "boss", "Boss Key", {base::Key::Space}},
}};
static_assert(control_rows.size() == PerControl<bool>{}.values.size());

template <typename Bound>
std::optional<Control> holder_of(const PerControl<Bound>& bound, Bound wanted) {
    for (const ControlInfo& info : control_rows) {
        if (wanted != Bound{} && bound[info.control] == wanted) {
            return info.control;
        }
    }
    return std::nullopt;
}

/// What the player has changed is dealt out before what is still standard.
template <typename Bound>
PerControl<Bound> without_clashes(const PerControl<Bound>& wanted, Bound ControlInfo::*standard,
                                  std::string_view section, std::vector<std::string>& remarks) {
    PerControl<Bound> dealt;
    for (const bool changed : {true, false}) {
        for (const ControlInfo& info : control_rows) {
            const Bound bound = wanted[info.control];
            if ((bound != info.*standard) != changed) {
                continue;
            }
            if (const std::optional<Control> holder = holder_of(dealt, bound)) {
                remarks.push_back(fmt::format("[{}] gives {} to both {} and {}: it is left to {}",
                                              section, name_of(bound), info_of(*holder).name,
                                              info.name, info_of(*holder).name));
            } else {
                dealt[info.control] = bound;
            }
        }
    }
    return dealt;
}

/// Taking a standard button back may leave another essential control without one.
void restore_essential_buttons(UsableBindings& usable) {
    PerControl<PadButton>& buttons = usable.bindings.buttons;
    const auto is_stranded = [&buttons](const ControlInfo& info) {
        return info.is_essential() && !info.is_direction() &&
               buttons[info.control] == PadButton::None;
    };
    while (std::ranges::any_of(control_rows, is_stranded)) {
        const ControlInfo& info = *std::ranges::find_if(control_rows, is_stranded);
        std::ranges::replace(buttons.values, info.button, PadButton::None);
        buttons[info.control] = info.button;
        usable.remarks.push_back(fmt::format("[buttons] {} needs a button of its own: it keeps {}",
                                             info.name, name_of(info.button)));
    }
}

}  // namespace

std::span<const ControlInfo> all_controls() {
    return control_rows;
}

const ControlInfo& info_of(Control control) {
    return control_rows.at(static_cast<std::size_t>(control));
}

Bindings standard_bindings() {
    Bindings bindings;
    for (const ControlInfo& info : control_rows) {
        bindings.keys[info.control] = info.key;
        bindings.buttons[info.control] = info.button;
    }
    return bindings;
}

bool is_reserved(Hotkey key, Control control) {
    return key.key == base::Key::Tab || std::ranges::any_of(control_rows, [&](const auto& other) {
               return other.is_essential() && other.key == key && other.control != control;
           });
}

UsableBindings usable(const Bindings& wanted) {
    UsableBindings result{wanted};
    auto& [keys, buttons] = result.bindings;
    for (const ControlInfo& info : control_rows) {
        if (is_reserved(keys[info.control], info.control)) {
            result.remarks.push_back(fmt::format("[keys] {} cannot have {}, which menus need",
                                                 info.name, name_of(keys[info.control])));
            keys[info.control] = info.key;
        }
    }
    keys = without_clashes(keys, &ControlInfo::key, "keys", result.remarks);
    buttons = without_clashes(buttons, &ControlInfo::button, "buttons", result.remarks);
    restore_essential_buttons(result);
    return result;
}

bool bind(Bindings& bindings, Control control, Hotkey key) {
    if (is_reserved(key, control)) {
        return false;
    }
    if (const std::optional<Control> holder = holder_of(bindings.keys, key)) {
        const Hotkey offered = bindings.keys[control];
        bindings.keys[*holder] = is_reserved(offered, *holder) ? Hotkey{} : offered;
    }
    bindings.keys[control] = key;
    return true;
}

bool bind(Bindings& bindings, Control control, PadButton button) {
    const ControlInfo& info = info_of(control);
    const std::optional<Control> holder = holder_of(bindings.buttons, button);
    const PadButton offered = bindings.buttons[control];
    if (info.is_direction() || (info.is_essential() && button == PadButton::None) ||
        (holder && info_of(*holder).is_essential() && offered == PadButton::None)) {
        return false;
    }
    if (holder) {
        bindings.buttons[*holder] = offered;
    }
    bindings.buttons[control] = button;
    return true;
}

}  // namespace teahouse::ini
