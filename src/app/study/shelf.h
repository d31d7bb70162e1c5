#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "src/app/core/context.h"

namespace teahouse::app {

struct ShelvedStudy {
    Record record;
    /// Nothing for a record that has only been looked at.
    std::optional<int> place{};
};

/// The study's autosaves: the one on the board, and a place of its own for each that was ever
/// changed. So no study pushes out another.
class Shelf {
public:
    explicit Shelf(storage::Storage& storage) : storage_(storage) {}

    /// What was on the board last.
    std::optional<ShelvedStudy> resume() const;
    /// The newest first.
    std::vector<ShelvedStudy> latest() const;

    /// Another study is on the board.
    void begin(std::optional<int> place) { place_ = place; }
    bool has_place() const { return place_.has_value(); }
    void keep_on_board(Record record) const;
    void keep_changed(const Record& record);

private:
    std::vector<int> places_taken() const;

    storage::Storage& storage_;
    std::optional<int> place_;
};

/// Lets the player pick one of the latest.
void show_shelf(Host& host, const Shelf& shelf, std::function<void(ShelvedStudy)> on_picked);

}  // namespace teahouse::app
