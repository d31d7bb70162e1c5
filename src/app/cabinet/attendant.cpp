#include "src/app/cabinet/attendant.h"

#include <algorithm>
#include <string>

namespace teahouse::app {
namespace {

constexpr const char* idle_warning = "Are you still there? Press a button, or the demo will begin.";
constexpr const char* locked_notice = "The cabinet is locked.";
constexpr const char* unlocked_notice = "Unlocked. The owner's key locks the cabinet again.";

}  // namespace

void Attendant::open_for_business() {
    context_.is_cabinet = true;
    set_locked(true);
    if (context_.settings.cabinet.owner_key.empty()) {
        context_.storage.log("a cabinet with no owner_key: only the system can end it");
        context_.host.notify("Nothing unlocks this cabinet: owner_key is not set in teahouse.ini.");
    }
}

bool Attendant::hear(const Input& input) {
    if (!context_.is_cabinet) {
        return false;
    }
    idle_ticks_ = 0;
    context_.host.withdraw(idle_warning);
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press == nullptr || press->repeated || !completes_owners_key(*press)) {
        return false;
    }
    set_locked(!context_.is_locked);
    context_.host.withdraw(context_.is_locked ? unlocked_notice : locked_notice);
    context_.host.notify(context_.is_locked ? locked_notice : unlocked_notice);
    return true;
}

bool Attendant::tick(bool is_showing_demo) {
    constexpr int seconds_of_warning = 5;
    if (!context_.is_cabinet) {
        return false;
    }
    const int ticks_left =
        context_.settings.cabinet.idle_seconds * ticks_per_second - ++idle_ticks_;
    if (ticks_left == seconds_of_warning * ticks_per_second && !is_showing_demo) {
        context_.host.notify(idle_warning);
    }
    if (ticks_left > 0) {
        return false;
    }
    idle_ticks_ = 0;
    context_.host.withdraw(idle_warning);
    set_locked(true);
    return !is_showing_demo;
}

bool Attendant::completes_owners_key(const KeyPress& press) {
    const std::vector<ini::Keystroke>& wanted = context_.settings.cabinet.owner_key;
    const bool is_button = press.button != render::PadButton::None;
    latest_.push_back({is_button ? render::Hotkey{} : press.hotkey, press.button});
    if (latest_.size() > wanted.size()) {
        latest_.erase(latest_.begin());
    }
    if (wanted.empty() || latest_ != wanted) {
        return false;
    }
    latest_.clear();
    return true;
}

void Attendant::set_locked(bool locked) {
    context_.is_locked = locked;
    if (locked) {
        context_.settings.display.fullscreen = true;
        context_.show_frame_rate = false;
    }
}

}  // namespace teahouse::app
