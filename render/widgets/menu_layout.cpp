#include "render/widgets/menu_layout.h"

#include <algorithm>
#include <cctype>

#include "src/base/text.h"

namespace teahouse::render {
namespace {

constexpr int title_padding = 9;

std::string hotkey_text(const Command& command) {
    return command.keys_to_press().empty() ? "" : name_of(command.keys_to_press().front());
}

int title_width(const Skin& skin, std::string_view label) {
    return skin.text_width(label, TextStyle::Label) + 2 * title_padding;
}

/// The offset of a letter that is not `taken`: an initial if one is free. -1 if there is none.
int free_letter(const std::string& label, const std::string& taken) {
    for (const bool initials_only : {true, false}) {
        for (int offset = 0; offset < std::ssize(label); ++offset) {
            const bool initial = offset == 0 || label[offset - 1] == ' ';
            if ((initial || !initials_only) && taken.find(label[offset]) == std::string::npos &&
                std::isalnum(static_cast<unsigned char>(label[offset])) != 0) {
                return offset;
            }
        }
    }
    return -1;
}

/// The offset of each label's underlined letter.
std::vector<int> mnemonics_of(const Skin& skin, const Menu& menu) {
    std::vector<int> offsets;
    std::string taken;
    for (const Command& command : menu) {
        const std::string label = base::lower_case(command.label);
        offsets.push_back(skin.kind() == SkinKind::Windows ? free_letter(label, taken) : -1);
        if (offsets.back() >= 0) {
            taken += label[offsets.back()];
        }
    }
    return offsets;
}

}  // namespace

std::optional<int> MenuLayout::row_at(Pixel pixel) const {
    const auto found = std::ranges::find_if(rows, [&](Rect row) { return row.contains(pixel); });
    return found == rows.end() ? std::nullopt : std::optional<int>(found - rows.begin());
}

MenuLayout lay_out_bar(const Skin& skin, const Menu& titles) {
    MenuLayout layout{{0, 0, screen_rect.width, metrics::menu_bar_height}};
    int x = skin.kind() == SkinKind::Mac ? 8 : 0;
    for (const Command& title : titles) {
        layout.rows.push_back({x, 0, title_width(skin, title.label), layout.rect.height});
        x = layout.rows.back().right();
    }
    return layout;
}

MenuLayout lay_out_panel(const Skin& skin, const Menu& menu, Pixel corner) {
    constexpr int hotkey_gap = 16;
    constexpr int shadow = 4;
    const auto height_of = [](const Command& command) {
        return command.is_separator() ? metrics::separator_height : metrics::row_height;
    };
    Rect inside{};
    for (const Command& command : menu) {
        const int hotkey_width = skin.text_width(hotkey_text(command), TextStyle::Label);
        inside.width =
            std::max(inside.width, skin.text_width(command.label, TextStyle::Label) +
                                       (hotkey_width > 0 ? hotkey_gap : 0) + hotkey_width);
        inside.height += height_of(command);
    }
    inside.width += metrics::menu_left_gutter + metrics::menu_right_gutter;

    MenuLayout layout{inside.inset(-metrics::menu_border)};
    layout.rect.x = std::max(std::min(corner.x, screen_rect.width - shadow - layout.rect.width), 0);
    layout.rect.y =
        std::max(std::min(corner.y, screen_rect.height - shadow - layout.rect.height), 0);
    Rect row = layout.rect.inset(metrics::menu_border);
    for (const Command& command : menu) {
        row.height = height_of(command);
        layout.rows.push_back(row);
        row.y += row.height;
    }
    return layout;
}

std::optional<int> mnemonic_row(const Skin& skin, const Menu& menu, Key key) {
    const std::vector<int> offsets = mnemonics_of(skin, menu);
    for (int row = 0; row < std::ssize(menu); ++row) {
        if (offsets[row] >= 0 && key_of(base::lower_case(menu[row].label)[offsets[row]]) == key) {
            return row;
        }
    }
    return std::nullopt;
}

Part bar_title(const Skin& skin, const Menu& titles, int index, bool open) {
    return {lay_out_bar(skin, titles).rows[index],
            look::MenuEntry{.label = titles[index].label,
                            .mnemonic = mnemonics_of(skin, titles)[index],
                            .in_bar = true},
            {.enabled = titles[index].enabled, .pressed = open}};
}

Parts bar_parts(const Skin& skin, const Menu& titles, const std::string& status) {
    const Rect bar = lay_out_bar(skin, titles).rect;
    Parts parts{{bar, look::Surface::MenuBar}};
    for (int index = 0; index < std::ssize(titles); ++index) {
        parts.push_back(bar_title(skin, titles, index, false));
    }
    if (!status.empty()) {
        const int width = title_width(skin, status);
        parts.push_back({{bar.right() - width, 0, width, bar.height},
                         look::MenuEntry{.label = status, .in_bar = true}});
    }
    return parts;
}

Parts panel_parts(const Skin& skin, const Menu& menu, const MenuLayout& layout,
                  std::optional<int> highlighted, bool with_mnemonics) {
    const std::vector<int> mnemonics = mnemonics_of(skin, menu);
    Parts parts{{layout.rect, look::Surface::MenuPanel}};
    for (int row = 0; row < std::ssize(menu); ++row) {
        const Command& command = menu[row];
        if (command.is_separator()) {
            parts.push_back({layout.rows[row], look::Surface::Separator});
            continue;
        }
        parts.push_back({layout.rows[row],
                         look::MenuEntry{.label = command.label,
                                         .hotkey = hotkey_text(command),
                                         .mnemonic = with_mnemonics ? mnemonics[row] : -1,
                                         .checked = command.checked,
                                         .opens_submenu = !command.submenu.empty()},
                         {.enabled = command.enabled, .focused = highlighted == row}});
    }
    return parts;
}

}  // namespace teahouse::render
