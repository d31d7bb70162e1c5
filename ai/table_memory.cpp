#include "ai/table_memory.h"

#include <algorithm>
#include <cstdint>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace teahouse::ai {
namespace {

/// Only a hint. With small pages a search spends a third of its time on finding them.
void prefer_large_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t large_page = std::size_t{2} << 20;
    if (std::align(large_page, large_page, start, bytes) != nullptr) {
        madvise(start, bytes / large_page * large_page, MADV_HUGEPAGE);
    }
#endif
}

}  // namespace

TableMemory::TableMemory(std::size_t bytes)
    : line_count_(std::clamp<std::size_t>(bytes / line_bytes, 2, UINT32_MAX) - 1),
      memory_(std::calloc(line_count_ + 1, line_bytes), std::free),
      first_line_(memory_.get()) {
    if (!memory_) {
        throw std::bad_alloc();
    }
    std::size_t space = (line_count_ + 1) * line_bytes;
    std::align(line_bytes, line_count_ * line_bytes, first_line_, space);
    prefer_large_pages(first_line_, space);
}

}  // namespace teahouse::ai
