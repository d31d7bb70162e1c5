#include "src/storage/past_games.h"

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <system_error>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "src/base/text.h"
#include "src/storage/record_files.h"

namespace teahouse::storage {
namespace {

std::vector<Path> records_newest_first(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".tea") {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files, std::greater{});
    return files;
}

bool was_played_by(const rules::Record& record, std::string_view name) {
    return std::ranges::any_of(rules::both_players, [&](rules::Player player) {
        return record.controllers[player] == rules::Controller::Human &&
               base::lower_case(record.names[player]) == base::lower_case(name);
    });
}

}  // namespace

Path PastGames::new_file() {
    using namespace std::chrono;
    const auto now = floor<microseconds>(system_clock::now().time_since_epoch());
    latest_ = std::max(now, latest_ + 1us);
    const auto second = static_cast<std::time_t>(floor<seconds>(latest_).count());
    return folder_ /
           fmt::format("{:%Y%m%d-%H%M%S}-{:06}.tea", fmt::gmtime(second), (latest_ % 1s).count());
}

PastGames::Found PastGames::all() const {
    std::vector<Path> files = records_newest_first(folder_);
    files.resize(std::min(files.size(), most_read));
    Found found;
    for (const Path& file : files) {
        try {
            found.games.push_back(open_record(file).record);
        } catch (const base::InputError& error) {
            if (found.trouble.empty()) {
                found.trouble = fmt::format("{}. It is left out of the past games.", error.what());
            }
        }
    }
    return found;
}

PastGames::Found PastGames::of_player(std::string_view name) const {
    Found found = all();
    std::erase_if(found.games,
                  [name](const rules::Record& record) { return !was_played_by(record, name); });
    return found;
}

std::string todays_date() {
    const std::time_t now = std::time(nullptr);
    return fmt::format("{:%Y-%m-%d}", *std::localtime(&now));
}

}  // namespace teahouse::storage
