#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "render/widgets/form.h"

/// The widgets that have a scroll bar.
namespace teahouse::render {

struct Scroll {
    int first = 0;              ///< The top row shown.
    std::optional<int> grip{};  ///< How far below its top the thumb is being held.
};

struct ListState {
    std::optional<int> selected{};
    Scroll scroll{};
    std::optional<int> revealed{};  ///< The selection that was last scrolled into view.
};

struct List {
    std::vector<std::string> rows;
    /// After the selection has moved.
    std::function<void(int row)> on_select{};
    /// For Enter or a double click.
    std::function<void(int row)> on_choose{};
};

/// A height that shows exactly `rows` rows.
constexpr int list_height(int rows) {
    return rows * metrics::row_height + 2 * metrics::well_border;
}

/// `state` must outlive the form.
void add_list(Form& form, Rect rect, ListState& state, const List& list);

/// The width that a page in `rect` may have.
int page_width(Rect rect);

/// `page` is laid out from {0, 0}. It and `scroll` must outlive the form.
void add_page(Form& form, Rect rect, Scroll& scroll, const Parts& page);

}  // namespace teahouse::render
