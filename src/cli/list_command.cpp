#include <string>

#include <fmt/format.h>

#include "src/base/encoding.h"
#include "src/cli/commands.h"
#include "src/cli/drawing.h"
#include "src/storage/catalogue.h"

namespace teahouse::cli {
namespace {

Json json_of_game(const storage::ListedGame& game) {
    return {{"number", game.number},
            {"names", game.names.values},
            {"rule", rules::variant_of(*game.start).name},
            {"plies", game.moves.size()},
            {"result", result_word(game.result)},
            {"declared", or_null(declared_word(game.declared))}};
}

std::string line_of_game(const storage::ListedGame& game) {
    const auto name = [&](rules::Player player) {
        return game.names[player].empty() ? "?" : base::excerpt(game.names[player]);
    };
    return fmt::format("{:>6}  {:<9} {:>5}  {:<7}  {:<10}  {} - {}\n", game.number,
                       rules::variant_of(*game.start).name, game.moves.size(),
                       result_word(game.outcome()), base::excerpt(game.date),
                       name(rules::Player::One), name(rules::Player::Two));
}

}  // namespace

storage::Catalogue read_with_notes(const platform::Path& path, const rules::ReadOptions& reading,
                                   std::ostream& err) {
    storage::Catalogue catalogue(path, reading);
    catalogue.read_all();
    if (catalogue.games().empty()) {
        catalogue.open(1);  // It throws the first game's fault.
    }
    for (const std::string& fault : catalogue.skipped()) {
        err << "teahouse-cli: skipped " << fault << '\n';
    }
    if (catalogue.doubts_charset()) {
        err << "teahouse-cli: some letters may be wrong; --charset NAME names their encoding\n";
    }
    return catalogue;
}

Answer list(const Options& options, std::ostream& err) {
    const storage::Catalogue catalogue =
        read_with_notes(platform::path_from_utf8(*options.file), reading_of(options), err);
    Answer answer{{{"games", Json::array()}, {"skipped", catalogue.skipped()}},
                  "  Game  Rule      Plies  Result   Date        Players\n"};
    Json& games = answer.json["games"];
    for (const storage::ListedGame& game : catalogue.games()) {
        if (!game.has_player(options.player)) {
            continue;
        }
        if (options.json) {
            games.push_back(json_of_game(game));
        } else {
            answer.text += line_of_game(game);
        }
    }
    return answer;
}

}  // namespace teahouse::cli
