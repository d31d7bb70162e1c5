#pragma once

#include "render/widgets/input.h"
#include "render/widgets/picture.h"

namespace teahouse::render {

/// A menu or a dialog: it lies over the screen, and takes all input until it closes.
class Overlay {
public:
    Overlay() = default;
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    virtual ~Overlay() = default;

    virtual Parts parts(const Skin& skin) = 0;
    virtual void handle(const Skin& skin, const Input& input) = 0;
    virtual void tick() {}
    /// Whether a text field has the keyboard.
    virtual bool typing(const Skin& /*skin*/) { return false; }
    /// Whether it is waiting for a key or a button as that is, whatever it usually does.
    virtual bool takes_any_key() const { return false; }
    virtual bool rests_music() const { return false; }

    /// The player has walked away from it.
    virtual void abandon() { close(); }

    /// Its owner removes it once the event in hand has been dealt with.
    void close() { closed_ = true; }
    bool closed() const { return closed_; }

private:
    bool closed_ = false;
};

}  // namespace teahouse::render
