#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <optional>
#include <set>
#include <typeindex>

#include "render/widgets/initials_dialog.h"
#include "src/app/cabinet/controls_dialog.h"
#include "src/app/cabinet/jukebox_screen.h"
#include "src/app/coach/puzzle_room.h"
#include "src/app/coach/puzzle_rush.h"
#include "src/app/coach/puzzle_screen.h"
#include "src/app/core/captions.h"
#include "src/app/friends/friends_screen.h"
#include "src/app/games/welcome/lesson_screen.h"
#include "src/app/ladder/bout_screen.h"
#include "src/app/ladder/ladder_screen.h"
#include "src/app/study/arranging_screen.h"
#include "src/app/study/study_screen.h"
#include "src/app/title/demo_screen.h"
#include "src/base/text.h"
#include "tests/app/memory_network.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

std::optional<std::int64_t> asked_events() {
    const char* const asked = std::getenv("TEAHOUSE_MONKEY_EVENTS");
    if (asked == nullptr) {
        return std::nullopt;
    }
    const std::optional<int> count = base::parse_int(asked);
    REQUIRE(count);
    return count;
}

/// A tree keeps a line that its game has forgotten, so a file may come back with more to redo.
Game with_all_there_is_to_redo(Record record) {
    const int ply = record.game.ply();
    set_tree(record, whole_tree(record));
    record.game.go_to(ply);
    return record.game;
}

class Monkey {
public:
    explicit Monkey(std::uint64_t seed)
        : rig_({},
               "[display]\ncomputer_pace = flat_out\n[club]\nopening = taraguchi10\nclock = "
               "3/move\n",
               seed),
          random_(seed + asked_events().value_or(0)) {
        rig_.node_limit = 60;
        rig_.clipboard = "h8 i9";
        rig_.network = &network_;
        restart();
    }

    void act() {
        const int choice = random_.below(100);
        if (choice < 30) {
            press_key();
        } else if (choice < 50) {
            rig_.click(anywhere());
        } else if (choice < 72) {
            rig_.click(picture_.parts.empty() ? anywhere()
                                              : random_.pick(picture_.parts).rect.centre());
        } else if (choice < 77) {
            rig_.drag(anywhere(), anywhere());
        } else if (choice < 79) {
            rig_.button(anywhere(), random_.coin());
        } else if (choice < 83) {
            disturb_window();
        } else {
            rig_.tick(random_.between(1, 12));
        }
        if (rig_.app().is_exiting()) {
            ++exits_;
            restart();
        }
        picture_ = rig_.app().picture();
        if (browses_outside_home()) {
            rig_.keys("Escape");
            picture_ = rig_.app().picture();
        }
        const Screen& screen = rig_.app().screen();
        screens_.insert(typeid(screen));
        if (random_.below(100) == 0) {
            paint(canvas_, shared_art(), picture_);
        }
    }

    /// What is wrong with the picture, the turn text or the saved game, if anything.
    std::string disagreement() {
        if (const auto* const bout = dynamic_cast<const BoutScreen*>(&rig_.app().screen())) {
            return rig_.app().is_hidden() || shows(bout->match().record())
                       ? ""
                       : "the picture is not the bout";
        }
        if (const OnlineSeat* const seat = seat_on_show()) {
            return rig_.app().is_hidden() || !seat->has_table() || shows(seat->record())
                       ? ""
                       : "the picture is not the friend's table";
        }
        if (const auto* const room = dynamic_cast<const StudyScreen*>(&rig_.app().screen())) {
            const Record whole = room->study().whole();
            const Record back = rules::read_record(write_record(whole, rules::Format::Tea)).record;
            return whole_tree(back) == room->study().tree()
                       ? ""
                       : "the study would not come back from its file";
        }
        const auto* const screen = dynamic_cast<const GameScreen*>(&rig_.app().screen());
        if (screen == nullptr || rig_.app().is_hidden()) {
            return {};
        }
        const Record& record = screen->match().record();
        if (const std::string file = write_record(record, rules::Format::Tea);
            rules::read_record(file).record.game != with_all_there_is_to_redo(record)) {
            return "the game would not come back from its file:\n" + file;
        }
        if (!shows(record)) {
            return "the picture is not the position";
        }
        const bool is_opening =
            screen->match().referee().is_in_opening() && !screen->match().is_over();
        const std::string turn = is_opening ? " opening" : turn_text(record);
        const auto* const dots = std::get_if<render::DotsView>(&picture_.scene);
        const bool told = dots != nullptr
                              ? dots->status.ends_with(turn)
                              : std::ranges::any_of(picture_.parts, [&](const render::Part& part) {
                                    return label_of(part).ends_with(turn);
                                });
        return told ? "" : "the turn text is not " + turn;
    }

