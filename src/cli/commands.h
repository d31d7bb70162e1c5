#pragma once

#include <ostream>
#include <string>

#include <nlohmann/json.hpp>

#include "ai/engine.h"
#include "src/cli/options.h"
#include "src/storage/catalogue.h"

namespace teahouse::cli {

using Json = nlohmann::ordered_json;

/// A command's result, for scripts and for people.
struct Answer {  // NOLINT(bugprone-exception-escape): JSON allocates while it is destroyed.
    Json json;
    std::string text;
};

// Warnings and progress go to `err`. Bad input is thrown as InputError.
Answer show(const Options& options, std::ostream& err);
Answer best(const Options& options, std::ostream& err);
Answer solve(const Options& options, std::ostream& err);
Answer analyse(const Options& options, std::ostream& err);
Answer explore(const Options& options, std::ostream& err);
Answer review(const Options& options, std::ostream& err);
Answer puzzles(const Options& options, std::ostream& err);
Answer list(const Options& options, std::ostream& err);
Answer convert(const Options& options, std::ostream& err);
Answer config(const Options& options, std::ostream& err);
Answer match(const Options& options, std::ostream& err);
Answer bench(const Options& options, std::ostream& err);
Answer join(const Options& options, std::ostream& err);
/// It writes the table's link to `out` as soon as there is one.
Answer host(const Options& options, std::ostream& out, std::ostream& err);

/// What --level names.
ai::Strength strength_of(const Options& options);

/// What `show` answers for a record.
Answer shown(const rules::Record& record);

/// record_of(), with the reader's notes told.
inline rules::Record open_with_notes(const Options& options, std::ostream& err) {
    rules::Opened opened = record_of(options);
    for (const std::string& note : opened.notes) {
        err << "teahouse-cli: " << options.file.value_or("--moves") << ": " << note << '\n';
    }
    if (opened.assumed.charset && !options.charset) {
        err << "teahouse-cli: --charset NAME names a file's encoding\n";
    }
    return std::move(opened.record);
}

/// All the games of a file or a folder, with what was skipped told.
storage::Catalogue read_with_notes(const platform::Path& path, const rules::ReadOptions& reading,
                                   std::ostream& err);

/// Writes in the format of the name's extension, and tells what that leaves out.
void write_with_notes(const rules::Record& record, const std::string& name, std::ostream& err);

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json(nullptr);
}

}  // namespace teahouse::cli
