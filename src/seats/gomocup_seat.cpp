#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "src/base/encoding.h"
#include "src/base/scanning.h"
#include "src/base/text.h"
#include "src/seats/conversation.h"
#include "src/seats/gomocup_words.h"

namespace teahouse::seats {
namespace {

using namespace std::chrono_literals;
using platform::ProcessError;
using rules::Action;
using rules::Referee;

/// Some engines drop a command that comes straight after their move.
constexpr ai::Milliseconds pause_after_move = 15ms;
/// Some engines meet a command that they do not know with silence.
constexpr ai::Milliseconds time_to_restart = 3s;
/// Of a turn's time this is kept back, for the pipe and the caller.
constexpr ai::Milliseconds time_for_delivery = 50ms;
constexpr ai::Milliseconds unlimited{INT32_MAX};

std::string first_word(std::string_view line) {
    return base::lower_case(base::take_word(line, " \t,:"));
}

bool is_refusal(std::string_view line) {
    return first_word(line) == "error" || first_word(line) == "unknown";
}

/// Anything else is chatter, such as MESSAGE, DEBUG or a banner.
bool is_answer(std::string_view line) {
    const std::string word = first_word(line);
    const bool is_numbers = line.find_first_not_of("0123456789-, \t") == std::string::npos &&
                            line.find_first_of(base::decimal_digits) != std::string::npos;
    const bool starts_with_point =
        base::parse_int(word) && line.substr(word.size()).starts_with(',');
    return is_numbers || starts_with_point || is_refusal(line) || word == "ok" ||
           word == "suggest" || base::lower_case(line) == "swap";
}

[[noreturn]] void fail_with_answer(std::string_view line, std::string_view instead) {
    throw ProcessError(fmt::format("it answered '{}' {}", base::excerpt(line), instead));
}

/// In playing order, which Renju needs. A set-up board's stones alternate as far as they can.
std::vector<rules::Move> stones_in_order(const rules::Game& game) {
    const rules::StonesPosition& start = game.start().stones();
    rules::PerPlayer<std::vector<rules::Move>> set_up;
    for (int index = 0; index < start.move_count(); ++index) {
        if (const std::optional<rules::Player> owner = start.layout().stones[index]) {
            set_up[*owner].push_back({index});
        }
    }
    std::vector<rules::Move> stones;
    for (std::size_t round = 0; std::ssize(stones) < start.stone_count(); ++round) {
        for (const rules::Player player : rules::both_players) {
            if (round < set_up[player].size()) {
                stones.push_back(set_up[player][round]);
            }
        }
    }
    stones.insert(stones.end(), game.moves().begin(), game.moves().end());
    std::erase(stones, rules::pass_move);
    return stones;
}

/// The manager's side of the protocol.
class GomocupConversation final : public Conversation {
public:
    using Conversation::Conversation;

    void prepare(const Referee& referee, std::uint64_t seed, const Caller& caller) override {
        seed_ = seed;
        promised_.reset();
        clear_board(referee.position(), caller);
    }

    Action choose(const Referee& referee, const rules::Clock& clock,
                  const Caller& caller) override {
        if (referee.position().is_over()) {
            throw base::InputError("the game is over");
        }
        if (!is_promised(referee) && is_swap2_question(referee) && knows_swap2_) {
            ask_swap2(referee, clock, caller);
        }
        if (is_promised(referee)) {
            return promised_->actions()[referee.actions().size()];
        }
        return referee.is_in_opening() ? stand_in(referee, clock, caller)
                                       : Action::play(ask_move(referee.game(), clock, caller));
    }

private:
    enum class Stage : std::uint8_t { Empty, Swap2, Playing };

    std::optional<std::string_view> farewell() const override { return "END"; }

