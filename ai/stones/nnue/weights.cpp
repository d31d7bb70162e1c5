#include "ai/stones/nnue/weights.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "data/embedded.h"

namespace teahouse::ai::stones::nnue {
namespace {

constexpr std::string_view format_name = "teahouse-network ";
constexpr std::string_view first_line = "teahouse-network 1\n";
/// This byte says that the number is in the next two.
constexpr int wide_mark = INT8_MIN;
constexpr int largest_shift = 7;

void put_number(std::string& bytes, int number) {
    if (std::abs(number) > INT8_MAX) {
        bytes += static_cast<char>(wide_mark);
        bytes += static_cast<char>(number >> 8);
    }
    bytes += static_cast<char>(number);
}

/// Its numbers are divided by the largest power of two that goes into them all.
void put_row(std::string& bytes, std::span<const float> row) {
    std::vector<int> numbers;
    unsigned bits = 1U << largest_shift;
    for (const float weight : row) {
        numbers.push_back(std::clamp<int>(std::lround(weight * units), -INT16_MAX, INT16_MAX));
        bits |= numbers.back();
    }
    const int shift = std::countr_zero(bits);
    put_number(bytes, shift);
    for (const int number : numbers) {
        put_number(bytes, number >> shift);
    }
}

class NumberReader {
public:
    explicit NumberReader(std::string_view bytes) : rest_(bytes) {}

    bool is_at_end() const { return rest_.empty(); }

    int take() {
        const int first = take_byte();
        if (first != wide_mark) {
            return first;
        }
        const int high = take_byte();
        return high * 256 + (take_byte() & 255);
    }

private:
    int take_byte() {
        if (is_at_end()) {
            throw base::InputError("the network's file is cut short");
        }
        const char byte = rest_.front();
        rest_.remove_prefix(1);
        return static_cast<std::int8_t>(byte);
    }

    std::string_view rest_;
};

void take_row(NumberReader& numbers, std::span<float> row) {
    const int shift = numbers.take();
    if (shift < 0 || shift > largest_shift) {
        throw base::InputError("the network's file is damaged");
    }
    for (float& weight : row) {
        weight = static_cast<float>(numbers.take() * (1 << shift)) / units;
    }
}

}  // namespace

std::string format_weights(const Weights& weights) {
    std::string bytes(first_line);
    for (const Block& block : blocks::all) {
        for (int row = 0; row < block.rows; ++row) {
            put_row(bytes, weights.row(block, row));
        }
    }
    return bytes;
}

bool looks_like_weights(std::string_view bytes) {
    return bytes.starts_with(format_name);
}

Weights parse_weights(std::string_view bytes) {
    if (!bytes.starts_with(first_line)) {
        throw base::InputError(looks_like_weights(bytes)
                                   ? "the network's file is not of version 1"
                                   : "this is not the file of a large network");
    }
    NumberReader numbers(bytes.substr(first_line.size()));
    Weights weights;
    for (const Block& block : blocks::all) {
        for (int row = 0; row < block.rows; ++row) {
            take_row(numbers, weights.row(block, row));
        }
    }
    if (!numbers.is_at_end()) {
        throw base::InputError("the network's file is too long");
    }
    return weights;
}

Weights built_in_weights(const rules::StonesRules& rules) {
    return parse_weights(
        data::file(rules.captures ? "weights/captures.nnue" : "weights/rows.nnue"));
}

}  // namespace teahouse::ai::stones::nnue
