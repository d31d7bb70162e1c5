#pragma once

#include <string>
#include <vector>

#include "render/canvas.h"
#include "src/app/shell/finish.h"
#include "src/app/shell/sdl.h"

namespace teahouse::app {

/// Puts the canvas into a window of any size, sharply: it is enlarged by a whole factor, and then
/// smoothly brought down to fit.
class Presenter {
public:
    explicit Presenter(SDL_Window* window);

    /// For the pictures that follow. Returns whether that is a change.
    bool set_finish(const Finish& finish, render::Art& art);
    void present(const render::Canvas& canvas);
    /// How many of the window's pixels one of the canvas's is, to the nearest whole number.
    int scale() const;
    std::string renderer_name() const;
    render::Size output_size() const;

private:
    render::Rect viewport() const;
    SDL_Texture* enlarged(int factor);
    Owned<SDL_Texture> texture_of(const render::Sprite& sprite);
    void draw_side_art(render::Rect picture);
    void draw_scanlines(render::Rect picture);

    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> exact_;
    Owned<SDL_Texture> enlarged_;
    int factor_ = 0;
    Finish finish_;
    Owned<SDL_Texture> left_side_;
    Owned<SDL_Texture> right_side_;
    Owned<SDL_Texture> scanlines_;
    int scanlines_height_ = 0;
};

}  // namespace teahouse::app