    /// Whenever it has strayed as far as the title screen.
    void lead_to_ladder() {
        if (std::holds_alternative<render::TitleView>(rig_.app().picture().scene)) {
            rig_.app().go_to_hall();
            Context& context = rig_.app().context();
            context.storage.edit_ladder([](storage::Ladder& ladder) { ladder.seat("Saru"); });
            visit_ladder(context, random_.pick(rules::all_games));
        }
    }

    /// Whenever it is elsewhere.
    void lead_to_friends() {
        if (seat_on_show() != nullptr || rig_.app().is_hidden()) {
            return;
        }
        if (rig_.find("Invite")) {
            rig_.click("Invite");
        } else if (rig_.find("Invite a Friend...") && random_.coin()) {
            rig_.click("Invite a Friend...");
        } else if (!rig_.app().is_covered()) {
            rig_.settings().friends = ini::Settings().friends;
            rig_.settings().friends.rule = random_.pick(rules::all_variants()).name;
            rig_.app().go_to_hall();
            rig_.app().meet_friends();
        }
    }

    /// Sits down at the monkey's table, and does as it likes there. The line fails now and then.
    void let_friend_act() {
        network_.wire.now += std::chrono::milliseconds(random_.below(300));
        if (const OnlineSeat* const seat = seat_on_show();
            seat != nullptr && seat->is_waiting() &&
            (!friend_ || friend_->ticket().link != seat->link())) {
            friend_.emplace(net::Ticket{seat->link(), net::new_key(), "<b>地\n"},
                            network_.make_transport());
        }
        if (!friend_) {
            return;
        }
        rig_.tick(1, false);
        friend_->poll(network_.now());
        const int choice = random_.below(100);
        if (friend_->may_act()) {
            friend_->act(random_.pick(friend_->referee().legal_actions()));
            ++friends_actions;
        } else if (choice < 10) {
            friend_->answer(random_.coin());
        } else if (choice < 13) {
            friend_->propose(static_cast<net::Proposal>(choice % 3));
        } else if (choice == 13) {
            network_.wire.cut();
        }
    }

    int friends_actions = 0;

    /// Whenever it has strayed out of it, each time with another game.
    void lead_to_study() {
        if (!std::holds_alternative<render::StudyView>(picture_.scene) && !rig_.app().is_hidden()) {
            const Position board = random_.pick(rules::all_variants()).start();
            rig_.app().go_to_title();
            rig_.app().study(Record{testing::random_game(board, random_, 12)}, {});
        }
    }

    /// Whenever it has strayed as far as the hall.
    void lead_to_puzzles() {
        const render::Scene scene = rig_.app().picture().scene;
        if (std::holds_alternative<render::TitleView>(scene) ||
            std::holds_alternative<render::HallView>(scene)) {
            rig_.app().go_to_hall();
            visit_puzzle_room(rig_.app().context());
        }
    }

    /// Now and then it starts afresh: as a newcomer who asks to learn, or before the demo.
    void lead_to_first_visit() {
        if (random_.below(30) != 0) {
            return;
        }
        rig_.welcomes_newcomers = true;
        const bool watches = random_.coin();
        rig_.restart({.demo = watches}, storage::Access::ReadOnly);
        if (!watches) {
            rig_.keys(random_.coin() ? "1" : "4 1");
        }
        if (rig_.find("Learn to Play")) {
            rig_.click("Learn to Play");
        }
    }

    void start_rush() {
        rig_.app().go_to_hall();
        visit_puzzle_room(rig_.app().context());
        rig_.click("Rush!");
    }

    /// It goes on as a cabinet, even if it should get out.
    void lock_in() {
        is_locked_in_ = true;
        restart();
    }

    /// The way out or to a file that it has found, if any.
    std::string escape_route() {
        if (random_.below(50) == 0) {
            rig_.drop(rig_.home.write("dropped.txt", "h8 i9"));
            rig_.window_event(SDL_WINDOWEVENT_CLOSE);
            rig_.feed({.type = SDL_QUIT});
        }
        if (exits_ > 0 || rig_.app().is_exiting() || rig_.app().is_hidden()) {
            return "it has left";
        }
        for (const render::Part& part : picture_.parts) {
            constexpr std::array<std::string_view, 9> owners{
                "Open",           "Save As", "Open...", "Save As...",
                "Paste Moves",    "Exit",    "Quit",    "Outside Engines...",
                "Outside Engines"};
            if (part.state.enabled && std::ranges::count(owners, label_of(part)) > 0) {
                return "it is offered " + label_of(part);
            }
        }
        return rig_.clipboard == "h8 i9" ? "" : "it has copied";
    }

