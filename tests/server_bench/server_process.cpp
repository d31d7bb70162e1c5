#include "tests/server_bench/server_process.h"

#include <chrono>
#include <csignal>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include "src/base/text.h"

namespace teahouse::testing {
namespace {

platform::ChildProcess::Deadline in_a_while() {
    return std::chrono::steady_clock::now() + std::chrono::seconds(60);
}

}  // namespace

ServerProcess::ServerProcess(const platform::Path& home, int port)
    : child_(
          fmt::format("echo $$; exec taskset -c {} '{}' --port {} --home '{}' --max-tables 100000 "
                      "--max-connections 200000 2>/dev/null",
                      sched_getcpu(), SERVER, port, platform::to_utf8(home))),
      pid_(std::stoi(child_.read_line(in_a_while()))),
      url_(net::parse_url(child_.read_line(in_a_while()))) {}

ServerProcess::~ServerProcess() {
    kill(pid_, SIGKILL);
    child_.wait_for_exit(in_a_while());
}

double ServerProcess::peak_megabytes() const {
    const std::string text = status("status");
    constexpr std::string_view key = "VmHWM:";
    return std::stod(text.substr(text.find(key) + key.size())) * 1024 / 1e6;
}

double ServerProcess::cpu_seconds() const {
    const std::string text = status("stat");
    const std::vector<std::string_view> fields = base::split(text);
    const int ticks = *base::parse_int(fields.at(13)) + *base::parse_int(fields.at(14));
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

std::string ServerProcess::status(const std::string& file) const {
    return platform::read_file(fmt::format("/proc/{}/{}", pid_, file), 1 << 20);
}

}  // namespace teahouse::testing
