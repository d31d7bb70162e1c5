#pragma once

#include "src/app/core/context.h"

namespace teahouse::app {

/// Keeps a finished game for the puzzle room to look through, if a person lost it to the computer
/// and it began on an empty board. Any other record is ignored.
void remember_loss(storage::Storage& storage, const Record& record);

inline void remember_loss(Context& context, const Record& record) {
    remember_loss(context.storage, record);
}

}  // namespace teahouse::app
