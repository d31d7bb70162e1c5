#include "data/embedded.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>

namespace teahouse::data {

std::string_view file(std::string_view name) {
    const auto found = std::ranges::find(all_files(), name, &File::name);
    if (found == all_files().end()) {
        throw std::out_of_range("no embedded file " + std::string(name));
    }
    return found->bytes;
}

std::vector<File> files_under(std::string_view prefix) {
    std::vector<File> files;
    std::ranges::copy_if(all_files(), std::back_inserter(files),
                         [&](const File& each) { return each.name.starts_with(prefix); });
    return files;
}

}  // namespace teahouse::data
