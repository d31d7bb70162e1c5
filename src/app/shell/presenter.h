#pragma once

#include <string>
#include <vector>

#include "render/canvas.h"
#include "src/app/shell/sdl.h"

namespace teahouse::app {

/// Puts the canvas into a window of any size, sharply: it is enlarged by a whole factor, and then
/// smoothly brought down to fit.
class Presenter {
public:
    explicit Presenter(SDL_Window* window);

    void present(const render::Canvas& canvas);
    /// How many of the window's pixels one of the canvas's is, to the nearest whole number.
    int scale() const;
    std::string renderer_name() const;

private:
    render::Rect viewport() const;
    SDL_Texture* enlarged(int factor);

    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> exact_;
    Owned<SDL_Texture> enlarged_;
    int factor_ = 0;
};

}  // namespace teahouse::app