    void lead_to_cabinets_screens() {
        App& app = rig_.app();
        app.visit(std::make_unique<JukeboxScreen>(app.context()));
        if (const int dialog = random_.below(3); dialog == 1) {
            app.show(std::make_unique<ControlsDialog>(app.context()));
        } else if (dialog == 2) {
            app.show(std::make_unique<render::InitialsDialog>(
                render::InitialsDialog::Setup{.title = "Name", .letters = random_.between(1, 12)}));
        }
    }

    template <typename Kind>
    bool has_seen() const {
        return screens_.contains(typeid(Kind));
    }
    const ini::Settings& settings() { return rig_.settings(); }
    int screens_seen() const { return static_cast<int>(screens_.size()); }

private:
    const OnlineSeat* seat_on_show() {
        const auto* const table = dynamic_cast<const FriendsScreen*>(&rig_.app().screen());
        return table == nullptr ? nullptr : &table->seat();
    }

    /// The machine's other files are not its business, and would make each run differ.
    bool browses_outside_home() const {
        const auto shows_words = [this](const std::string& words) {
            return std::ranges::any_of(picture_.parts, [&](const render::Part& part) {
                return label_of(part).find(words) != std::string::npos;
            });
        };
        // The folder above lists the home's name, but in brackets.
        const std::string home = platform::to_utf8(rig_.home.path().filename());
        return shows_words("[..]") && (!shows_words(home) || shows_words('[' + home));
    }

    /// It may write nothing, in case its file picker should stray.
    void restart() { rig_.restart({.kiosk = is_locked_in_}, storage::Access::ReadOnly); }

    Pixel anywhere() { return {random_.between(-10, 650), random_.between(-10, 490)}; }

    void press_key() {
        constexpr std::string_view letters = "abcdehklmnprstvwxyz1234.";
        constexpr std::array<SDL_Keycode, 20> others{
            SDLK_UP,     SDLK_DOWN,   SDLK_DOWN,     SDLK_LEFT,      SDLK_RIGHT,
            SDLK_RETURN, SDLK_RETURN, SDLK_RETURN,   SDLK_ESCAPE,    SDLK_TAB,
            SDLK_F1,     SDLK_F1,     SDLK_SPACE,    SDLK_BACKSPACE, SDLK_DELETE,
            SDLK_HOME,   SDLK_END,    SDLK_PAGEDOWN, SDLK_F11,       SDLK_F12};
        constexpr std::array<Uint16, 10> modifiers{KMOD_LCTRL, KMOD_LALT, KMOD_LSHIFT};
        rig_.key({.sym = random_.coin() ? random_.pick(letters) : random_.pick(others),
                  .mod = random_.pick(modifiers)},
                 random_.below(20) == 0);
        if (random_.below(10) == 0) {
            rig_.type(random_.coin() ? "a" : "é地");
        }
    }

    void disturb_window() {
        constexpr std::array events{SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED,
                                    SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED};
        rig_.resize({random_.between(160, 2000), random_.between(120, 1200)});
        rig_.window_event(random_.pick(events));
        rig_.feed({.wheel = {.type = SDL_MOUSEWHEEL, .y = random_.between(-2, 2)}});
    }

    bool shows(const Record& record) const {
        const Position& position = record.game.position();
        if (const auto* const dots = std::get_if<render::DotsView>(&picture_.scene)) {
            for (int edge = 0; edge < position.dots().move_count(); ++edge) {
                if (dots->board.edges.at(edge) != position.dots().edge_owner({edge})) {
                    return false;
                }
            }
            return dots->score == position.score();
        }
        const render::StoneGrid shown = stones_in(picture_.scene).stones;
        const bool may_blink = std::holds_alternative<render::GomokuView>(picture_.scene);
        // After an Undo the last stones blink.
        const auto moves = record.game.moves();
        const auto last_moves = moves.last(may_blink ? std::min<std::size_t>(moves.size(), 2) : 0);
        for (int point = 0; point < position.stones().move_count(); ++point) {
            const std::optional<Player> owner = position.stones().layout().stones[point];
            const bool blinks = !shown.at(point) && std::ranges::count(last_moves, Move{point}) > 0;
            if (!blinks &&
                shown[point] != (owner ? std::optional(record.colour_of(*owner)) : std::nullopt)) {
                return false;
            }
        }
        return true;
    }

