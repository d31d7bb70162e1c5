#include "src/app/games/rival.h"

#include <utility>

namespace teahouse::app {
namespace {

Action turn_by(int& index, int count, int step) {
    return [&index, count, step] { index = (index + count + step) % count; };
}

}  // namespace

std::function<bool(const Input&)> turning(int& index, int count) {
    return [&index, count](const Input& input) {
        const int step = is_key(input, Key::Left) ? -1 : is_key(input, Key::Right) ? 1 : 0;
        turn_by(index, count, step)();
        return step != 0;
    };
}

void add_rival_picker(Form& form, Rect row, const std::vector<Rival>& rivals, int& index,
                      bool takes_focus) {
    constexpr int arrow_width = 26;
    constexpr int indent = arrow_width + 4;
    const int count = static_cast<int>(rivals.size());
    const Rect middle{row.x + indent, row.y, row.width - 2 * indent, row.height};
    form.show({middle, look::Button{rivals[index].title},
               form.add({.rect = middle,
                         .activate = turn_by(index, count, 1),
                         .handle = turning(index, count),
                         .focusable = takes_focus})});
    for (const auto& [x, step] : {std::pair(row.x, -1), std::pair(row.right() - arrow_width, 1)}) {
        const Rect arrow{x, row.y, arrow_width, row.height};
        form.show(
            {arrow, look::Button{step < 0 ? "<" : ">"},
             form.add(
                 {.rect = arrow, .activate = turn_by(index, count, step), .focusable = false})});
    }
}

}  // namespace teahouse::app
