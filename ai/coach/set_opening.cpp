#include "ai/coach/set_opening.h"

#include <algorithm>
#include <vector>

namespace teahouse::ai::coach {
namespace {

int plies_under_opening_rule(const rules::Record& record, const rules::Tree& tree) {
    rules::Referee referee(record.game.start(), record.opening);
    for (const rules::NodeId id : tree.main_line()) {
        if (!referee.is_in_opening()) {
            break;
        }
        referee.act(tree.action(id));
    }
    return referee.game().ply();
}

/// A tournament's manager puts down the set stones itself, so they are written with no time, or
/// with the few milliseconds that it took. A record with no times at all marks nothing.
int plies_before_first_thought(const rules::Tree& tree) {
    constexpr rules::Milliseconds shortest_thought{10};
    int plies = 0;
    for (const rules::NodeId id : tree.main_line()) {
        if (tree.annotation(id).spent >= shortest_thought) {
            return plies > 1 ? plies : 0;
        }
        plies += tree.action(id).is_move() ? 1 : 0;
    }
    return 0;
}

/// RenjuNet names the rule and the opening in tags, and does not replay the choices. Its rules
/// all constrain the first three stones, and where there are other fifth moves, five.
int plies_by_tags(const rules::Tags& tags) {
    constexpr int with_alternatives = 5;
    constexpr int named_opening = 3;
    if (tags.contains("alternatives")) {
        return with_alternatives;
    }
    return tags.contains("swaps") ? named_opening : 0;
}

}  // namespace

int set_plies_of(const rules::Record& record) {
    const rules::Tree tree = whole_tree(record);
    return std::min(record.game.ply(),
                    std::max({plies_under_opening_rule(record, tree),
                              plies_before_first_thought(tree), plies_by_tags(record.tags)}));
}

}  // namespace teahouse::ai::coach
