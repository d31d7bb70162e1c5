#include "src/app/core/pasting.h"

#include <ranges>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "src/base/encoding.h"
#include "src/base/text.h"

namespace teahouse::app {

std::string text_to_paste(Context& context) {
    constexpr std::size_t most_bytes = 20'000;
    if (context.is_locked || (context.browser != nullptr && !context.browser->reach_clipboard())) {
        return {};
    }
    std::string text = context.clipboard.get();
    if (text.size() > most_bytes) {
        context.host.notify("The text on the clipboard is too long to paste here.");
        return {};
    }
    std::erase(text, '\r');
    std::vector<std::string> lines;
    for (const auto line : std::views::split(base::trim(text), '\n')) {
        lines.push_back(base::printable({line.begin(), line.end()}));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace teahouse::app
