#pragma once

#include <vector>

#include "src/app/core/context.h"

namespace teahouse::app {

/// Minds a cabinet: it knows the owner's key, and notices when the players have gone.
class Attendant {
public:
    explicit Attendant(Context& context) : context_(context) {}

    /// Makes the program a cabinet, and locks it.
    void open_for_business();
    /// Returns whether `input` has completed the owner's key, and so should do nothing else.
    bool hear(const Input& input);
    /// Returns whether the cabinet has been left alone for long enough. It is then locked again.
    bool tick(bool is_showing_demo);

private:
    bool completes_owners_key(const KeyPress& press);
    void set_locked(bool locked);

    Context& context_;
    std::vector<ini::Keystroke> latest_;
    int idle_ticks_ = 0;
};

}  // namespace teahouse::app
