#include "tests/app/rig.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "src/app/shell/easel.h"
#include "src/app/shell/viewport.h"

namespace teahouse::app {

render::Art& shared_art() {
    static const auto art = std::make_unique<render::Art>();
    return *art;
}

std::string label_of(const render::Part& part) {
    return text_of(part);
}

render::StonesBoardView stones_in(const render::Scene& scene) {
    if (const auto* const club = std::get_if<render::ClubView>(&scene)) {
        return club->board;
    }
    const auto* const quintette = std::get_if<render::QuintetteView>(&scene);
    return quintette != nullptr ? quintette->board : std::get<render::GomokuView>(scene).board;
}

Rig::Rig(std::optional<GameKind> game, const std::string& ini, std::uint64_t seed) : seed_(seed) {
    if (!ini.empty()) {
        home.write("teahouse.ini", ini);
    }
    restart({.game = game});
}

Rig::~Rig() = default;

void Rig::restart(Launch launch, storage::Access access) {
    translator_.reset();
    app_.reset();
    storage_.emplace(storage::Home(home.path()), access);
    const Clipboard board{[this] { return clipboard; },
                          [this](const std::string& text) { clipboard = text; }};
    Services services{*storage_, ear, shared_art(), worker_, board, seed_, node_limit};
    services.network = network;
    services.welcomes_newcomers = welcomes_newcomers;
    app_.emplace(std::move(services), std::move(launch));
    translator_.emplace(*app_, window_);
}

void Rig::keys(std::string_view names) {
    for (const std::string_view name : rules::split(names)) {
        const std::vector<std::string_view> parts = rules::split(name, "+");
        SDL_Keysym keysym{.sym = SDL_GetKeyFromName(std::string(parts.back()).c_str())};
        REQUIRE(keysym.sym != SDLK_UNKNOWN);
        for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
            keysym.mod |= part == "ctrl" ? KMOD_LCTRL : part == "alt" ? KMOD_LALT : KMOD_LSHIFT;
        }
        key(keysym);
    }
}

void Rig::key(SDL_Keysym keysym, bool repeated) {
    feed({.key = {.type = SDL_KEYDOWN, .repeat = static_cast<Uint8>(repeated), .keysym = keysym}});
    keysym.mod = KMOD_NONE;
    feed({.key = {.type = SDL_KEYUP, .keysym = keysym}});
}

void Rig::type(const std::string& text) {
    for (std::size_t start = 0; start < text.size(); start += SDL_TEXTINPUTEVENT_TEXT_SIZE - 1) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(event.text.text, SDL_TEXTINPUTEVENT_TEXT_SIZE - 1, start);
        feed(event);
    }
}

void Rig::window_event(SDL_WindowEventID kind) {
    feed({.window = {.type = SDL_WINDOWEVENT,
                     .event = static_cast<Uint8>(kind),
                     .data1 = window_.width,
                     .data2 = window_.height}});
}

void Rig::resize(render::Size size) {
    window_ = size;
    window_event(SDL_WINDOWEVENT_SIZE_CHANGED);
}

void Rig::drop(const Path& file) {
    feed({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(platform::to_utf8(file).c_str())}});
}

Pixel Rig::in_window(Pixel at) const {
    const Rect viewport = viewport_in(window_);
    return viewport.origin() + Pixel{at.x * viewport.width / render::screen_rect.width,
                                     at.y * viewport.height / render::screen_rect.height};
}

void Rig::move_to(Pixel at) {
    feed({.motion = {.type = SDL_MOUSEMOTION, .x = in_window(at).x, .y = in_window(at).y}});
}

void Rig::button(Pixel at, bool down) {
    feed({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = SDL_BUTTON_LEFT,
                     .clicks = 1,
                     .x = in_window(at).x,
                     .y = in_window(at).y}});
}

void Rig::click(Pixel at) {
    drag(at, at);
}

void Rig::drag(Pixel from, Pixel to) {
    move_to(from);
    button(from, true);
    move_to(to);
    button(to, false);
}

void Rig::click_window(Pixel at) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        feed({.button = {
                  .type = type, .button = SDL_BUTTON_LEFT, .clicks = 1, .x = at.x, .y = at.y}});
    }
}

void Rig::click(std::string_view label) {
    const std::optional<render::Part> part = find(label);
    INFO("looking for " << label << " in\n" << text());
    REQUIRE(part);
    click(part->rect.centre());
}

void Rig::choose(std::string_view path) {
    keys("F1");
    for (const std::string_view label : rules::split(path, "/")) {
        click(label);
    }
}

Pixel Rig::place(std::string_view move) {
    const render::Scene scene = app().picture().scene;
    if (const auto* const dots = std::get_if<render::DotsView>(&scene)) {
        const rules::DotsGrid grid = dots->board.grid;
        return render::dots_layout(grid, dots->side_panel)
            .dots.middle_of(parse_move(rules::DotsPosition(grid), move));
    }
    if (const auto* const club = std::get_if<render::ClubView>(&scene)) {
        const Position blank = club->captions[Player::One].empty()
                                   ? testing::gomoku(club->board.size)
                                   : testing::quintette();
        return render::club_layout(club->board.size)
            .points.centre_of(blank.stones().rules().point_of(parse_move(blank, move)));
    }
    const Position blank = std::holds_alternative<render::QuintetteView>(scene)
                               ? testing::quintette()
                               : testing::gomoku(stones().size, 3);
    return points_of(blank.stones().rules())
        .centre_of(blank.stones().rules().point_of(parse_move(blank, move)));
}

void Rig::play(std::string_view moves) {
    for (const std::string_view move : rules::split(moves)) {
        click(place(move));
    }
}

void Rig::tick(int count, bool patiently) {
    for (int done = 0; done < count; ++done) {
        if (patiently) {
            worker_.wait_until_idle();
            storage_->flush();
        }
        translator_->tick();
    }
}

void Rig::await_computer() {
    for (int ticks = 0; ticks < 20'000 && match().is_computers_turn(); ++ticks) {
        tick();
    }
    REQUIRE_FALSE(match().is_computers_turn());
}

std::string Rig::text() {
    const render::Picture picture = app().picture();
    std::string words;
    if (const auto* const dots = std::get_if<render::DotsView>(&picture.scene)) {
        words = fmt::format("{} {} {} ", fmt::join(dots->names.values, " "), dots->status,
                            dots->footer);
    }
    for (const render::Part& part : picture.parts) {
        if (const std::string label = label_of(part); !label.empty()) {
            words += label + (std::holds_alternative<look::Text>(part.look) ? ' ' : '\n');
        }
    }
    return words;
}

std::optional<render::Part> Rig::find(std::string_view label) {
    const render::Parts parts = app().picture().parts;
    const auto found = std::find_if(parts.rbegin(), parts.rend(), [&](const render::Part& part) {
        return label_of(part) == label;
    });
    return found == parts.rend() ? std::nullopt : std::optional(*found);
}

render::StonesBoardView Rig::stones() {
    return stones_in(app().picture().scene);
}

std::string Rig::moves() {
    return fmt::to_string(
        fmt::join(format_line(match().game().start(), match().game().moves()), " "));
}

std::string Rig::file(const std::string& name) {
    storage_->flush();
    return home.read(name);
}

}  // namespace teahouse::app
