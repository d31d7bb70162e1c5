#include "src/app/coach/puzzle_list.h"

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "render/widgets/scrolling.h"
#include "src/app/coach/puzzle_screen.h"

namespace teahouse::app {
namespace {

std::string_view kind_of_puzzle(const ai::coach::Puzzle& puzzle) {
    if (puzzle.goal == ai::coach::Goal::Defend) {
        return "defence";
    }
    return puzzle.lesson.empty() ? name_of(puzzle.grade) : "lesson";
}

class PuzzleList final : public render::Dialog {
public:
    PuzzleList(Context& context, Table table)
        : Dialog("Puzzles", 400),
          context_(context),
          table_(table),
          puzzles_(ai::coach::load_puzzle_book(variant_at(table))) {
        for (int index = 0; const ai::coach::Puzzle& puzzle : puzzles_) {
            const bool solved = context.storage.solved_puzzles().contains(puzzle.id);
            solved_ += solved ? 1 : 0;
            if (!solved && !state_.selected) {
                state_.selected = index;
            }
            list_.rows.push_back(fmt::format("{}. {} ({}){}", ++index, puzzle.title,
                                             kind_of_puzzle(puzzle), solved ? "  -  solved" : ""));
        }
        state_.selected = state_.selected.value_or(0);
        list_.on_choose = [this](int /*row*/) { begin(); };
    }

private:
    void build(Column& column) override {
        column.text(fmt::format("You have solved {} of {}.", solved_, puzzles_.size()));
        column.gap();
        column.form().focus_next();
        add_list(column.form(), column.take(render::list_height(14)), state_, list_);
        column.gap(8);
        column.buttons({{.label = "Play", .action = [this] { begin(); }}, cancel_button()});
    }

    void begin() {
        context_.host.visit(
            std::make_unique<PuzzleScreen>(context_, table_, puzzles_, *state_.selected));
    }

    Context& context_;
    Table table_;
    std::vector<ai::coach::Puzzle> puzzles_;
    int solved_ = 0;
    render::List list_;
    render::ListState state_;
};

}  // namespace

Command puzzles_command(Context& context, Table table) {
    return {.label = "Puzzles...",
            .action = [&context,
                       table] { context.host.show(std::make_unique<PuzzleList>(context, table)); },
            .keys = {plain('z')}};
}

}  // namespace teahouse::app
