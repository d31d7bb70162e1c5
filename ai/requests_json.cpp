#include "ai/requests_json.h"

#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "rules/records/records.h"
#include "rules/variants.h"
#include "src/base/encoding.h"
#include "src/base/text.h"

namespace teahouse::ai::wire {
namespace {

using base::InputError;
using Json = nlohmann::json;

/// A struct's fields are listed once, for writing and for reading. A list that leaves one out does
/// not compile.
#define TEAHOUSE_FIELDS(Struct, ...)                                              \
    auto fields_of(std::type_identity_t<Struct>& value) {                         \
        auto& [__VA_ARGS__] = value;                                              \
        return std::pair(base::split(#__VA_ARGS__, ", "), std::tie(__VA_ARGS__)); \
    }

TEAHOUSE_FIELDS(rules::Action, kind, move, count)
TEAHOUSE_FIELDS(rules::TimeControl, game, increment, move)
TEAHOUSE_FIELDS(rules::Clock, control, left, this_turn)
TEAHOUSE_FIELDS(DotsStrength, max_move_depth, max_rg_depth, max_time)
TEAHOUSE_FIELDS(Report, move, outcome, margin, opinion, depth, nodes, time, line)
TEAHOUSE_FIELDS(coach::Standing, lead, proven, final_lead)
TEAHOUSE_FIELDS(coach::Mistake, ply, player, played, better, was, became, reason, proof,
                better_line, better_is_proven, boxes_lost, better_is_tested, was_hopeless)
TEAHOUSE_FIELDS(coach::Review, standings, mistakes, slips, complete, turning_point, lines,
                set_plies)
TEAHOUSE_FIELDS(coach::Judgement, kind, reason, refutation)
TEAHOUSE_FIELDS(coach::Chance, ply, goal, answers, difficulty)
TEAHOUSE_FIELDS(Decision, action, report)
TEAHOUSE_FIELDS(RankedMove, move, outcome, opinion, margin, moves_to_win, depth, line)
TEAHOUSE_FIELDS(EdgeValue, edge, margin)
TEAHOUSE_FIELDS(Region, edges, nimstring)
TEAHOUSE_FIELDS(Analysis, lines, nodes, time, values, regions, control)
TEAHOUSE_FIELDS(Progress, report, done, analysis, remark)
TEAHOUSE_FIELDS(Failure, message, is_bad_input)
TEAHOUSE_FIELDS(TurnRequest, referee, strength, clock, limits)
TEAHOUSE_FIELDS(BestRequest, game, strength, limits)
TEAHOUSE_FIELDS(ReviewRequest, game, limits, set_plies)
TEAHOUSE_FIELDS(JudgeRequest, game, move, limits)
TEAHOUSE_FIELDS(DefenceRequest, game, limits)
TEAHOUSE_FIELDS(AnalysisRequest, game, lines, limits)
TEAHOUSE_FIELDS(ChancesRequest, game, player, limits)

auto fields_of(Limits& limits) {
    return std::pair(base::split("time nodes threads seed hash_bytes depth"),
                     std::tie(limits.time, limits.nodes, limits.threads, limits.seed,
                              limits.hash_bytes, limits.depth));
}

/// A game in a form that can be filled in field by field.
struct Line {
    std::string rules;
    /// Of a board that was set up: each player's stones and captures, or edges and boxes, and who
    /// is to move.
    std::vector<std::vector<rules::Move>> stones{};
    std::vector<int> captures{};
    std::vector<std::vector<rules::Move>> boxes{};
    rules::Player to_move = rules::Player::One;
    rules::Opening opening = rules::Opening::Free;
    std::vector<rules::Action> actions{};
};
TEAHOUSE_FIELDS(Line, rules, stones, captures, boxes, to_move, opening, actions)

#undef TEAHOUSE_FIELDS

/// The numbers of the places that `player` owns.
template <typename Owners>
std::vector<rules::Move> places_of(rules::Player player, const Owners& owners) {
    std::vector<rules::Move> places;
    for (int index = 0; index < std::ssize(owners); ++index) {
        if (owners[index] == player) {
            places.push_back({index});
        }
    }
    return places;
}

template <typename Owners>
void give_places(const std::vector<std::vector<rules::Move>>& places, Owners& owners) {
    for (const rules::Player player : rules::both_players) {
        for (const rules::Move place : places.at(number_of(player) - 1)) {
            owners.at(place.index) = player;
        }
    }
}

Line line_of(const rules::Referee& referee) {
    const rules::Position& start = referee.game().start();
    Line line{.rules = rules::describe_rules(start),
              .opening = referee.opening(),
              .actions = {referee.actions().begin(), referee.actions().end()}};
    if (start == start.emptied()) {
        return line;
    }
    line.to_move = start.to_move();
    for (const rules::Player player : rules::both_players) {
        start.visit(
            [&](const rules::StonesPosition& board) {
                line.stones.push_back(places_of(player, board.layout().stones));
                line.captures.push_back(board.score()[player]);
            },
            [&](const rules::DotsPosition& board) {
                line.stones.push_back(places_of(player, board.arrangement().edges));
                line.boxes.push_back(places_of(player, board.arrangement().boxes));
            });
    }
    return line;
}

rules::Position start_of(const Line& line) {
    const std::optional<rules::Position> empty = rules::parse_rules(line.rules);
    if (!empty) {
        throw InputError(fmt::format("'{}' is not a game", base::excerpt(line.rules)));
    }
    if (line.stones.empty()) {
        return *empty;
    }
    return empty->visit(
        [&](const rules::StonesPosition& board) -> rules::Position {
            rules::StonesLayout layout{.pairs = {{line.captures.at(0), line.captures.at(1)}},
                                       .to_move = line.to_move};
            give_places(line.stones, layout.stones);
            return rules::StonesPosition(board.rules(), layout);
        },
        [&](const rules::DotsPosition& board) -> rules::Position {
            rules::DotsArrangement layout = board.arrangement();
            layout.to_move = line.to_move;
            give_places(line.stones, layout.edges);
            give_places(line.boxes, layout.boxes);
            return rules::DotsPosition(board.grid(), layout);
        });
}

/// How many values each enumeration has, since they index tables.
template <typename Enum>
constexpr int count_of = 0;
template <>
constexpr int count_of<rules::Player> = rules::both_players.size();
template <>
constexpr int count_of<rules::Opening> = rules::all_openings.size();
template <>
constexpr int count_of<rules::Action::Kind> = static_cast<int>(rules::Action::Kind::Offer) + 1;
template <>
constexpr int count_of<Regular> = regular_count;
template <>
constexpr int count_of<Outcome> = static_cast<int>(Outcome::Draw) + 1;
template <>
constexpr int count_of<coach::Goal> = static_cast<int>(coach::Goal::Defend) + 1;
template <>
constexpr int count_of<coach::Judgement::Kind> =
    static_cast<int>(coach::Judgement::Kind::Unproven) + 1;

/// A value to read into.
template <typename Value>
Value blank() {
    const auto any_game = [] { return rules::Game(rules::all_variants().front().start()); };
    if constexpr (requires(Value value) { value.referee; }) {
        return {rules::Referee(any_game())};
    } else if constexpr (requires(Value value) { value.game.ply(); }) {
        return {any_game()};
    } else {
        return {};
    }
}

template <typename Value>
concept Listed = requires(Value value) { fields_of(value); };

/// A `put` and a `get` for each kind of value. They are members so that each sees all the others.
struct Codec {
    template <typename Value>
        requires std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>
    static Json put(const Value& value) {
        return value;
    }
    template <typename Value>
        requires std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>
    static void get(const Json& json, Value& value) {
        json.get_to(value);
    }

    template <typename Enum>
        requires(count_of<Enum> > 0)
    static Json put(Enum value) {
        return static_cast<int>(value);
    }
    template <typename Enum>
        requires(count_of<Enum> > 0)
    static void get(const Json& json, Enum& value) {
        const int number = json.get<int>();
        if (number < 0 || number >= count_of<Enum>) {
            throw InputError(fmt::format("{} stands for nothing", number));
        }
        value = static_cast<Enum>(number);
    }

    static Json put(FullStrength /*full*/) { return nullptr; }
    static void get(const Json& /*json*/, FullStrength& /*full*/) {}

    static Json put(Level level) { return info_of(level).name; }
    static void get(const Json& json, Level& level) {
        level = level_named(json.get<std::string>()).value();
    }

    static Json put(rules::Move move) { return move.index; }
    static void get(const Json& json, rules::Move& move) { json.get_to(move.index); }

    static Json put(Milliseconds time) { return time.count(); }
    static void get(const Json& json, Milliseconds& time) {
        time = Milliseconds(json.get<Milliseconds::rep>());
    }

    static Json put(const rules::Referee& referee) { return put(line_of(referee)); }
    static void get(const Json& json, rules::Referee& referee) {
        const auto line = read<Line>(json);
        referee = rules::Referee(start_of(line), line.opening);
        for (const rules::Action action : line.actions) {
            referee.act(action);
        }
    }

    static Json put(const rules::Game& game) { return put(rules::Referee(game)); }
    static void get(const Json& json, rules::Game& game) {
        rules::Referee referee(game);
        get(json, referee);
        game = referee.game();
    }

    template <typename Value>
    static Json put(const std::optional<Value>& value) {
        return value ? put(*value) : Json(nullptr);
    }
    template <typename Value>
    static void get(const Json& json, std::optional<Value>& value) {
        value = json.is_null() ? std::nullopt : std::optional(read<Value>(json));
    }

    template <typename Value>
    static Json put(const std::vector<Value>& values) {
        Json list = Json::array();
        for (const Value& value : values) {
            list.push_back(put(value));
        }
        return list;
    }
    template <typename Value>
    static void get(const Json& json, std::vector<Value>& values) {
        for (const Json& item : json.get_ref<const Json::array_t&>()) {
            values.push_back(read<Value>(item));
        }
    }

    template <typename... Kinds>
    static Json put(const std::variant<Kinds...>& value) {
        return {{"kind", value.index()},
                {"value", std::visit([](const auto& held) { return put(held); }, value)}};
    }
    template <typename... Kinds>
    static void get(const Json& json, std::variant<Kinds...>& value) {
        const auto kind = json.at("kind").get<std::size_t>();
        if (kind >= sizeof...(Kinds)) {
            throw InputError(fmt::format("there is no kind {}", kind));
        }
        using Variant = std::variant<Kinds...>;
        const std::array<Variant (*)(const Json&), sizeof...(Kinds)> readers{
            read_as<Variant, Kinds>...};
        value = readers[kind](json.at("value"));
    }
    template <typename Variant, typename Kind>
    static Variant read_as(const Json& json) {
        return read<Kind>(json);
    }

    template <Listed Struct>
    static Json put(Struct value) {
        Json object;
        for_each_field(value,
                       [&](const std::string& name, auto& field) { object[name] = put(field); });
        return object;
    }
    template <Listed Struct>
    static void get(const Json& json, Struct& value) {
        for_each_field(value,
                       [&](const std::string& name, auto& field) { get(json.at(name), field); });
    }

    template <typename Value>
    static Value read(const Json& json) {
        auto value = blank<Value>();
        get(json, value);
        return value;
    }

    template <typename Struct, typename Visit>
    static void for_each_field(Struct& value, Visit visit) {
        const auto listed = fields_of(value);
        auto name = listed.first.begin();
        std::apply([&](auto&... field) { (visit(std::string(*name++), field), ...); },
                   listed.second);
    }
};

template <typename Message>
std::string write(const Message& message) {
    return Codec::put(message).dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename Message>
Message read(std::string_view text, Message message) {
    try {
        Codec::get(Json::parse(text), message);
    } catch (const std::exception& error) {
        throw InputError(fmt::format("a damaged message: {}", base::printable(error.what())));
    }
    return message;
}

}  // namespace
}  // namespace teahouse::ai::wire

namespace teahouse::ai {

std::string write_request(const Request& request) {
    return wire::write(request);
}

Request read_request(std::string_view json) {
    auto request = wire::read<Request>(json, wire::blank<BestRequest>());
    if (const int threads = limits_of(request).threads; threads < 1 || threads > most_threads) {
        throw base::InputError(fmt::format("a search cannot have {} threads", threads));
    }
    return request;
}

std::string write_reply(const Reply& reply) {
    return wire::write(reply);
}

Reply read_reply(std::string_view json) {
    return wire::read<Reply>(json, Progress{});
}

}  // namespace teahouse::ai
