#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/record.h"
#include "src/storage/home.h"

namespace teahouse::storage {

/// A folder of finished games, one ordinary record a file, whose names sort by time.
class PastGames {
public:
    /// Older ones stay in the folder, but are not looked at.
    static constexpr std::size_t most_read = 500;

    struct Found {
        std::vector<rules::Record> games;  ///< Newest first.
        std::string trouble;               ///< With the first file that could not be read.
    };

    explicit PastGames(Path folder) : folder_(std::move(folder)) {}

    /// Never the same twice.
    Path new_file();
    Found all() const;
    /// The games in which a human of this name took part.
    Found of_player(std::string_view name) const;

private:
    Path folder_;
    std::chrono::microseconds latest_{};
};

/// By the local clock, such as "2031-04-09".
std::string todays_date();

}  // namespace teahouse::storage
