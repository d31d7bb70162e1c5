#include "src/app/board/finale.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "src/app/board/announcement.h"

namespace teahouse::app {
namespace {

constexpr int ticks_of_unfolding = 8;
/// A press that was meant for the board must not start the next game.
constexpr int ticks_of_deafness = 20;
/// After that the picture stands still.
constexpr int ticks_of_confetti = 4 * ticks_per_second;
constexpr int finale_button_room = metrics::button_height + 10;

bool is_any_person_in(const Record& record) {
    return std::ranges::count(record.controllers.values, Controller::Human) > 0;
}

bool is_cheered(const Record& record, Player winner, std::optional<Player> own_side) {
    return own_side ? winner == own_side
                    : record.controllers[winner] == Controller::Human || !is_any_person_in(record);
}

std::vector<Rect> stacked_buttons(Rect card, const Menu& choices) {
    constexpr int pitch = metrics::button_height + 6;
    std::vector<Rect> places;
    for (int below = static_cast<int>(choices.size()) - 1; below >= 0; --below) {
        places.push_back({card.x + 10, card.bottom() - finale_button_room - below * pitch,
                          card.width - 20, metrics::button_height});
    }
    return places;
}

/// Each is as wide as its words, and they share what is left.
std::vector<Rect> row_of_buttons(Rect card, const Menu& choices, const render::Skin& skin) {
    constexpr int gap = 8;
    constexpr int most_padding = 56;
    const int count = static_cast<int>(choices.size());
    int needed = gap * (count - 1);
    for (const Command& choice : choices) {
        needed += skin.text_width(choice.label, TextStyle::Label);
    }
    const int padding = std::min((card.width - 20 - needed) / std::max(count, 1), most_padding);
    std::vector<Rect> places;
    for (int x = card.centre().x - (needed + count * padding) / 2;
         const Command& choice : choices) {
        places.push_back({x, card.bottom() - finale_button_room,
                          skin.text_width(choice.label, TextStyle::Label) + padding,
                          metrics::button_height});
        x = places.back().right() + gap;
    }
    return places;
}

}  // namespace

int ticks_on_result(ini::ComputerPace pace) {
    return base::EnumArray<ini::ComputerPace, int, 4>{{300, 240, 120, 10}}[pace];
}

void Finale::begin(const Record& record, std::optional<Player> own_side) {
    if (card_) {
        return;
    }
    const std::optional<Player> winner = winner_of(ending_of(record)->result);
    card_ = {.title = who_won(record),
             .line = how_it_ended(record),
             .festive = winner && is_cheered(record, *winner, own_side)};
    fanfare_.reset();
    rect_ = board_.room_for(render::FinaleView::size);
    age_ = focus_ = 0;
}

void Finale::celebrate(const Record& record) {
    using enum audio::Effect;
    begin(record);
    if (is_any_person_in(record)) {
        const bool is_draw = ending_of(record)->result == rules::Result::Draw;
        fanfare_ = is_draw ? FanfareDraw : card_->festive ? FanfareWin : FanfareLoss;
    }
}

void Finale::tick(bool covered) {
    constexpr int ticks_a_frame = 6;
    if (!card_ || (covered && age_ == 0)) {
        return;
    }
    if (const std::optional<audio::Effect> fanfare = std::exchange(fanfare_, std::nullopt)) {
        context_.speaker.play(*fanfare);
    }
    age_ = std::min(age_ + 1, ticks_of_confetti);
    card_->frame = card_->festive ? age_ / ticks_a_frame : 0;
}

void Finale::build(Form& form, const Menu& choices) const {
    if (!shows()) {
        return;
    }
    Rect card = rect_;
    card.height -= choices.empty() ? finale_button_room : 0;
    if (age_ < ticks_of_unfolding) {
        const int height = card.height * age_ / ticks_of_unfolding;
        form.show({card,
                   *card_,
                   {},
                   {0, card.centre().y - height / 2, render::screen_rect.width, height}});
        return;
    }
    form.add({.rect = card, .focusable = false});
    form.show({card, *card_});
    build_buttons(form, choices);
}

bool Finale::handle(const Input& input, const Menu& choices) {
    if (!shows()) {
        return false;
    }
    const auto* const press = std::get_if<KeyPress>(&input);
    if (std::holds_alternative<render::PointerPressed>(input) || is_key(input, Key::Escape)) {
        dismiss();
        return true;
    }
    const int count = static_cast<int>(choices.size());
    if (press == nullptr || count == 0 || !board_.input().shows_cursor()) {
        return false;
    }
    if (const std::optional<Pixel> way = press->arrow()) {
        // A stick that is still held from the last move leaves the choice alone.
        focus_ = press->repeated ? focus_ : (focus_ + way->x + way->y + count) % count;
        return true;
    }
    if (press->is(Key::Enter) && !press->repeated && age_ >= ticks_of_deafness) {
        choices[focus_ % count].action();
    }
    return press->is(Key::Enter);
}

void Finale::build_buttons(Form& form, const Menu& choices) const {
    const std::vector<Rect> places = rect_.width < render::FinaleView::size.width
                                         ? stacked_buttons(rect_, choices)
                                         : row_of_buttons(rect_, choices, form.skin());
    for (int index = 0; index < std::ssize(choices); ++index) {
        render::ControlState state =
            form.add({.rect = places[index], .activate = choices[index].action});
        state.focused = index == focus_ % std::ssize(choices) && board_.input().shows_cursor();
        form.show({places[index], look::Button{choices[index].label}, state});
    }
}

}  // namespace teahouse::app
