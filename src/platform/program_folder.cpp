#include "src/platform/program_folder.h"

#include <cstdint>
#include <string>
#include <system_error>

#if defined(_WIN32)
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace teahouse::platform {

Path program_folder() {
#if defined(_WIN32)
    std::wstring file(UNICODE_STRING_MAX_CHARS, L'\0');
    file.resize(GetModuleFileNameW(nullptr, file.data(), static_cast<DWORD>(file.size())));
    return Path(file).parent_path();
#elif defined(__APPLE__)
    std::uint32_t bytes = 4096;
    std::string file(bytes, '\0');
    _NSGetExecutablePath(file.data(), &bytes);
    std::error_code unknown;
    return std::filesystem::canonical(file.c_str(), unknown).parent_path();
#else
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
#endif
}

}  // namespace teahouse::platform
