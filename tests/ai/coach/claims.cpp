#include "tests/ai/coach/claims.h"

#include <algorithm>
#include <functional>
#include <map>
#include <regex>
#include <string>
#include <vector>

#include "ai/coach/chains.h"
#include "ai/coach/words.h"
#include "rules/notation.h"

namespace teahouse::ai::coach::test {
namespace {

/// A pattern's groups, from 1.
using Groups = std::vector<std::string>;

struct Claim {
    const char* pattern;
    std::function<bool(const Groups&)> holds;
};

/// Judges `text` by the first claim that it matches.
class Reader {
public:
    bool judge(const std::string& text, const std::vector<Claim>& claims) {
        for (const Claim& claim : claims) {
            const std::regex& pattern =
                patterns_.try_emplace(claim.pattern, claim.pattern).first->second;
            if (std::smatch match; std::regex_match(text, match, pattern)) {
                return claim.holds({match.begin(), match.end()});
            }
        }
        return false;
    }

private:
    std::map<std::string, std::regex> patterns_;
};

bool judge(const std::string& text, const std::vector<Claim>& claims) {
    static Reader reader;  // Patterns are slow to compile.
    return reader.judge(text, claims);
}

Game line_from(const Position& start, const std::vector<Move>& moves) {
    Game line(start);
    for (const Move move : moves) {
        line.play(move);
    }
    return line;
}

/// A line of stones, seen by the side that starts it.
struct StonesLine {
    Game game;
    Player side = game.start().to_move();
    StonesRules rules = game.start().stones().rules();
    ShapeNames names = shape_names(rules);

    const StonesPosition& at(int ply) const { return game.position_at(ply).stones(); }
    const StonesPosition& end() const { return game.position().stones(); }
    bool wins() const { return game.position().winner() == side; }
    bool plays(int ply, const std::string& point) const {
        return ply < game.ply() && name_point(at(ply), game.moves()[ply]) == point;
    }
    int taken_at(int ply) const { return at(ply + 1).score()[side] - at(ply).score()[side]; }
    bool takes(int ply, const std::string& what) const {
        return taken_at(ply) > 0 && counted(taken_at(ply), names.capture) == what;
    }

