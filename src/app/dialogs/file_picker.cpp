#include "src/app/dialogs/file_picker.h"

#include <algorithm>

#include <fmt/format.h>

#include "render/widgets/text_layout.h"
#include "src/base/encoding.h"
#include "src/base/text.h"

namespace teahouse::app {
namespace {

namespace fs = std::filesystem;

struct PickerWords {
    const char* title;
    const char* button;
    const char* advice;  ///< Any `{}` stands for the endings of the formats.
    const char* folder_button = nullptr;
};

constexpr base::EnumArray<FilePicker::Purpose, PickerWords, 4> picker_words{{{
    {"Open", "Open", "Choose a game, or press Tab to type a name or a path.", "List This Folder"},
    {"Save As", "Save", "End it in {}."},
    {"Export", "Save", "Give it a name."},
    {"The Explorer's Games", "Open", "Choose a file of games, or a whole folder.",
     "Use This Folder"},
}}};

bool is_folder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// The end of a path says more than its start.
std::string tail_that_fits(const render::Skin& skin, const std::string& text, int width) {
    std::size_t first = 0;
    while (skin.text_width(std::string_view(text).substr(first), TextStyle::Body) > width - 20) {
        first = render::next_character(text, first);
    }
    return first == 0 ? text : "..." + text.substr(first);
}

}  // namespace

FilePicker::FilePicker(Host& host, Purpose purpose, const Path& folder, std::string name,
                       Listener on_picked, const std::vector<SaveFormat>& formats)
    : Dialog(picker_words[purpose].title, 420),
      host_(host),
      purpose_(purpose),
      on_picked_(std::move(on_picked)),
      advice_(fmt::format(fmt::runtime(picker_words[purpose].advice), endings_in_words(formats))),
      extension_(platform::to_utf8(platform::path_from_utf8(name).extension())) {
    list_.on_select = [this](int row) { select(row); };
    list_.on_choose = [this](int row) { pick(std::string(entries_[row].name)); };
    std::error_code ignored;
    Path start = fs::absolute(folder, ignored);
    while (!is_folder(start) && start.has_relative_path()) {
        start = start.parent_path();
    }
    enter_folder(start);
    name_.suggest(std::move(name));
}

void FilePicker::handle(const render::Skin& skin, const Input& input) {
    if (const auto* const press = std::get_if<KeyPress>(&input);
        press != nullptr && !press->from_controller && !typing(skin)) {
        select_by_initial(press->hotkey);
    }
    Dialog::handle(skin, input);
}

void FilePicker::build(Column& column) {
    Form& form = column.form();
    const Rect place = column.take(metrics::row_height);
    form.text(place, tail_that_fits(form.skin(), base::printable(platform::to_utf8(folder_)),
                                    place.width));
    if (!writes()) {
        form.focus_next();
    }
    add_list(form, column.take(render::list_height(10)), list_state_, list_);
    column.gap();

    constexpr int label_width = 48;
    const Rect row = column.take(render::TextField::height);
    form.text({row.x, row.y + 3, label_width, metrics::line_height}, "Name", TextStyle::Label);
    form.focus_next();
    name_.add_to(form, {row.x + label_width, row.y, row.width - label_width, row.height});
    column.gap(4);
    const PickerWords& words = picker_words[purpose_];
    form.text(column.take(metrics::row_height), trouble_.empty() ? advice_ : trouble_);
    Menu buttons{{.label = words.button, .action = [this] { accept(); }}, cancel_button()};
    if (words.folder_button != nullptr) {
        buttons.insert(buttons.begin() + 1,
                       {.label = words.folder_button, .action = [this] { pick_file(folder_); }});
    }
    column.buttons(buttons);
    form.set_default([this] { accept(); });
}

/// Every file is listed, since a game may have any name; those that look like games come first.
void FilePicker::enter_folder(const Path& folder) {
    constexpr std::size_t most_entries = 10'000;
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator next(folder, error);
         !error && next != fs::directory_iterator() && entries.size() < most_entries;
         next.increment(error)) {
        if (std::string name = platform::to_utf8(next->path().filename()); !name.starts_with('.')) {
            entries.push_back({!is_folder(next->path()), std::move(name)});
        }
    }
    trouble_ = error ? "That folder cannot be read: " + error.message() : "";
    if (error && !folder_.empty()) {
        return;
    }
    std::ranges::sort(entries, {}, [](const Entry& entry) {
        return std::tuple(entry.is_file,
                          entry.is_file && !rules::has_readable_extension(entry.name),
                          base::lower_case(entry.name));
    });
    folder_ = folder.lexically_normal();
    if (folder_.has_relative_path()) {
        entries.insert(entries.begin(), {false, ".."});
    }
    entries_ = std::move(entries);
    list_.rows.clear();
    for (const Entry& entry : entries_) {
        list_.rows.push_back(entry.is_file ? base::printable(entry.name)
                                           : fmt::format("[{}]", base::printable(entry.name)));
    }
    list_state_ = {};
    name_at_folder_click_.reset();
}

void FilePicker::select(int row) {
    name_at_folder_click_.reset();
    if (entries_[row].is_file) {
        name_.suggest(entries_[row].name);
    } else {
        name_at_folder_click_ = name_.text();
    }
}

/// The next entry that begins with that letter or digit, if there is one.
void FilePicker::select_by_initial(render::Hotkey initial) {
    const int count = static_cast<int>(entries_.size());
    for (int step = 1; step <= count; ++step) {
        const int row = (list_state_.selected.value_or(-1) + step) % count;
        const char letter = base::lower_case(entries_[row].name).front();
        const bool has_key = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (has_key && initial == plain(letter)) {
            list_state_.selected = row;
            return select(row);
        }
    }
}

void FilePicker::accept() {
    const bool means_folder = name_at_folder_click_ == name_.text();
    pick(means_folder ? std::string(entries_[*list_state_.selected].name)
                      : std::string(base::trim(name_.text())));
}

void FilePicker::pick(const std::string& name) {
    if (name.empty()) {
        trouble_ = "It needs a name.";
        return;
    }
    Path path = folder_ / platform::path_from_utf8(name);
    if (is_folder(path)) {
        if (base::trim(name_.text()) == name) {
            name_.suggest("");
        }
        return enter_folder(path);
    }
    if (std::optional<std::string> refusal = refusal_of_stream(path)) {
        trouble_ = std::move(*refusal);
        return;
    }
    if (purpose_ == Purpose::Save && !rules::has_record_extension(name)) {
        path += ".tea";
    }
    if (purpose_ == Purpose::Export && !base::lower_case(name).ends_with(extension_)) {
        path += extension_;
    }
    if (!writes() || !platform::is_present(path)) {
        return pick_file(path);
    }
    host_.show(std::make_unique<render::MessageBox>(
        "Replace",
        fmt::format("{} is there already. Replace it?",
                    base::printable(platform::to_utf8(path.filename()))),
        Menu{{.label = "Replace", .action = [this, path] { pick_file(path); }},
             {.label = "Cancel"}}));
}

void FilePicker::pick_file(const Path& file) {
    if (on_picked_(file)) {
        close();
    }
}

}  // namespace teahouse::app
