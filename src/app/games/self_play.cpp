#include "src/app/games/self_play.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "src/app/board/announcement.h"
#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

constexpr PerPlayer<Controller> two_computers{{Controller::Computer, Controller::Computer}};

}  // namespace

bool has_two_levels(const Record& record) {
    return record.level == two_levels && record.controllers == two_computers;
}

Record between_computers(Record fresh, const std::optional<PerPlayer<std::string>>& titles) {
    fresh.controllers = two_computers;
    fresh.names = titles.value_or(PerPlayer<std::string>{});
    fresh.level = titles ? two_levels : "";
    return fresh;
}

void SelfPlayTally::count(const Record& record) {
    if (!is_about(record)) {
        wins_ = {{billed_name(record, Player::One), 0}, {billed_name(record, Player::Two), 0}};
        draws_ = 0;
    }
    const std::optional<Player> winner = winner_of(ending_of(record)->result);
    ++(winner ? wins_[billed_name(record, *winner)] : draws_);
}

std::vector<std::string> SelfPlayTally::pieces(const Record& record) const {
    std::vector<std::string> pieces;
    if (is_about(record)) {
        for (const auto& [name, wins] : wins_) {
            pieces.push_back(fmt::format("{}: {}", name, wins));
        }
        if (draws_ > 0) {
            pieces.push_back(fmt::format("drawn: {}", draws_));
        }
    }
    return pieces;
}

bool SelfPlayTally::is_about(const Record& record) const {
    return record.controllers == two_computers &&
           std::ranges::all_of(rules::both_players, [&](Player player) {
               return wins_.contains(billed_name(record, player));
           });
}

SelfPlayDialog::SelfPlayDialog(Context& context, std::vector<Rival> rivals, const Record& record,
                               Start start)
    : Dialog("Computer Against Computer", 360),
      context_(context),
      rivals_(std::move(rivals)),
      start_(std::move(start)) {
    const int last = static_cast<int>(rivals_.size()) - 1;
    const auto place_of = [&](const std::string& word, std::string Rival::*field) {
        return static_cast<int>(std::ranges::find(rivals_, word, field) - rivals_.begin()) %
               (last + 1);
    };
    const int weaker = std::min(place_of(record.level, &Rival::name), last - 1);
    for (const Player player : rules::both_players) {
        chosen_[player] = has_two_levels(record) ? place_of(record.names[player], &Rival::title)
                                                 : weaker + number_of(player) - 1;
    }
}

void SelfPlayDialog::build(Column& column) {
    constexpr int name_width = 110;
    Form& form = column.form();
    for (const Player player : rules::both_players) {
        const Rect row = column.take(metrics::button_height);
        form.text({row.x, row.y + 3, name_width, metrics::line_height},
                  player == Player::One ? "Moves first" : "Moves second", TextStyle::Label);
        form.focus_next();
        add_rival_picker(form, {row.x + name_width, row.y, row.width - name_width, row.height},
                         rivals_, chosen_[player], true);
        column.gap(10);
    }
    form.choice(column.take(metrics::row_height),
                render::toggle("Play on, game after game, changing sides", plays_on_),
                render::ChoiceKind::Check);
    column.rule();
    const auto watch = [this] {
        context_.settings.display.play_on = plays_on_;
        start_({{rivals_[chosen_[Player::One]].title, rivals_[chosen_[Player::Two]].title}});
    };
    column.buttons({closing("Watch", watch), cancel_button()});
}

}  // namespace teahouse::app
