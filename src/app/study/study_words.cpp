#include "src/app/study/study_words.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "ai/analysis_words.h"
#include "rules/notation.h"
#include "rules/records/records.h"
#include "rules/records/terms.h"
#include "src/app/core/captions.h"
#include "src/base/encoding.h"

namespace teahouse::app {
namespace {

std::string board_title(const Position& position) {
    return position.visit(
        [&](const rules::StonesPosition& board) {
            return fmt::format("{0} {1}x{1}", variant_of(position).title, board.rules().size);
        },
        [](const rules::DotsPosition& board) {
            return fmt::format("Dots {}x{}", board.grid().width, board.grid().height);
        });
}

bool has_names(const Record& record) {
    return seat_names(record) != seat_names(Record{Game(record.game.start())});
}

/// Those of an opening, between the present place and the next move of its line.
std::vector<NodeId> choices_ahead(const Study& study) {
    const std::size_t next = study.game().ply() + 1;
    std::vector<NodeId> choices;
    if (next < study.line().size()) {
        for (NodeId id = study.tree().parent(study.line()[next]); id != study.node();
             id = study.tree().parent(id)) {
            choices.insert(choices.begin(), id);
        }
    }
    return choices;
}

}  // namespace

std::string title_of_study(const Record& record) {
    if (!has_names(record)) {
        return "Study";
    }
    return fmt::format("{} - {}", seat_name(record, Player::One), seat_name(record, Player::Two));
}

std::string facts_of(const Record& record) {
    std::string facts = board_title(record.game.start());
    for (const char* const name : {"event", "date"}) {
        if (const auto tag = record.tags.find(name); tag != record.tags.end()) {
            facts += ", " + base::excerpt(tag->second);
        }
    }
    return facts;
}

std::string summary_of(const Record& record) {
    const rules::Tree tree = whole_tree(record);
    std::size_t variations = 0;
    std::string comment;
    for (const NodeId id : tree.all_nodes()) {
        variations += std::max<std::size_t>(tree.children(id).size(), 1) - 1;
        comment = comment.empty() ? tree.annotation(id).comment : comment;
    }
    const auto counted = [](std::size_t count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    return fmt::format(
        "{}{}, {}, {}{}", has_names(record) ? title_of_study(record) + ", " : "",
        board_title(record.game.start()), counted(record.game.all_moves().size(), "move"),
        counted(variations, "variation"), comment.empty() ? "" : ": " + base::excerpt(comment));
}

std::string heading_of(const Study& study) {
    const Game& game = study.game();
    if (game.ply() == 0) {
        return "The start";
    }
    return fmt::format("Move {}: {}{}{}", game.ply(),
                       format_move(game.position_at(game.ply() - 1), *game.last_move()),
                       rules::format_quality(study.annotation().quality),
                       study.is_on_main_line() ? "" : " (variation)");
}

std::string notes_of(const Study& study) {
    const rules::Tree& tree = study.tree();
    std::string notes = study.annotation().comment;
    std::vector<std::string> choices;
    for (const NodeId id : choices_ahead(study)) {
        choices.push_back(format_action(study.game().position(), tree.action(id)));
        notes += '\n' + tree.annotation(id).comment;
    }
    return choices.empty() ? notes : fmt::format("{}\nThen: {}.", notes, fmt::join(choices, ", "));
}

std::string control_text(const Record& record, const ai::Analysis& analysis) {
    constexpr std::size_t most_terms = 6;
    std::vector<std::string> terms;
    ai::Region sum{.nimstring = 0};
    for (const ai::Region& region : analysis.regions) {
        terms.push_back(name_of(region));
        sum.nimstring = sum.nimstring && region.nimstring
                            ? std::optional(*sum.nimstring ^ *region.nimstring)
                            : std::nullopt;
    }
    const std::string control = analysis.control
                                    ? side_name(record, *analysis.control) + " has control."
                                    : "Control is not known yet.";
    if (terms.empty()) {
        return analysis.control ? control + "\nOnly long chains and loops are left." : "";
    }
    const bool shows_terms = terms.size() > 1 && terms.size() <= most_terms;
    return fmt::format("{}\nNimstring: {}{}", control,
                       shows_terms ? fmt::format("{} = ", fmt::join(terms, " + ")) : "",
                       name_of(sum));
}

std::string short_count(std::uint64_t count) {
    if (count >= 1'000'000) {
        return fmt::format("{:.1f}M", static_cast<double>(count) / 1e6);
    }
    return count >= 1000 ? fmt::format("{}k", count / 1000) : std::to_string(count);
}

}  // namespace teahouse::app
