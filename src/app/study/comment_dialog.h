#pragma once

#include <functional>
#include <string>

#include "render/widgets/dialog.h"
#include "src/app/core/context.h"
#include "src/app/study/text_area.h"

namespace teahouse::app {

/// Writes the comment on a move, and rates it. Its stock phrases need no keyboard.
class CommentDialog final : public render::Dialog {
public:
    using Listener = std::function<void(rules::Annotation)>;

    /// The start of a game is no move, and gets no rating.
    CommentDialog(std::string title, rules::Annotation annotation, bool is_move, Listener on_done);

    /// Whatever has been typed is kept.
    void abandon() override { accept(); }

private:
    void build(Column& column) override;
    void cancel() override { accept(); }
    void accept();

    rules::Annotation annotation_;
    bool is_move_;
    Listener on_done_;
    TextArea text_;
};

}  // namespace teahouse::app
