#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace teahouse::app {

/// The whole of teahouse. Returns its exit code: 0 done, 2 bad input or flags, else 1.
int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err);

}  // namespace teahouse::app
