#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "render/widgets/form.h"
#include "render/widgets/menu_layout.h"
#include "render/widgets/overlay.h"

namespace teahouse::render {

/// A menu and its open submenus: pulled down from the bar, or standing free as the F1 menu.
class OpenMenu : public Overlay {
public:
    struct Setup {
        std::function<Menu()> table;
        /// Which of the table's rows, as a title in the bar, it hangs from.
        std::optional<int> title{};
        Pixel corner{};  ///< Of one that stands free.
        /// Widgets beside it, for the pointer.
        std::function<void(Form&)> build_side{};
        /// Before the action that closed it, if one did.
        Action on_close{};
        bool by_keyboard = false;
    };

    explicit OpenMenu(Setup setup);

    Parts parts(const Skin& skin) override;
    void handle(const Skin& skin, const Input& input) override;

private:
    struct Panel {
        const Menu* menu;
        MenuLayout layout;
    };

    const Menu& root() const;
    void reread_table();
    std::vector<Panel> panels(const Skin& skin);
    Form side_form(const Skin& skin);

    void handle_pointer(const Skin& skin, const Input& input, Pixel at);
    void point_at(const Panel& panel, int depth, const Input& input, Pixel at);
    void point_at_title(int title, bool pressed);
    void handle_key(const Skin& skin, const KeyPress& press);
    void handle_arrow(const Menu& menu, Pixel arrow);
    void step(const Menu& menu, int by);
    void switch_title(int by);
    void enter(const Menu& menu);
    void run(const Command& command);
    void finish();

    Setup setup_;
    Menu table_;
    /// The highlighted row of each open panel.
    std::vector<std::optional<int>> path_{std::nullopt};
    /// The release of the click that opened the menu must not choose from it.
    bool pointer_used_ = false;
    /// A click closes a menu that a click opened, but not one that the pointer slid over to.
    bool title_clicked_ = true;
    FormState side_state_;
};

}  // namespace teahouse::render
