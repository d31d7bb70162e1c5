#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "render/skin.h"

/// Fitting UTF-8 text into a width.
namespace teahouse::render {

/// The offsets of the characters on either side of the one at `offset`.
std::size_t next_character(std::string_view text, std::size_t offset);
std::size_t previous_character(std::string_view text, std::size_t offset);

/// Breaks at line ends and spaces, and inside a word that is too long for a line.
std::vector<std::string> wrap(const Skin& skin, std::string_view text, TextStyle style, int width);

/// Ends in "..." if it had to be cut.
std::string shorten(const Skin& skin, std::string_view text, TextStyle style, int width);

}  // namespace teahouse::render
