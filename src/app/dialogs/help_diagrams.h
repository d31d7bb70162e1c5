#pragma once

#include <span>
#include <string_view>

#include "render/scenes.h"

namespace teahouse::app {

/// A word a point: `.`, `X` for Black, `O` for White, or a label.
render::StonesDiagram read_stones_diagram(std::span<const std::string_view> rows,
                                          render::SkinKind skin);

/// `+` for a dot, `-` and `|` for edges, a letter to label a free edge, and `1` or `2` in a box.
render::DotsBoardView read_dots_diagram(std::span<const std::string_view> rows);

}  // namespace teahouse::app
