#include "src/app/games/gomoku/jung_dialog.h"

#include <array>

#include <fmt/format.h>

#include "src/app/games/gomoku/levels.h"

namespace teahouse::app {
namespace {

using render::Hand;

constexpr std::array all_hands{Hand::Rock, Hand::Paper, Hand::Scissors};
constexpr base::EnumArray<Hand, std::string_view, 3> hand_titles{{"Rock", "Paper", "Scissors"}};
constexpr base::EnumArray<Hand, char, 3> hand_keys{{'r', 'p', 's'}};
constexpr base::EnumArray<Hand, Hand, 3> beaten_by{{Hand::Scissors, Hand::Rock, Hand::Paper}};
constexpr base::EnumArray<Hand, std::string_view, 3> victories{
    {"Rock blunts scissors", "Paper wraps rock", "Scissors cut paper"}};
constexpr int ticks_on_hands = 100;

}  // namespace

JungDialog::JungDialog(Context& context, const rules::StonesRules& rules,
                       std::function<void(Seating)> on_decided)
    : Dialog("Jung-Ken-Po", render::jung_stage_size.width + 28),
      context_(context),
      rules_(rules),
      on_decided_(std::move(on_decided)) {}

void JungDialog::handle(const render::Skin& skin, const Input& input) {
    for (const Hand hand : all_hands) {
        if (is_key(input, render::key_of(hand_keys[hand]))) {
            return throw_hand(hand);
        }
    }
    Dialog::handle(skin, input);
}

void JungDialog::tick() {
    if (awaits_throw()) {
        return;
    }
    if (!is_thrown()) {
        if (++*view_.tick % render::JungView::ticks_a_beat == 0) {
            context_.speaker.play(audio::Effect::Chant);
        }
    } else if (++ticks_since_throw_ == ticks_on_hands) {
        close();
        on_decided_(human_wins() ? Seating::HumanBlack : Seating::ComputerBlack);
    }
}

void JungDialog::build(Column& column) {
    column.form().show({column.take_centred(render::jung_stage_size), view_});
    column.gap();
    column.centred_text(caption(), TextStyle::Label);
    column.gap();
    build_hands(column);
    column.rule();
    build_levels(column);
    column.rule();
    Command two_humans = closing("Two Players", [this] { on_decided_(Seating::TwoHumans); });
    two_humans.enabled = awaits_throw();
    column.buttons({two_humans, cancel_button("Skip")});
}

void JungDialog::build_hands(Column& column) {
    Form& form = column.form();
    const Rect icons = column.take(render::icon_side + 2);
    const Rect buttons = column.take(metrics::button_height + 4);
    form.focus_next();
    for (int index = 0; const Hand hand : all_hands) {
        const Action choose = [this, hand] { throw_hand(hand); };
        const Rect icon = render::share_of(icons, index, all_hands.size(), 24);
        Rect button = render::share_of(buttons, index++, all_hands.size(), 24);
        button.height = metrics::button_height;
        form.button(
            button,
            {.label = std::string(hand_titles[hand]), .action = choose, .enabled = awaits_throw()});
        form.add({.rect = icon, .activate = choose, .focusable = false});
        form.show({icon, hand});
    }
}

void JungDialog::build_levels(Column& column) {
    Form& form = column.form();
    const Rect icons = column.take(render::icon_side + 2);
    const Rect choices = column.take(metrics::row_height);
    ai::Level& chosen = context_.settings.gomoku.level;
    const std::span<const ai::LevelInfo> levels = ai::levels_of(rules_.game);
    for (int index = 0; const ai::LevelInfo& level : levels) {
        Command choice = render::option(std::string(level.title), chosen, level.level);
        choice.enabled = level_for(level.level, rules_) == level.level;
        choice.checked = level_for(chosen, rules_) == level.level;
        const Rect icon = render::share_of(icons, index, static_cast<int>(levels.size()), 36);
        form.choice(render::share_of(choices, index++, static_cast<int>(levels.size()), 36), choice,
                    render::ChoiceKind::Radio);
        form.add({.rect = icon,
                  .activate = choice.action,
                  .enabled = choice.enabled,
                  .focusable = false});
        form.show({icon, emblem_of(level.level)});
    }
}

void JungDialog::throw_hand(Hand hand) {
    if (awaits_throw()) {
        view_ = {0, hand, hand};
        // A tie never reaches the player.
        while (view_.computer == hand) {
            view_.computer = context_.random.pick(all_hands);
        }
    }
}

bool JungDialog::human_wins() const {
    return beaten_by[view_.human] == view_.computer;
}

std::string JungDialog::caption() const {
    if (!is_thrown()) {
        return view_.tick ? "..." : "Choose a hand. The winner takes Black.";
    }
    return human_wins() ? fmt::format("{}. You take Black.", victories[view_.human])
                        : fmt::format("{}. The computer takes Black.", victories[view_.computer]);
}

}  // namespace teahouse::app
