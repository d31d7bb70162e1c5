#include "src/tuner/nnue/fitting.h"

#include <algorithm>
#include <cmath>

#include "src/tuner/optimiser.h"

namespace teahouse::tuner::nnue {
namespace {

namespace large = ai::stones::nnue;

constexpr std::size_t samples_a_batch = 1024;
/// Samples take a hundred times the room of their games, so they are made a few games at a time.
constexpr std::size_t games_a_chunk = 3000;
/// The steps in which rare features end up. They are most of the file, which this keeps small.
constexpr float coarse_step = 1.0F / 64;
/// From this share of a fit on they stay as they are, and the rest makes up for their rounding.
constexpr float time_to_round = 0.88F;
/// A rate that started at its height would undo an earlier fit.
constexpr float warm_up = 0.02F;

std::array<std::span<float>, 3> rare_features_of(Weights& weights) {
    const auto rows_from = [&](const ai::stones::Block& block, int first) {
        return std::span(weights.values)
            .first(block.end())
            .subspan(block.start + first * block.columns);
    };
    return {rows_from(large::blocks::window_values, large::common_window_feature_count),
            rows_from(large::blocks::window_policy, large::common_window_feature_count),
            rows_from(large::blocks::surroundings,
                      ai::stones::traits::rings - ai::stones::traits::nearnesses)};
}

class Fitting {
public:
    Fitting(Weights& weights, const FitOptions& options)
        : weights_(weights), random_(options.seed), highest_rate_(options.large_rate) {}

    /// The rate falls evenly to nothing, as the share of the fit that is done goes to 1.
    void learn_from(std::span<const TrainingGame> games, float done_before, float done_after) {
        std::vector<Sample> samples = nnue::samples_of(games);
        random_.shuffle(samples);
        for (std::size_t start = 0; start < samples.size(); start += samples_a_batch) {
            const float share = static_cast<float>(start) / static_cast<float>(samples.size());
            step(std::span(samples).subspan(start,
                                            std::min(samples_a_batch, samples.size() - start)),
                 std::lerp(done_before, done_after, share));
        }
    }

    void round_rare_features() {
        for (const std::span<float> rare : rare_features_of(weights_)) {
            for (float& weight : rare) {
                weight = std::round(weight / coarse_step) * coarse_step;
            }
        }
        is_rounded_ = true;
    }

private:
    void step(std::span<const Sample> batch, float done) {
        if (done >= time_to_round && !is_rounded_) {
            round_rare_features();
        }
        std::ranges::fill(slopes_.values, 0);
        backpropagation_.run(batch, slopes_, &random_);
        if (is_rounded_) {
            for (const std::span<float> rare : rare_features_of(slopes_)) {
                std::ranges::fill(rare, 0);
            }
        }
        optimiser_.step(slopes_.values, highest_rate_ * std::min(done / warm_up, 1 - done));
    }

    Weights& weights_;
    base::Random random_;
    float highest_rate_;
    Weights slopes_;
    Backpropagation backpropagation_{weights_};
    Optimiser optimiser_{weights_.values};
    bool is_rounded_ = false;
};

}  // namespace

Weights fit(Weights weights, std::vector<TrainingGame> games, const FitOptions& options) {
    base::Random random(options.seed);
    Fitting fitting(weights, options);
    const auto done_at = [&](int epoch, std::size_t game) {
        return (static_cast<float>(epoch) +
                static_cast<float>(game) / static_cast<float>(games.size())) /
               static_cast<float>(options.epochs);
    };
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        random.shuffle(games);
        for (std::size_t start = 0; start < games.size(); start += games_a_chunk) {
            const std::size_t end = std::min(start + games_a_chunk, games.size());
            fitting.learn_from(std::span(games).first(end).subspan(start), done_at(epoch, start),
                               done_at(epoch, end));
        }
    }
    fitting.round_rare_features();
    return weights;
}

Losses losses_of(const Weights& weights, std::span<const Sample> samples) {
    Weights slopes;
    const Losses sums = Backpropagation(weights).run(samples, slopes);
    const auto count = static_cast<double>(std::max<std::size_t>(samples.size(), 1));
    return {sums.estimate / count, sums.appeal / count};
}

}  // namespace teahouse::tuner::nnue