    /// Leaves the engine running, with an empty board for the game of `position`.
    void clear_board(const rules::Position& position, const Caller& caller) {
        require_gomocup_game(position);
        const bool fits = is_running() && rules_ == position.stones().rules();
        if (fits && stage_ == Stage::Empty) {
            return;
        }
        if (!fits || !restart(caller)) {
            start(position.stones().rules(), caller);
        }
        say(fmt::format("INFO rule {}", *gomocup_rule_of(position)));
        stage_ = Stage::Empty;
        known_.reset();
        turn_told_.reset();
    }

    void start(const rules::StonesRules& rules, const Caller& caller) {
        hang_up();
        launch();
        rules_ = rules;
        const std::string command = fmt::format("START {}", rules.size);
        say(command);
        const std::string line = hear(deadline_in(options().patience), caller);
        if (first_word(line) != "ok") {
            fail_with_answer(line, "to " + command);
        }
    }

    /// The command is optional: an engine without it is started anew.
    bool restart(const Caller& caller) {
        try {
            if (knows_restart_) {
                pause();
                say("RESTART");
                const Deadline deadline =
                    deadline_in(std::min(time_to_restart, options().patience));
                knows_restart_ = first_word(hear(deadline, caller)) == "ok";
            }
        } catch (const ProcessError&) {
            if (caller.has_left()) {
                throw;
            }
            knows_restart_ = false;
        }
        return knows_restart_;
    }

    /// Returns when the engine will count as hung.
    Deadline tell_time(const rules::Clock& clock) {
        std::optional<ai::Milliseconds> of_clock = clock.remaining();
        if (of_clock) {
            *of_clock -= std::min(*of_clock / 2, time_for_delivery);
        }
        const ai::Milliseconds turn = std::min(time_offered(of_clock), unlimited);
        pause();
        if (turn != turn_told_) {
            say(fmt::format("INFO timeout_turn {}", turn.count()));
        }
        if (!turn_told_) {
            say(fmt::format("INFO timeout_match {}",
                            clock.control.game.value_or(unlimited).count()));
        }
        say(fmt::format("INFO time_left {}", clock.left.value_or(unlimited).count()));
        turn_told_ = turn;
        return deadline_in(clock.remaining().value_or(turn) + options().patience);
    }

    rules::Move ask_move(const rules::Game& game, const rules::Clock& clock, const Caller& caller) {
        const bool follows_on = is_running() && game.ply() > 0 &&
                                game.last_move() != rules::pass_move &&
                                known_ == game.position_at(game.ply() - 1);
        if (!follows_on) {
            leave_play(game.position(), caller);
        }
        const Deadline deadline = tell_time(clock);
        if (follows_on) {
            say("TURN " + point_text(rules_, *game.last_move()));
        } else if (game.position().stones().stone_count() == 0) {
            say("BEGIN");
        } else {
            dictate(game);
        }
        stage_ = Stage::Playing;
        const rules::Move move = hear_move(deadline, caller);
        if (move == rules::pass_move && !game.position().is_legal(move)) {
            throw ProcessError("it answered -1,-1, which is no move in this game");
        }
        known_ = game.position().after(move);
        return move;
    }

    /// BOARD and SWAP2BOARD may follow SWAP2BOARD, but not a game in play.
    void leave_play(const rules::Position& position, const Caller& caller) {
        if (!is_running() || stage_ != Stage::Swap2 || rules_ != position.stones().rules()) {
            clear_board(position, caller);
        }
    }

    void dictate(const rules::Game& game) {
        const rules::StonesPosition& now = game.position().stones();
        say("BOARD");
        for (const rules::Move stone : stones_in_order(game)) {
            const bool is_own = now.layout().stones[stone.index] == now.to_move();
            say(fmt::format("{},{}", point_text(rules_, stone), is_own ? 1 : 2));
        }
        say("DONE");
    }

