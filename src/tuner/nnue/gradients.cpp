#include "src/tuner/nnue/gradients.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ai/stones/vectors.h"
#include "src/tuner/nnue/embedding.h"

namespace teahouse::tuner::nnue {
namespace {

namespace net = ai::stones::nnue;
namespace blocks = net::blocks;
using ai::stones::Block;
using ai::stones::direction_count;
using District = std::array<Floats, net::district_vectors>;
using Inputs = std::array<Floats, net::input_vectors>;
using Units = std::array<Floats, net::hidden_vectors>;
using Mood = std::array<Floats, 1>;
template <typename Vectors>
using Numbers = std::array<float, sizeof(Vectors) / sizeof(float)>;
using PointValues = net::PointValues<Floats>;

constexpr float product_scale = 1.0F / net::product_divisor;
constexpr int line_count = net::lines_of_board(rules::max_board_size);
constexpr int district_count = net::tile_count - net::district_offsets.back();

template <std::size_t Count>
void operator+=(std::array<Floats, Count>& sums, const std::array<Floats, Count>& terms) {
    for (std::size_t index = 0; index < Count; ++index) {
        sums[index] += terms[index];
    }
}

void operator+=(PointValues& sums, const PointValues& terms) {
    sums.district += terms.district;
    sums.lines += terms.lines;
}

template <std::size_t Count>
std::array<Floats, Count> where(const std::array<Floats, Count>& all,
                                const std::array<Floats, Count>& gates) {
    std::array<Floats, Count> values;
    for (std::size_t index = 0; index < Count; ++index) {
        values[index] = all[index].where(gates[index]);
    }
    return values;
}

template <typename Row>
Row read_row(const Weights& weights, const Block& block, int row = 0) {
    Row values;
    for (int index = 0; index < std::ssize(values); ++index) {
        values[index] = Floats::read(weights.row(block, row), index);
    }
    return values;
}

template <typename Row>
void add_to_row(Weights& slopes, const Block& block, int row, const Row& terms, float factor = 1) {
    for (int index = 0; index < std::ssize(terms); ++index) {
        (terms[index] * factor).add_into(slopes.row(block, row), index);
    }
}

template <typename Outputs, typename In>
Outputs forward(const Weights& weights, const Block& layer, const In& inputs, const Outputs& bias) {
    Outputs sums = bias;
    const auto values = std::bit_cast<Numbers<In>>(inputs);
    for (int input = 0; input < std::ssize(values); ++input) {
        for (int index = 0; index < std::ssize(sums); ++index) {
            sums[index] += Floats::read(weights.row(layer, input), index) * values[input];
        }
    }
    return sums;
}

/// Adds to the slopes of a layer's weights, and returns those at its inputs.
template <typename Outputs, typename In>
In backward(const Weights& weights, Weights& slopes, const Block& layer, const In& inputs,
            const Outputs& at_outputs) {
    const auto values = std::bit_cast<Numbers<In>>(inputs);
    Numbers<In> at_inputs{};
    for (int input = 0; input < std::ssize(at_inputs); ++input) {
        add_to_row(slopes, layer, input, at_outputs, values[input]);
        Floats products;
        for (int index = 0; index < std::ssize(at_outputs); ++index) {
            products += Floats::read(weights.row(layer, input), index) * at_outputs[index];
        }
        at_inputs[input] = products.total();
    }
    return std::bit_cast<In>(at_inputs);
}

/// Shuffled samples lie all over the memory.
void prefetch(const Sample& sample) {
    constexpr std::size_t points_a_cache_line = 64 / sizeof(SamplePoint);
    for (std::size_t index = 0; index < sample.points.size(); index += points_a_cache_line) {
        __builtin_prefetch(&sample.points[index]);
    }
}

std::span<const int> features_in_any_setting(int trait) {
    return net::features_of_point(trait % net::point_trait_count,
                                  static_cast<net::Setting>(trait / net::point_trait_count));
}

std::span<const int> feature_by_itself(int trait) {
    static const std::vector<int> numbers = [] {
        std::vector<int> all(net::surrounding_count);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }();
    return std::span(numbers).subspan(trait, 1);
}

}  // namespace

class Backpropagation::Pass {
public:
    explicit Pass(const Weights& weights) : weights_(weights) {}

