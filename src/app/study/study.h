#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/app/core/vocabulary.h"

namespace teahouse::app {

using rules::NodeId;

/// The moves that follow `id`, the main one first. An opening's choices are looked through.
std::vector<NodeId> next_moves(const rules::Tree& tree, NodeId id);
/// The move before `id`, or the root.
NodeId previous_move(const rules::Tree& tree, NodeId id);

/// A record that is being worked on, and a place in its tree: the root, or a move.
class Study {
public:
    /// More steps than any line has.
    static constexpr int whole_line = 10'000;

    /// It stands where the record's board does.
    explicit Study(Record record);

    const rules::Tree& tree() const { return now_.tree; }
    NodeId node() const { return now_.node; }
    const rules::Annotation& annotation() const { return tree().annotation(node()); }
    /// The root, and the moves that stepping goes through.
    const std::vector<NodeId>& line() const { return line_; }
    /// The record's facts, with that line as its game and the present place on the board.
    const Record& shown() const { return shown_; }
    const Game& game() const { return shown_.game; }
    /// Everything, with the end of the game on the board.
    Record whole() const;
    /// The same, with the board as far along the main line as the present place.
    Record whole_at_place() const;
    /// Counts the changes to the tree.
    int revision() const { return revision_; }

    void go_to(NodeId id);
    /// Along the line. It stops at either end.
    void step(int moves);
    /// To the move of the main line that the present variation follows.
    void return_to_main_line();

    /// Why `move` cannot be played here, as a clause.
    std::optional<std::string> refusal(Move move) const;
    /// Follows the moves where the tree has them, and adds the rest as one change. It stops at a
    /// move that is refused.
    void play(std::span<const Move> moves);
    bool is_on_main_line() const;
    void promote();
    /// The present move, and all that follows it.
    void remove();
    void annotate(rules::Annotation annotation);

    bool can_undo() const { return !undoable_.empty(); }
    bool can_redo() const { return !redoable_.empty(); }
    void undo() { travel(undoable_, redoable_); }
    void redo() { travel(redoable_, undoable_); }

private:
    struct State {
        rules::Tree tree;
        NodeId node = NodeId::Root;
    };

    /// How a move is reached from the present place: through choices that the tree has, up to
    /// `from`, and then by `actions`, the last of which is the move.
    struct Way {
        NodeId from = NodeId::Root;
        std::vector<rules::Action> actions{};
        std::optional<std::string> refusal{};
    };

    rules::Referee referee_at(NodeId id) const;
    Way way_to(Move move) const;
    void remember();
    void travel(std::deque<State>& from, std::deque<State>& to);
    void changed();
    void take_line_through(NodeId id);
    void show_place();

    Record shown_;
    /// Whether the seats changed colours on the main line that the names in `shown_` go by.
    bool was_swapped_ = false;
    State now_;
    std::vector<NodeId> line_;
    std::deque<State> undoable_;
    std::deque<State> redoable_;
    int revision_ = 0;
};

}  // namespace teahouse::app
