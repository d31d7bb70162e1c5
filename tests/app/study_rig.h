#pragma once

#include <string>
#include <string_view>
#include <variant>

#include <fmt/format.h>

#include "rules/records/records.h"
#include "src/app/study/study_screen.h"
#include "tests/app/rig.h"

namespace teahouse::app {

class StudyRig : public Rig {
public:
    using Rig::Rig;

    /// Starts again, in the study, with this record.
    void study_text(std::string_view record) {
        restart({.opened = rules::read_record(record), .study = true});
    }

    const Study& study() { return dynamic_cast<const StudyScreen&>(app().screen()).study(); }

    /// Clicks each of these points or edges.
    void choose_places(std::string_view places) {
        for (const std::string_view name : rules::split(places)) {
            const auto board = view<render::StudyView>().board;
            if (const auto* const dots = std::get_if<render::DotsBoardView>(&board)) {
                click(render::StudyLayout::dots(dots->grid)
                          .middle_of(parse_move(rules::DotsPosition(dots->grid), name)));
            } else {
                const Position blank =
                    testing::gomoku(std::get<render::ClubView>(board).board.size);
                const rules::StonesRules& square = blank.stones().rules();
                click(render::StudyLayout::points(square.size)
                          .centre_of(square.point_of(parse_move(blank, name))));
            }
        }
    }

    /// Answers the file picker that `key` opens with a file in the home, and waits for it.
    void save_with(std::string_view key, const std::string& name) {
        keys(key);
        type(platform::to_utf8(home.path() / name));
        keys("Return");
        tick(10);
    }

    std::string line() { return spelled(study().game()); }
    std::string main_line() { return spelled(study().whole().game); }

private:
    static std::string spelled(const Game& game) {
        return fmt::format("{}", fmt::join(format_line(game.start(), game.moves()), " "));
    }
};

}  // namespace teahouse::app
