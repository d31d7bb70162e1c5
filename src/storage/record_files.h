#pragma once

#include "rules/records/records.h"
#include "src/storage/home.h"

namespace teahouse::storage {

/// Throws InputError, whose message begins with the file's name.
rules::Opened open_record(const Path& file, const rules::ReadOptions& options = {});

/// In the format of the file's extension, and without the background thread of Storage. Throws
/// InputError if that format cannot hold the game, and FileError if the disk refuses it.
void write_record_file(const rules::Record& record, const Path& file);

}  // namespace teahouse::storage
