#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/stones.h"

namespace teahouse::ai::stones {

using rules::PerPlayer;
using rules::Player;

/// A point of the board, numbered as rules::Move numbers it.
using Cell = int;
inline constexpr int max_cells = rules::max_board_size * rules::max_board_size;
inline constexpr Cell no_cell = max_cells;
/// Renju's pass. It can be played and be in a set, like a point with nothing near it.
inline constexpr Cell pass_cell = max_cells + 1;
/// The size of a table that has a place for those two as well.
inline constexpr int cell_slots = max_cells + 2;

constexpr rules::Move move_of(Cell cell) {
    return cell == pass_cell ? rules::pass_move : rules::Move{cell};
}

/// A set of cells, one bit each.
class CellSet {
    static constexpr unsigned word_bits = 64;
    static constexpr unsigned word_count = (cell_slots + word_bits - 1) / word_bits;

public:
    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : set_(set), bits_(set.words_[0]) { skip_blanks(); }

        Cell operator*() const {
            return static_cast<Cell>(word_ * word_bits) + std::countr_zero(bits_);
        }
        void operator++() {
            bits_ &= bits_ - 1;
            skip_blanks();
        }
        bool operator==(std::nullptr_t) const { return bits_ == 0; }

    private:
        void skip_blanks() {
            while (bits_ == 0 && ++word_ < word_count) {
                bits_ = set_.words_[word_];
            }
        }

        const CellSet& set_;
        std::uint64_t bits_;
        unsigned word_ = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    static std::nullptr_t end() { return nullptr; }

    bool contains(Cell cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
    void insert(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
    void erase(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }
    void flip(Cell cell) { words_[word_of(cell)] ^= bit_of(cell); }
    void assign(Cell cell, bool member) { member ? insert(cell) : erase(cell); }
    /// Without a branch, for what no processor could predict.
    void insert_if(Cell cell, bool member) { words_[word_of(cell)] |= member ? bit_of(cell) : 0; }

    bool any() const {
        std::uint64_t bits = 0;
        for (const std::uint64_t word : words_) {
            bits |= word;
        }
        return bits != 0;
    }
    int count() const {
        int members = 0;
        for (const std::uint64_t word : words_) {
            members += std::popcount(word);
        }
        return members;
    }
    /// Its upper bits depend on every cell.
    std::uint64_t hash() const {
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words_) {
            mixed = (std::rotl(mixed, 23) ^ word) * 0x9E3779B97F4A7C15;
        }
        return mixed;
    }
    /// The set must not be empty.
    Cell first() const { return *begin(); }

    CellSet& operator|=(const CellSet& other) {
        for (unsigned word = 0; word < word_count; ++word) {
            words_[word] |= other.words_[word];
        }
        return *this;
    }
    CellSet& operator&=(const CellSet& other) {
        for (unsigned word = 0; word < word_count; ++word) {
            words_[word] &= other.words_[word];
        }
        return *this;
    }
    friend CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
    friend CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
    friend CellSet operator^(CellSet left, const CellSet& right) {
        for (unsigned word = 0; word < word_count; ++word) {
            left.words_[word] ^= right.words_[word];
        }
        return left;
    }
    friend CellSet operator-(CellSet left, const CellSet& right) {
        for (unsigned word = 0; word < word_count; ++word) {
            left.words_[word] &= ~right.words_[word];
        }
        return left;
    }
    bool operator==(const CellSet&) const = default;

private:
    static unsigned word_of(Cell cell) { return static_cast<unsigned>(cell) / word_bits; }
    static std::uint64_t bit_of(Cell cell) {
        return std::uint64_t{1} << (static_cast<unsigned>(cell) % word_bits);
    }

    std::array<std::uint64_t, word_count> words_{};
};

}  // namespace teahouse::ai::stones
