#pragma once

#include <optional>
#include <string>

#include "render/widgets/dialog.h"
#include "src/app/core/context.h"

namespace teahouse::app {

/// A table of the controls with their keys and buttons, a page at a time. Choosing a cell waits
/// for the new key or button.
class ControlsDialog final : public render::Dialog {
public:
    explicit ControlsDialog(Context& context);

    void handle(const render::Skin& skin, const Input& input) override;
    void tick() override;
    bool takes_any_key() const override { return awaited_.has_value(); }

private:
    struct Cell {
        ini::Control control;
        bool is_button;

        bool operator==(const Cell&) const = default;
    };

    void build(Column& column) override;
    void add_row(Form& form, Rect row, const ini::ControlInfo& info);
    Command cell_command(Cell cell);
    std::string advice() const;
    void take(const KeyPress& press);
    template <typename Bound>
    void rebind(ini::Control control, Bound bound, std::string refusal);

    Context& context_;
    ini::Bindings bindings_;
    int page_ = 0;
    std::optional<Cell> awaited_;
    int ticks_left_ = 0;
    /// What came of the last change.
    std::string outcome_;
};

Command controls_command(Context& context);

}  // namespace teahouse::app
