#include "src/app/study/shelf.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "render/widgets/scrolling.h"
#include "src/app/study/study_words.h"
#include "src/base/text.h"

namespace teahouse::app {
namespace {

constexpr std::string_view board_autosave = "study";
constexpr std::string_view shelf_prefix = "study-";
/// In the autosave of the board, it names the same study's place on the shelf.
constexpr const char* place_tag = "shelf";

std::string autosave_at(int place) {
    return fmt::format("{}{}", shelf_prefix, place);
}

class ShelfDialog final : public render::Dialog {
public:
    ShelfDialog(std::vector<ShelvedStudy> studies, std::function<void(ShelvedStudy)> on_picked)
        : Dialog("Earlier Studies", 560),
          studies_(std::move(studies)),
          on_picked_(std::move(on_picked)) {
        for (const ShelvedStudy& study : studies_) {
            list_.rows.push_back(fmt::format("{}. {}", *study.place, summary_of(study.record)));
        }
        list_.on_choose = [this](int row) { pick(row); };
    }

private:
    void build(Column& column) override {
        column.text("Every study that you have changed is kept here, whether or not you saved it.");
        column.gap();
        column.form().focus_next();
        add_list(column.form(), column.take(render::list_height(12)), state_, list_);
        column.gap();
        column.buttons(
            {{.label = "Open", .action = [this] { pick(*state_.selected); }}, cancel_button()});
    }

    void pick(int row) {
        close();
        on_picked_(studies_.at(row));
    }

    std::vector<ShelvedStudy> studies_;
    std::function<void(ShelvedStudy)> on_picked_;
    render::List list_;
    render::ListState state_{.selected = 0};
};

}  // namespace

std::optional<ShelvedStudy> Shelf::resume() const {
    std::optional<Record> record = storage_.load_autosave(board_autosave);
    if (!record) {
        return std::nullopt;
    }
    const auto tag = record->tags.extract(place_tag);
    return ShelvedStudy{std::move(*record), tag ? base::parse_int(tag.mapped()) : std::nullopt};
}

std::vector<ShelvedStudy> Shelf::latest() const {
    constexpr std::size_t most_listed = 200;
    storage_.flush();
    std::vector<int> places = places_taken();
    places.resize(std::min(places.size(), most_listed));
    std::vector<ShelvedStudy> studies;
    for (const int place : places) {
        if (std::optional<Record> record = storage_.load_autosave(autosave_at(place))) {
            studies.push_back({std::move(*record), place});
        }
    }
    return studies;
}

void Shelf::keep_on_board(Record record) const {
    if (place_) {
        record.tags[place_tag] = std::to_string(*place_);
    }
    storage_.save_autosave(board_autosave, record);
}

void Shelf::keep_changed(const Record& record) {
    if (!place_) {
        const std::vector<int> taken = places_taken();
        place_ = taken.empty() ? 1 : taken.front() + 1;
        // One that the disk has refused is still in the storage's hands.
        while (storage_.load_autosave(autosave_at(*place_))) {
            ++*place_;
        }
    }
    storage_.save_autosave(autosave_at(*place_), record);
    keep_on_board(record);
}

/// The highest first.
std::vector<int> Shelf::places_taken() const {
    constexpr int highest_place = 1'000'000;
    std::vector<int> places;
    std::error_code error;
    for (std::filesystem::directory_iterator next(storage_.home().autosaves, error), end;
         !error && next != end; next.increment(error)) {
        const std::string name = platform::to_utf8(next->path().stem());
        const int place = name.starts_with(shelf_prefix)
                              ? base::parse_int(name.substr(shelf_prefix.size())).value_or(0)
                              : 0;
        if (place > 0 && place < highest_place &&
            next->path() == storage_.home().autosave(autosave_at(place))) {
            places.push_back(place);
        }
    }
    std::ranges::sort(places, std::ranges::greater{});
    return places;
}

void show_shelf(Host& host, const Shelf& shelf, std::function<void(ShelvedStudy)> on_picked) {
    std::vector<ShelvedStudy> studies = shelf.latest();
    if (studies.empty()) {
        return host.notify("None yet. A study is kept as soon as you change it.");
    }
    host.show(std::make_unique<ShelfDialog>(std::move(studies), std::move(on_picked)));
}

}  // namespace teahouse::app
