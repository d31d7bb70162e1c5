#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "src/base/random.h"

namespace teahouse::audio {

/// One of our scores, or else one of the player's files.
struct Piece {
    std::string_view score;
    std::filesystem::path file;

    bool operator==(const Piece&) const = default;
};

/// Deals the pieces like cards: each is heard once in a round, and none twice running.
class Playlist {
public:
    explicit Playlist(std::uint64_t seed) : random_(seed) {}

    /// It joins the round under way.
    void add(const Piece& piece);
    void remove(const Piece& piece);
    /// There must be at least one piece.
    Piece next();
    /// Counts it as heard, out of its turn.
    void take(const Piece& piece);
    /// The silence to leave after a piece. With the fading of its last note, that makes 10 to 15 s.
    std::chrono::milliseconds gap();

private:
    base::Random random_;
    std::vector<Piece> waiting_;
    std::vector<Piece> played_;
};

}  // namespace teahouse::audio
