#include "src/app/title/demo_screen.h"

#include <array>
#include <vector>

#include <fmt/format.h>

#include "rules/notation.h"
#include "src/app/commands/common_commands.h"
#include "src/app/title/honours.h"

namespace teahouse::app {
namespace {

constexpr base::EnumArray<ini::ComputerPace, int, 4> interlude_ticks{{600, 420, 240, 30}};

Position any_dots_board(base::Random& random) {
    constexpr std::array<rules::DotsGrid, 4> grids{{{4, 3}, {4, 4}, {5, 4}, {5, 5}}};
    return rules::DotsPosition(random.pick(grids));
}

/// The board that each game is shown on.
constexpr rules::PerGame<Position (*)(base::Random&)> billings{{
    [](base::Random&) -> Position {
        return rules::StonesPosition(rules::quintette_rules(true, true));
    },
    [](base::Random&) -> Position { return rules::StonesPosition(rules::gomoku_rules()); },
    any_dots_board,
}};

}  // namespace

DemoScreen::DemoScreen(Context& context, std::optional<GameKind> game, Occasion occasion)
    : Screen(context), only_game_(game), occasion_(occasion) {
    begin_game();
}

render::Scene DemoScreen::scene() {
    constexpr int ticks_a_frame = 6;
    if (act_ == Act::Game) {
        return game_->scene();
    }
    // The light goes from table to table, and at last to the door.
    const int stops = rules::all_games.size() + 1;
    const int stop = stops * ticks_ / interlude_ticks[settings().display.computer_pace];
    return render::TitleView{.frame = ticks_ / ticks_a_frame,
                             .selected = rules::all_games.at(stop % rules::all_games.size()),
                             .at_door = act_ == Act::Honours || stop == stops - 1};
}

Menu DemoScreen::commands() {
    return {title_command(context()), render::toggle("Pause", is_paused_, {plain('p')}),
            pace_menu(context()),     sound_menu(context()),
            display_menu(context()),  exit_command(context())};
}

/// The marquee takes the place of the table's menu bar, or else of its last line.
void DemoScreen::build_panel(Form& form) {
    constexpr Rect screen = render::screen_rect;
    constexpr int height = render::MarqueeView::height;
    constexpr int under_score_plates = 60;
    const bool is_on_top = act_ == Act::Game && Screen::has_menu_bar();
    const Rect strip{0, is_on_top ? 0 : screen.height - height, screen.width, height};
    if (act_ == Act::Game) {
        game_->build_panel(form, is_on_top ? height : under_score_plates,
                           is_on_top ? screen.height : strip.y, tally());
    } else if (act_ == Act::Honours) {
        form.show({{22, 94, 596, 356}, honours_});
    }
    form.show({strip, marquee()});
}

void DemoScreen::overhear(const Input& input) {
    // A release belongs to the click that started the demo.
    if (occasion_ == Occasion::Idle && !std::holds_alternative<render::PointerReleased>(input) &&
        !std::holds_alternative<render::TextTyped>(input)) {
        host().end_visit();
    }
}

bool DemoScreen::handle(const Input& input) {
    const auto* const press = std::get_if<KeyPress>(&input);
    const bool leaves =
        press != nullptr
            ? !press->is(Key::F1) && command_for(commands(), *press) == nullptr && !press->repeated
            : std::holds_alternative<render::PointerPressed>(input);
    if (leaves) {
        host().end_visit();
    }
    return leaves;
}

void DemoScreen::tick(bool covered) {
    const ini::ComputerPace pace = settings().display.computer_pace;
    if (covered || is_paused_) {
        return;
    }
    if (act_ != Act::Game) {
        if (++ticks_ >= interlude_ticks[pace]) {
            begin_game();
        }
        return;
    }
    game_->tick();
    if (!game_->is_decided()) {
        return;
    }
    if (ticks_++ == 0 && game_->winner()) {
        ++wins_[*game_->winner()];
    }
    if (ticks_ >= ticks_on_result(pace)) {
        only_game_ ? begin_game() : begin_interlude();
    }
}

void DemoScreen::begin_game() {
    constexpr int games_a_log_line = 100;
    const int turn = games_begun_ % static_cast<int>(rules::all_games.size());
    if (games_begun_ > 0 && games_begun_ % games_a_log_line == 0) {
        context().storage.log(fmt::format("the demo has played {} games", games_begun_));
    }
    if (turn == 0) {
        pick_pair();
    }
    const int first = games_begun_++ % 2;
    game_.emplace(context(),
                  billings[only_game_.value_or(rules::all_games.at(turn))](context().random),
                  PerPlayer<ai::Regular>{{pair_[first], pair_[1 - first]}});
    act_ = Act::Game;
    ticks_ = 0;
}

void DemoScreen::begin_interlude() {
    act_ = games_begun_ % 2 == 1 ? Act::Honours : Act::Title;
    ticks_ = 0;
    const std::vector<render::HonoursView> boards = honours_in(context().storage);
    honours_ = boards[games_begun_ / 2 % boards.size()];
}

/// Neighbours on the ladder, so that a game is a fight.
void DemoScreen::pick_pair() {
    const int weaker = context().random.below(ai::regular_count - 1);
    pair_ = {ai::all_regulars()[weaker].regular, ai::all_regulars()[weaker + 1].regular};
    wins_ = {};
}

std::string DemoScreen::tally() const {
    return fmt::format("{} {}, {} {}", info_of(pair_[0]).title, wins_[pair_[0]],
                       info_of(pair_[1]).title, wins_[pair_[1]]);
}

/// It names no "any key", for Space is the boss key.
render::MarqueeView DemoScreen::marquee() const {
    constexpr int games = rules::all_games.size();
    const std::string title =
        act_ == Act::Game
            ? fmt::format("Demo: {}, game {} of {}", rules::title_of(game_->record().game.kind()),
                          (games_begun_ - 1) % games + 1, games)
            : fmt::format("Demo. Up next: {}",
                          rules::title_of(rules::all_games.at(games_begun_ % games)));
    const char* const invitation =
        context().device == Device::Finger ? "Tap to play" : "Press Enter or click to play";
    return {is_paused_ ? "Paused. " + title : title,
            context().is_cabinet ? "Press any button to play" : invitation};
}

}  // namespace teahouse::app
