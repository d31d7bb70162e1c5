#include "src/dots_tuner/pupil.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace teahouse::dots_tuner {
namespace {

using ai::dots::narrow_lanes;
using ai::dots::weight_unit;
using Reals = ai::dots::Layers<float>;
using Wide = Reals::Wide;
using Narrow = Reals::Narrow;

constexpr std::size_t lessons_a_step = 2048;

template <typename Number, typename Layers>
std::vector<std::span<Number>> rows_of(Layers& layers) {
    std::vector<std::span<Number>> rows;
    ai::dots::for_each_row(layers, [&](std::span<Number> row) { rows.push_back(row); });
    return rows;
}

template <typename Row>
void add_to(Row& sum, const Row& __restrict row, float factor = 1) {
#pragma GCC unroll 6
    for (std::size_t lane = 0; lane < sum.size(); ++lane) {
        sum[lane] += factor * row[lane];
    }
}

/// In several sums at once, which a compiler may not do by itself with real numbers.
template <typename Row>
float dot(const Row& one, const Row& other) {
    std::array<float, 4> sums{};
    for (std::size_t lane = 0; lane < one.size(); lane += sums.size()) {
        for (std::size_t part = 0; part < sums.size(); ++part) {
            sums[part] += one[lane + part] * other[lane + part];
        }
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/// The lanes of `row` in which `gate` is positive.
template <typename Row>
Row gated(Row row, const Row& gate) {
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < row.size(); ++lane) {
        row[lane] = gate[lane] > 0 ? row[lane] : 0;
    }
    return row;
}

}  // namespace

Pupil::Pupil(base::Random& random) {
    const auto scatter = [&](auto& row, double width) {
        std::ranges::generate(row, [&] { return (random.fraction() - 0.5) * width; });
    };
    for (Wide& row : weights_->features) {
        scatter(row, 0.1);
    }
    for (Reals::Head& head : weights_->heads) {
        for (Wide& row : head.units) {
            scatter(row, 0.7);
        }
        scatter(head.output, 1);
    }
}

double Pupil::study(std::span<const Lesson> lessons, float first_step, float last_step) {
    double loss = 0;
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        loss += learn(lessons[index]);
        if ((index + 1) % lessons_a_step == 0) {
            take_step(std::lerp(first_step, last_step, static_cast<float>(index) / lessons.size()));
        }
    }
    return loss / std::max<std::size_t>(lessons.size(), 1);
}

std::unique_ptr<ai::dots::Network> Pupil::rounded() const {
    auto network = std::make_unique<ai::dots::Network>();
    const auto whole = rows_of<std::int16_t>(*network);
    const auto rows = rows_of<const float>(*weights_);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::ranges::transform(rows[row], whole[row].begin(),
                               [](float weight) { return std::lround(weight * weight_unit); });
    }
    return network;
}

/// Forwards as in ai::dots::log_odds, and then backwards. Returns the loss.
float Pupil::learn(const Lesson& lesson) {
    constexpr float tiny = 1e-6F;
    const Reals::Head& head = weights_->heads[lesson.parity];
    Wide sum{};
    for (const ai::dots::Feature feature : lesson.features()) {
        add_to(sum, weights_->features[feature]);
    }
    sum = gated(sum, sum);
    Narrow hidden{};
    for (int lane = 0; lane < narrow_lanes; ++lane) {
        hidden[lane] = std::max(head.bias[lane] + dot(sum, head.units[lane]), 0.0F);
    }
    const float chance = 1 / (1 + std::exp(-dot(hidden, head.output)));

    const float error = lesson.is_reached ? chance - 1 : chance;
    Reals::Head& slopes = slopes_->heads[lesson.parity];
    add_to(slopes.output, hidden, error);
    Wide by_sum{};
    for (int lane = 0; lane < narrow_lanes; ++lane) {
        if (hidden[lane] > 0) {
            const float by_unit = error * head.output[lane];
            slopes.bias[lane] += by_unit;
            add_to(slopes.units[lane], sum, by_unit);
            add_to(by_sum, head.units[lane], by_unit);
        }
    }
    by_sum = gated(by_sum, sum);
    for (const ai::dots::Feature feature : lesson.features()) {
        add_to(slopes_->features[feature], by_sum);
    }
    return -std::log(tiny + 1 - std::abs(error));
}

void Pupil::take_step(float size) {
    constexpr float limit = static_cast<float>(ai::dots::largest_weight) / weight_unit;
    // Keeps the means of an idle weight from sinking to where arithmetic is slow.
    constexpr float trace = 1e-9F;
    constexpr float least_spread = 0.1F;
    constexpr float decay = 0.01F;
    const auto weights = rows_of<float>(*weights_);
    const auto slopes = rows_of<float>(*slopes_);
    const auto means = rows_of<float>(*mean_slopes_);
    const auto squares = rows_of<float>(*mean_squares_);
    for (std::size_t row = 0; row < weights.size(); ++row) {
        for (std::size_t lane = 0; lane < weights[row].size(); ++lane) {
            const float slope = std::exchange(slopes[row][lane], 0) + trace;
            float& mean = means[row][lane];
            float& square = squares[row][lane];
            float& weight = weights[row][lane];
            mean += 0.1F * (slope - mean);
            square += 0.01F * (slope * slope - square);
            weight -= size * (mean / (std::sqrt(square) + least_spread) + decay * weight);
            weight = std::min(std::max(weight, -limit), limit);
        }
    }
}

}  // namespace teahouse::dots_tuner
