#include "src/app/study/study_screen.h"

#include <algorithm>
#include <filesystem>
#include <span>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "rules/variants.h"
#include "src/app/board/sounds.h"
#include "src/app/core/captions.h"
#include "src/app/games/club/engines_dialog.h"

namespace teahouse::app {
namespace {

ShelvedStudy resumed_study(Context& context) {
    const Position club_board = rules::variant_named(context.settings.club.rule)->start();
    return Shelf(context.storage).resume().value_or(ShelvedStudy{{Game(club_board)}});
}

bool is_same_game(const Record& one, const Record& other) {
    return one.game.start() == other.game.start() && one.names == other.names &&
           std::ranges::equal(one.game.all_moves(), other.game.all_moves());
}

/// The first of A to Z that is not on the board.
std::string free_letter(const std::vector<rules::Mark>& marks) {
    std::string letter = "A";
    while (letter != "Z" && std::ranges::count(marks, letter, &rules::Mark::label) > 0) {
        ++letter.front();
    }
    return letter;
}

}  // namespace

StudyScreen::StudyScreen(Context& context) : StudyScreen(context, resumed_study(context)) {}

StudyScreen::StudyScreen(Context& context, ShelvedStudy first)
    : Screen(context),
      shelf_(context.storage),
      file_(context),
      study_(std::move(first.record)),
      analyser_(context),
      engines_(outside_engines(context)),
      shown_(study_.shown()) {
    shelf_.begin(first.place);
    map_.follow(study_);
}

void StudyScreen::take_up(const Record& record, std::optional<Move> trial) {
    if (const Record own = study_.whole(); shelf_.has_place() && is_same_game(own, record)) {
        go_to(NodeId::Root);
        study_.play(record.game.moves());
    } else {
        open(record, std::nullopt);
    }
    if (trial) {
        play(*trial);
    }
}

void StudyScreen::open(Record record, const std::optional<Path>& file) {
    if (shelf_.has_place()) {
        host().notify("Your last study is kept under File > Earlier Studies.");
    }
    begin({std::move(record)});
    if (file) {
        file_.note_opened(*file, study_.game());
    }
}

void StudyScreen::explore(const Path& file_or_folder) {
    std::error_code ignored;
    const Path path = std::filesystem::absolute(file_or_folder, ignored);
    library_.emplace(path, position().emptied());
    // A page has its files for the moment only.
    if (context().browser == nullptr) {
        settings().study.collection = platform::to_utf8(path);
    }
    turn_to(Tab::Explorer);
}

std::string StudyScreen::status() const {
    if (const std::optional<Preview> line = preview()) {
        return fmt::format("Line {}, move {} of {}", line->row + 1, line->shown, line->line.size());
    }
    if (const std::optional<rules::Ending> declared = study_.annotation().declared) {
        Record ended{.game = Game(position()), .first_colour = shown_.first_colour};
        declare(ended, *declared);
        return turn_text(ended);
    }
    return turn_text(shown_);
}

render::PointerView StudyScreen::pointer(Pixel at) const {
    const Position& now = shown_.game.position();
    const std::optional<Move> place = input_.place_at(now, at);
    if (tool_ || !manner_of(now).has_colours || !place || !now.is_legal(*place)) {
        return {};
    }
    const bool is_black = shown_.colour_of(now.to_move()) == StoneColour::Black;
    return {is_black ? render::PointerKind::BlackStone : render::PointerKind::WhiteStone};
}

/// Only a pointer that moves is pointing: a finger that has lifted, or a mouse at rest, is not.
void StudyScreen::overhear(const Input& input) {
    const auto* const press = std::get_if<render::PointerPressed>(&input);
    const bool is_click_on_row =
        press != nullptr && pointed_row_ && row_rect(*pointed_row_).contains(press->at);
    if (is_click_on_row || std::holds_alternative<render::WheelTurned>(input)) {
        return;
    }
    pointed_row_.reset();
    const auto* const motion = std::get_if<render::PointerMoved>(&input);
    for (int row = 0; motion != nullptr && row < ai::most_lines; ++row) {
        if (row_rect(row).contains(motion->at)) {
            pointed_row_ = row;
        }
    }
}

bool StudyScreen::handle(const Input& input) {
    if (const auto* const wheel = std::get_if<render::WheelTurned>(&input);
        wheel && wheel->rows != 0) {
        pinned_ = preview();
        step(wheel->rows > 0 ? 1 : -1);
        return true;
    }
    if (const auto* const click = std::get_if<render::PointerPressed>(&input)) {
        if (const std::optional<NodeId> node = map_.node_at(click->at)) {
            go_to(*node);
            return true;
        }
    }
    // A controller's shoulder buttons, which undo and redo in a game, step here.
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press != nullptr && press->from_controller &&
        (press->hotkey == ctrl('z') || press->hotkey == ctrl('y'))) {
        step(press->hotkey == ctrl('z') ? -1 : 1);
        return true;
    }
    if (press != nullptr && pinned_ && (press->arrow() || press->is(Key::Enter))) {
        return false;
    }
    const BoardInput::Reading reading = input_.read(shown_.game.position(), input);
    if (reading.chosen) {
        choose(*reading.chosen);
    }
    return reading.used;
}

