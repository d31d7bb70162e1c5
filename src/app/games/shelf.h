#pragma once

#include <optional>

#include "src/app/core/context.h"

namespace teahouse::app {

/// Holds the last game that was left unfinished for another, also from one run to the next.
class Shelf {
public:
    Shelf(storage::Storage& storage, GameKind game);

    bool is_empty() const { return !record_; }
    void put(Record record);
    /// It must not be empty.
    const Record& record() const { return *record_; }

private:
    storage::Storage& storage_;
    Path file_;
    std::optional<Record> record_;
};

}  // namespace teahouse::app
