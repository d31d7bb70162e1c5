#include "ai/stones/fours.h"

#include <algorithm>

namespace teahouse::ai::stones {
namespace {

class FourSearch {
public:
    FourSearch(Board& board, Budget& budget, int tries)
        : board_(board), budget_(budget), tries_left_(tries) {}

    /// `previous` is the attacker's last four, if there was one.
    std::optional<ForcedWin> attack(Cell previous) {
        for (const Cell four : fours_after(previous)) {
            if (--tries_left_ < 0 || !budget_.spend_node()) {
                break;
            }
            const TrialMove trial(board_, four);
            if (const std::optional<int> plies = longest_defence(four)) {
                return ForcedWin{four, *plies + 1};
            }
        }
        return std::nullopt;
    }

private:
    /// Fours that do not build on each other only multiply the orders to try.
    CellSet fours_after(Cell previous) const {
        const Player attacker = board_.to_move();
        if (const CellSet losing = winning_cells(board_, opponent(attacker)); losing.any()) {
            return losing & board_.cells_from(attacker, Threat::Four);
        }
        const CellSet fours = board_.cells_from(attacker, Threat::FourAndMore);
        return previous == no_cell ? fours : fours & board_.tables().grid.star(previous);
    }

    /// Nothing if some defence holds.
    std::optional<int> longest_defence(Cell four) {
        if (winning_cells(board_, board_.to_move()).any()) {
            return std::nullopt;
        }
        int longest = 0;
        for (const Cell defence : choices_of(board_).cells) {
            if (!budget_.spend_node()) {
                return std::nullopt;
            }
            const TrialMove trial(board_, defence);
            std::optional<ForcedWin> win = quick_win(board_);
            if (!win) {
                win = attack(four);
            }
            if (!win) {
                return std::nullopt;
            }
            longest = std::max(longest, win->plies + 1);
        }
        return longest;
    }

    Board& board_;
    Budget& budget_;
    int tries_left_;
};

}  // namespace

std::optional<ForcedWin> win_by_fours(Board& board, Budget& budget, int tries) {
    return FourSearch(board, budget, tries).attack(no_cell);
}

}  // namespace teahouse::ai::stones
