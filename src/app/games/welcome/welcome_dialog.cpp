#include "src/app/games/welcome/welcome_dialog.h"

#include <string>
#include <utility>

#include <fmt/format.h>

#include "src/app/dialogs/help_diagrams.h"
#include "src/app/games/welcome/first_moves.h"
#include "src/base/text.h"

namespace teahouse::app {
namespace {

constexpr int answer_width = 160;
constexpr int answer_height = 26;

/// What stands to the right of an answer's button.
Rect beside_answer(Rect row) {
    constexpr int indent = answer_width + 14;
    return {row.x + indent, row.y, row.width - indent, row.height};
}

void add_answer(Column& column, const Command& answer, std::string_view meaning) {
    const Rect row = column.take(answer_height);
    column.form().button({row.x, row.y, answer_width, row.height}, answer);
    column.form().text(beside_answer(row).moved({0, 5}), meaning);
}

render::Part picture_at(Pixel corner, Table table) {
    const std::vector<std::string_view> rows = base::split(first_moves_at(table).picture, "/");
    const auto placed = [corner](const auto& diagram) {
        const render::Size size = diagram_size(diagram);
        return render::Part{{corner.x, corner.y, size.width, size.height}, diagram};
    };
    return manner_of(variant_at(table).start()).has_colours
               ? placed(read_stones_diagram(rows, info_of(table).skin))
               : placed(read_dots_diagram(rows));
}

}  // namespace

WelcomeDialog::WelcomeDialog(Setup setup) : Dialog("Welcome", 440), setup_(std::move(setup)) {}

void WelcomeDialog::build(Column& column) {
    build_introduction(column);
    column.rule();
    column.gap(4);
    if (!setup_.has_learnt) {
        column.form().focus_next();
    }
    add_answer(column, closing("Learn to Play", setup_.learn), "A few moves, played on the board");
    column.gap(12);
    column.form().focus_next();
    build_levels(column);
    add_answer(column, closing("Two Players", [this] { setup_.play(Company::Person); }),
               "Take turns on this screen");
    column.gap(2);
}

void WelcomeDialog::build_introduction(Column& column) const {
    const render::Part picture = picture_at(column.rest().origin(), setup_.table);
    const Rect row = column.take(picture.rect.height + 4);
    column.form().show(picture);
    const int indent = picture.rect.width + 14;
    Column words(column.form(), {row.x + indent, row.y, row.width - indent, row.height});
    words.text(first_moves_at(setup_.table).name, TextStyle::Heading);
    words.gap(4);
    words.text(first_moves_at(setup_.table).aim);
}

/// The button and its level are one stop for the focus: Left and Right choose, and Enter plays.
void WelcomeDialog::build_levels(Column& column) {
    Form& form = column.form();
    const Rect row = column.take(answer_height);
    const Command play = closing("Play the Computer", [this] {
        setup_.rivals[chosen_].choose();
        setup_.play(Company::Computer);
    });
    const Rect button{row.x, row.y, answer_width, row.height};
    const int count = static_cast<int>(setup_.rivals.size());
    form.show(
        {button, look::Button{play.label},
         form.add({.rect = button, .activate = play.action, .handle = turning(chosen_, count)})});
    add_rival_picker(form, beside_answer(row), setup_.rivals, chosen_, false);
    const Rect below = beside_answer(column.take(metrics::line_height + 12));
    form.centred_text({below.x, below.y + 4, below.width, metrics::line_height},
                      chosen_ == 0
                          ? "The gentlest: a good first game"
                          : fmt::format("Strength {} of {}", chosen_ + 1, setup_.rivals.size()));
}

}  // namespace teahouse::app
