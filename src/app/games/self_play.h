#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "render/widgets/dialog.h"
#include "src/app/core/context.h"
#include "src/app/games/rival.h"

/// Computer against computer.
namespace teahouse::app {

/// Whether two computers play, each at the level that it is named for.
bool has_two_levels(const Record& record);
/// `fresh` between two computers: of these `titles` if there are any, or else of the table's level.
Record between_computers(Record fresh, const std::optional<PerPlayer<std::string>>& titles);

/// The score of the games that two computers have played at a table in this run.
class SelfPlayTally {
public:
    /// `record` is over.
    void count(const Record& record);
    /// For the players of `record`, as a Series has them. Empty until one of their games has ended.
    std::vector<std::string> pieces(const Record& record) const;

private:
    bool is_about(const Record& record) const;

    std::map<std::string, int> wins_;
    int draws_ = 0;
};

/// Chooses a level for each side.
class SelfPlayDialog final : public render::Dialog {
public:
    using Start = std::function<void(const PerPlayer<std::string>& titles)>;

    /// It first offers the two of `record`, or else its one level and a neighbour.
    SelfPlayDialog(Context& context, std::vector<Rival> rivals, const Record& record, Start start);

private:
    void build(Column& column) override;

    Context& context_;
    std::vector<Rival> rivals_;
    Start start_;
    PerPlayer<int> chosen_{};
    bool plays_on_ = true;
};

}  // namespace teahouse::app
