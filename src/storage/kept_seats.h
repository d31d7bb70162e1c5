#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace teahouse::storage {

/// What it takes to come back to a friend's table.
struct KeptSeat {
    std::string link;
    std::string secret{};  ///< Empty for a watcher.
    /// Where this program listened, if it held the table itself. The link has the port.
    std::string listened_on{};
    /// The number of the table's last game that is among the past games.
    int last_kept_game = 0;
    bool is_between_games = false;

    bool operator==(const KeptSeat&) const = default;
};

/// The latest first. Throws InputError, or NewerFormatError.
std::vector<KeptSeat> read_kept_seats(std::string_view bytes);

/// The file with this seat first. Only the latest few stay.
std::string with_seat(std::string_view bytes, const KeptSeat& seat);
std::string without_seat(std::string_view bytes, std::string_view link);

}  // namespace teahouse::storage
