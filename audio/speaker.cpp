#include "audio/speaker.h"

namespace teahouse::audio {

std::unique_ptr<Speaker> open_speaker(const SpeakerOptions& options) {
    options.log("No sound: this build has no mixer");
    return std::make_unique<SilentSpeaker>();
}

}  // namespace teahouse::audio
