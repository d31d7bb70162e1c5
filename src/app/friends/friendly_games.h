#pragma once

#include "src/app/core/context.h"

/// The games that have been finished with friends.
namespace teahouse::app {

/// One that ended before its first move is not kept.
void keep_friendly_game(storage::Storage& storage, Record record, Player own_side);

/// The club table, for any game with stones.
Table friendly_table_of(const Record& record);

/// `back` runs when the review is left.
void review_friendly_game(Context& context, const Record& record, Action back);

/// The list of these games or of the ladder's, with a question first if there are both.
void choose_past_games(Context& context);

}  // namespace teahouse::app