    rules::Move hear_move(Deadline deadline, const Caller& caller) {
        const auto point_in = [this](std::string_view line, std::string_view text) {
            const std::optional<std::vector<rules::Move>> points = parse_points(rules_, text);
            if (!points || points->size() != 1) {
                fail_with_answer(line, "instead of a point on the board");
            }
            return points->front();
        };
        std::string line = hear(deadline, caller);
        if (std::string_view rest = line; base::take_prefix(rest, "suggest")) {
            say("PLAY " + point_text(rules_, point_in(line, rest)));
            line = hear(deadline, caller);
        }
        return point_in(line, line);
    }

    /// One answer holds the whole turn, which is then handed out an action at a time.
    void ask_swap2(const Referee& question, const rules::Clock& clock, const Caller& caller) {
        leave_play(question.position(), caller);
        const Deadline deadline = tell_time(clock);
        say("SWAP2BOARD");
        for (const rules::Move stone : question.game().moves()) {
            say(point_text(rules_, stone));
        }
        say("DONE");
        stage_ = Stage::Swap2;
        const std::string line = hear(deadline, caller);
        if (is_refusal(line)) {
            // It may go on to refuse each of the other lines.
            knows_swap2_ = false;
            start_afresh(question.position(), caller);
            return;
        }
        const std::optional<std::vector<Action>> actions = parse_swap2_answer(question, line);
        if (!actions) {
            fail_with_answer(line, "to SWAP2BOARD");
        }
        Referee after = question;
        for (const Action action : *actions) {
            after.act(action);
        }
        promised_ = after;
        promised_from_ = question.actions().size();
    }

    void start_afresh(const rules::Position& position, const Caller& caller) {
        hang_up();
        clear_board(position, caller);
    }

    bool is_promised(const Referee& referee) const {
        const std::span<const Action> done = referee.actions();
        return promised_ && referee.opening() == promised_->opening() &&
               done.size() >= promised_from_ && done.size() < promised_->actions().size() &&
               std::ranges::equal(done, promised_->actions().first(done.size()));
    }

    Action stand_in(const Referee& referee, const rules::Clock& clock, const Caller& caller) const {
        ai::Limits limits{.time = time_offered(std::nullopt), .seed = seed_, .stop = caller.hurry};
        ai::Engine engine;
        return decide(engine, {referee, ai::FullStrength{}, clock, std::move(limits)}).action;
    }

    std::string hear(Deadline deadline, const Caller& caller) {
        while (true) {
            if (caller.hurry.stop_requested() && turn_told_ > 0ms && !caller.has_left()) {
                say("INFO timeout_turn 0");
                turn_told_ = 0ms;
            }
            std::string line(base::trim(listen(deadline, caller).value_or("")));
            if (is_answer(line)) {
                quiet_until_ = deadline_in(pause_after_move);
                return line;
            }
            if (std::string_view rest = line; base::take_prefix(rest, "message")) {
                caller.overhear(base::trim(rest));
            }
        }
    }

    void pause() const { std::this_thread::sleep_until(quiet_until_); }

    std::uint64_t seed_ = 0;
    bool knows_restart_ = true;
    bool knows_swap2_ = true;

    rules::StonesRules rules_;
    Stage stage_ = Stage::Empty;
    /// What the engine has on its board, after its own move.
    std::optional<rules::Position> known_;
    std::optional<ai::Milliseconds> turn_told_;
    Deadline quiet_until_;

    /// The game after the engine's last answer to SWAP2BOARD, and where that answer begins.
    std::optional<Referee> promised_;
    std::size_t promised_from_ = 0;
};

}  // namespace

bool is_gomocup_game(const rules::Position& position) {
    return gomocup_rule_of(position).has_value();
}

void require_gomocup_game(const rules::Position& position) {
    if (!is_gomocup_game(position)) {
        throw base::InputError(
            "a Gomocup engine plays only plain five in a row: freestyle, standard, Renju or Caro");
    }
}

std::unique_ptr<Seat> make_gomocup_seat(const ProgramOptions& options) {
    return make_program_seat(std::make_unique<GomocupConversation>(options));
}

}  // namespace teahouse::seats
