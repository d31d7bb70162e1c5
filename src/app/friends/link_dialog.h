#pragma once

#include <memory>
#include <string>
#include <vector>

#include "render/widgets/dialog.h"
#include "src/app/friends/online_seat.h"

namespace teahouse::app {

/// A table's link, as text and as a QR code. It makes way when the guest sits down.
class LinkDialog final : public render::Dialog {
public:
    LinkDialog(Context& context, const std::shared_ptr<const OnlineSeat>& seat);

    void tick() override;

private:
    void build(Column& column) override;

    Context& context_;
    /// It must not keep a closed table listening.
    std::weak_ptr<const OnlineSeat> seat_;
    bool is_for_guest_;
    std::string link_;
    std::vector<std::string> advice_;
    bool was_copied_ = false;
};

}  // namespace teahouse::app
