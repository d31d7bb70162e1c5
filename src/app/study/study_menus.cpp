#include <algorithm>
#include <array>
#include <memory>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "rules/variants.h"
#include "src/app/commands/common_commands.h"
#include "src/app/commands/file_commands.h"
#include "src/app/commands/opening_games.h"
#include "src/app/core/owner.h"
#include "src/app/dialogs/file_picker.h"
#include "src/app/dialogs/help_dialog.h"
#include "src/app/games/club/engines_dialog.h"
#include "src/app/study/arranging_screen.h"
#include "src/app/study/comment_dialog.h"
#include "src/app/study/exports.h"
#include "src/app/study/study_screen.h"
#include "src/app/study/study_words.h"

namespace teahouse::app {
namespace {

/// In the order of rules::Mark::Shape.
constexpr std::array mark_names{"Letter", "Circle", "Square", "Triangle", "Cross"};

Command number_menu(std::string_view name, int& setting, const std::vector<int>& numbers) {
    Menu options;
    for (const int number : numbers) {
        options.push_back(render::option(std::to_string(number), setting, number));
    }
    return submenu(fmt::format("{}: {}", name, setting), std::move(options));
}

/// One, two, four and so on, and all that the machine has.
std::vector<int> thread_counts() {
    const int cores = std::clamp<int>(std::thread::hardware_concurrency(), 1, ai::most_threads);
    std::vector<int> counts;
    for (int count = 1; count < cores; count *= 2) {
        counts.push_back(count);
    }
    counts.push_back(cores);
    return counts;
}

}  // namespace

Menu StudyScreen::commands() {
    const Command help{.label = "How to Study...",
                       .action =
                           [this] {
                               host().show(std::make_unique<HelpDialog>("How to Study", "study",
                                                                        skin(), commands_here()));
                           },
                       .keys = {plain('h')}};
    Command numbers = numbers_command(context(), position());
    numbers.keys = {plain('n')};
    return {submenu("File", file_menu()),
            submenu("Edit", edit_menu()),
            submenu("Go", go_menu()),
            submenu("Analysis", analysis_menu() + Menu{separator()} + explorer_menu()),
            submenu("Options", {numbers, threats_command(context()), input_.cursor_command(),
                                sound_menu(context()), display_menu(context())}),
            submenu("Help", {help, about_command(context())})};
}

Menu StudyScreen::file_menu() {
    const auto set_up = [this] {
        host().step_in(std::make_unique<ArrangingScreen>(context(), shown_, [this](Record record) {
            open(std::move(record), std::nullopt);
            shelf_.keep_changed(study_.whole());
        }));
    };
    Command open_game = open_command(context(), file_.path());
    // A page's chosen file comes as a dropped one, which the explorer would take.
    open_game.action = [this, pick = open_game.action] {
        turn_to(Tab::Engine);
        pick();
    };
    const auto show_earlier = [this] {
        show_shelf(host(), shelf_, [this](ShelvedStudy picked) { begin(std::move(picked)); });
    };
    const auto export_board = [this] { export_picture(context(), view(), file_.path()); };
    return Menu{new_menu(),
                {.label = "Set Up a Position...", .action = set_up, .keys = {plain('e')}},
                open_game,
                reopen_command(context()),
                {.label = "Earlier Studies...", .action = show_earlier},
                separator(),
                {.label = "Save",
                 .action = [this] { file_.save(study_.whole()); },
                 .keys = {ctrl('s')}},
                {.label = "Save As...",
                 .action = [this] { file_.save_under_new_name(study_.whole()); },
                 .keys = {{.key = render::key_of('s'), .ctrl = true, .shift = true}}},
                {.label = "Export Picture...", .action = export_board, .keys = {ctrl('p')}},
                {.label = "Export Animation...",
                 .action = [this] { export_animation(context(), study_, file_.path()); },
                 .keys = {ctrl('g')}},
                separator(),
                {.label = "Copy Moves",
                 .action = [this] { copy_moves(context(), shown_); },
                 .keys = {ctrl('c')}}} +
           link_commands(context(), [this] { return study_.whole(); }) +
           Menu{{.label = "Paste Moves",
                 .action = [this] { paste_moves(context(), position().emptied()); },
                 .keys = {ctrl('v')}},
                separator(),
                done_command()};
}

Command StudyScreen::new_menu() {
    Menu boards;
    for (const rules::Variant& variant : rules::all_variants()) {
        boards.push_back({.label = std::string(variant.title), .action = [this, &variant] {
                              open({Game(variant.start())}, std::nullopt);
                          }});
    }
    return submenu("New Study", std::move(boards));
}

Menu StudyScreen::edit_menu() {
    return {undo_command(),
            {.label = "Redo",
             .action = editing(&Study::redo),
             .keys = {ctrl('y')},
             .enabled = study_.can_redo()},
            separator(),
            comment_command("Comment..."),
            marks_menu(),
            separator(),
            promote_command("Make This the Main Line"),
            delete_command("Delete from This Move On"),
            {.label = "Pass",
             .action = [this] { play(rules::pass_move); },
             .enabled = !pinned_ && position().is_legal(rules::pass_move)}};
}

Command StudyScreen::marks_menu() {
    Menu menu{render::option("None: Play Moves", tool_, {})};
    for (int shape = 0; const char* const name : mark_names) {
        menu.push_back(
            render::option(name, tool_, std::optional(static_cast<rules::Mark::Shape>(shape++))));
    }
    const auto clear = [this] {
        rules::Annotation note = study_.annotation();
        note.marks.clear();
        study_.annotate(std::move(note));
    };
    return submenu("Marks",
                   std::move(menu) + Menu{separator(),
                                          next_tool_command("Next Kind of Mark"),
                                          {.label = "Clear These Marks",
                                           .action = clear,
                                           .enabled = !study_.annotation().marks.empty()}});
}

Menu StudyScreen::go_menu() {
    const auto keyed = [](Command command, Key key) {
        command.keys = {{key}};
        return command;
    };
    const auto sideways = [this](std::string label, int way) {
        const std::optional<NodeId> node = map_.neighbour(way);
        const int row = pinned_ ? pinned_->row + way : -1;
        return Command{
            .label = std::move(label),
            .action = [this, node, row] { pinned_ ? pick_row(row) : go_to(*node); },
            .keys = {{way < 0 ? Key::Up : Key::Down}},
            .enabled = pinned_ ? row >= 0 && row < std::ssize(suggestions()) : node.has_value()};
    };
    return {keyed(step_command("Back", -1), Key::Left),
            keyed(step_command("Forward", 1), Key::Right),
            keyed(step_command("Ten Back", -10), Key::PageUp),
            keyed(step_command("Ten Forward", 10), Key::PageDown),
            keyed(step_command("To the Start", -Study::whole_line), Key::Home),
            keyed(step_command("To the End", Study::whole_line), Key::End),
            separator(),
            sideways("Line Above", -1),
            sideways("Line Below", 1),
            {.label = "Back to the Main Line",
             .action = editing(&Study::return_to_main_line),
             .keys = {plain('b')},
             .enabled = !study_.is_on_main_line()}};
}

Menu StudyScreen::analysis_menu() {
    ini::StudySettings& own = settings().study;
    const int count = static_cast<int>(suggestions_on_page().size());
    Menu rows;
    for (int row = 0; row < ai::most_lines; ++row) {
        rows.push_back({.label = fmt::format("Row {}", row + 1),
                        .action = [this, row] { pick_row(row); },
                        .keys = {plain(static_cast<char>('1' + row))},
                        .enabled = row < count});
    }
    Menu menu{render::toggle("Analyse", own.analyse, {plain('a')}),
              {.label = "Show the Next Line",
               .action = [this] { pick_row(pinned_ ? pinned_->row + 1 : 0); },
               .keys = {plain('s')},
               .enabled = count > 0},
              submenu("Pick", std::move(rows)),
              keep_command("Keep the Line as a Variation"),
              number_menu("Lines", own.lines, {1, 2, 3, 4, ai::most_lines})};
    if (base::has_threads) {
        menu.push_back(number_menu("Threads", own.threads, thread_counts()));
        menu.push_back(for_owner(context(), engines_menu()));
    }
    return menu;
}

Command StudyScreen::engines_menu() {
    std::string& chosen = settings().study.engine;
    Menu menu{render::option("Teahouse", chosen, {})};
    for (const storage::OutsideEngine& engine : engines_) {
        menu.push_back(render::option(engine.name, chosen, engine.name));
    }
    const auto reload = [this] {
        engines_ = outside_engines(context());
        analyser_.rest();
    };
    menu.push_back(separator());
    menu.push_back({.label = "Outside Engines...", .action = [this, reload] {
                        host().show(std::make_unique<EnginesDialog>(context(), reload));
                    }});
    return submenu("Engine", std::move(menu));
}

Menu StudyScreen::explorer_menu() {
    return {{.label = "Explorer",
             .action = [this] { turn_to(tab_ == Tab::Engine ? Tab::Explorer : Tab::Engine); },
             .keys = {plain('x')},
             .checked = tab_ == Tab::Explorer},
            collection_command("Choose Its Games..."),
            page_command("More of Its Moves")};
}

Command StudyScreen::step_command(std::string label, int moves) {
    const Game& game = study_.game();
    const bool can_step = moves < 0 ? game.can_undo() : game.can_redo();
    return {.label = std::move(label),
            .action = [this, moves] { step(moves); },
            .enabled = pinned_ ? moves > 0 || pinned_->shown > 1 : can_step,
            .repeats = true};
}

Command StudyScreen::comment_command(std::string label) {
    const auto write = [this] {
        pinned_.reset();
        host().show(std::make_unique<CommentDialog>(
            heading_of(study_), study_.annotation(), study_.node() != NodeId::Root,
            [this](rules::Annotation note) { study_.annotate(std::move(note)); }));
    };
    return {.label = std::move(label), .action = write, .keys = {plain('c')}, .prominent = true};
}

Command StudyScreen::promote_command(std::string label) {
    return {.label = std::move(label),
            .action = editing(&Study::promote),
            .keys = {plain('p')},
            .enabled = !pinned_ && !study_.is_on_main_line()};
}

Command StudyScreen::delete_command(std::string label) {
    return {.label = std::move(label),
            .action = editing(&Study::remove),
            .keys = {{Key::Delete}, {Key::Backspace}},
            .enabled = !pinned_ && study_.node() != NodeId::Root};
}

Command StudyScreen::undo_command() {
    return {.label = "Undo",
            .action = editing(&Study::undo),
            .keys = {ctrl('z')},
            .enabled = study_.can_undo(),
            .prominent = true};
}

Command StudyScreen::keep_command(std::string label) {
    return {.label = std::move(label),
            .action = [this] { keep_preview(); },
            .keys = {{Key::Enter}},
            .enabled = pinned_.has_value()};
}

/// With no label it is named after the mark in hand.
Command StudyScreen::next_tool_command(std::string label) {
    const std::size_t next = tool_ ? static_cast<std::size_t>(*tool_) + 1 : 0;
    const auto take = [this, next] {
        pinned_.reset();
        tool_ = next < mark_names.size() ? std::optional(static_cast<rules::Mark::Shape>(next))
                                         : std::nullopt;
    };
    if (label.empty()) {
        label = tool_ ? mark_names.at(next - 1) : "Mark";
    }
    return {.label = std::move(label), .action = take, .keys = {plain('k')}};
}

Command StudyScreen::collection_command(std::string label) {
    const auto pick = [this] {
        turn_to(Tab::Explorer);
        if (context().browser != nullptr) {
            return context().browser->choose_file();
        }
        const Path folder =
            library_ ? library_->path().parent_path() : context().storage.home().saved_games;
        host().show(std::make_unique<FilePicker>(host(), FilePicker::Purpose::Explore, folder, "",
                                                 [this](const Path& file) {
                                                     explore(file);
                                                     return true;
                                                 }));
    };
    return for_owner(context(), {.label = std::move(label), .action = pick});
}

Command StudyScreen::page_command(std::string label) {
    return {.label = std::move(label),
            .action = [this] { ++page_; },
            .enabled = std::ssize(suggestions()) > ai::most_lines};
}

Command StudyScreen::done_command() {
    return {.label = "Done",
            .action = [this] { host().step_out(); },
            .keys = {{Key::Escape}},
            .prominent = true};
}

Action StudyScreen::editing(void (Study::*change)()) {
    return [this, change] {
        pinned_.reset();
        (study_.*change)();
    };
}

}  // namespace teahouse::app
