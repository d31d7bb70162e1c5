#include "src/app/dialogs/game_list_dialog.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "src/base/encoding.h"

namespace teahouse::app {

GameListDialog::GameListDialog(Setup setup)
    : Dialog(setup.title, 560),
      setup_(std::move(setup)),
      list_{.selected = std::min(setup_.selected, static_cast<int>(setup_.games.size()) - 1)} {
    for (const Record& game : setup_.games) {
        const auto date = game.tags.find("date");
        rows_.push_back(fmt::format("{}   {}",
                                    date == game.tags.end() ? "" : base::excerpt(date->second),
                                    setup_.summary(game)));
    }
}

void GameListDialog::build(Column& column) {
    constexpr int side_width = 160;
    const auto review = [this] { setup_.review(selected_game(), *list_.selected); };
    const Rect room = column.take(render::list_height(12));
    Form& form = column.form();
    form.focus_next();
    add_list(form, {room.x, room.y, room.width - side_width - 8, room.height}, list_,
             {.rows = rows_, .on_choose = [review](int /*row*/) { review(); }});
    Column side(form, {room.right() - side_width, room.y, side_width, room.height});
    setup_.describe(side, selected_game());
    column.gap(8);
    Menu buttons{{.label = "Review", .action = review}};
    if (setup_.open) {
        buttons.push_back({.label = "Open", .action = [this] { setup_.open(selected_game()); }});
    }
    buttons.push_back(cancel_button("Done"));
    column.buttons(buttons);
}

}  // namespace teahouse::app
