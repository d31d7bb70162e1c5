#include "src/app/games/club/setup_rows.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "src/app/core/captions.h"
#include "src/app/games/clock_choices.h"

namespace teahouse::app {
namespace {

std::string_view meaning_of(const rules::StonesRules& rules) {
    if (rules.captures) {
        return rules.takes_trios ? "Five in a row, or fifteen stones captured in twos and threes."
                                 : "Five in a row, or five pairs captured.";
    }
    if (rules.fouls) {
        return "Black may not make two threes, two fours or six in a row.";
    }
    if (rules.needs_open_end) {
        return "Exactly five in a row, not closed at both ends.";
    }
    return rules.exact_row ? "Exactly five in a row. Six does nothing." : "Five or more in a row.";
}

std::string_view meaning_of(const rules::DotsGrid& /*grid*/) {
    return "Draw a box's fourth side to take it. Most boxes wins.";
}

constexpr base::EnumArray<rules::Opening, std::string_view, rules::all_openings.size()>
    opening_meanings{{"Each plays as they like, from the first stone.",
                      "One lays three stones, and the other chooses a colour.",
                      "Two chances to swap, and up to eight fifth moves on offer.",
                      "A chance to swap after each of the first five stones."}};

}  // namespace

/// The middle button has the focus, and Left and Right work the two beside it.
void add_setup_row(Column& column, std::string_view name, const std::vector<SetupOption>& options) {
    constexpr int name_width = 72;
    constexpr int arrow_width = 26;
    const int count = static_cast<int>(options.size());
    const int current = static_cast<int>(std::ranges::find_if(options, &SetupOption::is_current) -
                                         options.begin()) %
                        count;
    const Action back = options[(current + count - 1) % count].take;
    const Action on = options[(current + 1) % count].take;
    const auto turn = [back, on](const Input& input) {
        const bool turns = is_key(input, Key::Left) || is_key(input, Key::Right);
        if (turns) {
            is_key(input, Key::Left) ? back() : on();
        }
        return turns;
    };
    Form& form = column.form();
    const Rect row = column.take(metrics::button_height);
    const Rect left{row.x + name_width, row.y, arrow_width, row.height};
    const Rect right{row.right() - arrow_width, row.y, arrow_width, row.height};
    const Rect middle{left.right() + 2, row.y, right.x - left.right() - 4, row.height};
    form.text({row.x, row.y + 3, name_width, metrics::line_height}, name, TextStyle::Label);
    form.show({middle, look::Button{options[current].title},
               form.add({.rect = middle, .activate = on, .handle = turn})});
    form.show(
        {left, look::Button{"<"},
         form.add({.rect = left, .activate = back, .enabled = count > 1, .focusable = false})});
    form.show(
        {right, look::Button{">"},
         form.add({.rect = right, .activate = on, .enabled = count > 1, .focusable = false})});
    const Rect below = column.take(metrics::line_height + 9);
    form.centred_text({left.x, below.y + 2, row.right() - left.x, metrics::line_height},
                      options[current].meaning);
}

void take_shown(const std::vector<SetupOption>& options) {
    if (std::ranges::none_of(options, &SetupOption::is_current)) {
        options.front().take();
    }
}

std::vector<SetupOption> rule_options(
    std::string& rule, const std::function<bool(const rules::Variant&)>& is_offered) {
    std::vector<SetupOption> options;
    for (const rules::Variant& variant : rules::all_variants()) {
        if (is_offered(variant)) {
            const std::string_view meaning =
                std::visit([](const auto& rules) { return meaning_of(rules); }, variant.options);
            options.push_back({std::string(variant.title), std::string(meaning),
                               rule == variant.name, [&rule, &variant] { rule = variant.name; }});
        }
    }
    return options;
}

std::vector<SetupOption> opening_options(rules::Opening& opening, std::string_view rule) {
    const rules::Variant& variant = *rules::variant_named(rule);
    if (variant.openings.size() == 1) {
        return {{"Tournament Rule",
                 "The first player's second stone keeps 3 points from the centre.", true, [] {}}};
    }
    std::vector<SetupOption> options;
    for (const rules::Opening each : variant.openings) {
        options.push_back({std::string(info_of(each).title), std::string(opening_meanings[each]),
                           opening == each, [&opening, each] { opening = each; }});
    }
    return options;
}

std::vector<SetupOption> seat_options(ini::ClubSeat& seat, const Record& game) {
    const bool is_free = game.opening == rules::Opening::Free;
    const auto option = [&seat](std::string title, std::string meaning, ini::ClubSeat value) {
        return SetupOption{std::move(title), std::move(meaning), seat == value,
                           [&seat, value] { seat = value; }};
    };
    const std::string play = manner_of(game.game.start()).has_colours ? "Play " : "Be ";
    return {option(is_free ? play + side_name(game, Player::One) : "Lay the Opening",
                   is_free ? "You move first."
                           : "You lay the first stone. The colours are settled later.",
                   ini::ClubSeat::First),
            option(is_free ? play + side_name(game, Player::Two) : "Answer the Opening",
                   is_free ? "You move second." : "You have the first choice of colour.",
                   ini::ClubSeat::Second),
            option("Leave It to Chance", "A coin decides who begins.", ini::ClubSeat::Flip)};
}

std::vector<SetupOption> clock_options(rules::TimeControl& clock, const rules::TimeControl& own) {
    std::vector<rules::TimeControl> clocks(usual_clocks().begin(), usual_clocks().end());
    if (std::ranges::count(clocks, own) == 0) {
        clocks.push_back(own);
    }
    std::vector<SetupOption> options;
    for (const rules::TimeControl& each : clocks) {
        std::string meaning = each.is_timed() ? "Whoever takes longer over a move loses."
                                              : "Think for as long as you like.";
        if (each.game) {
            meaning = each.increment.count() > 0
                          ? "For each player, with the seconds added after every turn."
                          : "For each player's whole game. Whoever runs out loses.";
        }
        options.push_back(
            {title_of(each), meaning, clock == each, [&clock, each] { clock = each; }});
    }
    return options;
}

}  // namespace teahouse::app
