#include "src/app/study/library.h"

#include <exception>
#include <utility>

#include "rules/variants.h"
#include "src/app/core/streams.h"
#include "src/base/failure.h"

namespace teahouse::app {
namespace {

/// Without threads a slice is a part of a frame's time.
constexpr int games_a_slice = base::has_threads ? 250 : 25;

}  // namespace

struct Library::Stacks {
    Path path;
    rules::ReadOptions options;
    std::optional<storage::Catalogue> catalogue{};
    storage::Explorer explorer{};
    bool is_complete = false;

    void read_slice() {
        if (!catalogue) {
            catalogue = catalogue_unless_stream(path, options);
        }
        for (int count = 0; count < games_a_slice && !is_complete; ++count) {
            is_complete = !catalogue->read_next();
        }
        while (explorer.games() < std::ssize(catalogue->games())) {
            explorer.add(catalogue->games()[explorer.games()]);
        }
        if (is_complete && explorer.games() == 0) {
            catalogue->open(1);  // It throws the first game's fault.
        }
    }

    Findings find(const Position& position) {
        try {
            read_slice();
            return {explorer.next_moves(position), explorer.games(), explorer.games_like(position),
                    static_cast<int>(catalogue->skipped().size()), is_complete};
        } catch (const std::exception& error) {
            return {.is_complete = true, .failure = base::describe_failure(error)};
        }
    }
};

Library::Library(Path file_or_folder, const Position& board)
    : path_(std::move(file_or_folder)),
      board_(board),
      position_(board),
      stacks_(
          std::make_shared<Stacks>(Stacks{path_, {.start = board, .rule = &variant_of(board)}})) {}

void Library::follow(const Position& position) {
    if (position != position_) {
        position_ = position;
        findings_.next.clear();
        has_asked_ = false;
        ask();
    }
}

void Library::tick() {
    if (base::has_arrived(answer_)) {
        if (Findings found = answer_.get(); has_asked_) {
            findings_ = std::move(found);
        }
    }
    ask();
}

void Library::ask() {
    if (!answer_.valid() && findings_.failure.empty() && (!has_asked_ || !findings_.is_complete)) {
        has_asked_ = true;
        answer_ = executor_->submit(
            [stacks = stacks_, position = position_] { return stacks->find(position); });
    }
}

}  // namespace teahouse::app
