#pragma once

#include "src/platform/files.h"

namespace teahouse::platform {

/// The folder of the running program's own file. Empty if the system does not tell.
Path program_folder();

}  // namespace teahouse::platform
