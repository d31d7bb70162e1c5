#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/app/core/vocabulary.h"

/// The text of data/help. `# Title` starts a topic and `## Title` a section; a line is a paragraph,
/// or after `- ` an item of a list; a diagram stands between `[stones]` or `[dots]` and `[end]`.
namespace teahouse::app {

struct HelpTopic {
    std::string title;
    std::vector<std::string_view> lines;  ///< Without the blank ones.
};

/// The lines point into `text`.
std::vector<HelpTopic> read_help(std::string_view text);

/// A page from {0, 0}. `diagram_skin` draws its diagrams.
render::Parts lay_out_topic(const render::Skin& skin, const HelpTopic& topic, SkinKind diagram_skin,
                            int width);

/// A page with every hotkey of a command table.
render::Parts lay_out_keys(const render::Skin& skin, const Menu& table, int width);

}  // namespace teahouse::app