    Losses run(std::span<const Sample> batch, Weights& slopes, base::Random* shifts) {
        slopes_ = &slopes;
        losses_ = {};
        for (const Sample& sample : batch) {
            if (&sample != &batch.back()) {
                prefetch((&sample)[1]);
            }
            if (shifts != nullptr) {
                shift_ = {shifts->below(ai::stones::tile_side),
                          shifts->below(ai::stones::tile_side)};
            }
            add(sample);
        }
        shift_ = {};
        point_values_.scatter(slopes);
        window_values_.scatter(slopes);
        point_policy_.scatter(slopes);
        window_policy_.scatter(slopes);
        surroundings_.scatter(slopes);
        return losses_;
    }

private:
    /// Where a point's values went, what it gave each line, and its motives as a move.
    struct Share {
        std::array<Floats, direction_count> lines;
        Floats motives;
        std::array<std::uint8_t, direction_count> line_numbers{};
        int tile = 0;
    };
    /// Values on the way forward, or slopes on the way back.
    struct Sums {
        std::array<District, district_count> districts;
        std::array<Floats, line_count> lines;
    };

    void add(const Sample& sample) {
        first_point_trait_ = static_cast<int>(sample.setting) * net::point_trait_count;
        accumulate(sample);
        at_sums_ = {};
        const Inputs inputs = pool();
        Units bias;
        for (const int row : sample.bias_rows) {
            bias += read_row<Units>(weights_, blocks::first_bias, row);
        }
        Units first = forward(weights_, blocks::first, inputs, bias);
        first = where(first, first);
        const Units second = forward(weights_, blocks::second, first,
                                     read_row<Units>(weights_, blocks::second_bias));
        Units hidden = where(second, second);
        hidden += first;

        Units at_hidden = judge_evaluation(sample.chance, hidden);
        if (sample.move_count > 0) {
            at_hidden += judge_policy(sample, hidden);
        }
        const Units at_second = where(at_hidden, second);
        add_to_row(*slopes_, blocks::second_bias, 0, at_second);
        at_hidden += backward(weights_, *slopes_, blocks::second, first, at_second);
        const Units at_first = where(at_hidden, first);
        for (const int row : sample.bias_rows) {
            add_to_row(*slopes_, blocks::first_bias, row, at_first);
        }
        back_to_sums(backward(weights_, *slopes_, blocks::first, inputs, at_first));
        back_to_points(sample);
    }

    void accumulate(const Sample& sample) {
        tiles_ = {};
        sums_.lines = {};
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            const SamplePoint& point = sample.points[index];
            Share& share = shares_[index];
            share.tile = net::tile_of(rules::Point{point.x, point.y} + shift_);
            share.line_numbers = net::lines_through({point.x, point.y}, rules::max_board_size);
            if (point.counts) {
                add_point(point.traits, share);
            }
        }
    }

    void add_point(const net::PointTraits& traits, Share& share) {
        PointValues values;
        for (const int trait : traits.point) {
            values += point_values_[first_point_trait_ + trait];
        }
        for (const int window : traits.windows) {
            values += window_values_[window].point;
        }
        tiles_[share.tile] += values.district;
        for (int direction = 0; direction < direction_count; ++direction) {
            share.lines[direction] =
                (values.lines + window_values_[traits.windows[direction]].own_line).relu();
            sums_.lines[share.line_numbers[direction]] += share.lines[direction];
        }
    }

