#pragma once

#include <string>

#include "src/app/core/context.h"

namespace teahouse::app {

/// The clipboard's text, with nothing unprintable in it but "\n". Empty in a locked cabinet, if it
/// is too long, and in a page that must ask for it first and will then press the paste key.
std::string text_to_paste(Context& context);

}  // namespace teahouse::app
