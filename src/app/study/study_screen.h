#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "render/widgets/scrolling.h"
#include "src/app/board/board_input.h"
#include "src/app/core/screen.h"
#include "src/app/games/game_file.h"
#include "src/app/study/analyser.h"
#include "src/app/study/library.h"
#include "src/app/study/shelf.h"
#include "src/app/study/study.h"
#include "src/app/study/study_face.h"
#include "src/app/study/suggestions.h"
#include "src/app/study/tree_map.h"

namespace teahouse::app {

/// The study: a board on which any move makes a variation, with an engine and an explorer beside
/// it. Its menus are in study_menus.cpp, and its panel in study_panel.cpp.
class StudyScreen final : public Screen {
public:
    /// With the study that was on the board last.
    explicit StudyScreen(Context& context);

    /// From a table or a review. If that game is being studied already, the study goes on.
    void take_up(const Record& record, std::optional<Move> trial);
    void open(Record record, const std::optional<Path>& file);
    /// Whether a file that is dropped now is meant for the explorer.
    bool wants_collection() const { return tab_ == Tab::Explorer; }
    void explore(const Path& file_or_folder);

    const Study& study() const { return study_; }

    SkinKind skin() const override { return SkinKind::Teahouse; }
    render::Scene scene() override { return view(); }
    Menu commands() override;
    std::string status() const override;
    void build_panel(Form& form) override;
    render::PointerView pointer(Pixel at) const override;
    void overhear(const Input& input) override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void settle() override;
    void step_aside() override;
    void escape(bool from_controller) override;

private:
    enum class Tab : std::uint8_t { Engine, Explorer };

    /// A line on the board that is not in the tree.
    struct Preview {
        std::vector<Move> line;
        int row = 0;
        /// How many of its moves are on the board.
        int shown = 0;
    };

    StudyScreen(Context& context, ShelvedStudy first);

    const Position& position() const { return study_.game().position(); }
    render::StudyView view() const;
    std::vector<Suggestion> suggestions() const;
    /// Those that the panel has room for.
    std::vector<Suggestion> suggestions_on_page() const;
    std::optional<Preview> preview() const;
    void follow_library();
    void show_place();

    void begin(ShelvedStudy next);
    void go_to(NodeId id);
    void step(int moves);
    void choose(Move place);
    void play(Move move);
    void put_mark(Move place);
    void pick_row(int row);
    void keep_preview();
    void turn_to(Tab tab);

    // study_menus.cpp
    Menu file_menu();
    Command new_menu();
    Menu edit_menu();
    Command marks_menu();
    Menu go_menu();
    Menu analysis_menu();
    Command engines_menu();
    Menu explorer_menu();
    Command step_command(std::string label, int moves);
    Command comment_command(std::string label);
    Command promote_command(std::string label);
    Command delete_command(std::string label);
    Command undo_command();
    Command keep_command(std::string label);
    Command next_tool_command(std::string label);
    Command collection_command(std::string label);
    Command page_command(std::string label);
    Command done_command();
    /// An action that changes the study, from its own place and not a line's.
    Action editing(void (Study::*change)());

    // study_panel.cpp
    static Rect row_rect(int row);
    void build_buttons(Column& column);
    void build_tabs(Column& column);
    void build_rows(Column& column);
    void build_notes(Column& column);
    std::string explorer_status() const;
    std::string advice() const;

    Shelf shelf_;
    GameFile file_;
    Study study_;
    int kept_revision_ = 0;
    TreeMap map_;
    Analyser analyser_;
    std::optional<Library> library_;
    /// The outside engines, which are read from a file.
    std::vector<storage::OutsideEngine> engines_;

    /// The study's place, and on from there any preview.
    Record shown_;
    Motion motion_{shown_};
    BoardInput input_{study_face()};
    Tab tab_ = Tab::Engine;
    int page_ = 0;
    /// What choosing a place puts there, instead of a move.
    std::optional<rules::Mark::Shape> tool_;
    std::optional<int> pointed_row_;
    std::optional<Preview> pinned_;

    std::string notes_;
    render::Parts notes_page_;
    render::Scroll notes_scroll_;
};

}  // namespace teahouse::app
