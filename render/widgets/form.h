#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "render/widgets/command.h"
#include "render/widgets/picture.h"

namespace teahouse::render {

/// What a form remembers between one building and the next. Controls are counted as they are
/// added.
struct FormState {
    bool takes_keys = false;  ///< A dialog does; a panel beside the board does not.
    std::optional<int> focus{};
    std::optional<int> held{};  ///< The pointer went down on it.
    Pixel pointer{};
    /// An arrow goes to the nearest control that way, not to the next in order.
    bool steers_by_place = false;
};

struct Control {
    Rect rect;
    /// For a click, or Enter while it has the focus.
    Action activate{};
    /// Has the first say on its input, and returns whether it used it. It gets PointerMoved only
    /// while it is held.
    std::function<bool(const Input&)> handle{};
    bool enabled = true;
    bool focusable = true;
    bool takes_text = false;
};

/// Widgets, built anew from their owner's state for every event and every frame. So they cannot
/// fall out of step with what they show.
class Form {
public:
    Form(const Skin& skin, FormState& state) : skin_(skin), state_(state) {}

    const Skin& skin() const { return skin_; }
    const Parts& parts() const { return parts_; }

    void show(Part part) { parts_.push_back(std::move(part)); }
    /// Only its looks: its controls stay its own.
    void show_form(const Form& other);
    /// Returns the state to draw it in.
    ControlState add(Control control);
    /// The next control gets the focus, unless one has it already.
    void focus_next();
    /// What Enter does in a control that has no use for it.
    void set_default(Action action) { default_ = std::move(action); }

    /// One line, shortened to fit.
    void text(Rect rect, std::string_view text, TextStyle style = TextStyle::Body);
    void centred_text(Rect rect, std::string_view text, TextStyle style = TextStyle::Body);
    void button(Rect rect, const Command& command);
    void choice(Rect rect, const Command& command, ChoiceKind kind);

    /// Returns whether a control used it.
    bool handle(const Input& input);
    /// Whether a text field has the focus.
    bool typing() const;

private:
    const Control* control(std::optional<int> index) const;
    std::optional<int> control_at(Pixel pixel) const;
    bool handle_pointer(const Input& input, Pixel at);
    bool handle_key(const KeyPress& press);
    void move_focus(int step);
    void steer_focus(Rect from, Pixel way);

    const Skin& skin_;
    FormState& state_;
    Parts parts_;
    std::vector<Control> controls_;
    Action default_;
};

}  // namespace teahouse::render
