#include "src/app/friends/link_dialog.h"

#include <fmt/format.h>

#include "render/widgets/text_layout.h"

namespace teahouse::app {
namespace {

std::vector<std::string> advice_on_link(const OnlineSeat& seat) {
    const OwnServer* const server = seat.own_server();
    std::vector<std::string> advice{seat.is_waiting()
                                        ? "Send this link to your friend. The first to open it "
                                          "takes the free seat, and others watch."
                                        : "Whoever opens this link watches the game.",
                                    server != nullptr && !server->has_browser_version
                                        ? "This copy of Teahouse has no browser version, so your "
                                          "friend needs Teahouse too, and pastes the link into it."
                                        : "It opens in a browser, or can be pasted into Teahouse. "
                                          "A phone's camera can read it from the code."};
    if (const std::string host = seat.link().server.host;
        host.starts_with("127.") || host == "::1" || host == "localhost") {
        advice.emplace_back("With this address, it works on this computer only.");
    } else if (server != nullptr) {
        advice.emplace_back("Your friend must be on the same network.");
    }
    if (server != nullptr) {
        advice.push_back(fmt::format("Teahouse is listening on port {} until you leave the table.",
                                     server->local_url.port));
    }
    return advice;
}

}  // namespace

LinkDialog::LinkDialog(Context& context, const std::shared_ptr<const OnlineSeat>& seat)
    : Dialog("The Link to This Table", 560),
      context_(context),
      seat_(seat),
      is_for_guest_(seat->is_waiting()),
      link_(seat->link().text()),
      advice_(advice_on_link(*seat)) {}

void LinkDialog::tick() {
    const std::shared_ptr<const OnlineSeat> seat = seat_.lock();
    if (!seat || (is_for_guest_ && !seat->is_waiting())) {
        close();
    }
}

void LinkDialog::build(Column& column) {
    constexpr int code_side = 225;
    constexpr int padding = 5;
    Form& form = column.form();
    const Rect top = column.take(code_side);
    form.show({{top.x, top.y, code_side, code_side}, render::QrView{link_}});
    Column side(form, {top.x + code_side + 12, top.y, top.width - code_side - 12, top.height});
    for (const std::string& paragraph : advice_) {
        side.text(paragraph);
        side.gap(8);
    }
    column.gap(8);

    const auto lines = wrap(form.skin(), link_, TextStyle::Body, top.width - 2 * padding).size();
    const Rect well = column.take(static_cast<int>(lines) * metrics::line_height + 2 * padding);
    form.show({well, look::Surface::Well});
    Column(form, well.inset(padding)).centred_text(link_);
    column.gap(8);

    const auto copy = [this] {
        context_.clipboard.set(link_);
        was_copied_ = true;
    };
    if (was_copied_) {
        form.text({top.x, column.rest().y + 3, code_side, metrics::line_height},
                  "The link is on the clipboard.");
    }
    column.buttons({{.label = "Copy the Link", .action = copy}, cancel_button("Done")}, 0);
}

}  // namespace teahouse::app
