#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "render/widgets/text_layout.h"
#include "src/app/study/study_screen.h"
#include "src/app/study/study_words.h"
#include "src/base/encoding.h"

namespace teahouse::app {
namespace {

constexpr int suggestion_height = 31;
constexpr int panel_padding = 3;
/// From the top of the panel: its title, the facts, the tabs and the status.
constexpr int rows_offset = 92;

/// The move, a bar and the verdict, over the rest of the line.
void show_suggestion(Form& form, Rect rect, const Suggestion& suggestion, bool is_lit) {
    constexpr int name_width = 56;
    constexpr int verdict_width = 76;
    if (is_lit) {
        form.show({rect, look::Surface::Well, {.focused = true}});
    }
    const Rect top{rect.x + 4, rect.y + 1, rect.width - 8, metrics::line_height};
    form.text({top.x, top.y, name_width, top.height}, suggestion.name, TextStyle::Label);
    if (suggestion.share) {
        form.show({{top.x + name_width, top.y + 3, top.width - name_width - verdict_width, 9},
                   look::ProgressBar{*suggestion.share}});
    }
    const int width = form.skin().text_width(suggestion.verdict, TextStyle::Label);
    form.text({top.right() - width, top.y, width, top.height}, suggestion.verdict,
              TextStyle::Label);
    form.text(top.moved({0, metrics::line_height - 1}), suggestion.detail);
}

render::Parts page_of_notes(const render::Skin& skin, std::string_view notes, int width) {
    constexpr int endless = 100'000;
    render::FormState unused;
    Form form(skin, unused);
    Column(form, {0, -4, width, endless}).text(notes);
    return form.parts();
}

}  // namespace

Rect StudyScreen::row_rect(int row) {
    constexpr Rect inside =
        render::StudyLayout::panel.inset(metrics::window_border + panel_padding);
    return {inside.x, render::StudyLayout::panel.y + rows_offset + row * suggestion_height,
            inside.width, suggestion_height};
}

void StudyScreen::build_panel(Form& form) {
    constexpr Rect panel = render::StudyLayout::panel;
    const std::string title =
        shorten(form.skin(), title_of_study(shown_), TextStyle::Label, panel.width - 12);
    Column column(form, show_window(form, panel, title, panel_padding));
    form.centred_text(column.take(metrics::line_height + 2), facts_of(shown_));
    build_buttons(column);
    build_tabs(column);
    build_rows(column);
    build_notes(column);
}

void StudyScreen::build_buttons(Column& column) {
    if (pinned_) {
        column.bottom_buttons(
            {keep_command("Keep Line"), {.label = "Close", .action = [this] { pinned_.reset(); }}});
    } else {
        column.bottom_buttons({comment_command("Comment"), next_tool_command(""), done_command()});
    }
    column.bottom_buttons({promote_command("Promote"), delete_command("Delete"), undo_command()});
    column.bottom_buttons({step_command("|<", -Study::whole_line), step_command("<", -1),
                           step_command(">", 1), step_command(">|", Study::whole_line)});
}

void StudyScreen::build_tabs(Column& column) {
    Form& form = column.form();
    const Rect tabs = column.take(metrics::button_height);
    for (const Tab tab : {Tab::Engine, Tab::Explorer}) {
        const Rect rect = render::share_of(tabs, static_cast<int>(tab), 2);
        render::ControlState state =
            form.add({.rect = rect, .activate = [this, tab] { turn_to(tab); }});
        state.focused = tab == tab_;
        form.show({rect, look::Button{tab == Tab::Engine ? "Engine" : "Explorer"}, state});
    }
    column.gap(2);
    constexpr int button_width = 58;
    const Rect row = column.take(row_rect(0).y - column.rest().y);
    const Rect button{row.right() - button_width, row.y, button_width, row.height - 2};
    form.text({row.x + 4, row.y + 3, row.width - button_width - 6, metrics::line_height},
              tab_ == Tab::Engine ? analyser_.status() : explorer_status());
    bool& analyses = settings().study.analyse;
    if (tab_ == Tab::Engine) {
        form.button(button, render::toggle(analyses ? "Stop" : "Start", analyses));
    } else {
        const Command more = page_command("More");
        form.button(button, more.enabled ? more : collection_command("Games"));
    }
}

/// The rows keep their room while they come and go, so that what is below them stands still.
void StudyScreen::build_rows(Column& column) {
    Form& form = column.form();
    const std::vector<Suggestion> rows = suggestions_on_page();
    const std::optional<int> lit = pinned_ ? std::optional(pinned_->row) : pointed_row_;
    const int room = tab_ == Tab::Engine ? settings().study.lines : ai::most_lines;
    Column below(form, column.take(room * suggestion_height));
    for (int row = 0; row < room; ++row) {
        const bool is_there = row < std::ssize(rows);
        form.add({.rect = row_rect(row),
                  .activate = [this, row] { pick_row(row); },
                  .enabled = is_there});
        if (is_there) {
            show_suggestion(form, below.take(suggestion_height), rows[row], row == lit);
        }
    }
    Column words(form, below.rest().inset(4));
    const bool has_room = words.rest().height >= 3 * metrics::line_height;
    const bool fights_for_control = tab_ == Tab::Engine && !analyser_.analysis().regions.empty();
    if (const std::string text = advice(); has_room && !text.empty()) {
        words.text(text);
    } else if (!text.empty() || fights_for_control) {
        Column(form, column.take(2 * metrics::line_height + 4).moved({4, 2})).text(text);
    }
}

void StudyScreen::build_notes(Column& column) {
    Form& form = column.form();
    form.show({column.take(metrics::separator_height), look::Surface::Separator});
    form.text(column.take(metrics::line_height + 1), heading_of(study_), TextStyle::Label);
    std::string notes = notes_of(study_);
    if (tool_) {
        notes = "Choose a place to mark it, and again to clear it. Esc goes back to playing.";
    }
    if (notes != notes_) {
        notes_ = std::move(notes);
        notes_scroll_ = {};
        notes_page_ = page_of_notes(form.skin(), notes_, render::page_width(column.rest()));
    }
    add_page(form, column.rest(), notes_scroll_, notes_page_);
}

std::string StudyScreen::explorer_status() const {
    if (!library_ || !library_->findings().failure.empty()) {
        return "No games.";
    }
    const Library::Findings& found = library_->findings();
    if (!found.is_complete) {
        return fmt::format("Reading: {} games", found.games);
    }
    int here = 0;
    for (const storage::Continuation& next : found.next) {
        here += next.games;
    }
    return fmt::format("{} of {} games", here, found.games_alike);
}

/// What there is to say besides the rows.
std::string StudyScreen::advice() const {
    if (tab_ == Tab::Engine) {
        return analyser_.remark().empty() ? control_text(shown_, analyser_.analysis())
                                          : analyser_.remark();
    }
    if (!library_) {
        return "The explorer shows what was played from this position. Press Games to choose a "
               "file of games, or a folder.";
    }
    const Library::Findings& found = library_->findings();
    if (!found.failure.empty()) {
        return found.failure;
    }
    if (!found.is_complete || !found.next.empty()) {
        return "";
    }
    std::string text = fmt::format("No game of {} went on from here.",
                                   base::excerpt(platform::to_utf8(library_->path().filename())));
    if (const int others = found.games - found.games_alike; others > 0) {
        text += fmt::format(" Left out for another rule or board: {}.", others);
    }
    return found.skipped > 0 ? fmt::format("{} Not readable: {}.", text, found.skipped) : text;
}

}  // namespace teahouse::app