void StudyScreen::tick(bool covered) {
    if (covered) {
        pointed_row_.reset();
    }
    motion_.tick();
    analyser_.tick();
    if (library_) {
        library_->tick();
    }
}

void StudyScreen::settle() {
    if (std::exchange(kept_revision_, study_.revision()) != study_.revision()) {
        shelf_.keep_changed(study_.whole_at_place());
    }
    map_.follow(study_);
    analyser_.follow(study_.game());
    follow_library();
    show_place();
}

void StudyScreen::step_aside() {
    analyser_.rest();
    shelf_.keep_on_board(study_.whole_at_place());
}

void StudyScreen::escape(bool /*from_controller*/) {
    if (pinned_ || tool_) {
        pinned_.reset();
        tool_.reset();
    } else {
        host().step_out();
    }
}

render::StudyView StudyScreen::view() const {
    const Position& now = shown_.game.position();
    const std::optional<Move> hovered = input_.hovered(now);
    const bool invites_move = !tool_ && hovered && now.is_legal(*hovered);
    const std::optional<Preview> line = preview();
    ini::DisplaySettings display = settings().display;
    display.flash_last_move = false;
    display.number_stones = display.number_stones && !line;
    render::StudyView view = study_view({shown_,
                                         motion_,
                                         {.invites_move = invites_move, .coordinates = true},
                                         display,
                                         input_.cursor(now),
                                         hovered,
                                         true,
                                         input_.aimed(now)});
    view.tree = map_.beads();
    if (line) {
        number_line(view, shown_.game, study_.game().ply());
        return view;
    }
    add_marks(view, study_.annotation());
    if (tab_ == Tab::Engine) {
        add_dots_findings(view, now, analyser_.analysis());
    }
    for (Suggestion& suggestion : suggestions()) {
        add_where_free(view, std::move(suggestion.counter));
    }
    if (const std::vector<NodeId> next = next_moves(study_.tree(), study_.node());
        next.size() > 1) {
        for (const NodeId id : next) {
            add_where_free(view, {study_.tree().action(id).move, render::PlaceMark::Kind::Branch});
        }
    }
    return view;
}

std::vector<Suggestion> StudyScreen::suggestions() const {
    if (tab_ == Tab::Engine) {
        return suggestions_of(position(), analyser_.analysis(), !analyser_.is_outside());
    }
    return library_ ? suggestions_of(study_.shown(), library_->findings().next)
                    : std::vector<Suggestion>{};
}

std::vector<Suggestion> StudyScreen::suggestions_on_page() const {
    std::vector<Suggestion> rows = suggestions();
    const std::ptrdiff_t pages = (std::ssize(rows) + ai::most_lines - 1) / ai::most_lines;
    rows.erase(rows.begin(), rows.begin() + (pages > 0 ? page_ % pages : 0) * ai::most_lines);
    rows.resize(std::min<std::size_t>(rows.size(), ai::most_lines));
    return rows;
}

std::optional<StudyScreen::Preview> StudyScreen::preview() const {
    const std::vector<ai::RankedMove>& lines = analyser_.analysis().lines;
    if (pinned_ || tab_ != Tab::Engine || !pointed_row_ || *pointed_row_ >= std::ssize(lines)) {
        return pinned_;
    }
    const std::vector<Move>& line = lines[*pointed_row_].line;
    return Preview{line, *pointed_row_, static_cast<int>(line.size())};
}