    Inputs pool() {
        Inputs inputs;
        for (int corner = 0; corner < district_count; ++corner) {
            District district;
            for (const int offset : net::district_offsets) {
                district += tiles_[corner + offset];
            }
            sums_.districts[corner] = district = where(district, district);
            for (int index = 0; index < net::district_vectors; ++index) {
                inputs[index] += district[index] * district[index];
            }
        }
        for (const Floats& line : sums_.lines) {
            inputs[net::district_vectors] += line * line;
            inputs[net::district_vectors + 1] += line * line.with_halves_swapped();
        }
        for (Floats& input : inputs) {
            input = input * product_scale;
        }
        return inputs;
    }

    /// Like judge_policy(), it counts the loss and returns the slopes at the hidden units.
    Units judge_evaluation(float chance, const Units& hidden) {
        auto output = read_row<Units>(weights_, blocks::output);
        const double logit = (hidden[0] * output[0] + hidden[1] * output[1]).total();
        losses_.estimate += std::log1p(std::exp(logit)) - chance * logit;
        const auto slope = static_cast<float>(1 / (1 + std::exp(-logit)) - chance);
        add_to_row(*slopes_, blocks::output, 0, hidden, slope);
        return {output[0] * slope, output[1] * slope};
    }

    Units judge_policy(const Sample& sample, const Units& hidden) {
        const Floats mood =
            forward(weights_, blocks::mood, hidden, read_row<Mood>(weights_, blocks::mood_bias))[0];
        const Floats gains = Floats::read(weights_.row(blocks::district_gains));
        odds_.clear();
        for (int move = 0; move < sample.move_count; ++move) {
            Share& share = shares_[move];
            share.motives = motives_of(sample.points[move], share);
            odds_.push_back((share.motives * (mood + gains * nearby(share.tile))).total());
        }
        turn_logits_into_slopes();

        Mood at_mood;
        for (int move = 0; move < sample.move_count; ++move) {
            if (odds_[move] == 0) {
                continue;
            }
            const Share& share = shares_[move];
            const Floats& motives = share.motives;
            const Floats at_own_mood = motives * odds_[move];
            at_mood[0] += at_own_mood;
            (at_own_mood * nearby(share.tile)).add_into(slopes_->row(blocks::district_gains));
            for (const int offset : net::district_offsets) {
                at_sums_.districts[share.tile - offset][0] += at_own_mood * gains;
            }
            const Floats at_motives = (mood + gains * nearby(share.tile)) * odds_[move];
            Floats at_traits = at_motives.where(motives);
            at_traits.set_first(at_motives.first());
            back_to_motives(sample.points[move], share, at_traits);
        }
        add_to_row(*slopes_, blocks::mood_bias, 0, at_mood);
        return backward(weights_, *slopes_, blocks::mood, hidden, at_mood);
    }

    /// By softmax, with the first move as the right one.
    void turn_logits_into_slopes() {
        // Far enough below the best, in logits, to be taken as no chance at all.
        constexpr float hopeless_gap = 7;
        const float highest = std::ranges::max(odds_);
        losses_.appeal += highest - odds_.front();
        for (float& odds : odds_) {
            odds = highest - odds < hopeless_gap ? std::exp(odds - highest) : 0;
        }
        const float total = std::reduce(odds_.begin(), odds_.end());
        losses_.appeal += std::log(total);
        odds_.front() -= total;
        for (float& odds : odds_) {
            odds *= appeal_share / total;
        }
    }

    Floats nearby(int tile) const {
        Floats sum;
        for (const int offset : net::district_offsets) {
            sum += sums_.districts[tile - offset][0];
        }
        return sum;
    }

    Floats motives_of(const SamplePoint& move, const Share& share) {
        Floats sum;
        for (const int trait : move.traits.point) {
            sum += point_policy_[first_point_trait_ + trait];
        }
        for (const int trait : move.surroundings) {
            sum += surroundings_[trait];
        }
        for (int direction = 0; direction < direction_count; ++direction) {
            const auto& window = window_policy_[move.traits.windows[direction]];
            sum += window.motives + window.line_gains * sums_.lines[share.line_numbers[direction]];
        }
        Floats motives = sum.relu();
        motives.set_first(sum.first());
        return motives;
    }

