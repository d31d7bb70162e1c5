#include "src/app/commands/file_commands.h"

#include <fmt/format.h>

#include "rules/notation.h"
#include "rules/variants.h"
#include "src/app/commands/opening_games.h"
#include "src/app/core/owner.h"
#include "src/app/dialogs/download_dialog.h"
#include "src/app/dialogs/file_picker.h"
#include "src/net/link.h"
#include "src/storage/record_files.h"

namespace teahouse::app {
namespace {

template <typename Attempt>
bool succeeds(Context& context, std::string title, Attempt attempt) {
    try {
        attempt();
        return true;
    } catch (const base::InputError& error) {
        context.host.show(std::make_unique<render::MessageBox>(std::move(title), error.what()));
        return false;
    }
}

Path folder_near(const Context& context, const std::optional<Path>& file) {
    return file && file->has_parent_path() ? file->parent_path()
                                           : context.storage.home().saved_games;
}

/// One that is not taken, so that a controller, which cannot type, never has to overwrite.
std::string fresh_name(const Path& folder, std::string_view stem, std::string_view extension) {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{}-{}{}", stem, number, extension);
        if (!platform::is_present(folder / name)) {
            return name;
        }
    }
}

/// A club's rule is known by its own name, and the three old games by theirs.
std::string_view stem_for(const Record& record) {
    const rules::Variant& variant = variant_of(record.game.start());
    return &variant == &usual_variant(variant.game) ? rules::name_of(record.game.kind())
                                                    : variant.name;
}

void tell_left_out(Context& context, const Record& record, const Path& file) {
    const rules::Format format = rules::format_for(platform::to_utf8(file.filename()));
    if (std::optional<std::string> note = rules::left_out_note(record, format)) {
        context.host.notify(std::move(*note));
    }
}

}  // namespace

void open_file(Context& context, const Path& file) {
    open_source(context, {.path = file});
}

Command open_command(Context& context, const std::optional<Path>& near) {
    const auto pick = [&context, near] {
        if (context.browser != nullptr) {
            return context.browser->choose_file();
        }
        const auto open = [&context](const Path& file) {
            open_file(context, file);
            return true;
        };
        context.host.show(std::make_unique<FilePicker>(context.host, FilePicker::Purpose::Open,
                                                       folder_near(context, near), "", open));
    };
    return for_owner(context, {.label = "Open...", .action = pick, .keys = {ctrl('o')}});
}

void save_as(Context& context, Record record, const std::optional<Path>& near,
             std::function<void(const Path&)> on_saved) {
    if (turns_away(context)) {
        return;
    }
    const Path folder = folder_near(context, near);
    const std::string name = fresh_name(folder, stem_for(record), ".tea");
    const std::vector<SaveFormat> formats = formats_that_hold(record);
    auto save = [&context, record = std::move(record),
                 on_saved = std::move(on_saved)](const Path& file) {
        const bool saved = save_to(context, record, file);
        if (saved && on_saved) {
            on_saved(file);
        }
        return saved;
    };
    if (context.browser != nullptr) {
        return context.host.show(std::make_unique<DownloadDialog>(name.substr(0, name.rfind('.')),
                                                                  std::move(save), formats));
    }
    context.host.show(std::make_unique<FilePicker>(context.host, FilePicker::Purpose::Save, folder,
                                                   name, std::move(save), formats));
}

bool save_to(Context& context, const Record& record, const Path& file) {
    return !turns_away(context) && succeeds(context, "Not Saved", [&] {
        if (context.browser != nullptr) {
            context.browser->download(platform::to_utf8(file.filename()),
                                      storage::record_bytes(record, file));
        } else {
            context.storage.save_record(record, file);
        }
        tell_left_out(context, record, file);
    });
}

void ask_for_name(Context& context, std::string_view stem, std::string_view extension,
                  const std::optional<Path>& near,
                  const std::function<void(const Path&)>& on_named) {
    const Path folder = folder_near(context, near);
    const std::string name = fresh_name(folder, stem, extension);
    if (context.browser != nullptr) {
        return on_named(platform::path_from_utf8(name));
    }
    context.host.show(std::make_unique<FilePicker>(context.host, FilePicker::Purpose::Export,
                                                   folder, name, [on_named](const Path& file) {
                                                       on_named(file);
                                                       return true;
                                                   }));
}

void deliver_file(Context& context, const Path& file, std::string bytes) {
    if (context.browser != nullptr) {
        context.browser->download(platform::to_utf8(file.filename()), bytes);
    } else {
        context.storage.save_bytes(std::move(bytes), file);
    }
}

void copy_moves(Context& context, const Record& record) {
    if (turns_away(context)) {
        return;
    }
    succeeds(context, "Not Copied", [&] {
        context.clipboard.set(rules::clipboard_text(record));
        context.host.notify("The moves are on the clipboard.");
    });
}

Menu link_commands(Context& context, std::function<Record()> record) {
    if (context.browser == nullptr) {
        return {};
    }
    const auto copy = [&context, record = std::move(record)] {
        context.clipboard.set(context.browser->link_to(write_record(record(), rules::Format::Tea)));
        context.host.notify("A link to this game is on the clipboard.");
    };
    return {{.label = "Copy Link", .action = copy}};
}

void paste_moves(Context& context, const Position& start) {
    if (turns_away(context)) {
        return;
    }
    if (context.browser != nullptr && !context.browser->reach_clipboard()) {
        return;
    }
    succeeds(context, "Not Pasted", [&] {
        const std::string text = context.clipboard.get();
        if (text.empty()) {
            throw base::InputError("There is no text on the clipboard.");
        }
        if (net::looks_like_link(text)) {
            return context.host.join_table(text);
        }
        open_source(context, {.text = text, .options = {.start = start}});
    });
}

}  // namespace teahouse::app
