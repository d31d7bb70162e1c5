#include "src/app/games/catalogue.h"

#include "src/app/games/dots/dots_screen.h"
#include "src/app/games/gomoku/gomoku_screen.h"
#include "src/app/games/quintette/quintette_screen.h"

namespace teahouse::app {

std::unique_ptr<GameScreen> make_game_screen(Context& context, GameKind game) {
    switch (game) {
    case GameKind::Quintette:
        return std::make_unique<QuintetteScreen>(context);
    case GameKind::Gomoku:
        return std::make_unique<GomokuScreen>(context);
    case GameKind::Dots:
        break;
    }
    return std::make_unique<DotsScreen>(context);
}

}  // namespace teahouse::app
