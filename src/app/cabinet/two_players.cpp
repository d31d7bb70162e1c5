#include "src/app/cabinet/two_players.h"

#include <memory>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "src/app/core/captions.h"

namespace teahouse::app {

bool TwoPlayers::admits(const KeyPress& press, GameScreen* table) {
    if (!press.from_controller) {
        return true;
    }
    if (press.pad && table != nullptr && one_each_ && !table->match().is_over()) {
        const Match& match = table->match();
        follow_names(match);
        if (match.lone_human() && latest_pad_ && latest_pad_ != press.pad) {
            if (press.is(Key::Enter) || press.is(Key::F1)) {
                invite(*press.pad, *table);
            } else if (!press.repeated) {
                table->context().host.notify("Second player: press Start to join the game.");
            }
            return false;
        }
        if (!match.lone_human() && match.has_human() && !admits_to_board(press, *table)) {
            return false;
        }
    }
    latest_pad_ = press.pad;
    return true;
}

Menu TwoPlayers::commands() {
    if (!latest_pad_) {
        return {};
    }
    Command swap = render::toggle("Change Sides", swapped_);
    swap.enabled = one_each_;
    return {render::toggle("A Controller Each", one_each_), swap};
}

/// When the two change seats, as GoMoku's winner may, they take their controllers with them.
void TwoPlayers::follow_names(const Match& match) {
    using enum rules::SeatId;
    const auto name_at = [&match](rules::SeatId seat) {
        return match.record().names[match.referee().side_of(seat)];
    };
    const auto before = std::exchange(names_, {{name_at(First), name_at(Second)}});
    if (before != names_ && before[First] == names_[Second] && before[Second] == names_[First]) {
        swapped_ = !swapped_;
    }
}

bool TwoPlayers::admits_to_board(const KeyPress& press, GameScreen& table) const {
    const Match& match = table.match();
    if (press.pad == pad_of(match.referee().turn().seat) ||
        !(press.arrow() || press.is(Key::Enter))) {
        return true;
    }
    if (press.is(Key::Enter)) {
        table.context().speaker.play(audio::Effect::Illegal);
    }
    if (!press.repeated) {
        table.context().host.notify("It is the other controller's turn.");
    }
    return false;
}

void TwoPlayers::invite(int pad, GameScreen& table) {
    const Match& match = table.match();
    const Player side = opponent(*match.lone_human());
    const auto join = [this, &table, pad, side] {
        swapped_ = (table.match().referee().seat_of(side) == rules::SeatId::First) == (pad == 1);
        PerPlayer<std::string> names = table.match().record().names;
        names[side].clear();
        table.seat({{Controller::Human, Controller::Human}}, names);
    };
    table.context().host.show(std::make_unique<render::MessageBox>(
        "A Second Player",
        fmt::format("Will you take the computer's place, as {}? Each of you then has a controller.",
                    side_name(match.record(), side)),
        Menu{{.label = "Join", .action = join}, {.label = "Cancel"}}));
}

}  // namespace teahouse::app
