#pragma once

// avx2.cpp includes all of these before this file, so that only what follows is compiled for AVX2.
#include <algorithm>
#include <optional>

#include "ai/stones/evaluator.h"
#include "ai/stones/nnue/accumulator.h"

namespace teahouse::ai::stones::nnue {

/// Runs the large network on a board, with the operations of `Simd`: see simd_plain.h.
template <typename Simd>
class Inference final : public Evaluator {
public:
    Inference(const Board& board, const Network& network)
        : board_(board),
          network_(network),
          accumulators_{{Accumulator(board, Player::One), Accumulator(board, Player::Two)}} {
        for (const Cell cell : board.tables().grid.cells()) {
            const rules::Point point = board.rules().point_of({cell});
            placings_[cell] = {lines_through(point, board.rules().size),
                               static_cast<std::uint8_t>(tile_of(point))};
        }
    }

    Score evaluate() override {
        run_layers();
        Sums sums{};
        for (int index = 0; index < hidden_vectors; ++index) {
            sums = Simd::add_products(sums, load(hidden_[index]), load(network_.output[index]));
        }
        const Score score = Simd::total(sums) / units * score_per_logit / units;
        return std::clamp(score, -highest_estimate, highest_estimate);
    }

    void rate(const CellSet& moves, Ratings& ratings) override {
        run_layers();
        const Vector mood =
            Simd::add_saturating(load(apply(network_.mood, hidden_)[0]), load(network_.mood_bias));
        for (const Cell cell : moves) {
            ratings[cell] = cell == pass_cell ? appeal_of_passing : rating_of(cell, mood);
        }
    }

private:
    using Vector = Simd::Vector;
    using Sums = Simd::Sums;
    using Inputs = std::array<Shorts, input_vectors>;

    struct Renewal {
        PointTraits traits;
        std::uint16_t cell = 0;
    };

    static Vector load(const Shorts& from) { return Simd::load(from); }
    static Vector relu(const Vector& vector) { return Simd::max(vector, Vector{}); }
    static void add_to(Vector& sum, const Shorts& term) { sum = Simd::add(sum, load(term)); }
    static void add_product_to(Vector& sum, const Vector& one, const Vector& other) {
        sum = Simd::add_saturating(sum, Simd::multiply(one, other));
    }
    /// Puts `fresh` in place of a point's share of a sum.
    static void replace(Shorts& sum, Shorts& share, const Vector& fresh) {
        Simd::store(sum, Simd::add(load(sum), Simd::subtract(fresh, load(share))));
        Simd::store(share, fresh);
    }