    void back_to_motives(const SamplePoint& move, const Share& share, const Floats& slope) {
        for (const int trait : move.traits.point) {
            point_policy_.slope(first_point_trait_ + trait) += slope;
        }
        for (const int trait : move.surroundings) {
            surroundings_.slope(trait) += slope;
        }
        for (int direction = 0; direction < direction_count; ++direction) {
            const int window = move.traits.windows[direction];
            const int line = share.line_numbers[direction];
            window_policy_.slope(window).motives += slope;
            window_policy_.slope(window).line_gains += slope * sums_.lines[line];
            at_sums_.lines[line] += slope * window_policy_[window].line_gains;
        }
    }

    /// From here on the tiles hold slopes.
    void back_to_sums(const Inputs& at_inputs) {
        tiles_ = {};
        for (int corner = 0; corner < district_count; ++corner) {
            const District& district = sums_.districts[corner];
            District slope = where(at_sums_.districts[corner], district);
            for (int index = 0; index < net::district_vectors; ++index) {
                slope[index] += district[index] * at_inputs[index] * (2 * product_scale);
            }
            for (const int offset : net::district_offsets) {
                tiles_[corner + offset] += slope;
            }
        }
        const Floats at_squares = at_inputs[net::district_vectors] * (2 * product_scale);
        const Floats& at_one_way = at_inputs[net::district_vectors + 1];
        const Floats at_products = (at_one_way + at_one_way.with_halves_swapped()) * product_scale;
        for (int index = 0; index < line_count; ++index) {
            const Floats& line = sums_.lines[index];
            at_sums_.lines[index] += line * at_squares + line.with_halves_swapped() * at_products;
        }
    }

    void back_to_points(const Sample& sample) {
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            if (sample.points[index].counts) {
                back_to_point(sample.points[index].traits, shares_[index]);
            }
        }
    }

    void back_to_point(const net::PointTraits& traits, const Share& share) {
        PointValues slope{tiles_[share.tile], {}};
        for (int direction = 0; direction < direction_count; ++direction) {
            const Floats at_line =
                at_sums_.lines[share.line_numbers[direction]].where(share.lines[direction]);
            window_values_.slope(traits.windows[direction]).own_line += at_line;
            slope.lines += at_line;
        }
        for (const int trait : traits.point) {
            point_values_.slope(first_point_trait_ + trait) += slope;
        }
        for (const int window : traits.windows) {
            window_values_.slope(window).point += slope;
        }
    }

    static constexpr int all_point_traits = net::setting_count * net::point_trait_count;

    const Weights& weights_;
    Weights* slopes_ = nullptr;
    Embedding<PointValues> point_values_{weights_, blocks::point_values, all_point_traits,
                                         features_in_any_setting};
    Embedding<net::WindowValues<Floats>> window_values_{weights_, blocks::window_values,
                                                        net::window_count, net::features_of_window};
    Embedding<Floats> point_policy_{weights_, blocks::point_policy, all_point_traits,
                                    features_in_any_setting};
    Embedding<net::WindowPolicy<Floats>> window_policy_{weights_, blocks::window_policy,
                                                        net::window_count, net::features_of_window};
    Embedding<Floats> surroundings_{weights_, blocks::surroundings, net::surrounding_count,
                                    feature_by_itself};
    Losses losses_;
    rules::Point shift_;
    int first_point_trait_ = 0;
    std::array<Share, ai::stones::max_cells> shares_;
    std::array<District, net::tile_count> tiles_;
    Sums sums_;
    Sums at_sums_;
    std::vector<float> odds_;
};

Backpropagation::Backpropagation(const Weights& weights) : pass_(std::make_unique<Pass>(weights)) {}
Backpropagation::~Backpropagation() = default;

Losses Backpropagation::run(std::span<const Sample> batch, Weights& slopes, base::Random* shifts) {
    return ai::stones::with_widest_vectors([&] { return pass_->run(batch, slopes, shifts); });
}

}  // namespace teahouse::tuner::nnue