/// A collection is read only once it is looked at, and again for another board.
void StudyScreen::follow_library() {
    if (tab_ != Tab::Explorer) {
        return;
    }
    const Path path =
        library_ ? library_->path() : platform::path_from_utf8(settings().study.collection);
    if (!path.empty() && (!library_ || library_->board() != position().emptied())) {
        library_.emplace(path, position().emptied());
    }
    if (library_) {
        library_->follow(position());
    }
}

void StudyScreen::show_place() {
    std::vector<Move> wanted(study_.game().moves().begin(), study_.game().moves().end());
    const std::optional<Preview> line = preview();
    if (line) {
        wanted.insert(wanted.end(), line->line.begin(), line->line.begin() + line->shown);
    }
    if (shown_.game.start() == study_.game().start() &&
        std::ranges::equal(shown_.game.moves(), wanted)) {
        return;
    }
    shown_ = study_.shown();
    for (const Move move : std::span(wanted).subspan(study_.game().ply())) {
        shown_.game.play(move);
    }
    // A line that is only pointed at changes by itself, and should do so in silence.
    if (const Motion::Change change = motion_.follow(); !line || pinned_) {
        sound_change(context(), change, shown_.game);
    }
}

void StudyScreen::begin(ShelvedStudy next) {
    study_ = Study(std::move(next.record));
    kept_revision_ = study_.revision();
    map_ = {};
    map_.follow(study_);
    file_.forget();
    shelf_.begin(next.place);
    shelf_.keep_on_board(study_.whole_at_place());
    pinned_.reset();
    tool_.reset();
    shown_ = study_.shown();
    motion_.follow();
}

void StudyScreen::go_to(NodeId id) {
    pinned_.reset();
    page_ = 0;
    study_.go_to(id);
}

void StudyScreen::step(int moves) {
    if (!pinned_) {
        page_ = 0;
        return study_.step(moves);
    }
    // A line first shows whole, so a step on from there is its first move.
    const int length = static_cast<int>(pinned_->line.size());
    pinned_->shown =
        moves == 1 && pinned_->shown == length ? 1 : std::clamp(pinned_->shown + moves, 1, length);
}

void StudyScreen::choose(Move place) {
    if (pinned_ && !tool_ && !shown_.game.position().is_legal(place)) {
        return;
    }
    keep_preview();
    tool_ ? put_mark(place) : play(place);
}

void StudyScreen::play(Move move) {
    if (const std::optional<std::string> why = study_.refusal(move)) {
        return host().notify(sentence(*why));
    }
    page_ = 0;
    study_.play({&move, 1});
}

void StudyScreen::put_mark(Move place) {
    rules::Annotation note = study_.annotation();
    const auto old = std::ranges::find(note.marks, place, &rules::Mark::place);
    const bool is_same = old != note.marks.end() && old->shape == tool_;
    std::erase_if(note.marks, [place](const rules::Mark& mark) { return mark.place == place; });
    if (!is_same) {
        note.marks.push_back(
            {place, *tool_, tool_ == rules::Mark::Shape::Label ? free_letter(note.marks) : ""});
    }
    study_.annotate(std::move(note));
}

/// The explorer's move is played. The engine's line stays on the board, until it is picked again.
void StudyScreen::pick_row(int row) {
    const std::vector<Suggestion> rows = suggestions_on_page();
    if (row >= std::ssize(rows) || (pinned_ && pinned_->row == row)) {
        pinned_.reset();
    } else if (tab_ == Tab::Explorer) {
        play(rows[row].line.front());
    } else {
        tool_.reset();
        pinned_ = Preview{rows[row].line, row, static_cast<int>(rows[row].line.size())};
    }
}

void StudyScreen::keep_preview() {
    if (const std::optional<Preview> line = std::exchange(pinned_, std::nullopt)) {
        study_.play(std::span(line->line).first(line->shown));
    }
}

void StudyScreen::turn_to(Tab tab) {
    tab_ = tab;
    page_ = 0;
    pinned_.reset();
}

}  // namespace teahouse::app