    /// The sizes are read from the types, since g++ 12 can crash when it has to deduce them.
    template <typename Layer, typename Vectors>
    static auto apply(const Layer& layer, const Vectors& inputs) {
        constexpr std::size_t pairs = std::tuple_size_v<Layer>;
        constexpr std::size_t halves = std::tuple_size_v<typename Layer::value_type>;
        constexpr int pairs_a_vector = vector_width / 2;
        // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template would drop the alignment.
        Sums sums[halves]{};
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            const Vector both =
                Simd::repeat_pair(inputs[pair / pairs_a_vector], pair % pairs_a_vector);
            for (std::size_t half = 0; half < halves; ++half) {
                sums[half] = Simd::add_products(sums[half], both, load(layer[pair][half]));
            }
        }
        std::array<Shorts, halves / 2> outputs;
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            Simd::store(outputs[index], Simd::narrow(sums[2 * index], sums[2 * index + 1]));
        }
        return outputs;
    }

    Accumulator& accumulator() { return accumulators_[board_.to_move()]; }

    void run_layers() {
        if (key_ == board_.key()) {
            return;
        }
        key_ = board_.key();
        catch_up();
        Inputs inputs;
        pool_districts(inputs);
        pool_lines(inputs);
        activate(inputs);
    }

    void catch_up() {
        Accumulator& sums = accumulator();
        const CellSet changed = sums.sight.catch_up();
        const CellSet empty = changed & board_.empty_cells();
        CellSet counting;
        for (const Cell cell : empty) {
            counting.insert_if(cell, counts(board_.spot(cell)));
        }
        const CellSet leaving = (changed & sums.counted) - counting;
        for (const Cell cell : leaving) {
            take_out(sums, cell);
        }
        // All the traits come first, so that their rows are on the way before any is needed.
        std::size_t count = 0;
        for (const Cell cell : counting) {
            renewals_[count] = {sums.sight.traits(cell), static_cast<std::uint16_t>(cell)};
            prefetch_values(renewals_[count++].traits);
        }
        for (std::size_t index = 0; index < count; ++index) {
            renew(sums, renewals_[index].cell, renewals_[index].traits);
        }
        sums.counted = (sums.counted - leaving) | counting;
    }

    void take_out(Accumulator& sums, Cell cell) const {
        const Placing placing = placings_[cell];
        Accumulator::Share& share = sums.shares[cell];
        for (int index = 0; index < district_vectors; ++index) {
            replace(sums.tiles[placing.tile][index], share.district[index], Vector{});
        }
        for (int direction = 0; direction < direction_count; ++direction) {
            replace(sums.lines[placing.lines[direction]], share.lines[direction], Vector{});
        }
    }

    void prefetch_values(const PointTraits& traits) const {
        for (const Trait window : traits.windows) {
            __builtin_prefetch(&network_.window_values[window]);
            __builtin_prefetch(&network_.window_values[window].own_line);
        }
    }

    void renew(Accumulator& sums, Cell cell, const PointTraits& traits) const {
        static_assert(district_vectors == 2);
        const PointValues<Shorts>* const points =
            network_.points_of(board_.to_move()).values.data();
        const WindowValues<Shorts>* const windows = network_.window_values.data();
        Vector first{};
        Vector second{};
        Vector lines{};
        for (const Trait trait : traits.point) {
            add_to(first, points[trait].district[0]);
            add_to(second, points[trait].district[1]);
            add_to(lines, points[trait].lines);
        }
        for (const Trait window : traits.windows) {
            add_to(first, windows[window].point.district[0]);
            add_to(second, windows[window].point.district[1]);
            add_to(lines, windows[window].point.lines);
        }
        const Placing placing = placings_[cell];
        Accumulator::Share& share = sums.shares[cell];
        replace(sums.tiles[placing.tile][0], share.district[0], first);
        replace(sums.tiles[placing.tile][1], share.district[1], second);
        for (int direction = 0; direction < direction_count; ++direction) {
            const Vector own_line = load(windows[traits.windows[direction]].own_line);
            replace(sums.lines[placing.lines[direction]], share.lines[direction],
                    relu(Simd::add(lines, own_line)));
        }
    }

    /// Squares, as chances that lie close together are worth more than the same ones far apart.
    void pool_districts(Inputs& inputs) {
        const auto& tiles = accumulator().tiles;
        const int districts_a_row = tiles_to_cover(board_.rules().size) + 1;
        for (int index = 0; index < district_vectors; ++index) {
            Vector squares{};
            for (int row = 0; row < districts_a_row; ++row) {
                Vector left{};
                for (int corner = row * tiles_a_row; corner < row * tiles_a_row + districts_a_row;
                     ++corner) {
                    const Vector right =
                        Simd::add_saturating(load(tiles[corner + 1][index]),
                                             load(tiles[corner + 1 + tiles_a_row][index]));
                    const Vector district = relu(Simd::add_saturating(left, right));
                    add_product_to(squares, district, district);
                    Simd::store(districts_[index][corner], district);
                    left = right;
                }
            }
            Simd::store(inputs[index], squares);
        }
    }

    /// Products, for a point that could make a threat which another point on its line would follow.
    void pool_lines(Inputs& inputs) {
        const auto& lines = accumulator().lines;
        const int line_count = lines_of_board(board_.rules().size);
        Vector squares{};
        Vector products{};
        for (int index = 0; index < line_count; ++index) {
            const Vector line = relu(load(lines[index]));
            add_product_to(squares, line, line);
            add_product_to(products, line, Simd::swap_halves(line));
        }
        Simd::store(inputs[district_vectors], squares);
        Simd::store(inputs[district_vectors + 1], products);
    }

    /// The second layer adds to the first one's units.
    void activate(const Inputs& inputs) {
        hidden_ = apply(network_.first, inputs);
        const std::array<int, 3> bias_rows = bias_rows_of(board_);
        for (int index = 0; index < hidden_vectors; ++index) {
            Vector sum = load(hidden_[index]);
            for (const int row : bias_rows) {
                sum = Simd::add_saturating(sum, load(network_.first_bias[row][index]));
            }
            Simd::store(hidden_[index], relu(sum));
        }
        const Network::Hidden second = apply(network_.second, hidden_);
        for (int index = 0; index < hidden_vectors; ++index) {
            const Vector sum =
                Simd::add_saturating(load(second[index]), load(network_.second_bias[index]));
            Simd::store(hidden_[index], Simd::add_saturating(load(hidden_[index]), relu(sum)));
        }
    }

    int rating_of(Cell cell, const Vector& common_mood) {
        Vector nearby{};
        for (const int offset : district_offsets) {
            nearby =
                Simd::add_saturating(nearby, load(districts_[0][placings_[cell].tile - offset]));
        }
        Vector mood = common_mood;
        add_product_to(mood, nearby, load(network_.district_gains));
        return Simd::total(Simd::add_products(Sums{}, motives_of(cell), mood)) /
               (units * units / appeal_per_logit);
    }

    /// Every motive but the first counts only above zero.
    Vector motives_of(Cell cell) {
        static constexpr Shorts floors{{INT16_MIN}};
        const Accumulator& sums = accumulator();
        const PointTraits traits = sums.sight.traits(cell);
        Vector motives{};
        for (const Trait trait : traits.point) {
            add_to(motives, network_.points_of(board_.to_move()).policy[trait]);
        }
        for (const Trait trait : surroundings_of(board_, cell)) {
            add_to(motives, network_.surroundings[trait]);
        }
        Vector from_lines{};
        for (int direction = 0; direction < direction_count; ++direction) {
            const WindowPolicy<Shorts>& window = network_.window_policy[traits.windows[direction]];
            add_to(motives, window.motives);
            add_product_to(from_lines, load(window.line_gains),
                           load(sums.lines[placings_[cell].lines[direction]]));
        }
        motives = Simd::add_saturating(motives, Simd::add_saturating(from_lines, from_lines));
        return Simd::max(motives, load(floors));
    }

    const Board& board_;
    const Network& network_;
    std::array<Placing, max_cells> placings_{};
    PerPlayer<Accumulator> accumulators_;
    /// Of the position that the districts and the hidden units are for.
    std::optional<std::uint64_t> key_;
    std::array<std::array<Shorts, tile_count>, district_vectors> districts_;
    Network::Hidden hidden_;
    std::array<Renewal, max_cells> renewals_;
};

}  // namespace teahouse::ai::stones::nnue
