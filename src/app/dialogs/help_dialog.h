#pragma once

#include "render/widgets/dialog.h"
#include "render/widgets/scrolling.h"
#include "src/app/core/tables.h"
#include "src/app/dialogs/help_pages.h"

namespace teahouse::app {

/// How to Play: a table's topics, and last the keys of `commands`.
class HelpDialog final : public render::Dialog {
public:
    HelpDialog(Table table, Menu commands);
    /// `page` names a file of data/help, whose diagrams `skin` draws.
    HelpDialog(std::string title, std::string_view page, SkinKind skin, Menu commands);

    void handle(const render::Skin& skin, const Input& input) override;
    bool rests_music() const override { return true; }

private:
    void build(Column& column) override;

    SkinKind diagram_skin_;
    Menu commands_;
    std::vector<HelpTopic> topics_;
    render::ListState list_{.selected = 0};
    std::optional<int> page_topic_;
    render::Parts page_;
    render::Scroll scroll_;
};

}  // namespace teahouse::app