    MemoryNetwork network_;
    Rig rig_;
    std::optional<net::Client> friend_;
    rules::Random random_;
    render::Picture picture_;
    render::Canvas canvas_;
    std::set<std::type_index> screens_;
    bool is_locked_in_ = false;
    int exits_ = 0;
};

/// Its part of TEAHOUSE_MONKEY_EVENTS, for a monkey that has `usual` events without that.
int share_of_events(int usual) {
    constexpr std::int64_t usual_total = 25'000;
    return static_cast<int>(asked_events().value_or(usual_total) * usual / usual_total);
}

using Guide = std::function<void(Monkey&)>;

/// The guide has a word before each event.
void let_loose(
    Monkey& monkey, int usual_events, const Guide& guide = [](Monkey&) {}) {
    for (int event = 0; event < share_of_events(usual_events); ++event) {
        guide(monkey);
        monkey.act();
        if (const std::string fault = monkey.disagreement(); !fault.empty()) {
            FAIL("after event " << event << ": " << fault);
        }
    }
}

}  // namespace

TEST_CASE("A monkey cannot part the picture, the turn text and the saved game", "[monkey]") {
    Monkey monkey(10'000);
    let_loose(monkey, 10'000);
    CHECK(monkey.screens_seen() >= 10);
}

TEST_CASE("A monkey on the ladder cannot part the picture and the bout", "[monkey]") {
    Monkey monkey(7);
    let_loose(monkey, 3000, &Monkey::lead_to_ladder);
    CHECK(monkey.has_seen<LadderScreen>());
    CHECK(monkey.has_seen<BoutScreen>());
}

TEST_CASE("A monkey at a friend's table cannot part the picture and the game",
          "[monkey][friends][long]") {
    Monkey monkey(11);
    let_loose(monkey, 2000, [](Monkey& guest) {
        guest.lead_to_friends();
        guest.let_friend_act();
    });
    CHECK(monkey.has_seen<FriendsScreen>());
    CHECK(monkey.friends_actions >= 10);
}

TEST_CASE("A monkey in the study cannot make a record that is lost on saving",
          "[monkey][study][long]") {
    Monkey monkey(3);
    let_loose(monkey, 2500, &Monkey::lead_to_study);
    CHECK(monkey.has_seen<StudyScreen>());
    CHECK(monkey.has_seen<ArrangingScreen>());
}

TEST_CASE("A monkey gets through the puzzle room, its puzzles and its rush", "[monkey][long]") {
    Monkey monkey(11);
    monkey.start_rush();
    let_loose(monkey, 1500, &Monkey::lead_to_puzzles);
    CHECK(monkey.has_seen<PuzzleRoom>());
    CHECK(monkey.has_seen<PuzzleScreen>());
    CHECK(monkey.has_seen<RushScreen>());
}

TEST_CASE("A monkey is welcomed, takes lessons and watches the demo", "[monkey][long]") {
    Monkey monkey(13);
    let_loose(monkey, 500, &Monkey::lead_to_first_visit);
    CHECK(monkey.has_seen<LessonScreen>());
    CHECK(monkey.has_seen<DemoScreen>());
}

TEST_CASE("A monkey in a cabinet finds no way out and no file, as one at a desk does", "[monkey]") {
    const bool is_locked_in = GENERATE(true, false);
    Monkey monkey(11);
    if (is_locked_in) {
        monkey.lock_in();
    }
    std::string route;
    for (int event = 0; event < share_of_events(4000) && route.empty(); ++event) {
        monkey.act();
        route = monkey.escape_route();
    }
    INFO(route);
    CHECK(route.empty() == is_locked_in);
    CHECK((!is_locked_in || monkey.screens_seen() >= 6));
}

TEST_CASE("A monkey at the jukebox and the controls leaves no keys that clash", "[monkey]") {
    Monkey monkey(5);
    for (int event = 0; event < share_of_events(1500); ++event) {
        if (event % 50 == 0) {
            monkey.lead_to_cabinets_screens();
        }
        monkey.act();
        REQUIRE(usable(monkey.settings().controls).remarks.empty());
    }
    CHECK(monkey.has_seen<JukeboxScreen>());
}

}  // namespace teahouse::app
