#include <fmt/format.h>

#include "ini/file.h"
#include "ini/keys.h"
#include "src/base/encoding.h"
#include "src/cli/commands.h"
#include "src/storage/record_files.h"

namespace teahouse::cli {
namespace {

Json json_of(const ini::Value& value) {
    return std::visit(
        []<typename Held>(const Held& held) {
            if constexpr (std::is_same_v<Held, std::monostate>) {
                return Json(nullptr);
            } else {
                return Json(held);
            }
        },
        value);
}

std::string text_of(const Json& value) {
    if (value.is_boolean()) {
        return value.get<bool>() ? "yes" : "no";
    }
    if (value.is_string()) {
        return base::printable(value.get<std::string>());
    }
    return value.is_null() ? "" : value.dump();
}

ini::Settings settings_in_effect(const Options& options, std::ostream& err) {
    const storage::Home home(options.home ? std::optional(platform::path_from_utf8(*options.home))
                                          : std::nullopt);
    const platform::Path file =
        options.file ? platform::path_from_utf8(*options.file) : home.settings;
    if (!options.file && !platform::is_present(file)) {
        return {};
    }
    const ini::Loaded loaded = storage::parse_file(file, ini::read_settings);
    for (const auto* const remarks : {&loaded.warnings, &loaded.unknown}) {
        for (const std::string& remark : *remarks) {
            err << "teahouse-cli: " << storage::about_file(file, remark) << '\n';
        }
    }
    return loaded.settings;
}

}  // namespace

void write_with_notes(const rules::Record& record, const std::string& name, std::ostream& err) {
    const platform::Path file = platform::path_from_utf8(name);
    try {
        storage::write_record_file(record, file);
    } catch (const platform::FileError& error) {
        throw std::runtime_error(storage::about_file(file, error.what()));
    }
    if (const auto note = rules::left_out_note(record, rules::format_for(name))) {
        err << "teahouse-cli: " << storage::about_file(file, *note) << '\n';
    }
}

Answer convert(const Options& options, std::ostream& err) {
    const rules::Record record = open_with_notes(options, err);
    write_with_notes(record, options.output_file, err);
    const rules::Format format = rules::format_for(options.output_file);
    return {{{"file", options.output_file},
             {"moves", record.game.ply()},
             {"left_out", rules::left_out_of(record, format)}},
            fmt::format("Wrote {} moves to {}\n", record.game.ply(), options.output_file)};
}

Answer config(const Options& options, std::ostream& err) {
    ini::Settings settings = settings_in_effect(options, err);
    Answer answer;
    for (const ini::Key& key : ini::keys_of(settings)) {
        const std::string section(key.section);
        if (!answer.json.contains(section)) {
            answer.text += fmt::format("{}[{}]\n", answer.text.empty() ? "" : "\n", section);
        }
        const Json value = json_of(key.get());
        answer.json[section][std::string(key.name)] = value;
        answer.text += fmt::format("{} = {}\n", key.name, text_of(value));
    }
    return answer;
}

}  // namespace teahouse::cli
