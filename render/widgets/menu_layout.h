#pragma once

#include <optional>
#include <vector>

#include "render/widgets/command.h"
#include "render/widgets/picture.h"

/// Where the titles of a menu bar and the rows of a menu are, and how they look.
namespace teahouse::render {

struct MenuLayout {
    Rect rect{};
    std::vector<Rect> rows{};

    std::optional<int> row_at(Pixel pixel) const;
};

MenuLayout lay_out_bar(const Skin& skin, const Menu& titles);
/// As near to `corner` as the screen allows.
MenuLayout lay_out_panel(const Skin& skin, const Menu& menu, Pixel corner);

/// The command whose underlined letter is `key`. Only the Windows skin has such letters.
std::optional<int> mnemonic_row(const Skin& skin, const Menu& menu, Key key);

Part bar_title(const Skin& skin, const Menu& titles, int index, bool open);
/// `status` stands at the far right.
Parts bar_parts(const Skin& skin, const Menu& titles, const std::string& status);
Parts panel_parts(const Skin& skin, const Menu& menu, const MenuLayout& layout,
                  std::optional<int> highlighted, bool with_mnemonics);

}  // namespace teahouse::render
