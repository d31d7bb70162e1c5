#include "ini/keys.h"

#include <algorithm>
#include <type_traits>

#include "ai/analysis.h"
#include "ai/regulars.h"
#include "ini/kinds.h"
#include "rules/variants.h"

namespace teahouse::ini {
namespace {

constexpr int max_screen_pixels = 32767;

/// Adds the keys of one section to a list.
struct Section {
    std::vector<Key>& keys;
    std::string_view section;

    template <typename Field, typename Kind>
    void add(std::string_view name, Field& field, const Kind& kind,
             const std::type_identity_t<Field>& fallback, std::string_view comment) const {
        const auto set = [&field, kind](std::string_view text) {
            const std::optional<Field> value = kind.parse(text);
            if (value) {
                field = *value;
            }
            return value.has_value();
        };
        keys.push_back({section, name, comment, kind.allowed(),
                        [&field, kind] { return kind.show(field); }, set,
                        [&field, fallback] { field = fallback; }});
    }
};

void declare(const Section& keys, DisplaySettings& display) {
    const WholeOrNothing place{{-max_screen_pixels, max_screen_pixels}};
    keys.add("fullscreen", display.fullscreen, YesOrNo{}, false, "Fill the screen");
    keys.add("width", display.width, Whole{min_window_width, max_screen_pixels}, 960,
             "The window's width in pixels");
    keys.add("height", display.height, Whole{min_window_height, max_screen_pixels}, 720,
             "The window's height in pixels");
    keys.add("x", display.x, place, std::nullopt, "The window's left edge; nothing centres it");
    keys.add("y", display.y, place, std::nullopt, "The window's top edge; nothing centres it");
    keys.add("flash_last_move", display.flash_last_move, YesOrNo{}, true,
             "Flash the last move, rather than mark it steadily");
    keys.add("computer_pace", display.computer_pace,
             Choice<ComputerPace>{{"slow", "normal", "fast", "flat_out"}}, ComputerPace::Normal,
             "How fast two computers play each other");
    keys.add("show_threats", display.show_threats, YesOrNo{}, false, "Mark threats on the board");
    keys.add("number_stones", display.number_stones, YesOrNo{}, false,
             "Number the stones in the order of play");
    keys.add("offer_review", display.offer_review, YesOrNo{}, false,
             "Offer to review a game when it ends");
    keys.add("whole_scale", display.whole_scale, YesOrNo{}, false,
             "Enlarge the picture only by a whole number");
    keys.add("scanlines", display.scanlines, YesOrNo{}, false,
             "Darken the gaps between the picture's lines, as on a tube");
    keys.add("side_art", display.side_art, YesOrNo{}, false,
             "Fill the sides of a wide screen with art, rather than black");
    keys.add("play_on", display.play_on, YesOrNo{}, false,
             "Let two computers play on, game after game");
}

void declare(const Section& keys, AudioSettings& audio) {
    keys.add("effects", audio.effects, YesOrNo{}, true, "Play sound effects");
    keys.add("music", audio.music, YesOrNo{}, true, "Play music");
    keys.add("effects_volume", audio.effects_volume, Whole{0, max_volume}, 80,
             "How loud the effects are");
    keys.add("music_volume", audio.music_volume, Whole{0, max_volume}, 60, "How loud the music is");
    keys.add("kaiju", audio.kaiju, YesOrNo{}, true, "Let Kaiju laugh and groan");
}

void declare(const Section& keys, QuintetteSettings& quintette) {
    keys.add("captures", quintette.captures, YesOrNo{}, true,
             "Capture pairs; without captures the game is Go Moku");
    keys.add("players", quintette.players,
             Choice<Players>{{"human_black", "human_white", "two_humans", "two_computers"}},
             Players::HumanBlack, "Who plays");
    keys.add("first", quintette.first, Choice<FirstMove>{{"black", "white", "flip"}},
             FirstMove::Black, "Who moves first");
    keys.add("tournament", quintette.tournament, YesOrNo{}, true,
             "Keep the first player's second stone 3 points from the centre");
    keys.add("level", quintette.level, LevelOf{rules::GameKind::Quintette},
             ai::Level::Intermediate1, "The computer's level");
    keys.add("pace", quintette.pace, Choice<Pace>{{"quick", "original"}}, Pace::Quick,
             "Answer in seconds, or take as long as in 1986");
    keys.add("move_list", quintette.move_list, YesOrNo{}, false, "Show the move list");
}

void declare(const Section& keys, GomokuSettings& gomoku) {
    keys.add("level", gomoku.level, LevelOf{rules::GameKind::Gomoku}, ai::Level::Earth,
             "The computer's level");
    keys.add("size", gomoku.size, Whole{rules::min_board_size, rules::max_board_size},
             rules::standard_gomoku_size, "Cells along the board's side, at least as many as row");
    keys.add("row", gomoku.row, Whole{rules::min_row, rules::max_row}, rules::standard_row,
             "How many stones in a row end the game");
    keys.add("reverse", gomoku.reverse, YesOrNo{}, false, "Whoever makes the row loses");
    keys.add("play_computer", gomoku.play_computer, YesOrNo{}, true, "Play against the computer");
    keys.add("jung", gomoku.jung, YesOrNo{}, true,
             "Play Jung-Ken-Po for Black in a new series against the computer");
    keys.add("practice", gomoku.practice, YesOrNo{}, false, "Offer a second chance after a loss");
}

void declare(const Section& keys, DotsSettings& dots) {
    const ai::DotsStrength hard = ai::dots_preset(ai::Level::Hard);
    const ai::DotsStrength& least = ai::weakest_dots_strength;
    const ai::DotsStrength& most = ai::strongest_dots_strength;
    keys.add("width", dots.width, Whole{1, rules::max_dots_width}, rules::standard_dots_side,
             "Boxes across");
    keys.add("height", dots.height, Whole{1, rules::max_dots_height}, rules::standard_dots_side,
             "Boxes down");
    keys.add("player1", dots.players[rules::Player::One], HumanOrCpu{}, rules::Controller::Human,
             "Who moves first");
    keys.add("player2", dots.players[rules::Player::Two], HumanOrCpu{}, rules::Controller::Computer,
             "Who moves second");
    keys.add("max_move_depth", dots.strength.max_move_depth,
             Whole{least.max_move_depth, most.max_move_depth}, hard.max_move_depth,
             "How many turns the computer looks ahead");
    keys.add("max_rg_depth", dots.strength.max_rg_depth,
             Whole{least.max_rg_depth, most.max_rg_depth}, hard.max_rg_depth,
             "How large a region, in moves, it analyses for control");
    keys.add("max_time", dots.strength.max_time, Decimal{least.max_time, most.max_time},
             hard.max_time, "How many seconds it may take for a move");
    keys.add("background", dots.background, FileName{}, "",
             "A picture of your own behind the board");
    keys.add("clock", dots.clock, GameClock{}, {}, "Each player's time");
}

Choice<rules::Opening> opening_names() {
    Choice<rules::Opening> openings;
    for (const rules::Opening opening : rules::all_openings) {
        openings.words.push_back(info_of(opening).name);
    }
    return openings;
}

void declare(const Section& keys, ClubSettings& club) {
    Word rule_names;
    for (const rules::Variant& variant : rules::all_variants()) {
        if (std::holds_alternative<rules::StonesRules>(variant.options)) {
            rule_names.words.push_back(variant.name);
        }
    }
    Word opponents{{human_opponent, outside_opponent}};
    for (const ai::RegularInfo& regular : ai::all_regulars()) {
        opponents.words.push_back(regular.name);
    }
    keys.add("rule", club.rule, rule_names, "renju", "The rule at the club table");
    keys.add("opening", club.opening, opening_names(), rules::Opening::Free,
             "How a game begins, if its rule allows that opening");
    keys.add("seat", club.seat, Choice<ClubSeat>{{"first", "second", "flip"}}, ClubSeat::First,
             "Your seat; the first has the first stone");
    keys.add("opponent", club.opponent, opponents, "rung3",
             "A person, an outside engine or a regular");
    keys.add("engine", club.engine, Name{}, "", "Which outside engine of your list");
    keys.add("clock", club.clock, GameClock{}, {}, "Each player's time");
    keys.add("fouls_lose", club.fouls_lose, YesOrNo{}, false,
             "Let Black play a foul and lose, rather than refuse the move");
    keys.add("k10", club.k10, YesOrNo{}, false,
             "Play Pente and Keryo with White first and K10 for the centre");
}

void declare(const Section& keys, CabinetSettings& cabinet) {
    keys.add("kiosk", cabinet.kiosk, YesOrNo{}, false,
             "Fill the screen, and keep Exit, files and the boss key for the owner");
    keys.add("owner_key", cabinet.owner_key, Keystrokes{}, {},
             "What unlocks and locks the cabinet");
    keys.add("idle_seconds", cabinet.idle_seconds, Whole{10, 3600}, 90,
             "How long a cabinet is left alone before it returns to the demo");
}

void declare(const Section& keys, PerControl<base::Hotkey>& hotkeys) {
    for (const ControlInfo& info : all_controls()) {
        keys.add(info.name, hotkeys[info.control], KeyName{}, info.key, info.title);
    }
}

void declare(const Section& keys, PerControl<base::PadButton>& buttons) {
    for (const ControlInfo& info : all_controls()) {
        if (!info.is_direction()) {
            keys.add(info.name, buttons[info.control], ButtonName{}, info.button, info.title);
        }
    }
}

void declare(const Section& keys, FriendsSettings& friends) {
    Word rule_names;
    for (const rules::Variant& variant : rules::all_variants()) {
        rule_names.words.push_back(variant.name);
    }
    keys.add("name", friends.name, Name{}, "", "What your friends see you called");
    keys.add("server", friends.server, Address{}, "",
             "A server that holds your tables, such as https://example.org/; nothing for this "
             "computer");
    keys.add("address", friends.address, Address{}, "0.0.0.0",
             "Where this computer listens during a game; 0.0.0.0 is all its networks");
    keys.add("port", friends.port, Whole{0, max_port}, 8642,
             "The port that it listens on; 0 takes a free one");
    keys.add("rule", friends.rule, rule_names, "freestyle", "The rule of the next invitation");
    keys.add("opening", friends.opening, opening_names(), rules::Opening::Free,
             "How its game begins, if its rule allows that opening");
    keys.add("boxes", friends.boxes,
             Whole{1, std::min(rules::max_dots_width, rules::max_dots_height)},
             rules::standard_dots_side, "Boxes along each side in Dots and Boxes");
    keys.add("seat", friends.seat, Choice<ClubSeat>{{"first", "second", "flip"}}, ClubSeat::First,
             "Your seat; the first begins");
    keys.add("clock", friends.clock, GameClock{}, {}, "Each player's time");
}

void declare(const Section& keys, StudySettings& study) {
    keys.add("analyse", study.analyse, YesOrNo{}, true, "Let an engine analyse the board");
    keys.add("lines", study.lines, Whole{1, ai::most_lines}, 3,
             "How many of the best moves it shows");
    keys.add("threads", study.threads, Whole{1, ai::most_threads}, 1,
             "How many threads it may use; so may Quintette's Overnight");
    keys.add("engine", study.engine, Name{}, "",
             "An outside engine of your list, in place of ours");
    keys.add("collection", study.collection, FileName{}, "",
             "The file or folder of games for the explorer");
}

}  // namespace

std::vector<Key> keys_of(Settings& settings) {
    std::vector<Key> keys;
    declare({keys, "display"}, settings.display);
    declare({keys, "audio"}, settings.audio);
    declare({keys, "quintette"}, settings.quintette);
    declare({keys, "gomoku"}, settings.gomoku);
    declare({keys, "dots"}, settings.dots);
    declare({keys, "club"}, settings.club);
    declare({keys, "cabinet"}, settings.cabinet);
    declare({keys, "keys"}, settings.controls.keys);
    declare({keys, "buttons"}, settings.controls.buttons);
    declare({keys, "friends"}, settings.friends);
    declare({keys, "study"}, settings.study);
    return keys;
}

Settings::Settings() {
    for (const Key& key : keys_of(*this)) {
        key.reset();
    }
}

}  // namespace teahouse::ini
