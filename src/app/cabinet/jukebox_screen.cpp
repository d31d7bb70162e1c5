#include "src/app/cabinet/jukebox_screen.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "render/jukebox_room.h"
#include "src/app/commands/common_commands.h"

namespace teahouse::app {
namespace {

constexpr int ticks_a_jukebox_frame = 6;

std::string minutes_and_seconds(double seconds) {
    const auto whole = static_cast<int>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

void show_playing(render::JukeboxView& view, const audio::Score& score, double now) {
    constexpr double seconds_of_swing = 1.2;
    constexpr double seconds_of_rising = 2.4;
    for (const audio::Note& note : score.notes) {
        const double age = now - note.start;
        if (age >= 0 && age < std::min(note.pluck.ring, seconds_of_swing)) {
            view.swings.at(note.string) = static_cast<int>(
                std::ceil(render::JukeboxView::widest_swing * (1 - age / seconds_of_swing)));
        }
    }
    view.has_flute = !score.flute.empty();
    for (const audio::Note& note : score.flute) {
        const double age = now - note.start;
        view.is_blowing = view.is_blowing || (age >= 0 && age < note.pluck.ring);
        if (age >= 0 && age < seconds_of_rising) {
            view.flute_notes.push_back(
                {note.string, static_cast<int>(100 * age / seconds_of_rising)});
        }
    }
}

}  // namespace

JukeboxScreen::JukeboxScreen(Context& context) : Screen(context) {
    for (const std::string_view text : audio::built_in_scores()) {
        scores_.push_back(audio::parse_score(text));
    }
    titles_ = context.speaker.titles();
    has_sound_ = !titles_.empty();
    if (!has_sound_) {
        std::ranges::transform(scores_, std::back_inserter(titles_), &audio::Score::title);
    }
    listen();
}

render::Scene JukeboxScreen::scene() {
    render::JukeboxView view{.frame = ticks_ / ticks_a_jukebox_frame};
    if (const audio::Score* const score = score_heard()) {
        show_playing(view, *score, progress_->seconds);
    }
    return view;
}

Menu JukeboxScreen::commands() {
    Command previous = skip_command("Previous Piece", -1);
    Command next = skip_command("Next Piece", 1);
    // A controller's shoulders send these.
    previous.keys = {plain('p'), ctrl('z')};
    next.keys = {plain('n'), ctrl('y')};
    return {previous,
            next,
            separator(),
            sound_menu(context()),
            display_menu(context()),
            separator(),
            about_command(context()),
            {.label = "Back to the Hall",
             .action = [this] { host().go_to_hall(); },
             .keys = {{Key::Escape}}},
            title_command(context())};
}

void JukeboxScreen::build_panel(Form& form) {
    form.show_form(controls());
}

bool JukeboxScreen::handle(const Input& input) {
    is_pointing_ = pointer_of(input).has_value();
    // The list keeps Up and Down, and no button is beside it to steer to.
    const bool steps_off_foot = list_.selected == std::ssize(titles_) - 1 &&
                                is_key(input, Key::Down) && !std::get<KeyPress>(input).repeated;
    if (state_.focus.value_or(0) == 0 && (is_key(input, Key::Right) || steps_off_foot)) {
        state_.focus = 1;
        return true;
    }
    return controls().handle(input);
}

void JukeboxScreen::tick(bool /*covered*/) {
    constexpr int ticks_an_hour = 3600 * ticks_per_second;
    ticks_ = (ticks_ + 1) % ticks_an_hour;
    if (ticks_ % ticks_a_jukebox_frame == 0) {
        listen();
    }
}

Form JukeboxScreen::controls() {
    Form form(context().art.skin(skin()), state_);
    add_pieces(form);
    add_caption(form);
    const Menu buttons{skip_command("Previous", -1),
                       stop_command(),
                       skip_command("Next", 1),
                       volume_command("Softer", -10),
                       volume_command("Louder", 10),
                       {.label = "Leave", .action = [this] { host().go_to_hall(); }}};
    for (int index = 0; const Command& button : buttons) {
        form.button(render::share_of(render::jukebox_layout.buttons, index++, buttons.size()),
                    button);
    }
    return form;
}

void JukeboxScreen::add_pieces(Form& form) {
    const Rect room = render::show_window(form, render::jukebox_layout.pieces, "The Jukebox", 2);
    render::List list{.rows = titles_,
                      .on_select =
                          [this](int row) {
                              if (is_pointing_) {
                                  play(row);
                              }
                          },
                      .on_choose = [this](int row) { play(row); }};
    if (progress_ && progress_->piece < std::ssize(list.rows)) {
        list.rows[progress_->piece].insert(0, "> ");
    }
    form.focus_next();
    add_list(form, room, list_, list);
}

void JukeboxScreen::add_caption(Form& form) {
    const Rect plate = render::jukebox_layout.caption;
    form.show({plate, look::Surface::Plate});
    Column column(form, plate.inset(10));
    const ini::AudioSettings& audio = settings().audio;
    const std::optional<int> piece = progress_ ? progress_->piece : requested_;
    const audio::Score* const score =
        piece && *piece < std::ssize(scores_) ? &scores_[*piece] : nullptr;

    const Rect foot = column.take_from_bottom(metrics::line_height);
    form.text(
        {foot.right() - 72, foot.y, 72, foot.height},
        audio.music_volume == 0 ? "Volume Off" : fmt::format("Volume {}", audio.music_volume));
    if (!piece) {
        column.text(!has_sound_   ? "No Sound"
                    : audio.music ? "Between Pieces"
                                  : "Silence",
                    TextStyle::Heading);
        column.text(!has_sound_   ? "Teahouse has found nothing on this machine to play sound with."
                    : audio.music ? "The next will begin in a moment. Or choose one from the list."
                                  : "The music is off. Choose a piece from the list to hear it.");
        return;
    }
    form.text(column.take(metrics::heading_height), titles_.at(*piece), TextStyle::Heading);
    column.text(score != nullptr ? score->about : "From the folder of your own music.");
    const double heard = progress_ ? progress_->seconds : 0;
    std::string time = minutes_and_seconds(heard);
    if (score != nullptr) {
        time += " of " + minutes_and_seconds(length_of(*score));
        form.show({{foot.x + 84, foot.y + 2, foot.width - 168, foot.height - 4},
                   look::ProgressBar{std::min(std::floor(heard) / length_of(*score), 1.0)}});
    }
    form.text(foot, time);
}

Command JukeboxScreen::skip_command(std::string label, int by) {
    return {.label = std::move(label), .action = [this, by] {
                const int count = static_cast<int>(titles_.size());
                const int from =
                    requested_.value_or(progress_ ? progress_->piece : *list_.selected);
                play((from + by + count) % count);
            }};
}

Command JukeboxScreen::stop_command() {
    if (!has_sound_ || !settings().audio.music) {
        return {.label = "Play", .action = [this] { play(*list_.selected); }};
    }
    return {.label = "Stop", .action = [this] {
                settings().audio.music = false;
                progress_.reset();
                requested_.reset();
            }};
}

Command JukeboxScreen::volume_command(std::string label, int by) {
    int& volume = settings().audio.music_volume;
    return {.label = std::move(label),
            .action = [&volume, by] { volume = std::clamp(volume + by, 0, ini::max_volume); }};
}

void JukeboxScreen::listen() {
    const bool was_between_pieces = !std::exchange(progress_, context().speaker.progress());
    if (progress_ && progress_->piece >= std::ssize(titles_)) {
        titles_ = context().speaker.titles();  // The player's own music has been found since.
    }
    if (progress_ && was_between_pieces && !requested_) {
        list_.selected = progress_->piece;
    }
    if (progress_ || !settings().audio.music) {
        requested_.reset();
    }
}

void JukeboxScreen::play(int piece) {
    list_.selected = piece;
    if (has_sound_) {
        settings().audio.music = true;
        context().speaker.request(piece);
        progress_.reset();
        requested_ = piece;
    }
}

const audio::Score* JukeboxScreen::score_heard() const {
    return progress_ && progress_->piece < std::ssize(scores_) ? &scores_[progress_->piece]
                                                               : nullptr;
}

}  // namespace teahouse::app
