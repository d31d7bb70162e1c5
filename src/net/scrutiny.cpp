#include "src/net/scrutiny.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "src/base/text.h"

namespace teahouse::net {
namespace {

void insist(bool holds, const char* otherwise) {
    if (!holds) {
        throw base::InputError(otherwise);
    }
}

bool follows_on(const State& before, const State& after) {
    return before.game == after.game &&
           (before.actions.empty() || (after.actions + ' ').starts_with(before.actions + ' '));
}

bool is_possible(const Terms& terms, const rules::Position& position,
                 std::optional<rules::Ending> ending) {
    if (position.is_over() || !ending) {
        return ending == position.ending();
    }
    if (ending->result == rules::Result::Draw) {
        return ending->cause == rules::Cause::Agreement;
    }
    return ending->cause == rules::Cause::Resignation ||
           (ending->cause == rules::Cause::Time && terms.time_control.is_timed());
}

bool has_agreed(const State& before, const std::deque<Request>& requests, Proposal proposal) {
    return before.pending == Pending{proposal, *before.seat} ||
           std::ranges::any_of(requests, [&](const Request& request) {
               return request.proposal == proposal && (request.kind == Request::Kind::Propose ||
                                                       request.kind == Request::Kind::Accept);
           });
}

/// Of the actions that `after` has and `before` has not.
void check_own_actions(const Sight& before, const Sight& after,
                       const std::deque<Request>& requests) {
    const std::vector<std::string_view> words = base::split(after.state.actions);
    std::size_t index = 0;
    if (before.state.game == after.state.game) {
        const std::vector<std::string_view> known = base::split(before.state.actions);
        index = std::ranges::mismatch(words, known).in1 - words.begin();
    }
    for (; index < words.size(); ++index) {
        insist(after.actors[index] != after.state.seat ||
                   std::ranges::find(requests, words[index], &Request::action) != requests.end(),
               "it has made a move for you");
    }
}

void check_own_ending(const State& before, const Sight& after,
                      const std::deque<Request>& requests) {
    const rules::Ending ending = *after.state.ending;
    const rules::Player side = after.referee.side_of(*after.state.seat);
    if (ending.cause == rules::Cause::Agreement) {
        insist(has_agreed(before, requests, Proposal::Draw), "it has agreed to a draw for you");
    } else if (ending == rules::Ending{win_for(opponent(side)), rules::Cause::Resignation}) {
        insist(std::ranges::any_of(requests,
                                   [](const Request& request) {
                                       return request.kind == Request::Kind::Resign ||
                                              request.kind == Request::Kind::Leave;
                                   }),
               "it has resigned for you");
    }
}

}  // namespace

Sight sight_of(const Terms& terms, const State& state, const std::optional<Sight>& known) {
    const bool goes_on = known && follows_on(known->state, state);
    Sight sight = goes_on ? *known : Sight{{}, terms.start};
    for (const std::string_view word :
         base::split(std::string_view(state.actions).substr(sight.state.actions.size()))) {
        sight.actors.push_back(sight.referee.turn().seat);
        sight.referee.act(rules::parse_action(sight.referee.position(), word));
    }
    sight.state = state;

    insist(is_possible(terms, sight.referee.position(), state.ending),
           "its result is not the board's");
    for (const Occupant& occupant : state.seats.values) {
        insist(occupant.left.has_value() == terms.time_control.game.has_value(),
               "its clocks are not the table's");
    }
    if (known) {
        insist(state.step >= known->state.step && state.game >= known->state.game,
               "it has forgotten a part of the game");
        insist(state.game != known->state.game || !known->state.ending ||
                   (goes_on && state.ending == known->state.ending),
               "it has changed a finished game");
    }
    return sight;
}

void check_consent(const Sight& before, const Sight& after, const std::deque<Request>& requests) {
    const State& was = before.state;
    const State& now = after.state;
    const bool is_same_game = was.game == now.game;
    insist(now.seat == (is_same_game || !was.seat ? was.seat : other_seat(*was.seat)),
           "it has changed your seat");
    if (!was.seat) {
        return;
    }
    if (!is_same_game) {
        insist(has_agreed(was, requests, Proposal::Rematch), "it has begun another game unasked");
    } else if (!follows_on(was, now)) {
        insist(has_agreed(was, requests, Proposal::TakeBack), "it has taken moves back unasked");
    }
    check_own_actions(before, after, requests);
    if (now.ending && !(is_same_game && was.ending)) {
        check_own_ending(was, after, requests);
    }
}

}  // namespace teahouse::net
