#include "src/app/commands/common_commands.h"

#include <algorithm>

#include <fmt/format.h>

#include "render/widgets/text_layout.h"
#include "src/app/core/owner.h"
#include "src/app/dialogs/about_dialog.h"
#include "src/app/dialogs/help_dialog.h"

namespace teahouse::app {
namespace {

Command volume_menu(std::string_view name, int& volume) {
    constexpr int step = 10;
    const auto change = [&volume](std::string label, int by) {
        return Command{
            .label = std::move(label),
            .action = [&volume, by] { volume = std::clamp(volume + by, 0, ini::max_volume); },
            .keeps_menu_open = true};
    };
    return submenu(fmt::format("{} Volume: {}", name, volume),
                   {change("Louder", step), change("Softer", -step)});
}

}  // namespace

Menu window_commands(Context& context) {
    return {for_owner(context, render::toggle("Fullscreen", context.settings.display.fullscreen,
                                              {{Key::F11}, {.key = Key::Enter, .alt = true}})),
            for_owner(context, render::toggle("Frame Rate", context.show_frame_rate, {{Key::F12}})),
            for_owner(context, {.label = "Boss Key",
                                .action = [&context] { context.host.hide_from_boss(); },
                                .keys = {{Key::Space}}})};
}

Command display_menu(Context& context) {
    ini::DisplaySettings& display = context.settings.display;
    const auto finish = [&context](std::string label, bool& setting) {
        Command command = render::toggle(std::move(label), setting);
        command.keeps_menu_open = true;
        return for_owner(context, std::move(command));
    };
    return submenu(
        "Display",
        window_commands(context) +
            Menu{render::toggle("Flash Last Move", display.flash_last_move), separator(),
                 finish("Whole-Number Scale", display.whole_scale),
                 finish("Scanlines", display.scanlines), finish("Side Art", display.side_art)});
}

Command sound_menu(Context& context, const Menu& extras) {
    constexpr std::size_t longest_title = 28;
    ini::AudioSettings& audio = context.settings.audio;
    std::string piece = context.speaker.now_playing();
    while (piece.size() > longest_title) {
        piece.resize(render::previous_character(piece, piece.size()));
    }
    return submenu("Sound", Menu{render::toggle("Effects", audio.effects),
                                 render::toggle(piece.empty() ? "Music" : "Music: " + piece,
                                                audio.music, {plain('m')})} +
                                extras +
                                Menu{separator(), volume_menu("Effects", audio.effects_volume),
                                     volume_menu("Music", audio.music_volume)});
}

Command pace_menu(Context& context) {
    using enum ini::ComputerPace;
    ini::ComputerPace& pace = context.settings.display.computer_pace;
    return submenu("Self-Play Pace",
                   {render::option("Slow", pace, Slow), render::option("Normal", pace, Normal),
                    render::option("Fast", pace, Fast), render::option("Flat Out", pace, FlatOut)});
}

Command threats_command(Context& context) {
    return render::toggle("Show Threats", context.settings.display.show_threats, {ctrl('t')});
}

Command numbers_command(Context& context, const Position& board) {
    return render::toggle("Number the " + std::string(manner_of(board).pieces),
                          context.settings.display.number_stones);
}

Command title_command(Context& context) {
    return {.label = "Title Screen",
            .action = [&context] { context.host.go_to_title(); },
            .keys = {plain('t')},
            .prominent = true};
}

Command exit_command(Context& context, std::string label) {
    return for_owner(context, {.label = std::move(label),
                               .action = [&context] { context.host.exit(); },
                               .keys = {{Key::Escape}, ctrl('q')}});
}

Command help_command(Context& context, Screen& screen, Table table) {
    return {.label = "How to Play...",
            .action =
                [&context, &screen, table] {
                    context.host.show(std::make_unique<HelpDialog>(table, screen.commands_here()));
                },
            .keys = {plain('h')}};
}

Command about_command(Context& context) {
    return {.label = "About Teahouse...",
            .action = [&context] { context.host.show(std::make_unique<AboutDialog>()); }};
}

Command study_command(Context& context, std::function<Record()> record) {
    return for_owner(
        context,
        {.label = "Study",
         .action = [&context, record = std::move(record)] { context.host.study(record()); },
         .keys = {plain('y')}});
}

Menu visitor_table(Context& context, Screen& screen, Table table, std::string name, Menu commands) {
    const Menu options{sound_menu(context), display_menu(context)};
    const Menu help{help_command(context, screen, table), about_command(context)};
    if (!screen.has_menu_bar()) {
        return std::move(commands) + Menu{separator()} + options + help;
    }
    for (Command& command : commands) {
        command.prominent = true;
    }
    return {submenu(std::move(name), std::move(commands)), submenu("Options", options),
            submenu("Help", help)};
}

}  // namespace teahouse::app
