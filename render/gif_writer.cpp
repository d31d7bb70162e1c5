#include "render/gif_writer.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <gif_lib.h>

namespace teahouse::render {
namespace {

constexpr int gif_colour_bits = 8;
constexpr std::size_t most_gif_colours = 1 << gif_colour_bits;

int colour_distance(Colour one, Colour other) {
    int sum = 0;
    for (const int shift : {0, 8, 16}) {
        sum += std::abs(static_cast<int>(one >> shift & 0xFF) -
                        static_cast<int>(other >> shift & 0xFF));
    }
    return sum;
}

/// The commonest colours, but none too like another, so that a small mark keeps its own.
std::vector<Colour> palette_for(std::span<const Sprite> samples) {
    std::unordered_map<Colour, int> counts;
    for (const Sprite& sample : samples) {
        for (const Colour colour : sample.pixels) {
            ++counts[colour];
        }
    }
    std::vector<std::pair<int, Colour>> commonest;
    commonest.reserve(counts.size());
    for (const auto& [colour, count] : counts) {
        commonest.emplace_back(-count, colour);
    }
    std::ranges::sort(commonest);
    for (int apart = 1;; apart *= 2) {
        std::vector<Colour> palette;
        for (const std::pair<int, Colour>& next : commonest) {
            const auto is_like = [&](Colour taken) {
                return colour_distance(taken, next.second) < apart;
            };
            if (palette.size() <= most_gif_colours && std::ranges::none_of(palette, is_like)) {
                palette.push_back(next.second);
            }
        }
        if (palette.size() <= most_gif_colours) {
            return palette;
        }
    }
}

/// The least rectangle that holds every difference. A frame must have at least one pixel.
Rect changed_part(const Sprite& before, const Sprite& after) {
    if (before.pixels.empty()) {
        return after.bounds();
    }
    Pixel low{after.width, after.height};
    Pixel high{-1, -1};
    for_each_pixel(after.bounds(), [&](Pixel pixel) {
        if (before.at(pixel) != after.at(pixel)) {
            low = {std::min(low.x, pixel.x), std::min(low.y, pixel.y)};
            high = {std::max(high.x, pixel.x), std::max(high.y, pixel.y)};
        }
    });
    return high.x < 0 ? Rect{0, 0, 1, 1}
                      : Rect{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

int append_gif_bytes(GifFileType* gif, const GifByteType* more, int count) {
    static_cast<std::string*>(gif->UserData)->append(more, more + count);
    return count;
}

void close_gif(GifFileType* gif) {
    EGifCloseFile(gif, nullptr);
}

void require_gif(int status) {
    if (status != GIF_OK) {
        throw std::runtime_error("the GIF could not be made");
    }
}

void loop_for_ever(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    require_gif(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    require_gif(EGifPutExtensionBlock(gif, application.size(), application.data()));
    require_gif(EGifPutExtensionBlock(gif, endless.size(), endless.data()));
    require_gif(EGifPutExtensionTrailer(gif));
}

}  // namespace

GifWriter::GifWriter(std::span<const Sprite> samples)
    : palette_(palette_for(samples)),
      gif_(EGifOpen(&bytes_, append_gif_bytes, nullptr), close_gif) {
    require_gif(gif_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, most_gif_colours> colours{};
    std::ranges::transform(palette_, colours.begin(), [](Colour colour) {
        return GifColorType{static_cast<GifByteType>(colour >> 16),
                            static_cast<GifByteType>(colour >> 8),
                            static_cast<GifByteType>(colour)};
    });
    const ColorMapObject map{most_gif_colours, gif_colour_bits, false, colours.data()};
    EGifSetGifVersion(gif_.get(), true);
    require_gif(EGifPutScreenDesc(gif_.get(), samples.front().width, samples.front().height,
                                  gif_colour_bits, 0, &map));
    loop_for_ever(gif_.get());
}

void GifWriter::add(const Sprite& frame, std::chrono::milliseconds shown_for) {
    const GraphicsControlBlock control{
        DISPOSE_DO_NOT, false, static_cast<int>(shown_for.count() / 10), NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require_gif(
        EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const Rect part = changed_part(last_frame_, frame);
    std::vector<GifPixelType> image;
    for_each_pixel(part, [&](Pixel pixel) { image.push_back(index_of(frame.at(pixel))); });
    require_gif(
        EGifPutImageDesc(gif_.get(), part.x, part.y, part.width, part.height, false, nullptr));
    require_gif(EGifPutLine(gif_.get(), image.data(), static_cast<int>(image.size())));
    last_frame_ = frame;
}

std::string GifWriter::finish() {
    gif_.reset();
    return std::move(bytes_);
}

std::uint8_t GifWriter::index_of(Colour colour) {
    const auto [known, is_new] = indices_.try_emplace(colour);
    if (is_new) {
        const auto distance = [colour](Colour other) { return colour_distance(colour, other); };
        known->second = std::ranges::min_element(palette_, {}, distance) - palette_.begin();
    }
    return known->second;
}

}  // namespace teahouse::render
