#include "src/app/dialogs/help_pages.h"

#include <algorithm>

#include "src/app/dialogs/help_diagrams.h"
#include "src/base/text.h"

namespace teahouse::app {
namespace {

constexpr int endless = 100'000;

void add_item(Column& page, std::string_view lead, std::string_view text, int indent,
              TextStyle lead_style) {
    const Rect room = page.rest();
    page.form().text({room.x, room.y, indent, metrics::line_height}, lead, lead_style);
    Column item(page.form(), {room.x + indent, room.y, room.width - indent, room.height});
    item.text(text);
    page.gap(item.rest().y - room.y + 3);
}

template <typename Diagram>
void add_diagram(Column& page, const Diagram& diagram) {
    page.form().show({page.take_centred(render::diagram_size(diagram)), diagram});
    page.gap(8);
}

}  // namespace

std::vector<HelpTopic> read_help(std::string_view text) {
    std::vector<HelpTopic> topics;
    for (const std::string_view line : base::split(text, "\r\n")) {
        if (line.starts_with("# ")) {
            topics.push_back({std::string(line.substr(2)), {}});
        } else if (!topics.empty()) {
            topics.back().lines.push_back(line);
        }
    }
    return topics;
}

render::Parts lay_out_topic(const render::Skin& skin, const HelpTopic& topic, SkinKind diagram_skin,
                            int width) {
    render::FormState unused;
    Form form(skin, unused);
    Column page(form, {0, 0, width, endless});
    page.text(topic.title, TextStyle::Heading);
    page.gap(4);
    for (auto line = topic.lines.begin(); line != topic.lines.end(); ++line) {
        if (*line == "[stones]" || *line == "[dots]") {
            const auto end = std::find(line, topic.lines.end() - 1, "[end]");
            const std::span<const std::string_view> rows(line + 1, end);
            *line == "[dots]" ? add_diagram(page, read_dots_diagram(rows))
                              : add_diagram(page, read_stones_diagram(rows, diagram_skin));
            line = end;
        } else if (line->starts_with("## ")) {
            page.text(line->substr(3), TextStyle::Label);
            page.gap(3);
        } else if (line->starts_with("- ")) {
            add_item(page, " ·", line->substr(2), 14, TextStyle::Label);
        } else {
            page.text(*line);
            page.gap(8);
        }
    }
    return form.parts();
}

render::Parts lay_out_keys(const render::Skin& skin, const Menu& table, int width) {
    constexpr int keys_width = 130;
    render::FormState unused;
    Form form(skin, unused);
    Column page(form, {0, 0, width, endless});
    page.text("Keys", TextStyle::Heading);
    page.gap(4);
    add_item(page, "F1", "The menu of all commands", keys_width, TextStyle::Label);
    for (const Command* const command : commands_in(table)) {
        std::string keys;
        for (const render::Hotkey key : command->keys_to_press()) {
            keys += (keys.empty() ? "" : ", ") + name_of(key);
        }
        if (!keys.empty()) {
            add_item(page, keys, command->label, keys_width, TextStyle::Label);
        }
    }
    page.gap();
    page.text("While the board cursor shows, the arrows move it and Enter plays.");
    page.gap();
    page.text(
        "On a controller, unless you have changed them: the pad moves, A plays or chooses, B goes "
        "back, Y suggests, the shoulders step back and on, and Start opens the menu.");
    return form.parts();
}

}  // namespace teahouse::app
