#include "render/picture_files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>

#include <SDL_image.h>

#include "render/sdl_surface.h"
#include "src/base/input_error.h"
#include "src/base/unicode.h"

namespace teahouse::render {
namespace {

/// Shares the sprite's pixels.
OwnedSurface surface_over(Sprite& sprite) {
    return OwnedSurface(SDL_CreateRGBSurfaceWithFormatFrom(sprite.pixels.data(), sprite.width,
                                                           sprite.height, 32, sprite.width * 4,
                                                           SDL_PIXELFORMAT_ARGB8888));
}

/// While it lives, SDL refuses any block of memory past the limit, and leaves EFBIG in errno. Every
/// loader asks for its surface before it decodes, and SDL_image has no way to read a size alone.
class PictureSizeLimit {
public:
    PictureSizeLimit() {
        errno = 0;
        SDL_SetMemoryFunctions(allocate, allocate_zeroed, usual().resize, usual().release);
    }
    PictureSizeLimit(const PictureSizeLimit&) = delete;
    PictureSizeLimit& operator=(const PictureSizeLimit&) = delete;
    ~PictureSizeLimit() {
        SDL_SetMemoryFunctions(usual().allocate, usual().allocate_zeroed, usual().resize,
                               usual().release);
    }

    static bool has_refused() { return errno == EFBIG; }

private:
    struct Functions {
        Functions() { SDL_GetMemoryFunctions(&allocate, &allocate_zeroed, &resize, &release); }

        SDL_malloc_func allocate = nullptr;
        SDL_calloc_func allocate_zeroed = nullptr;
        SDL_realloc_func resize = nullptr;
        SDL_free_func release = nullptr;
    };

    static const Functions& usual() {
        static const Functions functions;
        return functions;
    }
    static void* refuse() {
        errno = EFBIG;
        return nullptr;
    }
    static void* SDLCALL allocate(std::size_t bytes) {
        return bytes > max_picture_bytes ? refuse() : usual().allocate(bytes);
    }
    static void* SDLCALL allocate_zeroed(std::size_t count, std::size_t bytes) {
        return count * bytes > max_picture_bytes ? refuse() : usual().allocate_zeroed(count, bytes);
    }
};

/// The largest middle part of `picture` that has the shape of `size`.
SDL_Rect middle_part(const SDL_Surface& picture, Size size) {
    const int width = std::clamp(picture.h * size.width / size.height, 1, picture.w);
    const int height = std::clamp(picture.w * size.height / size.width, 1, picture.h);
    return {(picture.w - width) / 2, (picture.h - height) / 2, width, height};
}

}  // namespace

/// In memory, since IMG_SavePNG reports success when a file could not be written to its end.
std::string png_of(Sprite sprite) {
    constexpr std::size_t room_for_headers = 4096;
    std::string bytes(2 * sizeof(Colour) * sprite.pixels.size() + room_for_headers, '\0');
    const OwnedSurface surface = surface_over(sprite);
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (!surface || !stream || IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0) {
        throw std::runtime_error(std::string("cannot make a PNG: ") + IMG_GetError());
    }
    bytes.resize(SDL_RWtell(stream.get()));
    return bytes;
}

void save_png(const Sprite& sprite, const std::filesystem::path& path) {
    const std::string bytes = png_of(sprite);
    std::ofstream file(path, std::ios::binary);
    const bool opened = file.is_open();
    if (opened) {
        file << bytes;
        file.close();
    }
    if (!file) {
        const std::string cause = std::generic_category().message(errno);
        // Half a picture would pass for a whole one.
        if (std::error_code ignored;
            opened && is_regular_file(std::filesystem::symlink_status(path, ignored))) {
            std::filesystem::remove(path, ignored);
        }
        throw std::runtime_error("cannot write " + base::to_utf8(path) + ": " + cause);
    }
}

Sprite load_picture(const std::filesystem::path& path, Size size) {
    const PictureSizeLimit limit;
    const auto require = [&](bool success) {
        if (!success) {
            const std::string cause = PictureSizeLimit::has_refused()
                                          ? "it is larger than the limit of 50 million pixels"
                                          : IMG_GetError();
            throw base::InputError("cannot read the picture " + base::to_utf8(path) + ": " + cause);
        }
    };
    const OwnedSurface loaded(IMG_Load(base::to_utf8(path).c_str()));
    require(loaded != nullptr);
    const OwnedSurface source(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    require(source != nullptr);

    Canvas opaque(size.width, size.height, black);
    Sprite scaled = opaque.to_sprite();
    const SDL_Rect part = middle_part(*source, size);
    // A photograph shrinks better smoothly; a small picture keeps its square pixels.
    const auto stretch = part.w > size.width ? SDL_SoftStretchLinear : SDL_SoftStretch;
    require(stretch(source.get(), &part, surface_over(scaled).get(), nullptr) == 0);
    opaque.draw(scaled, {});
    return opaque.to_sprite();
}

}  // namespace teahouse::render
