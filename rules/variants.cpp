#include "rules/variants.h"

#include <algorithm>
#include <array>
#include <string>

#include "rules/text.h"

namespace teahouse::rules {
namespace {

constexpr PerGame<GameInfo> game_table{{{
    {GameKind::Quintette, Family::Stones, "quintette", "Quintette", Notation::FromCentre, true},
    {GameKind::Gomoku, Family::Stones, "gomoku", "GoMoku Narabe", Notation::Squares},
    {GameKind::Dots, Family::Dots, "dots", "Dots and Boxes", Notation::Edges},
}}};

constexpr std::array free_only{Opening::Free};
constexpr std::array free_or_swap2{Opening::Free, Opening::Swap2};

constexpr StonesRules keryo_rules() {
    StonesRules rules = quintette_rules();
    rules.takes_trios = true;
    return rules;
}

constexpr std::array<Variant, 7> variant_table{{
    {"pente", "Pente", GameKind::Quintette, quintette_rules(), free_only},
    {"keryo", "Keryo-Pente", GameKind::Quintette, keryo_rules(), free_only},
    {"freestyle", "Freestyle", GameKind::Gomoku, StonesRules{}, free_or_swap2, 0},
    {"standard", "Standard", GameKind::Gomoku, StonesRules{.size = club_size, .exact_row = true},
     free_or_swap2, 1},
    {"renju", "Renju", GameKind::Gomoku, StonesRules{.size = club_size, .fouls = true},
     all_openings, 4},
    {"caro", "Caro", GameKind::Gomoku,
     StonesRules{.size = club_size, .exact_row = true, .needs_open_end = true}, free_or_swap2, 9},
    {"dots", "Dots and Boxes", GameKind::Dots, DotsGrid{}, free_only},
}};

template <typename Test>
const Variant* find_variant(const Test& test) {
    const auto found = std::ranges::find_if(all_variants(), test);
    return found == all_variants().end() ? nullptr : &*found;
}

}  // namespace

const GameInfo& info_of(GameKind game) {
    return game_table[game];
}

Position Variant::start() const {
    return std::visit(
        base::Overloaded{[](const StonesRules& rules) { return Position(StonesPosition(rules)); },
                         [](DotsGrid grid) { return Position(DotsPosition(grid)); }},
        options);
}

std::span<const Variant> all_variants() {
    return variant_table;
}

const Variant& usual_variant(GameKind game) {
    return *std::ranges::find(variant_table, game, &Variant::game);
}

const Variant* variant_named(std::string_view name) {
    return find_variant(
        [lower = lower_case(name)](const Variant& row) { return row.name == lower; });
}

const Variant* variant_with_gomocup_code(int code) {
    return find_variant([code](const Variant& row) { return row.gomocup_code == code; });
}

const Variant& variant_of(const Position& position) {
    const auto* const board = position.as<StonesPosition>();
    const Variant* const found = find_variant([board](const Variant& row) {
        return board != nullptr && std::holds_alternative<StonesRules>(row.options) &&
               under_variant(board->rules(), row) == board->rules();
    });
    return found != nullptr ? *found : usual_variant(position.kind());
}

StonesRules under_variant(const StonesRules& board, const Variant& variant) {
    StonesRules rules = std::get<StonesRules>(variant.options);
    rules.game = board.game;
    rules.size = board.size;
    rules.row = board.row;
    rules.tournament = board.tournament;
    rules.reverse = board.reverse;
    return rules;
}

}  // namespace teahouse::rules
