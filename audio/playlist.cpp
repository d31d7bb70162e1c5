#include "audio/playlist.h"

#include <utility>

namespace teahouse::audio {

void Playlist::add(const Piece& piece) {
    waiting_.push_back(piece);
}

void Playlist::remove(const Piece& piece) {
    std::erase(waiting_, piece);
    std::erase(played_, piece);
}

Piece Playlist::next() {
    const bool new_round = waiting_.empty();
    if (new_round) {
        std::swap(waiting_, played_);
    }
    // The piece just heard is the last of a new round's list.
    const int choices = static_cast<int>(waiting_.size()) - (new_round ? 1 : 0);
    const auto chosen = waiting_.begin() + random_.below(choices);
    played_.push_back(*chosen);
    waiting_.erase(chosen);
    return played_.back();
}

void Playlist::take(const Piece& piece) {
    remove(piece);
    played_.push_back(piece);
}

std::chrono::milliseconds Playlist::gap() {
    return std::chrono::milliseconds(random_.between(10'000, 12'500));
}

}  // namespace teahouse::audio
