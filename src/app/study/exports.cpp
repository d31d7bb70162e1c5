#include "src/app/study/exports.h"

#include <array>
#include <chrono>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "render/gif_writer.h"
#include "render/picture_files.h"
#include "render/widgets/dialog.h"
#include "src/app/commands/file_commands.h"
#include "src/app/study/study_face.h"

namespace teahouse::app {
namespace {

/// Paints a frame a tick, so that the window stays alive through a long game.
class AnimationDialog final : public render::Dialog {
public:
    AnimationDialog(Context& context, const Study& study, Path file)
        : Dialog("Export Animation", 320),
          context_(context),
          record_(study.shown()),
          file_(std::move(file)) {
        for (const NodeId id : study.line()) {
            notes_.push_back({.marks = study.tree().annotation(id).marks});
        }
        gif_.emplace(std::array{frame_at(0), frame_at(last_ply() / 2), frame_at(last_ply())});
    }

    void tick() override {
        using namespace std::chrono_literals;
        if (closed()) {
            return;
        }
        const std::chrono::milliseconds pace(manner_of(record_.game.start()).ticks_a_move * 1000 /
                                             ticks_per_second);
        gif_->add(frame_at(ply_), ply_ == last_ply() ? 3s : pace);
        if (ply_++ == last_ply()) {
            close();
            deliver_file(context_, file_, gif_->finish());
        }
    }

private:
    void build(Column& column) override {
        column.form().show(
            {column.take(14), look::ProgressBar{static_cast<double>(ply_) / (last_ply() + 1)}});
        column.gap();
        column.buttons({cancel_button()}, 0);
    }

    int last_ply() const { return static_cast<int>(notes_.size()) - 1; }

    render::Sprite frame_at(int ply) {
        record_.game.go_to(ply);
        render::StudyView view = still_view(record_, context_.settings.display);
        add_marks(view, notes_[ply]);
        return picture_of_board(context_.art, view);
    }

    Context& context_;
    Record record_;
    Path file_;
    std::vector<rules::Annotation> notes_;
    std::optional<render::GifWriter> gif_;
    int ply_ = 0;
};

}  // namespace

void export_picture(Context& context, const render::StudyView& view,
                    const std::optional<Path>& near) {
    ask_for_name(context, "board", ".png", near, [&context, view](const Path& file) {
        deliver_file(context, file, png_of(enlarged(picture_of_board(context.art, view), 2)));
    });
}

void export_animation(Context& context, const Study& study, const std::optional<Path>& near) {
    ask_for_name(context, "game", ".gif", near, [&context, &study](const Path& file) {
        context.host.show(std::make_unique<AnimationDialog>(context, study, file));
    });
}

}  // namespace teahouse::app
