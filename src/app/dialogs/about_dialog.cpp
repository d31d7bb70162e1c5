#include "src/app/dialogs/about_dialog.h"

namespace teahouse::app {

void AboutDialog::build(render::Column& column) {
    column.form().show(
        {column.take_centred(render::about_picture_size), render::look::Surface::AboutPicture});
    column.gap();
    column.centred_text("Teahouse " TEAHOUSE_VERSION, render::TextStyle::Heading);
    column.centred_text("Free software under the MIT licence.");
    column.rule();
    column.centred_text("With thanks to the makers of three old programs:");
    column.gap(3);
    column.centred_text(
        "Quintette (Macintosh, 1986)\nGoMoku Narabe (Windows, 1995)\ndotsnboxes (2003)",
        render::TextStyle::Label);
    column.gap(3);
    column.centred_text(
        "This is an independent re-creation. Its code, words, art and music are its own.");
    column.gap();
    column.buttons({cancel_button("OK")}, 0);
}

}  // namespace teahouse::app
