#include "ini/file.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "ini/keys.h"
#include "ini/syntax.h"
#include "src/base/encoding.h"
#include "src/base/text.h"

namespace teahouse::ini {
namespace {

/// The wrong file altogether should not bury the player in warnings.
constexpr std::size_t most_remarks = 50;

template <typename Describe>
void remark(std::vector<std::string>& remarks, int line, Describe describe) {
    if (remarks.size() < most_remarks) {
        remarks.push_back(fmt::format("line {}: {}", line, describe()));
    }
}

void apply_statement(const Statement& statement, const std::vector<Key>& keys, Loaded& loaded) {
    const auto key = std::ranges::find_if(keys, [&](const Key& known) {
        return known.name == statement.key && known.section == statement.section;
    });
    if (key == keys.end()) {
        remark(loaded.unknown, statement.line, [&] {
            return fmt::format("'{}' is not a setting {}", base::excerpt(statement.text),
                               statement.section.empty()
                                   ? "above the first section"
                                   : "of [" + base::excerpt(statement.section) + ']');
        });
    } else if (!statement.has_value || !key->set(statement.value)) {
        remark(loaded.warnings, statement.line, [&] {
            return fmt::format("'{}' was ignored: write {} = {}", base::excerpt(statement.text),
                               key->name, key->allowed);
        });
    }
}

std::string assignment(std::string_view key, std::string_view value) {
    return fmt::format("{} ={}{}", key, value.empty() ? "" : " ", value);
}

std::string with_change(std::string text, const Change& change) {
    // Of a repeated key the last one counts.
    std::optional<std::string_view> old_value;
    std::optional<std::size_t> section_end;
    for_each_statement(text, [&](const Statement& statement) {
        if (statement.section == change.section) {
            section_end = statement.text.data() - text.data();
            if (statement.key == change.key && statement.has_value) {
                old_value = statement.written;
            }
        }
    });
    if (old_value) {
        const std::size_t at = old_value->data() - text.data();
        const bool needs_blank = old_value->empty() && !change.value.empty();
        // A comment that touches a path would be read as a part of it.
        const std::size_t end = at + old_value->size();
        const bool runs_into_comment = text.find_first_of(";#", end) == end &&
                                       change.value.find_first_of("/\\") != std::string::npos;
        return text.replace(
            at, old_value->size(),
            (needs_blank ? " " : "") + change.value + (runs_into_comment ? " " : ""));
    }
    text += text.empty() || text.ends_with('\n') ? "" : "\n";
    const std::string line = assignment(change.key, change.value) + '\n';
    if (!section_end) {
        return text + fmt::format("{}[{}]\n{}", text.empty() ? "" : "\n", change.section, line);
    }
    return text.insert(text.find('\n', *section_end) + 1, line);
}

}  // namespace

Loaded read_settings(std::string_view bytes) {
    Loaded loaded;
    const std::vector<Key> keys = keys_of(loaded.settings);
    for_each_statement(base::decode_text(bytes), [&](const Statement& statement) {
        if (!statement.opens_section) {
            apply_statement(statement, keys, loaded);
        }
    });
    GomokuSettings& gomoku = loaded.settings.gomoku;
    gomoku.size = std::max(gomoku.size, gomoku.row);
    for (std::string& clash : usable(loaded.settings.controls).remarks) {
        loaded.warnings.push_back(std::move(clash));
    }
    return loaded;
}

std::string default_file() {
    std::string text =
        "; Teahouse's settings. Your own comments are kept.\n"
        "; Delete a line, or the whole file, to get the default back.\n";
    Settings defaults;
    std::string_view section;
    for (const Key& key : keys_of(defaults)) {
        if (key.section != section) {
            section = key.section;
            text += fmt::format("\n[{}]\n", section);
        }
        text += fmt::format("; {} ({}).\n{}\n", key.comment, key.allowed,
                            assignment(key.name, spell(key.get())));
    }
    return text;
}

std::vector<Change> changes_between(Settings before, Settings after) {
    const std::vector<Key> old_keys = keys_of(before);
    const std::vector<Key> new_keys = keys_of(after);
    std::vector<Change> changes;
    for (std::size_t index = 0; index < new_keys.size(); ++index) {
        const Key& key = new_keys[index];
        if (key.get() != old_keys[index].get()) {
            changes.push_back({key.section, key.name, spell(key.get())});
        }
    }
    return changes;
}

std::string rewrite(std::string_view bytes, const Change& change) {
    const std::string text = with_change(base::decode_text(bytes), change);
    const bool dos = bytes.find('\r') != std::string_view::npos;
    return base::encode_text(dos ? base::with_dos_line_ends(text) : text, base::encoding_of(bytes));
}

}  // namespace teahouse::ini
