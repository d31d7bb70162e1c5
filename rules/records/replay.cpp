#include "rules/records/replay.h"

#include "rules/notation.h"
#include "rules/records/encoding.h"

namespace teahouse::rules {

void Replay::play(Line move, const Parser& parse) {
    if (left_out_) {
        return;
    }
    Game& game = opened_.record.game;
    const std::string text = excerpt(move.text);
    if (game.position().is_over() && after_the_end_ == AfterTheEnd::LeaveOut) {
        opened_.notes.push_back(fmt::format(
            "Move {} ({}) comes after the end of the game, so the record stops before it.",
            game.ply() + 1, text));
        left_out_ = true;
        return;
    }
    try {
        const Move parsed = parse(game.position(), text);
        if (const std::optional<Refusal> why = game.position().refusal(parsed)) {
            throw InputError(fmt::format("{} is illegal: {}", text, explain(*why)));
        }
        game.play(parsed);
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("line {}, move {}: {}", move.number, game.ply() + 1, error.what()));
    }
}

Move move_on_board(const StonesRules& rules, Point point, std::string_view text) {
    if (!rules.contains(point)) {
        throw InputError(fmt::format("{0} is off the {1}x{1} board", text, rules.size));
    }
    return rules.move_at(point);
}

}  // namespace teahouse::rules
