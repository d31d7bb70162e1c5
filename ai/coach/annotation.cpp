#include "ai/coach/annotation.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "rules/notation.h"

namespace teahouse::ai::coach {
namespace {

using rules::NodeId;

/// Each of the coach's remarks is one line that starts so, and a later review can find it.
constexpr std::string_view signature = "Coach: ";

void erase_remarks(std::string& comment) {
    std::string kept;
    for (std::size_t start = 0; start < comment.size();) {
        const std::size_t end = std::min(comment.find('\n', start), comment.size() - 1) + 1;
        if (const std::string line = comment.substr(start, end - start);
            !line.starts_with(signature)) {
            kept += line;
        }
        start = end;
    }
    if (kept != comment && kept.ends_with('\n')) {
        kept.pop_back();
    }
    comment = std::move(kept);
}

class Annotator {
public:
    explicit Annotator(const rules::Record& record)
        : game_(record.game), tree_(whole_tree(record)) {
        for (const NodeId id : tree_.all_nodes()) {
            erase_remarks(tree_.annotation(id).comment);
        }
        rules::Referee referee(game_.start(), record.opening);
        for (const NodeId id : tree_.main_line()) {
            if (tree_.action(id).is_move()) {
                moves_.push_back(id);
            }
            if (referee.is_in_opening()) {
                referee.act(tree_.action(id));
                opening_plies_ = static_cast<int>(moves_.size());
            }
            last_ = id;
        }
    }

    void remark(NodeId id, std::string_view text) {
        std::string& comment = tree_.annotation(id).comment;
        comment += fmt::format("{}{}{}", comment.empty() ? "" : "\n", signature, text);
    }

    void add(const Mistake& fault, rules::Quality quality, bool is_turning_point) {
        const NodeId played = moves_.at(fault.ply - 1);
        const Position& before = game_.position_at(fault.ply - 1);
        const std::string advice =
            fmt::format("{}: {}. {}", advice_label(fault), format_move(before, fault.better),
                        promise_of(fault));
        remark(played, fmt::format("{}{} {}. {} {}", is_turning_point ? "The turning point. " : "",
                                   format_move(before, fault.played), fault.reason,
                                   certainty_of(fault), advice));
        if (tree_.annotation(played).quality == rules::Quality::Unmarked) {
            tree_.annotation(played).quality = quality;
        }
        // Inside an opening rule, a line of bare moves would not be legal.
        if (fault.ply > opening_plies_) {
            branch(tree_.parent(played), fault.better_line, advice);
            branch(played, fault.proof, fmt::format("What move {} allowed.", fault.ply));
        }
    }

    rules::Tree take_tree() { return std::move(tree_); }

private:
    /// `text` goes where the line parts from the game. A line that runs on past the game's last
    /// move is cut there, since it would become the game.
    void branch(NodeId from, std::span<const Move> line, std::string_view text) {
        bool has_parted = false;
        for (const Move move : line) {
            if (from == last_) {
                return;
            }
            const rules::Action action = rules::Action::play(move);
            const std::optional<NodeId> known = tree_.child_with(from, action);
            const NodeId next = known ? *known : tree_.add(from, action);
            if (!has_parted && next != tree_.children(from).front()) {
                has_parted = true;
                remark(next, text);
            }
            from = next;
        }
    }

    const Game& game_;
    rules::Tree tree_;
    std::vector<NodeId> moves_;  ///< Of the main line, from move 1.
    NodeId last_ = NodeId::Root;
    int opening_plies_ = 0;
};

}  // namespace

rules::Record annotated(rules::Record record, const Review& review,
                        const PerPlayer<std::string>& names) {
    Annotator annotator(record);
    annotator.remark(NodeId::Root, summary_of(review, record.game, names));
    for (const Mistake& fault : faults_of(review)) {
        const bool is_turning_point =
            review.turning_point && review.turning_point->ply == fault.ply;
        const bool is_grave = std::ranges::count(review.mistakes, fault.ply, &Mistake::ply) > 0;
        annotator.add(
            fault, is_grave && !fault.was_hopeless ? rules::Quality::VeryBad : rules::Quality::Bad,
            is_turning_point);
    }
    record.tree = annotator.take_tree();
    return record;
}

}  // namespace teahouse::ai::coach
