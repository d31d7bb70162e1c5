// What stands beside a bout's board, and the banner over it.
#include <cmath>

#include <fmt/format.h>

#include "render/widgets/text_layout.h"
#include "src/app/core/captions.h"
#include "src/app/ladder/bout_screen.h"

namespace teahouse::app {
namespace {

std::string rating_change(const Reckoning& reckoning) {
    const long before = std::lround(reckoning.before.rating.value);
    const long after = std::lround(reckoning.after.rating.value);
    return fmt::format("Your rating: {} ({:+})", after, after - before);
}

/// In the half of the board that the winning row is not in. Stones crowd the middle even when no
/// row has won, and boxes are everywhere.
Rect banner_rect(std::optional<Pixel> row, const FamilyManner& manner) {
    constexpr Rect middle{14, 216, 440, render::BannerView::height};
    constexpr int to_the_rim = 162;
    if (!manner.has_colours) {
        return middle;
    }
    return middle.moved({0, row && row->y < middle.centre().y ? to_the_rim : -to_the_rim});
}

}  // namespace

void BoutScreen::build_panel(Form& form) {
    form.show_form(panel());
}

/// A form of its own, since at the end its buttons take the keys.
Form BoutScreen::panel() {
    Form form(context().art.skin(skin()), panel_state_);
    Column desk(form, board_.panel_rect(false));
    build_seats(desk);
    const ai::RegularInfo& info = info_of(regular());
    Column column(form, show_window(form, desk.rest(),
                                    fmt::format("Rung {}: {}", rung_of(regular()), info.title), 3));
    build_talk(column);
    if (shows_ending()) {
        build_ending(column);
        build_banner(form);
    } else if (!match_.is_over()) {
        build_play(column);
    }
    return form;
}

/// Sides that have no colours have their signs in the scene.
void BoutScreen::build_seats(Column& column) const {
    if (!manner_of(match_.position()).has_colours) {
        return;
    }
    for (const Player player : rules::both_players) {
        column.form().show({column.take(render::seat_sign_height),
                            render::SeatView{.name = seat_name(match_.record(), player),
                                             .colour = match_.record().colour_of(player),
                                             .lit = match_.is_over() ? match_.winner() == player
                                                                     : match_.actor() == player}});
        column.gap(3);
    }
}

void BoutScreen::build_talk(Column& column) const {
    constexpr int side = render::PortraitView::side;
    constexpr int padding = 5;
    Form& form = column.form();
    form.show({column.take_centred({side, side}), talker_.portrait(match_.is_thinking())});
    column.gap(render::SpeechView::tail + 1);
    const Rect bubble = column.take(3 * metrics::line_height + 2 * padding);
    if (!talker_.remark().empty()) {
        form.show({bubble, render::SpeechView{wrap(form.skin(), talker_.remark(), TextStyle::Body,
                                                   bubble.width - 3 * padding)}});
    }
    column.gap();
}

void BoutScreen::build_play(Column& column) {
    column.bottom_buttons({resign_command(), leave_command("Leave")});
    column.bottom_buttons({undo_command(), hint_command("Suggest")});
    if (!refusal_.empty()) {
        column.centred_text(refusal_);
        return;
    }
    column.centred_text(stakes_ == Stakes::Practice ? "Practice"
                        : rated_                    ? "A rated game"
                                                    : "Not rated",
                        TextStyle::Label);
    if (rated_) {
        const storage::Climb climb = climb_in(context().storage, match_.record());
        column.centred_text(fmt::format("You {}, {} {}", std::lround(climb.rating.value),
                                        info_of(regular()).title,
                                        info_of(regular()).ratings[match_.game().kind()]));
    }
    column.gap();
    if (match_.is_seeking_hint()) {
        column.centred_text("The coach is thinking.");
    } else if (!ply_before_own_move()) {
        column.centred_text(aim_of(match_.game().kind()));
    } else {
        column.centred_text(stakes_ == Stakes::Practice ? "It does not count."
                                                        : "If you leave, the game waits for you.");
    }
}

void BoutScreen::build_ending(Column& column) {
    const Menu choices = ending_commands();
    const Rect last_row = column.take_from_bottom(metrics::button_height);
    column.take_from_bottom(4);
    const Rect pair_row = column.take_from_bottom(metrics::button_height);
    Form& form = column.form();
    form.focus_next();
    if (next_regular()) {
        column.take_from_bottom(4);
        form.button(column.take_from_bottom(metrics::button_height), choices.front());
    }
    form.button(render::share_of(pair_row, 0, 2), choices[choices.size() - 2]);
    form.button(render::share_of(pair_row, 1, 2), choices.back());
    form.button(last_row, leave_command("The Ladder"));

    column.centred_text(winner_text(match_.record()), TextStyle::Label);
    column.centred_text(manner_text(match_.record()) + '.');
    column.gap();
    if (reckoning_) {
        column.centred_text(rated_ ? rating_change(*reckoning_) : "It was not rated.");
    }
    if (reckoning_ && verdict_of(match_.record()) == storage::Verdict::Loss) {
        column.gap();
        column.centred_text("Review shows where it went wrong.");
    }
}

/// It goes after a while, so that all the board can be seen.
void BoutScreen::build_banner(Form& form) const {
    constexpr int ticks_of_banner = 7 * ticks_per_second;
    constexpr int ticks_a_frame = 10;
    if (ticks_since_end_ > ticks_of_banner) {
        return;
    }
    render::BannerView banner{.title = winner_text(match_.record()),
                              .line = manner_text(match_.record()),
                              .festive = match_.winner() == own_side(),
                              .frame = ticks_since_end_ / ticks_a_frame};
    if (reckoning_ && reckoning_->gave_trophy()) {
        banner.trophy = likeness_of(regular());
        banner.line +=
            fmt::format(",\nand is given {}", words_of(regular(), Topic::Trophy).front());
    }
    form.show({banner_rect(board_.sight(), manner_of(match_.position())), std::move(banner)});
}

}  // namespace teahouse::app
