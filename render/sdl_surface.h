#pragma once

#include <memory>

#include <SDL.h>

namespace teahouse::render {

struct SurfaceDeleter {
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};

using OwnedSurface = std::unique_ptr<SDL_Surface, SurfaceDeleter>;

}  // namespace teahouse::render
