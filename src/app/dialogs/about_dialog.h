#pragma once

#include "render/widgets/dialog.h"

namespace teahouse::app {

class AboutDialog final : public render::Dialog {
public:
    AboutDialog() : Dialog("About Teahouse", 400) {}

    bool rests_music() const override { return true; }

private:
    void build(render::Column& column) override;
};

}  // namespace teahouse::app
