#pragma once

#include <string_view>
#include <vector>

/// The files below data/, compiled into the program so that it runs from any folder.
namespace teahouse::data {

struct File {
    std::string_view name;  ///< Relative to data/, such as "music/first_snow.koto".
    std::string_view bytes;
};

/// Sorted by name.
const std::vector<File>& all_files();

/// Throws std::out_of_range if there is no such file.
std::string_view file(std::string_view name);

/// The files whose names begin with `prefix`, such as "music/".
std::vector<File> files_under(std::string_view prefix);

}  // namespace teahouse::data
