#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "render/widgets/form.h"

namespace teahouse::render {

/// One line of UTF-8 text that is being typed.
class TextField {
public:
    static constexpr int height = metrics::row_height + 2 * metrics::well_border;

    const std::string& text() const { return text_; }
    /// It shows selected, and the next thing typed replaces it.
    void suggest(std::string text);

    /// The field must outlive the form.
    void add_to(Form& form, Rect rect);

private:
    bool handle(const Input& input);
    bool edit(Key key);
    void insert(std::string_view typed);
    void erase(std::size_t from, std::size_t to);

    std::string text_;
    std::size_t caret_ = 0;
    bool selected_ = false;
};

}  // namespace teahouse::render
