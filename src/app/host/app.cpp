#include "src/app/host/app.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "render/widgets/dialog.h"
#include "render/widgets/menu_layout.h"
#include "src/app/commands/file_commands.h"
#include "src/app/commands/opening_games.h"
#include "src/app/core/owner.h"
#include "src/app/core/prompts.h"
#include "src/app/host/catalogue.h"
#include "src/app/host/menus.h"
#include "src/app/study/study_screen.h"
#include "src/app/title/demo_screen.h"
#include "src/app/title/hall_screen.h"
#include "src/app/title/title_screen.h"

namespace teahouse::app {

GameSource source_of(const Launch& launch) {
    GameSource source = launch.piped ? GameSource{.text = *launch.piped} : GameSource{launch.file};
    if (launch.game) {
        source.options.start = rules::standard_position(*launch.game);
        source.options.insist_on_start = true;
    }
    return source;
}

App::App(Services services, Launch launch)
    : preferences_(services.storage),
      context_{std::move(services), *this, preferences_.stored()},
      title_(std::make_unique<TitleScreen>(context_)),
      hall_(std::make_unique<HallScreen>(context_)),
      resident_(title_.get()) {
    ini::Settings& settings = context_.settings;
    settings.display.fullscreen = settings.display.fullscreen || launch.fullscreen;
    if (launch.mute) {
        settings.audio.effects = settings.audio.music = false;
    }
    const bool is_kiosk = (launch.kiosk || settings.cabinet.kiosk) && context_.browser == nullptr;
    settings.display.fullscreen = settings.display.fullscreen || is_kiosk;
    preferences_.overlook(settings);

    if (launch.study) {
        const bool starts_anew = launch.game && !launch.file;
        study(starts_anew ? std::optional(Record{Game(rules::standard_position(*launch.game))})
                          : std::nullopt,
              {});
    }
    if (launch.demo) {
        using enum DemoScreen::Occasion;
        visit(std::make_unique<DemoScreen>(context_, launch.game, is_kiosk ? Idle : Asked));
    } else if (launch.opened) {
        adopt(std::move(*launch.opened), launch.file);
    } else if (launch.file) {
        open_source(context_, source_of(launch));
    } else if (launch.game && !launch.study) {
        go_to_table(table_of(*launch.game), Entrance::Direct);
    } else if (launch.join) {
        friends_.join(*launch.join);
    } else if (!is_kiosk && !launch.study) {
        friends_.resume();
    }
    // Only now, because the command line is the owner's.
    if (is_kiosk) {
        attendant_.open_for_business();
    }
    settle();
}

App::~App() = default;

void App::tick() {
    ++ticks_;
    context_.lap = stopwatch_.lap();
    context_.speaker.update(std::chrono::milliseconds(ticks_ * 1000 / ticks_per_second));
    friends_.tick();
    if (hidden_) {
        return;
    }
    notices_.tick();
    if (attendant_.tick(dynamic_cast<DemoScreen*>(&screen()) != nullptr && !is_covered())) {
        return_to_demo();
    }
    show_storage_messages();
    if (render::Overlay* const overlay = top_overlay()) {
        overlay->tick();
    }
    screen().tick(!overlays_.empty());
    settle();
}

void App::open_dropped_file(const Path& file) {
    come_back();
    auto* const in_study = dynamic_cast<StudyScreen*>(&screen());
    if (in_study != nullptr && in_study->wants_collection()) {
        in_study->explore(file);
    } else if (!turns_away(context_) && !screen().objects_to_closing()) {
        abandon_overlays();  // They are about the game that is being replaced.
        open_file(context_, file);
    }
    settle();
}

void App::request_close() {
    if (turns_away(context_)) {
        return;
    }
    // Whoever closes the window twice means it.
    if (hidden_ || (asked_before_closing_ && !overlays_.empty()) ||
        !screen().objects_to_closing()) {
        put_dialogs_away();
        exit();
    }
    asked_before_closing_ = true;
}

void App::terminate() {
    put_dialogs_away();
    exiting_ = true;
}

void App::set_minimised(bool minimised) {
    minimised_ = minimised;
    settle();
}

render::Picture App::picture() {
    if (hidden_) {
        return {render::StillScene::BossDocument};
    }
    render::Picture picture{screen().scene(), screen().skin()};
    picture.menu_key = what_opens_the_menu(context_);
    if (std::holds_alternative<render::DotsView>(picture.scene) &&
        !std::exchange(has_sought_background_, true)) {
        load_own_background();
    }
    const auto add = [&](const render::Parts& parts) {
        picture.parts.insert(picture.parts.end(), parts.begin(), parts.end());
    };
    if (screen().has_menu_bar()) {
        add(bar_parts(skin(), context_.is_locked ? screen().commands_here() : screen().commands(),
                      screen().status()));
    }
    add(panel().parts());
    add(notices_.parts(skin(), screen().notice_foot()));
    for (const std::unique_ptr<render::Overlay>& overlay : overlays_) {
        add(overlay->parts(skin()));
    }
    return picture;
}

render::PointerView App::pointer() {
    if (pointer_resting_ && !hidden_) {
        return {render::PointerKind::Hidden};
    }
    return hidden_ || !overlays_.empty() ? render::PointerView{} : screen().pointer(pointer_);
}

GameScreen& App::game_screen(Table table) {
    if (!games_[table]) {
        games_[table] = make_game_screen(context_, table);
    }
    return *games_[table];
}

void App::show(std::unique_ptr<render::Overlay> overlay) {
    overlays_.push_back(std::move(overlay));
    panel_state_ = {};
}

void App::go_to_title() {
    end_visit();
    resident_ = title_.get();
}

void App::go_to_hall() {
    end_visit();
    resident_ = hall_.get();
}

void App::go_to_table(Table table, Entrance entrance) {
    end_visit();
    resident_ = &game_screen(table);
    game_screen(table).enter(entrance);
}

void App::adopt(rules::Opened opened, const std::optional<Path>& file) {
    if (auto* const in_study = dynamic_cast<StudyScreen*>(&screen())) {
        in_study->open(std::move(opened.record), file);
    } else {
        const bool stays = resident_ == games_[Table::Club].get() && can_sit_at_club(opened.record);
        const Table table = stays ? Table::Club : table_for(opened.record);
        go_to_table(table, Entrance::Direct);
        game_screen(table).open(std::move(opened.record), file);
    }
    for (std::string& note : opened.notes) {
        notify(std::move(note));
    }
}

bool App::has_unfinished(Table table) {
    return game_screen(table).is_unfinished();
}

void App::visit(std::unique_ptr<Screen> visitor) {
    departed_.push_back(change_visitor(std::move(visitor)));
    std::ranges::move(suspended_, std::back_inserter(departed_));
    suspended_.clear();
}

void App::step_in(std::unique_ptr<Screen> visitor) {
    suspended_.push_back(change_visitor(std::move(visitor)));
}

void App::step_out() {
    if (suspended_.empty()) {
        return end_visit();
    }
    departed_.push_back(change_visitor(std::move(suspended_.back())));
    suspended_.pop_back();
}

void App::study(const std::optional<Record>& record, std::optional<Move> trial) {
    if (turns_away(context_)) {
        return;
    }
    auto room = std::make_unique<StudyScreen>(context_);
    if (record) {
        room->take_up(*record, trial);
    }
    step_in(std::move(room));
}

/// Returns the one that was there.
std::unique_ptr<Screen> App::change_visitor(std::unique_ptr<Screen> visitor) {
    screen().step_aside();
    for (const std::unique_ptr<render::Overlay>& overlay : overlays_) {
        overlay->close();
    }
    panel_state_ = {};
    return std::exchange(visitor_, std::move(visitor));
}

/// A page cannot close itself, and a locked cabinet will not.
void App::exit() {
    if (!context_.is_locked && context_.browser == nullptr) {
        exiting_ = true;
    } else if (!context_.is_locked && &screen() == title_.get()) {
        notify("To leave Teahouse, close its tab.");
    } else {
        go_to_title();
    }
}

Form App::panel() {
    Form form(skin(), panel_state_);
    screen().build_panel(form);
    return form;
}

/// By index, because one may show another as it goes.
void App::abandon_overlays() {
    for (std::size_t index = overlays_.size(); index-- > 0;) {
        if (!overlays_[index]->closed()) {
            overlays_[index]->abandon();
        }
    }
}

/// What has been typed into one is saved.
void App::put_dialogs_away() {
    abandon_overlays();
    settle();
}

void App::return_to_demo() {
    abandon_overlays();
    go_to_title();
    two_players_ = {};
    visit(std::make_unique<DemoScreen>(context_, std::nullopt, DemoScreen::Occasion::Idle));
}

void App::show_storage_messages() {
    using Kind = storage::Message::Kind;
    for (storage::Message& message : context_.storage.take_messages()) {
        if (message.kind == Kind::Failure) {
            show(std::make_unique<render::MessageBox>("Not Saved", std::move(message.text)));
        } else {
            notify(std::move(message.text));
        }
    }
}

void App::load_own_background() {
    if (const std::string& name = context_.settings.dots.background; !name.empty()) {
        try {
            context_.art.load_dots_background(context_.storage.home().settings.parent_path() /
                                              platform::path_from_utf8(name));
        } catch (const base::InputError& error) {
            context_.storage.log("background " + name + " skipped: " + error.what());
            notify(std::string("The background is left out: ") + error.what());
        }
    }
}

void App::settle() {
    std::erase_if(overlays_, [](const auto& overlay) { return overlay->closed(); });
    departed_.clear();
    const ini::AudioSettings& audio = context_.settings.audio;
    context_.speaker.set_mix(
        {.effects = audio.effects,
         .music = audio.music,
         .effects_volume = audio.effects_volume,
         .music_volume = audio.music_volume,
         .music_resting = std::ranges::any_of(overlays_, &render::Overlay::rests_music),
         .silenced = hidden_ || minimised_});
    screen().settle();
    preferences_.save_changes(context_.settings);
}

}  // namespace teahouse::app
