#include "src/app/host/notices.h"

#include <algorithm>

#include "render/widgets/text_layout.h"

namespace teahouse::app {

void Notices::add(std::string text) {
    constexpr std::size_t most_notices = 3;
    constexpr int ticks_a_character = 3;
    const int ticks =
        std::min(2 * ticks_per_second + ticks_a_character * static_cast<int>(text.size()),
                 12 * ticks_per_second);
    remove(text);
    notices_.push_back({std::move(text), ticks});
    if (notices_.size() > most_notices) {
        notices_.pop_front();
    }
}

void Notices::remove(const std::string& text) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
}

void Notices::tick() {
    for (Notice& notice : notices_) {
        --notice.ticks_left;
    }
    std::erase_if(notices_, [](const Notice& notice) { return notice.ticks_left <= 0; });
}

render::Parts Notices::parts(const render::Skin& skin, std::optional<int> foot) const {
    constexpr int widest = 420;
    constexpr int padding = 7;
    constexpr int usual_foot = 446;
    constexpr std::size_t most_lines = 12;
    std::vector<std::string> lines;
    int width = 0;
    for (const Notice& notice : notices_) {
        for (std::string& line : wrap(skin, notice.text, TextStyle::Body, widest)) {
            width = std::max(width, skin.text_width(line, TextStyle::Body));
            lines.push_back(std::move(line));
        }
    }
    if (lines.empty()) {
        return {};
    }
    lines.resize(std::min(lines.size(), most_lines));
    const int height = metrics::line_height * static_cast<int>(lines.size());
    // The boards with a menu bar stand to the left of a panel.
    const int middle = skin.kind() == SkinKind::Night ? render::screen_rect.centre().x : 238;
    Rect row{middle - width / 2, foot.value_or(usual_foot) - height - padding, width, height};
    render::Parts parts{{row.inset(-padding), look::Surface::Plate}};
    row.height = metrics::line_height;
    for (const std::string& line : lines) {
        parts.push_back({row, look::Text{line}});
        row.y += row.height;
    }
    return parts;
}

}  // namespace teahouse::app
