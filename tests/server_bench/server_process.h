#pragma once

#include <string>

#include "src/net/link.h"
#include "src/platform/child_process.h"
#include "src/platform/files.h"

namespace teahouse::testing {

/// teahouse-server on 127.0.0.1, with all its threads on one core.
class ServerProcess {
public:
    ServerProcess(const platform::Path& home, int port);
    /// With SIGKILL.
    ~ServerProcess();
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;

    const net::Url& url() const { return url_; }
    double peak_megabytes() const;
    double cpu_seconds() const;

private:
    std::string status(const std::string& file) const;

    platform::ChildProcess child_;
    int pid_;
    net::Url url_;
};

}  // namespace teahouse::testing
