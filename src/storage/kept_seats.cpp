#include "src/storage/kept_seats.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include <fmt/format.h>

#include "src/base/encoding.h"
#include "src/base/input_error.h"
#include "src/base/scanning.h"
#include "src/base/text.h"
#include "src/storage/progress.h"

namespace teahouse::storage {
namespace {

constexpr std::string_view seats_format = "teahouse-seats";
constexpr std::string_view no_word = "-";

std::string_view word_or_none(const std::string& word) {
    return word.empty() ? no_word : std::string_view(word);
}

KeptSeat read_kept_seat(std::string_view line) {
    const std::vector<std::string_view> words = base::split(line);
    const std::optional<int> game = words.size() == 5 ? base::parse_int(words[3]) : std::nullopt;
    if (!game) {
        throw base::InputError(fmt::format("'{}' is not a seat", base::excerpt(line)));
    }
    const auto text = [](std::string_view word) {
        return std::string(word == no_word ? "" : word);
    };
    return {text(words[0]), text(words[1]), text(words[2]), *game, words[4] == "over"};
}

std::string write_kept_seats(const std::vector<KeptSeat>& seats) {
    std::string text = fmt::format(
        "{} 1\n# link, the seat's secret, where it was hosted, the last game kept, its state\n",
        seats_format);
    for (const KeptSeat& seat : seats) {
        text += fmt::format("{} {} {} {} {}\n", seat.link, word_or_none(seat.secret),
                            word_or_none(seat.listened_on), seat.last_kept_game,
                            seat.is_between_games ? "over" : "playing");
    }
    return text;
}

std::vector<KeptSeat> seats_but(std::string_view bytes, std::string_view link) {
    std::vector<KeptSeat> seats = read_kept_seats(bytes);
    std::erase_if(seats, [link](const KeptSeat& seat) { return seat.link == link; });
    return seats;
}

}  // namespace

std::vector<KeptSeat> read_kept_seats(std::string_view bytes) {
    std::vector<KeptSeat> seats;
    for_each_entry(bytes, seats_format, [&](std::string_view line) {
        if (!line.starts_with('#')) {
            seats.push_back(read_kept_seat(line));
        }
    });
    return seats;
}

std::string with_seat(std::string_view bytes, const KeptSeat& seat) {
    constexpr std::size_t most_seats = 20;
    std::vector<KeptSeat> seats = seats_but(bytes, seat.link);
    seats.insert(seats.begin(), seat);
    seats.resize(std::min(seats.size(), most_seats));
    return write_kept_seats(seats);
}

std::string without_seat(std::string_view bytes, std::string_view link) {
    return write_kept_seats(seats_but(bytes, link));
}

}  // namespace teahouse::storage
