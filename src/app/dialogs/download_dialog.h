#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "render/widgets/dialog.h"
#include "render/widgets/text_field.h"
#include "src/app/core/vocabulary.h"
#include "src/app/dialogs/save_formats.h"

namespace teahouse::app {

/// Save As in a browser, which picks the folder itself. It needs no keyboard.
class DownloadDialog final : public render::Dialog {
public:
    /// Returns whether the game could be saved under that name.
    using Listener = std::function<bool(const Path&)>;

    DownloadDialog(std::string name, Listener on_named,
                   std::vector<SaveFormat> formats = all_save_formats());

private:
    void build(Column& column) override;
    void accept();

    std::vector<SaveFormat> formats_;
    render::TextField name_;
    std::string_view ending_ = ".tea";
    Listener on_named_;
};

}  // namespace teahouse::app
