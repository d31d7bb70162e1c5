#include "src/app/ladder/players_dialog.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "render/widgets/initials_dialog.h"
#include "src/app/core/owner.h"
#include "src/app/ladder/bouts.h"

namespace teahouse::app {
namespace {

void seat_climber(storage::Storage& storage, const std::string& name) {
    storage.edit_ladder([name](storage::Ladder& ladder) { ladder.seat(name); });
}

std::string climber_row(const storage::Climber& climber) {
    int trophies = 0;
    for (const storage::Climb& climb : climber.climbs.values) {
        trophies += climb.rungs_beaten;
    }
    return trophies == 0 ? climber.name
                         : fmt::format("{}  ({} {})", climber.name, trophies,
                                       trophies == 1 ? "trophy" : "trophies");
}

}  // namespace

bool may_become_name(const std::string& text) {
    // A space may wait for the next word.
    return !storage::refusal_of_name(text.ends_with(' ') ? text + 'x' : text);
}

NameDialog::NameDialog(storage::Storage& storage, Action then)
    : SpellingDialog({.title = "What Is Your Name?",
                      .request = "Type it, or pick its letters. Your trophies are kept under it.",
                      .keys = name_keys,
                      .fits = may_become_name,
                      .take =
                          [&storage, then = std::move(then)](const std::string& name) {
                              seat_climber(storage, name);
                              if (then) {
                                  then();
                              }
                              return std::string();
                          },
                      .fallback = "Guest"}) {}

void ask_for_climber(Context& context, const Action& then) {
    if (!context.is_cabinet) {
        return context.host.show(std::make_unique<NameDialog>(context.storage, then));
    }
    const auto take = [&storage = context.storage, then](const std::string& name) {
        seat_climber(storage, name);
        if (then) {
            then();
        }
    };
    context.host.show(std::make_unique<render::InitialsDialog>(
        render::InitialsDialog::Setup{.title = "Who Are You?",
                                      .text = "Your trophies are kept under your initials.",
                                      .on_done = take,
                                      .on_cancel = [] {}}));
}

void PlayersDialog::build(Column& column) {
    const std::vector<storage::Climber>& climbers = context_.storage.ladder().climbers;
    list_.selected = std::min(*list_.selected, static_cast<int>(climbers.size()) - 1);
    const std::string chosen = climbers.at(*list_.selected).name;
    const Command choose =
        closing("Choose", [this, chosen] { seat_climber(context_.storage, chosen); });
    render::List list{.on_choose = [choose](int /*row*/) { choose.action(); }};
    std::ranges::transform(climbers, std::back_inserter(list.rows), climber_row);
    column.text("Everyone has their own trophies and ratings.");
    column.gap();
    column.form().focus_next();
    add_list(column.form(), column.take(render::list_height(7)), list_, list);
    column.gap(8);

    Command add = closing("New...", [this] { ask_for_climber(context_); });
    add.enabled = std::ssize(climbers) < storage::most_climbers;
    column.buttons({choose, add,
                    for_owner(context_, {.label = "Remove...",
                                         .action = [this, chosen] { ask_to_remove(chosen); },
                                         .enabled = climbers.size() > 1}),
                    cancel_button()});
}

void PlayersDialog::ask_to_remove(const std::string& name) {
    const auto remove = [&storage = context_.storage, name] { remove_climber(storage, name); };
    context_.host.show(std::make_unique<render::MessageBox>(
        "Remove a Player",
        fmt::format("The trophies and ratings of {} will be gone for good. Their past games stay.",
                    name),
        Menu{{.label = "Remove", .action = remove}, {.label = "Cancel"}}));
}

}  // namespace teahouse::app
