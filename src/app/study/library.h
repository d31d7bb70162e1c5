#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "src/app/core/vocabulary.h"
#include "src/base/executor.h"
#include "src/storage/explorer.h"

namespace teahouse::app {

/// The explorer's collection. It is read in the background, a slice at a time, and each slice ends
/// with an answer from the games so far.
class Library {
public:
    struct Findings {
        std::vector<storage::Continuation> next{};
        int games = 0;
        /// Those with the position's rule and board.
        int games_alike = 0;
        int skipped = 0;
        bool is_complete = false;
        std::string failure{};
    };

    /// A record that names no rule or board is read as one of `board`.
    Library(Path file_or_folder, const Position& board);

    const Path& path() const { return path_; }
    const Position& board() const { return board_; }

    void follow(const Position& position);
    void tick();
    /// Its moves are always of the last position that was followed.
    const Findings& findings() const { return findings_; }

private:
    struct Stacks;

    void ask();

    Path path_;
    Position board_;
    Position position_;
    /// Whether the job under way, or the last, is about that position.
    bool has_asked_ = false;
    Findings findings_;
    /// For the jobs only.
    std::shared_ptr<Stacks> stacks_;
    std::future<Findings> answer_;
    std::unique_ptr<base::Executor> executor_ = base::make_executor();
};

}  // namespace teahouse::app
