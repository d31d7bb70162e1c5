#include "src/app/cabinet/controls_dialog.h"

#include <array>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "src/app/core/owner.h"

namespace teahouse::app {
namespace {

using render::Hotkey;
using render::PadButton;

struct ControlsPage {
    std::string_view title;
    ini::Control first;
    ini::Control last;
};

constexpr std::array<ControlsPage, 3> controls_pages{{
    {"Moving", ini::Control::Up, ini::Control::Menu},
    {"Playing", ini::Control::Undo, ini::Control::Review},
    {"Other", ini::Control::Puzzles, ini::Control::Boss},
}};
constexpr int rows_of_controls = 9;
/// A stick alone can give no key, so the wait must end by itself.
constexpr int seconds_for_a_key = 6;

std::string shown(Hotkey key) {
    return key == Hotkey{} ? "None" : name_of(key);
}

std::string shown(PadButton button) {
    return std::string(button == PadButton::None ? "None" : name_of(button));
}

/// The control other than `chosen` that is not as it was, if there is one.
std::string side_effect(const ini::Bindings& before, const ini::Bindings& after,
                        ini::Control chosen) {
    for (const ini::ControlInfo& info : ini::all_controls()) {
        const ini::Control other = info.control;
        if (other != chosen && before.keys[other] != after.keys[other]) {
            return fmt::format("{} had that key, and now has {}.", info.title,
                               after.keys[other] == Hotkey{} ? "none" : shown(after.keys[other]));
        }
        if (other != chosen && before.buttons[other] != after.buttons[other]) {
            return fmt::format(
                "{} had that button, and now has {}.", info.title,
                after.buttons[other] == PadButton::None ? "none" : shown(after.buttons[other]));
        }
    }
    return {};
}

}  // namespace

ControlsDialog::ControlsDialog(Context& context)
    : Dialog("Keys and Buttons", 440),
      context_(context),
      bindings_(usable(context.settings.controls).bindings) {
    form_state().steers_by_place = true;
}

void ControlsDialog::handle(const render::Skin& skin, const Input& input) {
    const auto* const press = std::get_if<KeyPress>(&input);
    if (!awaited_) {
        Dialog::handle(skin, input);
    } else if (press != nullptr && !press->repeated) {
        take(*press);
    } else if (std::holds_alternative<render::PointerPressed>(input)) {
        awaited_.reset();
    }
}

void ControlsDialog::tick() {
    if (awaited_ && --ticks_left_ <= 0) {
        awaited_.reset();
    }
}

void ControlsDialog::build(Column& column) {
    constexpr int row_pitch = metrics::button_height + 2;
    Form& form = column.form();
    const Rect tabs = column.take_centred({270, metrics::button_height});
    form.focus_next();
    for (int page = 0; const ControlsPage& each : controls_pages) {
        form.choice(render::share_of(tabs, page, controls_pages.size()),
                    render::option(std::string(each.title), page_, page),
                    render::ChoiceKind::Radio);
        ++page;
    }
    column.rule();
    const Rect heads = column.take(metrics::row_height);
    form.centred_text(render::share_of(heads, 1, 3), "Keyboard", TextStyle::Label);
    form.centred_text(render::share_of(heads, 2, 3), "Controller", TextStyle::Label);

    Column rows(form, column.take(rows_of_controls * row_pitch));
    for (const ini::ControlInfo& info : ini::all_controls()) {
        const ControlsPage& page = controls_pages.at(page_);
        if (info.control >= page.first && info.control <= page.last) {
            add_row(form, rows.take(metrics::button_height), info);
            rows.gap(row_pitch - metrics::button_height);
        }
    }
    if (page_ == 0) {
        rows.gap(8);
        rows.centred_text("The arrows, Enter, Esc and F1 keep working, whatever you add.");
    }
    column.rule();
    Column(form, column.take(2 * metrics::line_height + 6)).text(advice());
    const auto restore = [this] {
        context_.settings.controls = bindings_ = ini::standard_bindings();
        outcome_ = "Every key and button is as it was at first.";
    };
    const auto ask = [this, restore] {
        context_.host.show(std::make_unique<render::MessageBox>(
            "Restore All", "Shall every key and button go back to what it was at first?",
            Menu{{.label = "Restore", .action = restore}, {.label = "Cancel"}}));
    };
    column.buttons({{.label = "Restore All...", .action = ask}, cancel_button("Done")});
}

void ControlsDialog::add_row(Form& form, Rect row, const ini::ControlInfo& info) {
    const Rect words = row.moved({0, (row.height - metrics::line_height) / 2});
    form.text(render::share_of(words, 0, 3), info.title);
    form.button(render::share_of(row, 1, 3), cell_command({info.control, false}));
    if (info.is_direction()) {
        form.centred_text(render::share_of(words, 2, 3), "Pad or stick");
    } else {
        form.button(render::share_of(row, 2, 3), cell_command({info.control, true}));
    }
}

Command ControlsDialog::cell_command(Cell cell) {
    const ini::ControlInfo& info = info_of(cell.control);
    const Hotkey key = bindings_.keys[cell.control];
    std::string label = cell.is_button ? shown(bindings_.buttons[cell.control]) : shown(key);
    if (!cell.is_button && info.is_essential() && key != info.key) {
        label = key == Hotkey{} ? shown(info.key) : fmt::format("{}, {}", label, shown(info.key));
    }
    return {.label = awaited_ == cell ? "Press..." : label, .action = [this, cell] {
                awaited_ = cell;
                ticks_left_ = seconds_for_a_key * ticks_per_second;
                outcome_ = "Nothing has changed.";
            }};
}

std::string ControlsDialog::advice() const {
    if (awaited_) {
        const ini::ControlInfo& info = info_of(awaited_->control);
        return fmt::format("Press the new {} for {}{}. Or wait {} s, and nothing changes.",
                           awaited_->is_button ? "button" : "key", info.title,
                           info.is_essential() ? "" : ", or its present one to have none",
                           (ticks_left_ + ticks_per_second - 1) / ticks_per_second);
    }
    return outcome_.empty() ? "Choose a key or a button to change it." : outcome_;
}

void ControlsDialog::take(const KeyPress& press) {
    const auto [control, is_button] = *std::exchange(awaited_, std::nullopt);
    const bool may_have_none = !info_of(control).is_essential();
    if (is_button && press.button != PadButton::None) {
        const bool clears = may_have_none && press.button == bindings_.buttons[control];
        rebind(
            control, clears ? PadButton::None : press.button,
            fmt::format("Menus need {}. Give its job another button first.", shown(press.button)));
    } else if (is_button || press.from_controller) {
        outcome_ = is_button ? "That was no controller's button, so nothing has changed."
                             : "That was no key of the keyboard, so nothing has changed.";
    } else if (press.hotkey.key == Key::Other) {
        outcome_ = "Teahouse cannot use that key. Try a letter, a digit or a function key.";
    } else if (!press.is(Key::Escape) || control == ini::Control::Back) {
        const bool clears = may_have_none && press.hotkey == bindings_.keys[control];
        rebind(control, clears ? Hotkey{} : press.hotkey,
               fmt::format("Menus need {}, so it keeps its job.", shown(press.hotkey)));
    }
}

template <typename Bound>
void ControlsDialog::rebind(ini::Control control, Bound bound, std::string refusal) {
    const ini::Bindings before = bindings_;
    outcome_ = ini::bind(bindings_, control, bound) ? side_effect(before, bindings_, control)
                                                    : std::move(refusal);
    if (outcome_.empty()) {
        outcome_ = fmt::format("{} now has {}.", info_of(control).title,
                               bound == Bound{} ? "none" : shown(bound));
    }
    context_.settings.controls = bindings_;
}

Command controls_command(Context& context) {
    return for_owner(context, {.label = "Keys and Buttons...", .action = [&context] {
                                   context.host.show(std::make_unique<ControlsDialog>(context));
                               }});
}

}  // namespace teahouse::app
