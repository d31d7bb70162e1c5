#pragma once

#include "ini/settings.h"
#include "render/widgets/dialog.h"
#include "src/app/core/vocabulary.h"

namespace teahouse::app {

/// Chooses N in a row on M x M, plain or reversed.
class AlternateDialog final : public render::Dialog {
public:
    /// `on_chosen` follows the change to `settings`.
    AlternateDialog(ini::GomokuSettings& settings, Action on_chosen);

private:
    void build(Column& column) override;
    void build_counter(Column& column, const std::string& text, int& value, int least, int most);

    ini::GomokuSettings& settings_;
    Action on_chosen_;
    rules::StonesRules rules_;
};

}  // namespace teahouse::app
