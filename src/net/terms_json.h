#pragma once

#include <optional>

#include "src/net/fields.h"
#include "src/net/protocol.h"

/// For this library's own sources. All of it throws InputError.
namespace teahouse::net {

Json json_of(const Terms& terms);
Terms terms_in(const Field& field);

Json json_of(std::optional<Milliseconds> time);
std::optional<Milliseconds> time_in(const Field& field);

}  // namespace teahouse::net
