#include "src/server/play.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "src/base/text.h"
#include "src/net/protocol.h"

namespace teahouse::server {

Play::Play(rules::Referee start, std::string_view actions) : referee_(std::move(start)) {
    forget_the_past();
    for (const std::string_view word : base::split(actions)) {
        act(word);
    }
}

bool Play::has_acted(rules::SeatId seat) const {
    return std::ranges::count(actors_, seat) > 0;
}

std::string Play::actions_before_last_of(rules::SeatId seat) const {
    std::vector<std::string_view> words = base::split(actions_);
    do {
        words.pop_back();
    } while (actors_[words.size()] != seat);
    return fmt::format("{}", fmt::join(words, " "));
}

void Play::act(std::string_view word) {
    const rules::SeatId actor = seat_to_act();
    const rules::Action action = rules::parse_action(position(), word);
    referee_.act(action);
    actions_ += (actions_.empty() ? "" : " ") + net::word_for(position(), action);
    actors_.push_back(actor);
    forget_the_past();
}

void Play::forget_the_past() {
    if (!referee_.is_in_opening()) {
        is_swapped_ = side_of(rules::SeatId::First) != rules::Player::One;
        referee_ = rules::Referee(position());
    }
}

}  // namespace teahouse::server
