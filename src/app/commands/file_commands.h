#pragma once

#include <functional>

#include "src/app/core/context.h"

/// Games on their way to and from files and the clipboard. What fails says so in a dialog, and
/// leaves the game in progress as it was.
namespace teahouse::app {

/// A file or a folder: see open_source().
void open_file(Context& context, const Path& file);

/// Starts in the folder of `near`, if there is such a file.
Command open_command(Context& context, const std::optional<Path>& near = std::nullopt);

/// Asks for a name, and tells `on_saved` the one that was taken.
void save_as(Context& context, Record record, const std::optional<Path>& near,
             std::function<void(const Path&)> on_saved = {});
/// Returns whether the file's format can hold the game.
bool save_to(Context& context, const Record& record, const Path& file);

/// For a file that is no record. It offers a free name of `stem` and `extension`, such as ".png".
/// A browser asks nothing.
void ask_for_name(Context& context, std::string_view stem, std::string_view extension,
                  const std::optional<Path>& near,
                  const std::function<void(const Path&)>& on_named);
/// Writes the file, or in a browser downloads it.
void deliver_file(Context& context, const Path& file, std::string bytes);

void copy_moves(Context& context, const Record& record);
/// Copy Link, in a browser. Elsewhere there is no page to link to.
Menu link_commands(Context& context, std::function<Record()> record);
/// A bare list of moves is played from `start`.
void paste_moves(Context& context, const Position& start);

}  // namespace teahouse::app
