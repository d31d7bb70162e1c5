#include "src/app/shell/presenter.h"

#include <algorithm>
#include <utility>

#include "src/app/shell/viewport.h"

namespace teahouse::app {

using render::screen_rect;

Presenter::Presenter(SDL_Window* window)
    : renderer_(required(SDL_CreateRenderer(window, -1, 0), "a renderer")),
      exact_(required(
          SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING,
                            screen_rect.width, screen_rect.height),
          "a texture")) {}

bool Presenter::set_finish(const Finish& finish, render::Art& art) {
    if (finish.side_art && !left_side_) {
        left_side_ = texture_of(left_side_art(art));
        right_side_ = texture_of(right_side_art(art));
    }
    return std::exchange(finish_, finish) != finish;
}

void Presenter::present(const render::Canvas& canvas) {
    SDL_UpdateTexture(exact_.get(), nullptr, canvas.pixels().data(),
                      canvas.width() * static_cast<int>(sizeof(render::Colour)));
    const render::Rect place = viewport();
    const bool is_whole_multiple = place.width % screen_rect.width == 0;
    const int factor = place.width / screen_rect.width + 1;
    SDL_SetTextureScaleMode(
        exact_.get(), is_whole_multiple || factor > 1 ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_Texture* const source = is_whole_multiple || factor == 1 ? exact_.get() : enlarged(factor);

    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    const SDL_Rect target{place.x, place.y, place.width, place.height};
    SDL_RenderCopy(renderer_.get(), source, nullptr, &target);
    if (finish_.side_art) {
        draw_side_art(place);
    }
    if (finish_.scanlines) {
        draw_scanlines(place);
    }
    SDL_RenderPresent(renderer_.get());
}

int Presenter::scale() const {
    return std::max((viewport().width + screen_rect.width / 3) / screen_rect.width, 1);
}

std::string Presenter::renderer_name() const {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer_.get(), &info) == 0 ? info.name : "unknown";
}

render::Size Presenter::output_size() const {
    render::Size output;
    SDL_GetRendererOutputSize(renderer_.get(), &output.width, &output.height);
    return output;
}

render::Rect Presenter::viewport() const {
    return viewport_in(output_size(), finish_.whole_scale);
}

/// The canvas itself, if the renderer cannot draw to a texture.
SDL_Texture* Presenter::enlarged(int factor) {
    if (factor_ != factor) {
        factor_ = factor;
        enlarged_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_XRGB8888,
                                          SDL_TEXTUREACCESS_TARGET, factor * screen_rect.width,
                                          factor * screen_rect.height));
        SDL_SetTextureScaleMode(enlarged_.get(), SDL_ScaleModeLinear);
    }
    if (!enlarged_ || SDL_SetRenderTarget(renderer_.get(), enlarged_.get()) != 0) {
        return exact_.get();
    }
    SDL_RenderCopy(renderer_.get(), exact_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    return enlarged_.get();
}

Owned<SDL_Texture> Presenter::texture_of(const render::Sprite& sprite) {
    Owned<SDL_Texture> texture =
        required(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                   SDL_TEXTUREACCESS_STATIC, sprite.width, sprite.height),
                 "a texture");
    SDL_UpdateTexture(texture.get(), nullptr, sprite.pixels.data(),
                      sprite.width * static_cast<int>(sizeof(render::Colour)));
    return texture;
}

void Presenter::draw_side_art(render::Rect picture) {
    render::Size art;
    SDL_QueryTexture(left_side_.get(), nullptr, nullptr, &art.width, &art.height);
    const int width = art.width * picture.height / art.height;
    const SDL_Rect left{picture.x - width, picture.y, width, picture.height};
    const SDL_Rect right{picture.right(), picture.y, width, picture.height};
    SDL_RenderCopy(renderer_.get(), left_side_.get(), nullptr, &left);
    SDL_RenderCopy(renderer_.get(), right_side_.get(), nullptr, &right);
}

void Presenter::draw_scanlines(render::Rect picture) {
    if (std::exchange(scanlines_height_, picture.height) != picture.height) {
        scanlines_ = texture_of(scanlines_for(picture.height));
        SDL_SetTextureBlendMode(scanlines_.get(), SDL_BLENDMODE_BLEND);
    }
    const SDL_Rect target{picture.x, picture.y, picture.width, picture.height};
    SDL_RenderCopy(renderer_.get(), scanlines_.get(), nullptr, &target);
}

}  // namespace teahouse::app
