#include "src/app/shell/presenter.h"

#include "src/app/shell/viewport.h"

namespace teahouse::app {

using render::screen_rect;

Presenter::Presenter(SDL_Window* window)
    : renderer_(required(SDL_CreateRenderer(window, -1, 0), "a renderer")),
      exact_(required(
          SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING,
                            screen_rect.width, screen_rect.height),
          "a texture")) {}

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
    SDL_RenderPresent(renderer_.get());
}

int Presenter::scale() const {
    return std::max((viewport().width + screen_rect.width / 3) / screen_rect.width, 1);
}

std::string Presenter::renderer_name() const {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer_.get(), &info) == 0 ? info.name : "unknown";
}

render::Rect Presenter::viewport() const {
    render::Size output;
    SDL_GetRendererOutputSize(renderer_.get(), &output.width, &output.height);
    return viewport_in(output);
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

}  // namespace teahouse::app
