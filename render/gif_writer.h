#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "render/canvas.h"

struct GifFileType;

namespace teahouse::render {

/// Makes an animated GIF in memory, a frame at a time. It throws std::runtime_error.
class GifWriter {
public:
    /// The palette is chosen from `samples`, which have the size of every frame.
    explicit GifWriter(std::span<const Sprite> samples);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter() = default;

    void add(const Sprite& frame, std::chrono::milliseconds shown_for);
    /// The file's bytes. Nothing can be added afterwards.
    std::string finish();

private:
    std::uint8_t index_of(Colour colour);

    std::vector<Colour> palette_;
    std::unordered_map<Colour, std::uint8_t> indices_;
    std::string bytes_;
    Sprite last_frame_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
};

}  // namespace teahouse::render
