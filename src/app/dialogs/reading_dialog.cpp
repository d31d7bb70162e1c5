#include "src/app/dialogs/reading_dialog.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "src/base/encoding.h"

namespace teahouse::app {
namespace {

struct CharsetChoice {
    std::string_view label;
    std::string_view name;
};

constexpr std::array<CharsetChoice, 8> charset_choices{{
    {"Western", "CP1252"},
    {"Central European", "CP1250"},
    {"Cyrillic", "CP1251"},
    {"Unicode (UTF-8)", "UTF-8"},
    {"Chinese (GBK)", "GBK"},
    {"Chinese (Big5)", "BIG5"},
    {"Japanese (Shift-JIS)", "Shift_JIS"},
    {"Korean (EUC-KR)", "EUC-KR"},
}};

void add_radios(Column& column, std::string_view heading, const Menu& choices, int across) {
    column.text(heading, TextStyle::Label);
    Rect row;
    for (int index = 0; index < std::ssize(choices); ++index) {
        row = index % across == 0 ? column.take(metrics::row_height) : row;
        column.form().choice(render::share_of(row, index % across, across), choices[index],
                             render::ChoiceKind::Radio);
    }
    column.gap();
}

/// The first words of the record that a charset could change.
std::string sample_of_letters(const Record& record) {
    const auto is_foreign = [](const std::string& text) {
        return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; });
    };
    for (const std::string& name : record.names.values) {
        if (is_foreign(name)) {
            return name;
        }
    }
    for (const rules::NodeId id : record.tree.all_nodes()) {
        const rules::Annotation& note = record.tree.annotation(id);
        if (is_foreign(note.comment)) {
            return note.comment;
        }
        for (const rules::Mark& mark : note.marks) {
            if (is_foreign(mark.label)) {
                return mark.label;
            }
        }
    }
    return "";
}

std::string summary_of_reading(const Record& record, bool with_letters) {
    const Position& position = record.game.position();
    std::string text = fmt::format("Read so, it has {} move{}, and ", record.game.ply(),
                                   record.game.ply() == 1 ? "" : "s");
    if (const std::optional<Player> winner = position.winner()) {
        text += fmt::format("the {} player has won.", winner == Player::One ? "first" : "second");
    } else {
        text += position.is_over() ? "it is drawn." : "nobody has won on the board.";
    }
    const std::string letters = with_letters ? sample_of_letters(record) : "";
    return letters.empty() ? text : fmt::format("{} It says \"{}\".", text, base::excerpt(letters));
}

}  // namespace

ReadingDialog::ReadingDialog(Question question, Listener on_chosen)
    : Dialog("Open As", 440), question_(std::move(question)), on_chosen_(std::move(on_chosen)) {
    if (question_.is_on_board || !(question_.open.board || question_.open.rule)) {
        try_reading();
    } else {
        choose_board(question_.board);
    }
}

void ReadingDialog::build(Column& column) {
    column.text(question_.reason);
    column.gap();
    if (question_.open.board || question_.open.rule) {
        question_.board.visit(
            [&](const rules::StonesPosition& stones) {
                build_rules(column);
                if (question_.open.board) {
                    build_sizes(column, stones.rules());
                }
            },
            [&](const rules::DotsPosition& dots) { build_boxes(column, dots.grid()); });
    }
    if (question_.open.charset) {
        build_charsets(column);
    }
    // A fixed height keeps the choices from moving under the pointer.
    Column(column.form(), column.take(3 * metrics::line_height)).text(outcome_);
    column.gap();
    column.buttons(
        {{.label = "OK", .action = [this] { accept(); }, .enabled = is_readable_}, cancel_button()},
        is_readable_ ? 0 : 1);
}

/// A list may be of any game with stones. A record that gives its board is of that board's game.
void ReadingDialog::build_rules(Column& column) {
    const rules::StonesRules board = question_.board.stones().rules();
    Menu choices;
    for (const rules::Variant& variant : rules::all_variants()) {
        const auto* const usual = std::get_if<rules::StonesRules>(&variant.options);
        if (usual == nullptr || (!question_.open.board && variant.game != board.game)) {
            continue;
        }
        // The club's rules bring their own board.
        rules::StonesRules chosen = *usual;
        chosen.size = &variant == &usual_variant(board.game) ? board.size : usual->size;
        choices.push_back(
            {.label = std::string(variant.title),
             .action = [this, chosen] { choose_board(rules::StonesPosition(chosen)); },
             .checked = &variant == &variant_of(question_.board)});
    }
    add_radios(column, "Rule", choices, choices.size() % 3 == 0 ? 3 : 4);
}

void ReadingDialog::build_sizes(Column& column, const rules::StonesRules& board) {
    Menu choices;
    for (const int size : std::set{board.size, rules::club_size, rules::standard_gomoku_size,
                                   rules::quintette_size, rules::max_board_size}) {
        rules::StonesRules chosen = board;
        chosen.size = size;
        choices.push_back(
            {.label = fmt::format("{0}x{0}", size),
             .action = [this, chosen] { choose_board(rules::StonesPosition(chosen)); },
             .enabled = size == board.size || !rules::info_of(board.game).opens_on_centre,
             .checked = size == board.size});
    }
    add_radios(column, "Board", choices, static_cast<int>(choices.size()));
}

void ReadingDialog::build_boxes(Column& column, rules::DotsGrid grid) {
    column.text(fmt::format("Board: {}x{} boxes", grid.width, grid.height), TextStyle::Label);
    const Rect row = column.take(metrics::button_height);
    int count = 0;
    const auto add_step = [&](std::string label, int across, int down) {
        const rules::DotsGrid chosen{std::clamp(grid.width + across, 1, rules::max_dots_width),
                                     std::clamp(grid.height + down, 1, rules::max_dots_height)};
        column.form().button(render::share_of(row, count++, 4),
                             {.label = std::move(label), .action = [this, chosen] {
                                  choose_board(rules::DotsPosition(chosen));
                              }});
    };
    add_step("Narrower", -1, 0);
    add_step("Wider", 1, 0);
    add_step("Shorter", 0, -1);
    add_step("Taller", 0, 1);
    column.gap();
}

void ReadingDialog::build_charsets(Column& column) {
    Menu choices;
    for (const CharsetChoice& charset : charset_choices) {
        const auto choose = [this, charset] {
            question_.options.charset = charset.name;
            has_changed_ = true;
            try_reading();
        };
        choices.push_back({.label = std::string(charset.label),
                           .action = choose,
                           .checked = question_.options.charset == charset.name});
    }
    add_radios(column, "Charset", choices, 2);
}

void ReadingDialog::choose_board(const Position& board) {
    question_.board = board;
    question_.options.start = board;
    question_.options.insist_on_start = true;
    question_.options.rule = &variant_of(board);
    has_changed_ = true;
    try_reading();
}

void ReadingDialog::try_reading() {
    is_readable_ = false;
    try {
        outcome_ =
            summary_of_reading(question_.read(question_.options).record, question_.open.charset);
        is_readable_ = true;
    } catch (const rules::CharsetError& fault) {
        outcome_ = question_.options.charset.empty() ? "Choose the charset that it was written in."
                                                     : fault.what();
    } catch (const base::InputError& fault) {
        outcome_ = fmt::format("It cannot be read so: {}.", fault.what());
    }
}

void ReadingDialog::accept() {
    close();
    if (has_changed_ || !question_.is_on_board) {
        on_chosen_(question_.options);
    }
}

}  // namespace teahouse::app
