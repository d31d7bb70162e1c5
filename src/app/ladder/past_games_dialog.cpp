#include "src/app/ladder/past_games_dialog.h"

#include <memory>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "rules/notation.h"
#include "src/app/dialogs/game_list_dialog.h"
#include "src/app/ladder/bout_screen.h"

namespace teahouse::app {
namespace {

std::string summary_of_bout(const Record& bout) {
    constexpr base::EnumArray<storage::Verdict, std::string_view, 3> verbs{
        {"Beat", "Lost to", "Drew with"}};
    return fmt::format("{} {} at {}", verbs[verdict_of(bout)], info_of(regular_in(bout)).title,
                       rules::title_of(bout.game.kind()));
}

void describe_past_bout(Column& column, const Record& bout) {
    using render::Mood;
    constexpr base::EnumArray<storage::Verdict, Mood, 3> moods{
        {Mood::Dismayed, Mood::Pleased, Mood::Idle}};
    constexpr int side = render::PortraitView::side;
    column.form().show(
        {column.take_centred({side, side}),
         render::PortraitView{likeness_of(regular_in(bout)), moods[verdict_of(bout)]}});
    column.gap();
    column.centred_text(winner_text(bout), TextStyle::Label);
    column.centred_text(manner_text(bout) + '.');
    column.gap();
    column.centred_text(fmt::format("Moves: {}", bout.game.ply()));
    column.centred_text(climbers_side(bout) == Player::One ? "You moved first."
                                                           : "You moved second.");
    column.centred_text(is_rated(bout) ? "It was rated." : "It was not rated.");
}

}  // namespace

void show_past_games(Context& context, Action come_back, int selected) {
    const std::vector<storage::Climber>& climbers = context.storage.ladder().climbers;
    std::vector<Record> bouts;
    if (!climbers.empty()) {
        bouts = context.storage.load_past_games(climbers.front().name);
    }
    std::erase_if(bouts, [](const Record& record) {
        return !is_bout(record) || !ending_of(record) || record.game.ply() == 0;
    });
    if (bouts.empty()) {
        return context.host.show(std::make_unique<render::MessageBox>(
            "Past Games",
            "None yet. Each game that you finish on the ladder or with a friend is kept here."));
    }
    const auto review = [&context, come_back = std::move(come_back)](const Record& bout, int row) {
        review_bout(context, bout, [&context, come_back, row] {
            come_back();
            show_past_games(context, come_back, row);
        });
    };
    context.host.show(std::make_unique<GameListDialog>(
        GameListDialog::Setup{.title = "Past Games of " + climbers.front().name,
                              .games = std::move(bouts),
                              .selected = selected,
                              .summary = summary_of_bout,
                              .describe = describe_past_bout,
                              .review = review}));
}

}  // namespace teahouse::app
