#pragma once

#include <vector>

#include "render/show.h"
#include "src/app/core/context.h"

namespace teahouse::app {

/// The boards of best scores that have something on them. The ladder's always has.
std::vector<render::HonoursView> honours_in(const storage::Storage& storage);

}  // namespace teahouse::app
