#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "render/widgets/dialog.h"
#include "render/widgets/scrolling.h"
#include "render/widgets/text_field.h"
#include "src/app/core/context.h"
#include "src/app/core/streams.h"
#include "src/app/dialogs/save_formats.h"

namespace teahouse::app {

class FilePicker final : public render::Dialog {
public:
    enum class Purpose : std::uint8_t {
        Open,
        Save,
        Export,   ///< A file with the extension of the name that is offered.
        Explore,  ///< A file of games, or a folder.
    };
    /// Returns whether the picker may close.
    using Listener = std::function<bool(const Path&)>;

    FilePicker(Host& host, Purpose purpose, const Path& folder, std::string name,
               Listener on_picked, const std::vector<SaveFormat>& formats = all_save_formats());

    void handle(const render::Skin& skin, const Input& input) override;

private:
    struct Entry {
        bool is_file = false;
        std::string name;
    };

    bool writes() const { return purpose_ == Purpose::Save || purpose_ == Purpose::Export; }
    void build(Column& column) override;
    void enter_folder(const Path& folder);
    void select(int row);
    void select_by_initial(render::Hotkey initial);
    void accept();
    void pick(const std::string& name);
    void pick_file(const Path& file);

    Host& host_;
    Purpose purpose_;
    Listener on_picked_;
    std::string advice_;
    std::string extension_;
    Path folder_;
    std::vector<Entry> entries_;
    render::List list_;
    render::ListState list_state_;
    render::TextField name_;
    /// The folder that is selected, unless a name has been typed since.
    std::optional<std::string> name_at_folder_click_;
    std::string trouble_;
};

}  // namespace teahouse::app
