#include "src/app/commands/opening_games.h"

#include <memory>
#include <utility>

#include <fmt/format.h>

#include "src/app/core/owner.h"
#include "src/app/core/streams.h"
#include "src/app/dialogs/collection_dialog.h"
#include "src/app/dialogs/reading_dialog.h"
#include "src/base/encoding.h"
#include "src/base/text.h"
#include "src/storage/catalogue.h"

namespace teahouse::app {
namespace {

using Question = ReadingDialog::Question;

storage::Catalogue catalogue_of(const GameSource& source) {
    return source.path ? catalogue_unless_stream(*source.path, source.options)
                       : storage::Catalogue(rules::Collection(source.text, source.options));
}

/// The dialogs have little room, and the player knows the folder.
std::string without_folder(std::string message, const GameSource& source) {
    const std::string folder =
        source.path ? base::printable(platform::to_utf8(source.path->parent_path() / "")) : "";
    return message.starts_with(folder) ? message.erase(0, folder.size()) : message;
}

rules::Opened read_source(const GameSource& source, const rules::ReadOptions& options) {
    return source.path ? storage::open_game(*source.path, options)
                       : rules::read_record(source.text, options);
}

Question question_about(const GameSource& source, std::string reason, rules::Assumed open,
                        const Position& board = rules::variant_named("renju")->start()) {
    const auto read = [source](const rules::ReadOptions& options) {
        try {
            return read_source(source, options);
        } catch (const rules::CharsetError&) {
            throw;
        } catch (const base::InputError& fault) {
            throw base::InputError(without_folder(fault.what(), source));
        }
    };
    return {std::move(reason), open, board, source.options, read};
}

void ask(Context& context, GameSource source, Question question) {
    const auto reopen = [&context, source = std::move(source)](const rules::ReadOptions& options) {
        open_source(context, {source.path, source.text, options});
    };
    context.host.show(std::make_unique<ReadingDialog>(std::move(question), reopen));
}

/// The largest board of a game on which a list that was refused can be read.
std::optional<Position> board_that_fits(const GameSource& source) {
    for (const Position& board :
         {Position(rules::StonesPosition(rules::gomoku_rules(rules::max_board_size))),
          Position(rules::DotsPosition({rules::max_dots_width, rules::max_dots_height}))}) {
        rules::ReadOptions options = source.options;
        options.start = board;
        options.insist_on_start = true;
        try {
            return read_source(source, options).record.game.start();
        } catch (const base::InputError&) {
            continue;
        }
    }
    return std::nullopt;
}

/// What the player could say that would get past `fault`.
std::optional<Question> way_past(const base::InputError& fault, const GameSource& source) {
    const std::string reason = without_folder(fault.what(), source) + '.';
    if (dynamic_cast<const rules::CharsetError*>(&fault) != nullptr) {
        return question_about(source, reason, {.charset = true});
    }
    if (dynamic_cast<const rules::RuleError*>(&fault) != nullptr) {
        return question_about(source, reason, {.rule = true});
    }
    // Only a list is worth the search, and only a list is refused for this.
    const std::optional<Position> board =
        reason.find(" is off the ") == std::string::npos ? std::nullopt : board_that_fits(source);
    return board ? std::optional(
                       question_about(source, reason, {.board = true, .rule = true}, *board))
                 : std::nullopt;
}

std::string what_was_assumed(rules::Assumed assumed) {
    if (assumed.board) {
        return "A list of moves names no board and no rule. These were assumed:";
    }
    if (assumed.rule && assumed.charset) {
        return "The record names no rule, and its charset is in doubt.";
    }
    return assumed.rule ? "The record names no rule." : "The record's charset is in doubt.";
}

void put_on_board(Context& context, const GameSource& source, rules::Opened opened,
                  const std::optional<Path>& file) {
    rules::Assumed assumed = opened.assumed;
    assumed.charset = assumed.charset || !source.options.charset.empty();
    const Position board = opened.record.game.start().emptied();
    context.reopen = {};
    if (assumed.board || assumed.rule || assumed.charset) {
        Question question = question_about(source, what_was_assumed(assumed), assumed, board);
        question.is_on_board = true;
        context.reopen = [&context, source, question] { ask(context, source, question); };
    }
    // A pasted list has the board on the screen to go by; one from a file has nothing.
    const bool is_chosen = source.options.insist_on_start;
    const bool asks_at_once = assumed.board && source.path && !is_chosen;
    if (asks_at_once) {
        opened.notes.clear();
    } else if (context.reopen && !is_chosen) {
        if (opened.notes.empty() && assumed.rule) {
            opened.notes.push_back(fmt::format("The record names no rule, so it was read as {}.",
                                               variant_of(board).title));
        }
        opened.notes.emplace_back("Reopen As (Ctrl+R) reads it another way.");
    }
    context.host.adopt(std::move(opened), file);
    if (asks_at_once) {
        context.reopen();
    }
}

/// Save writes over a `.tea` file that was opened, and must not put one game in place of many.
std::optional<Path> file_to_remember(const storage::Catalogue& games, int number) {
    const Path& file = games.file_of(number);
    const bool is_ours = base::lower_case(platform::to_utf8(file.extension())) == ".tea";
    return file.empty() || (is_ours && !games.is_single()) ? std::nullopt : std::optional(file);
}

template <typename Step>
void helping_with_faults(Context& context, const GameSource& source, Step step) {
    try {
        step();
    } catch (const base::InputError& fault) {
        if (std::optional<Question> question = way_past(fault, source)) {
            ask(context, source, std::move(*question));
        } else {
            context.host.show(std::make_unique<render::MessageBox>(
                source.path ? "Not Opened" : "Not Pasted", fault.what()));
        }
    }
}

void show_collection(Context& context, const GameSource& source, storage::Catalogue games) {
    const auto pick = [&context, source](const storage::Catalogue& shown, int number) {
        GameSource picked = source;
        picked.options.number = number;
        helping_with_faults(context, picked, [&] {
            put_on_board(context, picked, shown.open(number), file_to_remember(shown, number));
        });
    };
    const auto ask_charset = [&context, source] {
        ask(context, source,
            question_about(source, "The charset of these games is in doubt.", {.charset = true}));
    };
    const std::string name = source.path ? platform::to_utf8(source.path->filename()) : "";
    context.host.show(std::make_unique<CollectionDialog>(
        context.host, name.empty() ? "Games" : base::excerpt(name), std::move(games),
        CollectionDialog::Listeners{pick, ask_charset}));
}

}  // namespace

void open_source(Context& context, const GameSource& source) {
    if (turns_away(context)) {
        return;
    }
    helping_with_faults(context, source, [&] {
        storage::Catalogue games = catalogue_of(source);
        if (games.is_single()) {
            put_on_board(context, source, games.open(1), file_to_remember(games, 1));
        } else if (source.options.number) {
            put_on_board(context, source, games.open(*source.options.number), std::nullopt);
        } else {
            show_collection(context, source, std::move(games));
        }
    });
}

void require_openable(const GameSource& source) {
    try {
        if (const storage::Catalogue games = catalogue_of(source); games.is_single()) {
            games.open(1);
        }
    } catch (const base::InputError& fault) {
        if (!way_past(fault, source)) {
            throw;
        }
    }
}

Command reopen_command(Context& context) {
    return for_owner(context, {.label = "Reopen As...",
                               .action = context.reopen,
                               .keys = {ctrl('r')},
                               .enabled = static_cast<bool>(context.reopen)});
}

}  // namespace teahouse::app
