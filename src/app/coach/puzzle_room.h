#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/app/coach/puzzle_shelves.h"
#include "src/app/core/screen.h"

namespace teahouse::app {

/// The room behind the hall's sign: a rack of puzzles, the day's puzzle and the rush.
class PuzzleRoom final : public Screen {
public:
    /// The stops of the focus, in the order of the form's controls.
    enum class Spot : std::uint8_t {
        FirstShelf,
        Rack = FirstShelf + all_shelves.size(),
        Daily,
        Rush,
        BestScores,
        FirstGame,
        Back = FirstGame + 4,
    };

    /// It opens on the puzzle of that id, or else on the first that is not solved.
    PuzzleRoom(Context& context, Table table, std::string_view id = "", Spot spot = Spot::Rack);

    SkinKind skin() const override { return SkinKind::Teahouse; }
    bool has_menu_bar() const override { return false; }
    render::Scene scene() override { return render::StillScene::PuzzleRoom; }
    Menu commands() override;
    void build_panel(Form& form) override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;
    void escape(bool /*from_controller*/) override { host().end_visit(); }

private:
    static constexpr int rack_columns = 10;
    static constexpr int tablets_a_page = 9 * rack_columns;

    /// The coach's look through one lost game.
    struct Search {
        storage::LostGame lost;
        ai::Task<std::vector<ai::coach::Chance>> chances;
    };

    const storage::PuzzleDiary& diary() const { return context().storage.puzzle_diary(); }
    const std::vector<Puzzle>& rack() const { return shelves_[shelf_]; }
    int rack_size() const { return static_cast<int>(rack().size()); }
    bool is_solved(const Puzzle& puzzle) const;
    int count_solved(PuzzleShelf shelf) const;
    /// Of this table, newest first.
    std::vector<const storage::LostGame*> unread_games() const;

    void choose_table(Table table);
    void choose_shelf(PuzzleShelf shelf);
    void focus(Spot spot, int further = 0) { state_.focus = static_cast<int>(spot) + further; }
    void steer(Pixel way);
    void steer_among_shelves(Pixel way);
    void steer_on_rack(Pixel way);
    void steer_along_top(Pixel way);
    void look_through_lost_games();
    void play_selected();
    void play_daily();

    Command table_command(Table table);
    Command daily_command(std::string label);
    Command rush_command(std::string label);
    Command best_scores_command(std::string label);
    Command back_command(std::string label);

    // What it shows, in puzzle_room_panel.cpp.
    Form panel();
    std::optional<int> tablet_at(Pixel pixel) const;
    void build_shelves(Form& form);
    void build_rack(Form& form);
    void build_daily(Form& form);
    void build_rush(Form& form);
    void build_top_row(Form& form);
    void build_preview(Form& form);
    std::string note_on_empty_rack() const;

    Table table_{};
    Shelves shelves_;
    PuzzleShelf shelf_{};
    int selected_ = 0;
    storage::Day today_ = storage::today();
    int ticks_ = 0;
    bool has_searched_ = false;
    std::optional<Search> search_;
    render::FormState state_{.takes_keys = true};
};

/// At the table whose puzzles are most worked on.
void visit_puzzle_room(Context& context);

}  // namespace teahouse::app
