#pragma once

#include <string>

#include "src/app/core/vocabulary.h"

/// The words for a game that is over.
namespace teahouse::app {

/// "You" for a lone human, a name that tells the two apart, or else the side's.
std::string billed_name(const Record& record, Player player);

/// Such as "You win!", "Earth wins" or "A draw".
std::string who_won(const Record& record);
/// A sentence.
std::string how_it_ended(const Record& record);

}  // namespace teahouse::app
