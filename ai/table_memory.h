#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace teahouse::ai {

/// Zeroed cache lines for a hash table. The system clears each page when it is first touched, so
/// a short search does not wait for a large table.
class TableMemory {
public:
    static constexpr std::size_t line_bytes = 64;

    /// Takes no more than `bytes`, unless that is too little for one line.
    explicit TableMemory(std::size_t bytes);

    /// The line that the upper half of the key picks.
    template <typename Bucket>
    Bucket& bucket_of(std::uint64_t key) const {
        static_assert(sizeof(Bucket) == line_bytes);
        return static_cast<Bucket*>(first_line_)[((key >> 32) * line_count_) >> 32];
    }

private:
    std::size_t line_count_;
    std::unique_ptr<void, decltype(&std::free)> memory_;
    void* first_line_;
};

}  // namespace teahouse::ai
