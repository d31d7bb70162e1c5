#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "ai/coach/attack.h"
#include "ai/coach/family_coach.h"
#include "ai/coach/words.h"

namespace teahouse::ai::coach {
namespace {

constexpr GradeScale winning_moves_scale{3, {{4, 6, 9}}};

std::string title_of_blow(const Blow& blow, const ShapeNames& names) {
    if (blow.threatens_last_pair || blow.wins_by_pairs) {
        return "The " + names.last_capture;
    }
    if (blow.fours == 0) {
        return fmt::format("Two {}s", names.open_three);
    }
    return blow.open_threes > 0 ? "A double threat" : fmt::format("Two {}s", names.four);
}

std::string stones_title(const StonesPosition& position, std::span<const Move> line) {
    const ShapeNames names = shape_names(position.rules());
    const Attack attack = attack_in(position, line);
    if (attack.opening.threats() + attack.opening.pairs_captured == 0) {
        return "A quiet start";
    }
    if (attack.captures) {
        return "A capture helps";
    }
    if (attack.climax && attack.moves_before_climax == 0) {
        return title_of_blow(*attack.climax, names);
    }
    if (attack.moves_before_climax == 1) {
        return "Prepare the blow";
    }
    return attack.only_fours ? fmt::format("A run of {}s", names.four) : "Keep threatening";
}

/// Nothing unless fouls matter to the win.
std::optional<std::string> foul_title(const StonesPosition& position, std::span<const Move> line) {
    if (position.to_move() == Player::One) {
        return !position.forbidden_moves().empty() ? std::optional("Step round the foul")
                                                   : std::nullopt;
    }
    const std::optional<Blow> climax = attack_in(position, line).climax;
    return climax && climax->forces_foul ? std::optional("Force a foul") : std::nullopt;
}

class StonesPuzzles final : public FamilyPuzzles {
public:
    /// A game that opens on the centre has one board only.
    Position empty_board(const rules::Variant& variant, Point size) const override {
        StonesRules rules = std::get<StonesRules>(variant.options);
        if (!info_of(variant.game).opens_on_centre) {
            rules.size = rules::gomoku_rules(size.x).size;
        }
        return StonesPosition(rules);
    }

    Point size_of(const Position& position) const override {
        const int size = position.stones().rules().size;
        return {size, size};
    }

    std::vector<Mark> marks_of(const Position& position) const override {
        const StonesPosition& stones = position.stones();
        std::vector<Mark> marks;
        for (int index = 0; index < stones.move_count(); ++index) {
            const Point point = stones.rules().point_of({index});
            if (const std::optional<Player> owner = stones.at(point)) {
                marks.push_back({point.x, point.y, owner == stones.to_move() ? 1 : 2});
            }
        }
        return marks;
    }

    /// A few stones near the centre.
    Game random_opening(const rules::Variant& variant, base::Random& random) const override {
        Game game(empty_board(variant, {rules::club_size, rules::club_size}));
        const StonesRules rules = game.start().stones().rules();
        for (const int stones = random.between(4, 7); game.ply() < stones;) {
            const Move move =
                rules.move_at(rules.centre() + Point{random.between(-3, 3), random.between(-3, 3)});
            if (game.position().is_legal(move)) {
                game.play(move);
            }
        }
        return game;
    }

    /// Whether the side to move would lose by passing, yet has no single threat that it must block.
    /// Then a slow move can be refuted on the board, and the first move is a real choice. A Renju
    /// puzzle also needs a foul on the board, or it would be one of freestyle.
    bool is_promising(Analyst& analyst, const Position& position) const override {
        const StonesPosition& stones = position.stones();
        rules::StonesLayout passed = stones.layout();
        passed.to_move = opponent(passed.to_move);
        const StonesPosition theirs(stones.rules(), passed);
        const bool has_fouls =
            !stones.forbidden_moves().empty() || !theirs.forbidden_moves().empty();
        return has_fouls == stones.rules().fouls &&
               winning_points(stones, passed.to_move).empty() &&
               analyst.outcome_of(theirs, 0.02) == Outcome::Win;
    }

    std::optional<Theme> theme_of(const Position& position,
                                  std::span<const Move> line) const override {
        const StonesPosition& stones = position.stones();
        const std::optional<Grade> grade =
            winning_moves_scale.grade_of(static_cast<int>(line.size() + 1) / 2);
        if (!grade) {
            return std::nullopt;
        }
        return Theme{*grade, foul_title(stones, line).value_or(stones_title(stones, line))};
    }
};

}  // namespace

const FamilyPuzzles& stones_puzzles() {
    static const StonesPuzzles puzzles;
    return puzzles;
}

}  // namespace teahouse::ai::coach
