#include "ai/coach/attack.h"

namespace teahouse::ai::coach {

Attack attack_in(StonesPosition position, std::span<const Move> line) {
    const Player attacker = position.to_move();
    Attack attack;
    for (const Move move : line) {
        if (position.to_move() == attacker) {
            const Blow blow = blow_of(position, move);
            if (attack.moves_before_climax == 0) {
                attack.opening = blow;
            }
            attack.captures = attack.captures || blow.pairs_captured > 0;
            if (blow.is_decisive()) {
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
