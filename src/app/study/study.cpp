#include "src/app/study/study.h"

#include <algorithm>
#include <utility>

namespace teahouse::app {
namespace {

/// Each step that can be undone keeps a whole tree, so a large tree gets fewer steps.
constexpr std::size_t most_undoable_nodes = 500'000;
constexpr std::size_t most_undoable_steps = 1000;

bool swaps_seats(const rules::Tree& tree) {
    const auto is_swap = [&](NodeId id) { return tree.action(id) == rules::Action::swap(); };
    return std::ranges::count_if(tree.main_line(), is_swap) % 2 == 1;
}

/// The root, and the moves among `nodes`.
std::vector<NodeId> moves_among(const rules::Tree& tree, std::vector<NodeId> nodes) {
    std::erase_if(nodes, [&](NodeId id) { return !tree.action(id).is_move(); });
    nodes.insert(nodes.begin(), NodeId::Root);
    return nodes;
}

/// The plainest answer to an opening's question, for someone who only wants to play `move`.
std::optional<rules::Action> choice_before(Move move, const rules::Referee& referee) {
    switch (referee.position().is_over() ? rules::Ask::Move : referee.turn().ask) {
    case rules::Ask::Colour:
        return rules::Action::keep();
    case rules::Ask::Number:
        return rules::Action::announce(1);
    case rules::Ask::Offers:
        return rules::Action::offer(move);
    default:
        return std::nullopt;
    }
}

}  // namespace

std::vector<NodeId> next_moves(const rules::Tree& tree, NodeId id) {
    std::vector<NodeId> moves;
    std::vector<NodeId> waiting(tree.children(id).rbegin(), tree.children(id).rend());
    while (!waiting.empty()) {
        const NodeId next = waiting.back();
        waiting.pop_back();
        if (tree.action(next).is_move()) {
            moves.push_back(next);
        } else {
            waiting.insert(waiting.end(), tree.children(next).rbegin(), tree.children(next).rend());
        }
    }
    return moves;
}

NodeId previous_move(const rules::Tree& tree, NodeId id) {
    do {
        id = tree.parent(id);
    } while (id != NodeId::Root && !tree.action(id).is_move());
    return id;
}

Study::Study(Record record) : shown_(std::move(record)), now_{whole_tree(shown_)} {
    was_swapped_ = swaps_seats(tree());
    now_.node = moves_among(tree(), tree().main_line()).at(game().ply());
    take_line_through(node());
}

Record Study::whole() const {
    Record record = shown_;
    set_tree(record, tree());
    if (swaps_seats(tree()) != was_swapped_) {
        swap_players(record);
    }
    // What was tried after a resignation is no part of the game.
    for (int ply = 0; const NodeId id : tree().main_line()) {
        ply += tree().action(id).is_move() ? 1 : 0;
        if (tree().annotation(id).declared) {
            record.game.go_to(ply);
        }
    }
    return record;
}

Record Study::whole_at_place() const {
    Record record = whole();
    const auto here = game().moves();
    record.game.go_to(
        static_cast<int>(std::ranges::mismatch(here, record.game.all_moves()).in1 - here.begin()));
    return record;
}

void Study::go_to(NodeId id) {
    now_.node = id;
    std::ranges::count(line_, id) > 0 ? show_place() : take_line_through(id);
}

void Study::step(int moves) {
    go_to(line_[std::clamp(game().ply() + moves, 0, static_cast<int>(line_.size()) - 1)]);
}

void Study::return_to_main_line() {
    while (!is_on_main_line()) {
        now_.node = previous_move(tree(), node());
    }
    take_line_through(node());
}

std::optional<std::string> Study::refusal(Move move) const {
    return way_to(move).refusal;
}

void Study::play(std::span<const Move> moves) {
    bool has_added = false;
    for (const Move move : moves) {
        const std::vector<NodeId> known = next_moves(tree(), node());
        const auto same =
            std::ranges::find(known, move, [&](NodeId id) { return tree().action(id).move; });
        if (same != known.end()) {
            now_.node = *same;
            continue;
        }
        const Way way = way_to(move);
        if (way.refusal) {
            break;
        }
        if (!std::exchange(has_added, true)) {
            remember();
        }
        now_.node = way.from;
        for (const rules::Action action : way.actions) {
            const std::optional<NodeId> child = tree().child_with(node(), action);
            now_.node = child ? *child : now_.tree.add(node(), action);
        }
    }
    has_added ? changed() : go_to(node());
}

bool Study::is_on_main_line() const {
    return std::ranges::all_of(tree().path_to(node()), [this](NodeId id) {
        return tree().children(tree().parent(id)).front() == id;
    });
}

void Study::promote() {
    remember();
    now_.tree.promote(node());
    changed();
}

void Study::remove() {
    remember();
    // The choices that led to this move alone go with it.
    NodeId first = node();
    now_.node = previous_move(tree(), first);
    while (tree().parent(first) != node() && tree().children(tree().parent(first)).size() == 1) {
        first = tree().parent(first);
    }
    now_.tree.remove(first);
    changed();
}

void Study::annotate(rules::Annotation annotation) {
    if (annotation != this->annotation()) {
        remember();
        now_.tree.annotation(node()) = std::move(annotation);
        ++revision_;
    }
}

rules::Referee Study::referee_at(NodeId id) const {
    rules::Referee referee(game().start(), shown_.opening);
    for (const NodeId step : tree().path_to(id)) {
        referee.act(tree().action(step));
    }
    return referee;
}

/// It keeps as many of the game's own choices as leave the move legal.
Study::Way Study::way_to(Move move) const {
    NodeId from = node();
    while (!tree().children(from).empty() &&
           !tree().action(tree().children(from).front()).is_move()) {
        from = tree().children(from).front();
    }
    for (;; from = tree().parent(from)) {
        Way way{from};
        rules::Referee referee = referee_at(from);
        while (!way.refusal && (way.actions.empty() || !way.actions.back().is_move())) {
            way.actions.push_back(choice_before(move, referee).value_or(rules::Action::play(move)));
            way.refusal = referee.refusal(way.actions.back());
            if (!way.refusal) {
                referee.act(way.actions.back());
            }
        }
        if (!way.refusal || from == node()) {
            return way;
        }
    }
}

void Study::remember() {
    const std::size_t steps = std::clamp<std::size_t>(
        most_undoable_nodes / tree().all_nodes().size(), 1, most_undoable_steps);
    undoable_.push_back(now_);
    while (undoable_.size() > steps) {
        undoable_.pop_front();
    }
    redoable_.clear();
}

void Study::travel(std::deque<State>& from, std::deque<State>& to) {
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    changed();
}

void Study::changed() {
    ++revision_;
    take_line_through(node());
}

void Study::take_line_through(NodeId id) {
    while (!tree().children(id).empty()) {
        id = tree().children(id).front();
    }
    line_ = moves_among(tree(), tree().path_to(id));
    shown_.game = Game(Position(game().start()));
    for (const NodeId step : std::span(line_).subspan(1)) {
        shown_.game.play(tree().action(step).move);
    }
    show_place();
}

void Study::show_place() {
    shown_.tree = {};
    shown_.game.go_to(static_cast<int>(std::ranges::find(line_, node()) - line_.begin()));
}

}  // namespace teahouse::app
