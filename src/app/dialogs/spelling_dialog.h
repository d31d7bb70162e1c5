#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "render/widgets/dialog.h"
#include "src/app/core/vocabulary.h"

namespace teahouse::app {

/// Takes a line of text from its own keys or from the keyboard, so a controller can write too.
class SpellingDialog : public render::Dialog {
public:
    struct Setup {
        std::string title;
        std::string request;
        /// Ten to a row. A capital among them is one only at the start of a word.
        std::string_view keys;
        /// What would make the text unfit is left out.
        std::function<bool(const std::string&)> fits;
        /// Returns why the text will not do, or nothing once it has taken it.
        std::function<std::string(const std::string&)> take;
        /// The first thing written replaces it.
        std::string suggestion{};
        /// What Done suggests if there is no text.
        std::string fallback{};
        /// The clipboard's text. With this, Paste stands in place of Space.
        std::function<std::string()> paste{};
    };

    static constexpr std::string_view name_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'!1234567890";

    explicit SpellingDialog(Setup setup);

    void handle(const render::Skin& skin, const Input& input) override;

private:
    void build(Column& column) override;
    void build_text(Column& column) const;
    static void add_key(Form& form, Rect rect, const Command& command);
    void append(std::string_view more);
    void append_whole(std::string_view more);
    void erase_last();
    void finish();

    Setup setup_;
    std::string text_;
    std::string complaint_;
    bool is_suggestion_;
    bool was_typed_;
};

}  // namespace teahouse::app
