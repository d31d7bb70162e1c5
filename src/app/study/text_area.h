#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/app/core/vocabulary.h"

namespace teahouse::app {

/// Several lines of UTF-8 text that are being typed. Ctrl+Enter breaks a line.
class TextArea {
public:
    explicit TextArea(std::string text);

    const std::string& text() const { return text_; }
    void insert(std::string_view typed);
    void clear();

    /// It must outlive the form.
    void add_to(Form& form, Rect rect);

private:
    /// As offsets into the text.
    struct Line {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    std::vector<Line> lines_in(const render::Skin& skin, int width) const;
    int row_of_caret(const std::vector<Line>& lines) const;
    int width_to(const render::Skin& skin, Line line, std::size_t offset) const;
    void move_caret(const render::Skin& skin, const std::vector<Line>& lines, int row, int x);
    bool handle(const render::Skin& skin, Rect inside, const Input& input);
    bool edit(Key key, Line line);

    std::string text_;
    std::size_t caret_;
    int first_row_ = 0;
};

}  // namespace teahouse::app
