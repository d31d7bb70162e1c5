#include "ai/coach/attack.h"

#include <algorithm>
#include <vector>

namespace teahouse::ai::coach {
namespace {

/// What the first move of `line` has made, and where the line leaves it.
struct Sequel {
    std::vector<Shape> shapes;
    StonesPosition end;
    bool is_broken = false;  ///< A stone of the shapes was captured on the way.
};

Sequel sequel_of(const StonesPosition& position, std::span<const Move> line) {
    const Player maker = position.to_move();
    Sequel sequel{.shapes = {}, .end = position};
    sequel.end.play(line.front());
    if (line.front() != rules::pass_move) {
        sequel.shapes = shapes_through(sequel.end, maker, position.rules().point_of(line.front()));
    }
    const auto stands = [&](const Shape& shape) {
        return std::ranges::all_of(shape.stones,
                                   [&](Point stone) { return sequel.end.at(stone) == maker; });
    };
    for (const Move move : line.subspan(1)) {
        sequel.end.play(move);
        sequel.is_broken = sequel.is_broken || !std::ranges::all_of(sequel.shapes, stands);
    }
    return sequel;
}

/// Whether the game is won by the threats of `blow`, the first move of `line`, or the line stops
/// before anything says otherwise.
bool is_borne_out(const StonesPosition& position, std::span<const Move> line, const Blow& blow) {
    const Sequel sequel = sequel_of(position, line);
    if (blow.wins() || sequel.is_broken || sequel.end.result() == rules::Result::Playing) {
        return !sequel.is_broken;
    }
    if (sequel.end.foul()) {
        return blow.forces_foul && line.size() == 2;
    }
    const std::vector<Point> row = sequel.end.winning_row();
    if (row.empty()) {
        return blow.threatens_last_pair && !blow.open_four;
    }
    return std::ranges::any_of(sequel.shapes, [&](const Shape& shape) {
        const auto is_in_row = [&](Point stone) { return std::ranges::count(row, stone) > 0; };
        return (shape.is_open || !blow.open_four) && std::ranges::all_of(shape.stones, is_in_row);
    });
}

}  // namespace

bool is_broken_at_once(const StonesPosition& position, std::span<const Move> line) {
    return line.size() > 1 && sequel_of(position, line.first(2)).is_broken;
}

Attack attack_in(StonesPosition position, std::span<const Move> line) {
    const Player attacker = position.to_move();
    Attack attack;
    for (; !line.empty(); line = line.subspan(1)) {
        const Move move = line.front();
        if (position.to_move() == attacker) {
            const Blow blow = blow_of(position, move);
            if (attack.moves_before_climax == 0) {
                attack.opening = blow;
            }
            attack.captures = attack.captures || blow.pairs_captured > 0;
            if (blow.is_decisive() && is_borne_out(position, line, blow)) {
                attack.climax = blow;
                break;
            }
            ++attack.moves_before_climax;
            attack.only_fours = attack.only_fours && blow.fours > 0;
            attack.only_threats = attack.only_threats && blow.threats() + blow.pairs_captured > 0;
        }
        position.play(move);
    }
    return attack;
}

}  // namespace teahouse::ai::coach
