#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>

namespace teahouse::ai {

/// Zeroed cache lines for a hash table. The system clears each page when it is first touched, so
/// a short search does not wait for a large table.
class TableMemory {
public:
    static constexpr std::size_t line_bytes = 64;

    /// Takes no more than `bytes`, unless that is too little for one line.
    explicit TableMemory(std::size_t bytes);

    template <typename Bucket>
    std::span<Bucket> as() const {
        static_assert(sizeof(Bucket) == line_bytes);
        return {static_cast<Bucket*>(first_line_), line_count_};
    }

private:
    std::size_t line_count_;
    std::unique_ptr<void, decltype(&std::free)> memory_;
    void* first_line_;
};

}  // namespace teahouse::ai
