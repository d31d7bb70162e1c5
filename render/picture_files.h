#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "render/canvas.h"

namespace teahouse::render {

/// Unpacked: 50 million pixels, which is more than a camera gives.
inline constexpr std::size_t max_picture_bytes = 200'000'000;

/// The middle of a picture in any format that SDL2_image reads, scaled to cover `size` and made
/// opaque. Throws base::InputError with the cause.
Sprite load_picture(const std::filesystem::path& path, Size size);

/// The bytes of a PNG file. Throws std::runtime_error with the cause.
std::string png_of(Sprite sprite);

}  // namespace teahouse::render
