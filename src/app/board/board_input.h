#pragma once

#include <optional>

#include "src/app/board/face.h"

namespace teahouse::app {

/// Turns the pointer, a finger and the board cursor into places on a board.
class BoardInput {
public:
    struct Reading {
        bool used = false;
        std::optional<Move> chosen{};  ///< It may be illegal.
    };

    explicit BoardInput(const BoardFace& face) : face_(face) {}

    Reading read(const Position& position, const Input& input);

    std::optional<Move> place_at(const Position& position, Pixel pixel) const;
    std::optional<Move> hovered(const Position& position) const;
    std::optional<Move> cursor(const Position& position) const;
    /// What a finger has shown, and a second tap would choose.
    std::optional<Move> aimed(const Position& position) const;
    Command cursor_command();
    bool shows_cursor() const { return cursor_shows_; }
    /// For someone who has just arrived. A cursor that was only offered goes at their first click.
    void offer_cursor(bool by_keys);
    /// Offers it for Up, Down or Enter, or a controller's arrow. Returns whether that showed it.
    bool summon_cursor(const Input& input);

    /// Dots and Boxes makes room for a panel only when it has one.
    bool has_side_panel = false;

private:
    Reading read_key(const Position& position, const KeyPress& press);
    Reading read_press(const Position& position, const render::PointerPressed& press);
    void aim(const Position& position, std::optional<Move> place);

    const BoardFace& face_;
    std::optional<Pixel> pointer_;
    bool cursor_shows_ = false;
    bool is_only_offered_ = false;
    std::optional<Point> cursor_;
    /// A finger has put the cursor where it is, and it shows until that place is chosen.
    bool is_aiming_ = false;
    bool is_dragging_ = false;
};

}  // namespace teahouse::app
