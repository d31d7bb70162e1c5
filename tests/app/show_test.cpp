#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "src/app/title/honours.h"
#include "src/base/text.h"
#include "src/storage/puzzle_diary.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

template <typename View>
std::optional<View> part_showing(const render::Picture& picture) {
    for (const render::Part& part : picture.parts) {
        if (const auto* const view = std::get_if<View>(&part.look)) {
            return *view;
        }
    }
    return std::nullopt;
}

std::string act_in(const render::Picture& picture) {
    if (part_showing<render::RingsideView>(picture)) {
        return "game";
    }
    return part_showing<render::HonoursView>(picture) ? "scores" : "title";
}

}  // namespace

TEST_CASE("The show alternates games, best scores and the title, and its bar and tally are true") {
    Rig rig({}, "[display]\ncomputer_pace = flat_out\n");
    rig.node_limit = 300;
    rig.restart({.demo = true});
    std::vector<std::string> acts;
    std::optional<render::RingsideView> last;
    int wins = 0;
    for (int ticks = 0; ticks < 8000 && acts.size() < 6; ++ticks, rig.tick()) {
        const render::Picture picture = rig.app().picture();
        if (acts.empty() || acts.back() != act_in(picture)) {
            acts.push_back(act_in(picture));
            CHECK(part_showing<render::MarqueeView>(picture)->invitation ==
                  "Press Enter or click to play");
            CHECK(part_showing<render::PortraitView>(picture).has_value() ==
                  (acts.back() == "game"));
        }
        const auto card = part_showing<render::FinaleView>(picture);
        if (card && !last) {
            last = part_showing<render::RingsideView>(picture);
            const auto has_won = [&](Player player) {
                return card->title == last->contenders[player].name + " wins";
            };
            CHECK(last->percent == (has_won(Player::One) ? 100 : has_won(Player::Two) ? 0 : 50));
            wins += card->title == "A draw" ? 0 : 1;
            const std::vector<std::string_view> words = base::split(last->tally, " ,");
            CHECK(*base::parse_int(words.at(1)) + *base::parse_int(words.at(3)) == wins);
        } else if (!card) {
            last.reset();
        }
    }
    CHECK(acts == std::vector<std::string>{"game", "scores", "game", "title", "game", "scores"});
    CHECK(wins > 0);
}

TEST_CASE("The show's coach speaks of the move that was just played") {
    Rig rig({}, "[display]\ncomputer_pace = flat_out\n");
    rig.restart({.game = GameKind::Dots, .demo = true});
    PerPlayer<int> score{};
    int boxes_told = 0;
    for (int ticks = 0; ticks < 2000 && !rig.view<render::DotsView>().game_over; ++ticks) {
        rig.tick();
        const auto view = rig.view<render::DotsView>();
        for (const Player player : rules::both_players) {
            if (view.score[player] > score[player]) {
                const std::string said =
                    part_showing<render::RingsideView>(rig.app().picture())->text;
                CHECK(said.starts_with(view.names[player] + " "));
                CHECK_THAT(said.substr(0, said.find('\n')), mentions("box"));
                ++boxes_told;
            }
        }
        score = view.score;
    }
    CHECK(boxes_told >= 6);
}

TEST_CASE("The best scores have every player who has a rating, among the regulars") {
    Rig rig;
    storage::Storage& storage = rig.app().context().storage;
    storage.edit_ladder([](storage::Ladder& ladder) {
        ladder.seat("Idle");
        ladder.seat("Aki");
        ladder.count({"Aki", GameKind::Dots, ai::Regular::Suzume, storage::Verdict::Loss, true});
    });
    const render::HonoursView board = honours_in(storage).front();
    const auto players_in = [&](int column) {
        return std::ranges::count_if(board.columns.at(column).rows, &render::Honour::lit);
    };
    CHECK((players_in(0) == 0 && players_in(2) == 1));
    CHECK(board.columns[2].rows.front().name == "Ryujin");
    CHECK(board.columns[2].rows.back().name == "Aki");
}

TEST_CASE("The rush has a board of best scores, once it has been played") {
    Rig rig;
    storage::Storage& storage = rig.app().context().storage;
    CHECK(honours_in(storage).size() == 1);
    storage.edit_puzzle_diary([](storage::PuzzleDiary& diary) {
        diary.add_rush(variant_at(Table::Gomoku), {7, "AKI", storage::today()});
        diary.add_rush(variant_at(Table::Gomoku), {9, "BEN", storage::today()});
    });
    CHECK(honours_in(storage).back().columns.at(1).rows ==
          std::vector<render::Honour>{{"BEN", "9"}, {"AKI", "7"}});
}

}  // namespace teahouse::app
