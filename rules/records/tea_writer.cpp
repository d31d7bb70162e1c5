#include <algorithm>
#include <span>
#include <string>

#include <fmt/format.h>

#include "rules/notation.h"
#include "rules/records/formats.h"
#include "rules/records/tea_words.h"
#include "rules/records/terms.h"
#include "rules/records/tree_walk.h"

namespace teahouse::rules {
namespace {

template <typename Enum>
std::string_view word_for(Enum value, const TwoWords& words) {
    return words.at(static_cast<std::size_t>(value));
}

/// Adds `key: value`, on a line of its own.
void add_field(std::string& text, std::string_view key, std::string_view value) {
    text.append(text.ends_with('\n') ? "" : "\n").append(key).append(": ").append(value) += '\n';
}

std::string write_players(const Record& record) {
    std::string text;
    for (const Player player : both_players) {
        const std::string& name = record.names[player];
        text += fmt::format("player{}: {}{}\n", number_of(player),
                            word_for(record.controllers[player], controller_words),
                            name.empty() ? "" : ' ' + quote(name));
    }
    text += record.level.empty() ? "" : fmt::format("level: {}\n", quote(record.level));
    return text + fmt::format("first: {}\n", word_for(record.first_colour, colour_words));
}

/// The lines above the moves that format 1 does not have.
std::string write_facts(const Record& record) {
    std::string text;
    for (const Player player : both_players) {
        if (!record.ratings[player].empty()) {
            text += fmt::format("rating{}: {}\n", number_of(player), quote(record.ratings[player]));
        }
    }
    if (record.opening != Opening::Free) {
        text += fmt::format("opening: {}\n", info_of(record.opening).name);
    }
    if (record.time_control != TimeControl{}) {
        text += fmt::format("clock: {}\n", format_time_control(record.time_control));
    }
    for (const auto& [name, value] : record.tags) {
        text += fmt::format("tag: {} {}\n", quote(name), quote(value));
    }
    return text;
}

/// A line for each row of points, or of boxes.
std::string write_board(std::span<const std::optional<Player>> owners, int width) {
    std::string text;
    for (int index = 0; const std::optional<Player> owner : owners) {
        text.append(index % width == 0 ? "board: " : " ");
        text.append(owner ? word_for(*owner, player_words) : ".");
        text.append(++index % width == 0 ? "\n" : "");
    }
    return text;
}

std::string write_pieces(const StonesPosition& start) {
    return write_board(std::span(start.layout().stones).first(start.move_count()),
                       start.rules().size) +
           fmt::format("pairs: {}-{}\n", start.score()[Player::One], start.score()[Player::Two]);
}

std::string write_pieces(const DotsPosition& start) {
    std::string text = write_board(start.arrangement().boxes, start.grid().width);
    const Position board = start.emptied();
    for (const Player player : both_players) {
        for (const Move edge : board.legal_moves()) {
            if (start.edge_owner(edge) == player) {
                append_wrapped(text, format_move(board, edge),
                               fmt::format("edges{}: ", number_of(player)));
            }
        }
        text += text.ends_with('\n') ? "" : "\n";
    }
    return text;
}

std::string write_edited_start(const Position& start) {
    if (!start.edited()) {
        return "";
    }
    return start.visit([](const auto& board) { return write_pieces(board); }) +
           fmt::format("turn: {}\n", number_of(start.to_move()));
}

bool needs_set_up_word(const Position& start) {
    return start.edited() && start.as<DotsPosition>() != nullptr;
}

void add_annotation(std::string& text, const Annotation& note, const Position& board) {
    if (note.spent) {
        add_field(text, "spent", format_seconds(*note.spent));
    }
    if (note.left) {
        add_field(text, "left", format_seconds(*note.left));
    }
    if (!note.comment.empty()) {
        add_field(text, "comment", quote(note.comment));
    }
    for (const Mark& mark : note.marks) {
        add_field(text, "mark",
                  fmt::format("{} {}{}", format_shape(mark.shape), format_move(board, mark.place),
                              mark.label.empty() ? "" : ' ' + quote(mark.label)));
    }
    for (const ForeignProperty& property : note.foreign) {
        add_field(text, "foreign", quote(property.name) + ' ' + quote(property.value));
    }
    if (note.declared) {
        add_field(text, "declared", format_ending(*note.declared));
    }
}

void end_line(std::string& text) {
    text += text.ends_with('\n') ? "" : "\n";
}

/// Format 1 has one line of moves, and calls those that are not on the board `undone`.
void add_plain_moves(std::string& text, const Tree& tree, const Game& game) {
    walk_tree(tree, game.start(), [&](const WalkedNode& node) {
        if (node.depth == game.ply()) {
            end_line(text);
        }
        append_wrapped(text, format_action(node.before, tree.action(node.id)),
                       node.depth < game.ply() ? "moves: " : "undone: ");
    });
}

void add_tree(std::string& text, const Tree& tree, const Game& game) {
    const Position board = game.start().emptied();
    add_annotation(text, tree.annotation(NodeId::Root), board);
    walk_tree(tree, game.start(), [&](const WalkedNode& node) {
        if (tree.children(tree.parent(node.id)).front() != node.id) {
            add_field(text, "variation", fmt::format("after {}", node.depth));
        }
        const Annotation& note = tree.annotation(node.id);
        append_wrapped(
            text,
            format_action(node.before, tree.action(node.id)).append(format_quality(note.quality)),
            "moves: ");
        add_annotation(text, note, board);
    });
    if (!tree.children(current_node(tree, game)).empty()) {
        add_field(text, "shown", std::to_string(game.ply()));
    }
}

bool is_known_to_format_1(const Position& start) {
    const auto* const board = start.as<StonesPosition>();
    return board == nullptr ? !start.edited()
                            : !(board->rules().fouls || board->rules().needs_open_end ||
                                board->rules().takes_trios);
}

/// A result that only repeats the board's is not worth a later format.
bool is_plain_but_for_its_result(Tree tree, const Game& game) {
    std::optional<Ending>& declared = tree.annotation(current_node(tree, game)).declared;
    if (declared == Ending{game.position().result(), Cause::Unstated}) {
        declared.reset();
    }
    return tree.is_plain();
}

}  // namespace

std::string write_tea(const Record& record) {
    const Game& game = record.game;
    const Tree tree = whole_tree(record);
    const std::string facts = write_facts(record);
    const bool fits_format_1 = facts.empty() && is_known_to_format_1(game.start()) &&
                               is_plain_but_for_its_result(tree, game);
    std::string text = fmt::format(
        "{} {}\nrules: {}\n{}{}{}", tea_signature, fits_format_1 ? 1 : tea_version,
        describe_rules(game.start()).append(needs_set_up_word(game.start()) ? set_up_word : ""),
        write_players(record), facts, write_edited_start(game.start()));
    if (fits_format_1) {
        add_plain_moves(text, tree, game);
    } else {
        add_tree(text, tree, game);
    }
    end_line(text);
    return text + "end\n";
}

}  // namespace teahouse::rules
