#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "render/widgets/dialog.h"
#include "src/app/core/tables.h"
#include "src/app/games/rival.h"

namespace teahouse::app {

enum class Company : std::uint8_t { Computer, Person };

/// What a newcomer to a table is asked. Esc leaves the table as it is.
class WelcomeDialog final : public render::Dialog {
public:
    struct Setup {
        Table table;
        std::vector<Rival> rivals;  ///< The first, and gentlest, is offered.
        bool has_learnt;
        Action learn;
        std::function<void(Company)> play;
    };

    explicit WelcomeDialog(Setup setup);

private:
    void build(Column& column) override;
    void build_introduction(Column& column) const;
    void build_levels(Column& column);

    Setup setup_;
    int chosen_ = 0;
};

}  // namespace teahouse::app
