#include "src/app/games/club/setup_dialog.h"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "ai/regulars.h"
#include "src/app/games/club/engines_dialog.h"
#include "src/seats/programs.h"

namespace teahouse::app {

Record club_game(const ini::ClubSettings& settings) {
    const rules::Variant& variant = *rules::variant_named(settings.rule);
    rules::StonesRules rules = variant.start().stones().rules();
    rules.size = rules.captures ? rules.size : rules::club_size;
    rules.tournament = rules.captures;
    Record record{.game = Game(rules::StonesPosition(rules)), .time_control = settings.clock};
    if (std::ranges::count(variant.openings, settings.opening) > 0) {
        record.opening = settings.opening;
    }
    if (settings.k10 && rules.captures) {
        record.first_colour = StoneColour::White;
    }
    return record;
}

SetupDialog::SetupDialog(Context& context, Action on_chosen)
    : Dialog("A Game at the Club Table", 440),
      context_(context),
      on_chosen_(std::move(on_chosen)),
      setup_(context.settings.club),
      engines_(context.is_locked ? std::vector<storage::OutsideEngine>{}
                                 : outside_engines(context)) {}

void SetupDialog::build(Column& column) {
    const Record game = club_game(setup_);
    add_setup_row(column, "Rule", rule_options(setup_.rule, [](const rules::Variant& variant) {
                      return std::holds_alternative<rules::StonesRules>(variant.options);
                  }));
    add_setup_row(column, "Opening", opening_options(setup_.opening, setup_.rule));
    add_setup_row(column, "Opponent", opponent_options());
    add_setup_row(column, "You", seat_options(setup_.seat, game));
    add_setup_row(column, "Clock", clock_options(setup_.clock, context_.settings.club.clock));
    column.rule();
    const auto choose = [this] {
        take_shown(opening_options(setup_.opening, setup_.rule));
        take_shown(opponent_options());
        context_.settings.club = setup_;
        on_chosen_();
    };
    column.buttons({closing("Play", choose), cancel_button()}, 0);
}

std::vector<SetupOption> SetupDialog::opponent_options() {
    const auto option = [this](std::string title, std::string meaning, std::string_view opponent) {
        return SetupOption{std::move(title), std::move(meaning), setup_.opponent == opponent,
                           [this, opponent] { setup_.opponent = opponent; }};
    };
    std::vector options{option("Another Person", "Two play on this screen, as Host and Guest.",
                               ini::human_opponent)};
    for (const ai::RegularInfo& regular : ai::all_regulars()) {
        options.push_back(option(fmt::format("{}, {}", regular.title, regular.creature),
                                 fmt::format("A regular of the teahouse: strength {} of {}.",
                                             rung_of(regular.regular), ai::regular_count),
                                 regular.name));
    }
    if (seats::is_gomocup_game(club_game(setup_).game.start())) {
        for (const storage::OutsideEngine& engine : engines_) {
            options.push_back(
                {engine.name, "An outside engine, from your list.",
                 setup_.opponent == ini::outside_opponent && setup_.engine == engine.name,
                 [this, name = engine.name] {
                     setup_.opponent = ini::outside_opponent;
                     setup_.engine = name;
                 }});
        }
    }
    return options;
}

}  // namespace teahouse::app
