#pragma once

#include "audio/signal.h"
#include "audio/speaker.h"

namespace teahouse::audio {

/// The same every time. It starts and ends in silence.
Clip render_effect(Effect effect);

}  // namespace teahouse::audio