    /// Whether the move makes what `name` says, and its stones all stand until `last_ply`.
    bool makes(int ply, const std::string& name, int last_ply) const {
        if (ply >= game.ply() || name_blow(blow_of(at(ply), game.moves()[ply]), names) != name) {
            return false;
        }
        for (const Shape& shape : shapes_through(at(ply + 1), side, stone(ply))) {
            for (int later = ply + 1; later <= std::min(last_ply, game.ply()); ++later) {
                const auto is_gone = [&](Point point) { return at(later).at(point) != side; };
                if (std::ranges::any_of(shape.stones, is_gone)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Whether, besides, the game is won in the way that this threatened.
    bool wins_by(int ply, const std::string& name) const {
        if (!wins() || !makes(ply, name, game.ply())) {
            return false;
        }
        if (end().foul()) {
            return name.ends_with("foul");
        }
        const std::vector<Point> row = end().winning_row();
        return row.empty() ? name.find(names.last_capture) != std::string::npos
                           : std::ranges::count(row, stone(ply)) == 1;
    }

    Point stone(int ply) const { return rules.point_of(game.moves()[ply]); }

    bool some_move(const std::function<bool(int ply)>& test) const {
        for (int ply = 0; ply < game.ply(); ply += 2) {
            if (test(ply)) {
                return true;
            }
        }
        return false;
    }

    bool takes_point(const std::string& point) const {
        return some_move([&](int ply) { return plays(ply, point); });
    }

    bool has_run(const std::string& run, const std::string& climax) const {
        bool keeps_on = true;
        return some_move([&](int ply) {
            if (keeps_on && ply > 0 && wins_by(ply, climax)) {
                return true;
            }
            const Blow blow = blow_of(at(ply), game.moves()[ply]);
            keeps_on = keeps_on && (run == "an attack" || blow.fours > 0 ||
                                    (run.starts_with("a run of threats") && blow.threats() > 0) ||
                                    (run.ends_with("captures") && taken_at(ply) > 0));
            return false;
        });
    }

    bool is_attack(const std::string& text) const {
        return judge(text,
                     {{"a forced win that starts at (\\S+)",
                       [&](const Groups& g) { return plays(0, g[1]) && wins(); }},
                      {"(an attack|a run of .*) from (\\S+) that leads to (.*)",
                       [&](const Groups& g) { return plays(0, g[2]) && has_run(g[1], g[3]); }},
                      {"(.*) at (\\S+), and then (.*)",
                       [&](const Groups& g) {
                           return plays(0, g[2]) && wins_by(2, g[3]) &&
                                  (g[1] == "a capture" ? taken_at(0) > 0 : makes(0, g[1], 2));
                       }},
                      {"(.*?),? at (\\S+)",
                       [&](const Groups& g) { return plays(0, g[2]) && wins_by(0, g[1]); }}});
    }

    /// "an open three at h8" or "the capture of a pair at R2", at once or later.
    bool has_blow(const std::string& text, bool at_once) const {
        return some_move([&](int ply) {
            return (ply == 0) == at_once &&
                   judge(text,
                         {{"the capture of (.*) at (\\S+)",
                           [&](const Groups& g) { return plays(ply, g[2]) && takes(ply, g[1]); }},
                          {"(.*?),? at (\\S+)", [&](const Groups& g) {
                               return plays(ply, g[2]) && makes(ply, g[1], ply + 2);
                           }}});
        });
    }
};

struct StonesFault {
    const Position& before;
    const Mistake& fault;
    StonesLine own{line_from(before, {fault.played})};
    StonesLine proof{line_from(before.after(fault.played), fault.proof)};
    StonesLine better{line_from(before, fault.better_line)};

    bool is_proven_reason(const std::string& text) const {
        const auto rest = [&](const Groups& g) { return is_proven_reason(g.back()); };
        return judge(
            text,
            {{"is a foul, (.*), and loses",
              [&](const Groups& g) {
                  return own.end().foul() && name_foul(*own.end().foul()) == g[1];
              }},
             {"leaves the .* unblocked: (\\S+) makes (.*)",
              [&](const Groups& g) { return proof.plays(0, g[1]) && proof.wins_by(0, g[2]); }},
             {"gives (the .*), taken at (\\S+)",
              [&](const Groups& g) { return proof.plays(0, g[2]) && proof.wins_by(0, g[1]); }},
             {"frees (\\S+), which was a foul, and (.*)",
              [&](const Groups& g) {
                  const Position passed = before.after(rules::pass_move);
                  return proof.plays(0, g[1]) && rest(g) &&
                         (passed.is_over() || passed.stones().foul_at(proof.stone(0)));
              }},
             {"offers a (?:pair|capture), and (.*)",
              [&](const Groups& g) { return !proof.at(1).at(own.stone(0)) && rest(g); }},
             {"misses (\\S+), after which the opponent will have to make .*",
              [&](const Groups& g) { return better.plays(0, g[1]) && better.wins(); }},
             {"misses (.*?), and ((?:allows|leaves|gives|offers|frees|is a foul).*)",
              [&](const Groups& g) { return better.is_attack(g[1]) && rest(g); }},
             {"misses (.*)", [&](const Groups& g) { return better.is_attack(g[1]); }},
             {"allows a draw",
              [&](const Groups&) { return proof.end().result() == rules::Result::Draw; }},
             {"allows (.*)", [&](const Groups& g) { return proof.is_attack(g[1]); }},
             {"runs out of safe points first, and will have to make .*",
              [&](const Groups&) { return proof.wins() && proof.game.ply() % 2 == 0; }},
             {"makes .*, which loses",
              [&](const Groups&) { return proof.wins() && fault.proof.empty(); }}});
    }

    bool is_far_from_every_stone() const {
        for (int index = 0; index < own.rules.point_count(); ++index) {
            const Point point = own.rules.point_of({index});
            if (before.stones().at(point) && steps_between(point, own.stone(0)) < 3) {
                return false;
            }
        }
        return true;
    }

    bool is_slip_reason(const std::string& text) const {
        const auto rest = [&](const Groups& g) { return is_slip_reason(g.back()); };
        return judge(
            text,
            {{"gives up the turn, and (.*)",
              [&](const Groups& g) { return fault.played == rules::pass_move && rest(g); }},
             {"strays from the fight, and (.*)",
              [&](const Groups& g) { return is_far_from_every_stone() && rest(g); }},
             {"spends a \\w+, and (.*)",
              [&](const Groups& g) {
                  return blow_of(own.at(0), fault.played).fours > 0 && rest(g);
              }},
             {"lets (.*) be captured at (\\S+)",
              [&](const Groups& g) { return proof.plays(0, g[2]) && proof.takes(0, g[1]); }},
             {"lets the opponent attack at (\\S+), with (.*)",
              [&](const Groups& g) { return proof.plays(0, g[1]) && proof.makes(0, g[2], 2); }},
             {"lets the opponent build up to (.*)",
              [&](const Groups& g) { return proof.has_blow(g[1], false); }},
             {"misses (\\S+), which builds up to (.*)",
              [&](const Groups& g) {
                  return better.plays(0, g[1]) && better.has_blow(g[2], false);
              }},
             {"leaves the key point (\\S+) to the opponent",
              [&](const Groups& g) { return better.plays(0, g[1]) && proof.takes_point(g[1]); }},
             {"misses (\\S+), so that the opponent has time for (\\S+)",
              [&](const Groups& g) { return better.plays(0, g[1]) && proof.takes_point(g[2]); }},
             {"misses (?:a )?(\\S+)", [&](const Groups& g) { return better.plays(0, g[1]); }},
             {"misses (.*)", [&](const Groups& g) { return better.has_blow(g[1], true); }},
             {"makes an? \\w+, and so can never play (\\S+)", [&](const Groups& g) {
                  rules::StonesLayout layout = own.end().layout();
                  layout.stones[parse_move(before, g[1]).index] = fault.player;
                  return StonesPosition(own.rules, layout).result() != rules::Result::Playing;
              }}});
    }
};

/// A line of edges that starts with a move of the player at fault.
struct EdgeLine {
    Game game;
    Player side = game.start().to_move();

    const DotsPosition& at(int ply) const { return game.position_at(ply).dots(); }
    int boxes_of(Player player) const { return game.position().score()[player]; }
    bool takes() const { return at(1).score() != at(0).score(); }
    bool offers(const std::string& boxes) const {
        return !takes() && counted(boxes_on_offer(at(1)), "box") == boxes;
    }
    /// The ply of the edge that ends the turn which is going on at `ply`.
    int end_of_turn(int ply) const {
        while (ply < game.ply() && at(ply + 1).score() != at(ply).score()) {
            ++ply;
        }
        return ply;
    }
    bool hands_back_from(int ply) const {
        return end_of_turn(ply) < game.ply() && boxes_on_offer(at(end_of_turn(ply))) > 0;
    }
    /// The opponent takes all that is offered, or else the line stops first.
    bool gives(const std::string& verb, const std::string& boxes) const {
        return offers(boxes) && hands_back_from(1) == verb.starts_with("offer");
    }
    bool opens_first() const {
        for (int ply = 0; ply < game.ply(); ++ply) {
            if (at(ply + 1).score() == at(ply).score() && boxes_on_offer(at(ply + 1)) >= 3 &&
                may_double_cross(at(ply + 1))) {
                return at(ply).to_move() == side;
            }
        }
        return false;
    }
};

struct DotsFault {
    const Position& before;
    const Mistake& fault;
    EdgeLine played = played_line();
    EdgeLine better{line_from(before, fault.better_line)};

    EdgeLine played_line() const {
        std::vector<Move> moves{fault.played};
        moves.insert(moves.end(), fault.proof.begin(), fault.proof.end());
        return {line_from(before, moves)};
    }

    bool is_reason(const std::string& text) const {
        const auto rest = [&](const Groups& g) { return is_reason(g[1]); };
        const Position& end = played.game.position();
        const auto loses_control = [&] { return played.opens_first() && !better.opens_first(); };
        return judge(
            text,
            {{"(.*), and will have to open the first long chain or loop",
              [&](const Groups& g) { return loses_control() && rest(g); }},
             {"(.*), and ends with (\\d+) box(?:es)? instead of (\\d+)",
              [&](const Groups& g) {
                  return end.is_over() && played.boxes_of(fault.player) == std::stoi(g[2]) &&
                         better.boxes_of(fault.player) == std::stoi(g[3]) && rest(g);
              }},
             {"(.*), and ends with fewer boxes than the opponent",
              [&](const Groups& g) { return end.winner() == opponent(fault.player) && rest(g); }},
             {"(.*), and ends level",
              [&](const Groups& g) { return end.result() == rules::Result::Draw && rest(g); }},
             {"(.*), (?:but misses the|and loses the chance of a) double-cross",
              [&](const Groups& g) { return better.hands_back_from(0) && rest(g); }},
             {"(.*) while a safe edge is left",
              [&](const Groups& g) { return better.offers("no boxes") && rest(g); }},
             {"(.*) from the end, so they can be handed back: .*",
              [&](const Groups& g) {
                  return played.hands_back_from(1) && !better.hands_back_from(1) && rest(g);
              }},
             {"(.*), when it (?:was right|looks better) to (give|offer) (.*) (?:only|elsewhere)",
              [&](const Groups& g) { return better.gives(g[2], g[3]) && rest(g); }},
             {"opens a (?:chain|loop) of (.*)",
              [&](const Groups& g) { return played.offers(g[1]); }},
             {"(gives away|offers) (.*)",
              [&](const Groups& g) { return played.gives(g[1], g[2]); }},
             {"takes the boxes in the wrong order",
              [&](const Groups&) { return played.takes() && better.takes(); }},
             {"takes the last .* and loses control: handing them back keeps it",
              [&](const Groups&) {
                  return played.takes() && better.hands_back_from(0) && loses_control();
              }},
             {"takes a box that it should have left",
              [&](const Groups&) { return played.takes() && !better.takes(); }},
             {"passes up a box, and (.*)",
              [&](const Groups& g) { return better.takes() && rest(g); }},
             {"leaves (.*) to the opponent", [&](const Groups& g) { return played.offers(g[1]); }},
             {"plays safe when it was time to (sacrifice|offer) (.*)",
              [&](const Groups& g) {
                  return played.offers("no boxes") && better.gives(g[1], g[2]);
              }},
             {"picks the wrong safe edge", [&](const Groups&) {
                  return played.offers("no boxes") && better.offers("no boxes");
              }}});
    }
};

}  // namespace

bool is_true_of_stones(const Position& before, const Mistake& fault) {
    const StonesFault claims{before, fault};
    const bool is_proven = fault.became != Outcome::Unknown || fault.was == Outcome::Win;
    return is_proven ? claims.is_proven_reason(fault.reason) : claims.is_slip_reason(fault.reason);
}

bool is_true_of_dots(const Position& before, const Mistake& fault) {
    return DotsFault{before, fault}.is_reason(fault.reason);
}

}  // namespace teahouse::ai::coach::test
