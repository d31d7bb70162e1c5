#include "src/server/journal.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>
#include <stdexcept>
#include <system_error>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "src/base/text.h"
#include "src/net/link.h"
#include "src/platform/native.h"

namespace teahouse::server {
namespace {

constexpr std::string_view journal_signature = "teahouse-tables";
constexpr int journal_version = 1;
constexpr std::string_view closed_word = "closed";
constexpr std::string_view no_secret = "-";
/// Then the file is written anew, with one line for each table.
constexpr std::size_t most_appended_bytes = std::size_t{16} << 20;
constexpr std::size_t most_journal_bytes = std::size_t{1} << 30;

std::string first_line() {
    return fmt::format("{} {}\n", journal_signature, journal_version);
}

void check_first_line(std::string_view line) {
    const std::vector<std::string_view> words = base::split(line);
    const std::optional<int> version = words.size() == 2 && words[0] == journal_signature
                                           ? base::parse_int(words[1])
                                           : std::nullopt;
    if (version.value_or(0) < 1) {
        throw platform::FileError("it is not a journal of tables");
    }
    if (*version > journal_version) {
        throw platform::FileError(
            fmt::format("it is in format {}, which needs a newer Teahouse", *version));
    }
}

/// JSON on one line has no tab in it.
std::string line_of(std::string_view code, const SavedTable& saved) {
    std::string line(code);
    for (const Claim& claim : saved.claims.values) {
        line +=
            fmt::format("\t{}\t{}", claim.secret.empty() ? no_secret : claim.secret, claim.done);
    }
    return fmt::format("{}\t{}\t{}\n", line, saved.welcome, net::write_server_message(saved.state));
}

Claim claim_from(std::string_view secret, std::string_view done) {
    if ((secret != no_secret && !net::is_key(secret)) || base::parse_int(done).value_or(-1) < 0) {
        throw base::InputError("a seat cannot be read");
    }
    return {std::string(secret == no_secret ? "" : secret), *base::parse_int(done)};
}

SavedTable table_from(std::string_view line) {
    const std::vector<std::string_view> parts = base::split(line, "\t");
    if (parts.size() != 7 || !net::is_key(parts[0])) {
        throw base::InputError("it is not a table");
    }
    const net::ServerMessage state = net::read_server_message(parts[6]);
    if (!std::holds_alternative<net::State>(state)) {
        throw base::InputError("it has no state");
    }
    return {std::string(parts[5]),
            std::get<net::State>(state),
            {{claim_from(parts[1], parts[2]), claim_from(parts[3], parts[4])}}};
}

[[noreturn]] void fail_at(const platform::Path& path, std::string_view cause) {
    throw std::runtime_error(
        fmt::format("the tables cannot be kept in {}: {}", platform::to_utf8(path), cause));
}

std::intptr_t lock_home(const platform::Path& home) {
    try {
        platform::make_folder(home);
    } catch (const platform::FileError& error) {
        fail_at(home, error.what());
    }
    const std::optional<std::intptr_t> lock = platform::try_lock_folder(home);
    if (!lock) {
        fail_at(home, "another server is using that folder");
    }
    return *lock;
}

}  // namespace

Journal::Journal(const platform::Path& home)
    : file_(home / "tables.journal"), lock_(lock_home(home)) {}

Journal::~Journal() {
    stream_.reset();
    if (lock_ != platform::no_lock) {
        platform::unlock_folder(lock_);
    }
}

TablesByCode Journal::load(Milliseconds now, const Warn& warn) {
    try {
        platform::remove_stale_temporaries(file_.parent_path());
        TablesByCode tables = platform::is_present(file_) ? read_tables(now, warn) : TablesByCode{};
        for (const auto& [code, table] : tables) {
            put(code, table);
        }
        rewrite();
        return tables;
    } catch (const platform::FileError& error) {
        fail_at(file_, error.what());
    }
}

void Journal::put(const std::string& code, const Table& table) {
    unwritten_ += lines_[code] = line_of(code, table.saved());
}

void Journal::erase(const std::string& code) {
    lines_.erase(code);
    unwritten_ += fmt::format("{}\t{}\n", code, closed_word);
}

void Journal::commit() {
    if (!stream_ || appended_bytes_ > most_appended_bytes || !append()) {
        rewrite();
    }
}

TablesByCode Journal::read_tables(Milliseconds now, const Warn& warn) {
    const std::string bytes = platform::read_file(file_, most_journal_bytes);
    check_first_line(std::string_view(bytes).substr(0, bytes.find('\n')));
    // A line without its end was being written when the server died, and was never acknowledged.
    const std::vector<std::string_view> lines =
        base::split(std::string_view(bytes).substr(0, bytes.rfind('\n')), "\r\n");
    TablesByCode tables;
    std::set<std::string_view> settled;
    int damaged = 0;
    for (std::size_t index = lines.size(); index-- > 1;) {
        const std::string_view line = lines[index];
        const std::string_view code = line.substr(0, line.find('\t'));
        try {
            if (!settled.contains(code) && !line.ends_with(closed_word)) {
                tables.try_emplace(std::string(code), table_from(line), now);
            }
            settled.insert(code);
        } catch (const base::InputError&) {
            ++damaged;
        }
    }
    if (damaged > 0) {
        const platform::Path copy = platform::Path(file_).replace_extension(".damaged");
        platform::replace_private_file(copy, bytes);
        warn(fmt::format("{} of the journal's lines cannot be read; it is kept as {}", damaged,
                         platform::to_utf8(copy)));
    }
    return tables;
}

bool Journal::append() {
    if (unwritten_.empty()) {
        return true;
    }
    const std::string bytes = std::exchange(unwritten_, {});
    appended_bytes_ += bytes.size();
    return std::fwrite(bytes.data(), 1, bytes.size(), stream_.get()) == bytes.size() &&
           std::fflush(stream_.get()) == 0 && platform::sync_stream(stream_.get());
}

void Journal::rewrite() {
    stream_.reset();
    unwritten_.clear();
    std::string bytes = first_line();
    for (const auto& [code, line] : lines_) {
        bytes += line;
    }
    if (platform::is_present(file_)) {
        platform::replace_file(file_, bytes);
    } else {
        platform::replace_private_file(file_, bytes);  // Whoever reads it can take any seat.
    }
    stream_.reset(platform::open_stream(file_, "ab"));
    appended_bytes_ = 0;
}

}  // namespace teahouse::server
