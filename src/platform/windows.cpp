#ifdef _WIN32

#include <algorithm>
#include <cstring>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include "src/platform/native.h"

namespace teahouse::platform {
namespace {

HANDLE as_handle(std::intptr_t value) {
    return reinterpret_cast<HANDLE>(value);
}

std::intptr_t as_number(HANDLE handle) {
    return reinterpret_cast<std::intptr_t>(handle);
}

Path known_folder(const KNOWNFOLDERID& id) {
    PWSTR text = nullptr;
    const Path folder = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &text)) ? text : L".";
    CoTaskMemFree(text);
    return folder;
}

}  // namespace

UserFolders user_folders() {
    const Path folder = known_folder(FOLDERID_RoamingAppData) / "Teahouse";
    return {folder, folder, known_folder(FOLDERID_Documents)};
}

std::FILE* open_stream(const Path& file, const char* mode) {
    return _wfopen(file.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str());
}

bool sync_stream(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}

/// NTFS keeps a journal of renames.
void sync_folder(const Path& /*folder*/) {}

bool is_writable(const Path& file) {
    constexpr int write_permission = 2;
    return _waccess(file.c_str(), write_permission) == 0;
}

/// A folder cannot be locked, so the lock is a file that is shared with nobody.
std::optional<std::intptr_t> try_lock_folder(const Path& folder) {
    const HANDLE handle =
        CreateFileW((folder / ".teahouse.lock").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                    FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        return as_number(handle);
    }
    return GetLastError() == ERROR_SHARING_VIOLATION ? std::nullopt : std::optional(no_lock);
}

void unlock_folder(std::intptr_t handle) {
    CloseHandle(as_handle(handle));
}

Pipes::Pipes(const std::string& command) {
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    STARTUPINFOW startup{};
    startup.cb = sizeof(startup);
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE to_child = nullptr;
    HANDLE from_child = nullptr;
    std::wstring line = L"cmd.exe /s /c \"" + path_from_utf8(command).wstring() + L'"';
    PROCESS_INFORMATION process{};
    const bool started = CreatePipe(&startup.hStdInput, &to_child, &inherited, 0) &&
                         CreatePipe(&from_child, &startup.hStdOutput, &inherited, 0) &&
                         SetHandleInformation(to_child, HANDLE_FLAG_INHERIT, 0) &&
                         SetHandleInformation(from_child, HANDLE_FLAG_INHERIT, 0) &&
                         CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                                        nullptr, &startup, &process);
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdOutput);
    if (!started) {
        CloseHandle(to_child);
        CloseHandle(from_child);
        throw ProcessError("it could not be started");
    }
    CloseHandle(process.hThread);
    process_ = as_number(process.hProcess);
    to_child_ = as_number(to_child);
    from_child_ = as_number(from_child);
}

Pipes::~Pipes() {
    CloseHandle(as_handle(to_child_));
    CloseHandle(as_handle(from_child_));
    if (WaitForSingleObject(as_handle(process_), static_cast<DWORD>(time_to_leave.count())) != 0) {
        TerminateProcess(as_handle(process_), 1);
    }
    CloseHandle(as_handle(process_));
}

bool Pipes::write(std::string_view bytes) const {
    DWORD written = 0;
    return WriteFile(as_handle(to_child_), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                     nullptr) != 0;
}

/// An anonymous pipe cannot be waited for, only looked into.
std::optional<std::string> Pipes::read(ChildProcess::Deadline deadline) const {
    DWORD waiting = 0;
    while (PeekNamedPipe(as_handle(from_child_), nullptr, 0, nullptr, &waiting, nullptr)) {
        if (waiting > 0) {
            std::string bytes(waiting, '\0');
            ReadFile(as_handle(from_child_), bytes.data(), waiting, &waiting, nullptr);
            return bytes.substr(0, waiting);
        }
        if (std::chrono::steady_clock::now() >= deadline) {
            return "";
        }
        Sleep(1);
    }
    return std::nullopt;
}

}  // namespace teahouse::platform

#endif
