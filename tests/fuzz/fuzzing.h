#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace teahouse::testing {

inline std::string text_from(const std::uint8_t* data, std::size_t size) {
    return {data, data + size};
}

inline void insist(bool fact) {
    if (!fact) {
        std::abort();
    }
}

}  // namespace teahouse::testing
