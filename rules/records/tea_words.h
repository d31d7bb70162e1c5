#pragma once

#include <array>
#include <string_view>

/// What the reader and the writer of `.tea` share.
namespace teahouse::rules {

inline constexpr std::string_view tea_signature = "teahouse-format";
inline constexpr int tea_version = 2;
/// Ends the rules of a Dots board that was set up. A release that has no such boards takes the word
/// for a later variant, and leaves the file alone.
inline constexpr std::string_view set_up_word = " set-up";

using TwoWords = std::array<std::string_view, 2>;
inline constexpr TwoWords controller_words{"human", "computer"};
inline constexpr TwoWords colour_words{"black", "white"};
inline constexpr TwoWords player_words{"1", "2"};

}  // namespace teahouse::rules
