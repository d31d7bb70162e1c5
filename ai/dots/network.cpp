#include "ai/dots/network.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "data/embedded.h"
#include "src/base/input_error.h"
#include "src/base/text.h"

namespace teahouse::ai::dots {
namespace {

constexpr std::string_view network_heading = "teahouse dots network 1\n";

/// The loops over lanes are written for compilers to turn into vector code, which g++ does only if
/// it has not unrolled them in full before.
int dot_product(const Network::Wide& one, const Network::Wide& other) {
    int sum = 0;
#pragma GCC unroll 6
    for (int lane = 0; lane < wide_lanes; ++lane) {
        sum += one[lane] * other[lane];
    }
    return sum;
}

std::int16_t parse_weight(std::string_view word) {
    const std::optional<int> weight = base::parse_int(word);
    if (!weight || *weight < -largest_weight || *weight > largest_weight) {
        throw base::InputError("a weight of the network is missing or damaged");
    }
    return static_cast<std::int16_t>(*weight);
}

}  // namespace

void parse_network(std::string_view text, Network& network) {
    const std::size_t heading_end = text.find('\n');
    if (heading_end == std::string_view::npos ||
        base::trim(text.substr(0, heading_end)) != base::trim(network_heading)) {
        throw base::InputError("this is no network for Dots and Boxes, or one of another version");
    }
    const std::vector<std::string_view> words = base::split(text.substr(heading_end));
    auto word = words.begin();
    for_each_row(network, [&](std::span<std::int16_t> row) {
        std::ranges::generate(row,
                              [&] { return parse_weight(word == words.end() ? "" : *word++); });
    });
    if (word != words.end()) {
        throw base::InputError("the network has too many weights");
    }
}

std::string format_network(const Network& network) {
    std::string text(network_heading);
    for_each_row(network, [&](std::span<const std::int16_t> row) {
        for (const std::int16_t weight : row) {
            text += std::to_string(weight) + ' ';
        }
        text.back() = '\n';
    });
    return text;
}

const Network& fitted_network() {
    static const std::unique_ptr<const Network> fitted = [] {
        auto network = std::make_unique<Network>();
        parse_network(data::file("weights/dots.txt"), *network);
        return network;
    }();
    return *fitted;
}

int log_odds(const Network& network, const Features& features) {
    Network::Wide sum{};
    for (const Feature feature : features.all()) {
        for (int lane = 0; lane < wide_lanes; ++lane) {
            sum[lane] += network.features[feature][lane];
        }
    }
    Network::Wide active;
#pragma GCC unroll 6
    for (int lane = 0; lane < wide_lanes; ++lane) {
        active[lane] = std::max<std::int16_t>(sum[lane], 0);
    }
    const Network::Head& head = network.heads[features.parity()];
    int result = 0;
    for (int lane = 0; lane < narrow_lanes; ++lane) {
        const int input = head.bias[lane] * weight_unit + dot_product(active, head.units[lane]);
        result += std::max(input, 0) / weight_unit * head.output[lane];
    }
    return result;
}

}  // namespace teahouse::ai::dots
