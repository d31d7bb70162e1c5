#include "src/storage/explorer.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "src/base/random.h"

namespace teahouse::storage {
namespace {

using rules::Move;
using rules::Point;
using rules::Position;

constexpr int symmetry_count = 8;
/// It is nowhere, so no turn moves it.
constexpr Point place_of_pass{-1, -1};

std::uint64_t mixed(std::uint64_t key, int value) {
    return base::Random(key + static_cast<std::uint64_t>(value)).next();
}

/// A point, or the middle of an edge on a grid that is twice as fine.
Point place_on(const rules::StonesPosition& board, Move move) {
    return board.rules().point_of(move);
}

Point place_on(const rules::DotsPosition& board, Move move) {
    const rules::Edge edge = board.grid().edge_of(move);
    return edge.from + edge.to;
}

Point far_corner(const rules::StonesPosition& board) {
    return {board.rules().size - 1, board.rules().size - 1};
}

Point far_corner(const rules::DotsPosition& board) {
    return {2 * board.grid().width, 2 * board.grid().height};
}

/// 0 for nothing. Who drew an edge makes no difference.
int piece_on(const rules::StonesPosition& board, Move move) {
    const std::optional<rules::Player> owner = board.layout().stones[move.index];
    return owner ? number_of(*owner) : 0;
}

int piece_on(const rules::DotsPosition& board, Move move) {
    return board.edge_owner(move) ? 1 : 0;
}

/// The Tournament Rule only forbids moves, so it makes no other game.
std::uint64_t rules_key(const rules::StonesPosition& board) {
    const rules::StonesRules& own = board.rules();
    std::uint64_t key = own.row;
    for (const bool option : {own.captures, own.reverse, own.exact_row, own.fouls,
                              own.needs_open_end, own.takes_trios}) {
        key = 2 * key + (option ? 1 : 0);
    }
    return key;
}

std::uint64_t rules_key(const rules::DotsPosition& /*board*/) {
    return 0;
}

/// A position as it looks after one of the turns and mirrorings.
class Image {
public:
    Image(const Position& position, int symmetry)
        : position_(position),
          symmetry_(symmetry),
          corner_(position.visit([](const auto& board) { return far_corner(board); })) {}

    Point place_of(Move move) const {
        if (move == rules::pass_move) {
            return place_of_pass;
        }
        return turned(position_.visit([&](const auto& board) { return place_on(board, move); }));
    }

    /// Of its rules and its shape.
    std::uint64_t board_key() const {
        const Point corner = is_transposed() ? Point{corner_.y, corner_.x} : corner_;
        const std::uint64_t rule =
            position_.visit([](const auto& board) { return rules_key(board); });
        return mixed(mixed(mixed(0, static_cast<int>(rule)), corner.x), corner.y);
    }

    struct Summary {
        std::uint64_t key = 0;
        std::size_t pieces = 0;
    };

    Summary summary() const {
        const rules::PerPlayer<int> score = position_.score();
        Summary sum{board_key()};
        for (const int fact : {score.values[0], score.values[1], number_of(position_.to_move())}) {
            sum.key = mixed(sum.key, fact);
        }
        position_.visit([&](const auto& board) {
            for (Move move{0}; move.index < board.move_count(); ++move.index) {
                if (const int piece = piece_on(board, move); piece != 0) {
                    const Point place = turned(place_on(board, move));
                    sum.key ^= mixed(0, piece << 16 | place.x << 8 | place.y);
                    ++sum.pieces;
                }
            }
        });
        return sum;
    }

private:
    bool is_transposed() const { return (symmetry_ & 4) != 0; }

    Point turned(Point place) const {
        const Point flipped{(symmetry_ & 1) != 0 ? corner_.x - place.x : place.x,
                            (symmetry_ & 2) != 0 ? corner_.y - place.y : place.y};
        return is_transposed() ? Point{flipped.y, flipped.x} : flipped;
    }

    const Position& position_;
    int symmetry_;
    Point corner_;
};

void count_game(Continuation& sum, rules::Result result) {
    ++sum.games;
    sum.draws += result == rules::Result::Draw ? 1 : 0;
    if (const std::optional<rules::Player> winner = winner_of(result)) {
        ++sum.wins[*winner];
    }
}

/// Finds the legal move that some image of the position has at a place.
class MoveFinder {
public:
    explicit MoveFinder(const Position& position) {
        std::vector<Move> moves = position.legal_moves();
        if (position.is_legal(rules::pass_move)) {
            moves.push_back(rules::pass_move);
        }
        for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
            const Image image(position, symmetry);
            keys_[symmetry] = image.summary().key;
            for (const Move move : moves) {
                const Point place = image.place_of(move);
                moves_[symmetry][{place.x, place.y}] = move;
            }
        }
    }

    /// One for each image that has `key`, the least turned first.
    std::vector<Move> moves_at(std::uint64_t key, Point place) const {
        std::vector<Move> found;
        for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
            if (keys_[symmetry] != key) {
                continue;
            }
            const auto known = moves_[symmetry].find({place.x, place.y});
            if (known != moves_[symmetry].end()) {
                found.push_back(known->second);
            }
        }
        return found;
    }

private:
    std::array<std::uint64_t, symmetry_count> keys_{};
    std::array<std::map<std::pair<int, int>, Move>, symmetry_count> moves_;
};

}  // namespace

void Explorer::add(const ListedGame& game) {
    Position position = *game.start;
    const Image image(position, 0);
    for (const Move move : game.moves) {
        const Image::Summary now = image.summary();
        const Point next = image.place_of(move);
        visits_.resize(std::max(visits_.size(), now.pieces + 1));
        visits_[now.pieces].push_back({now.key, games(), static_cast<std::int16_t>(next.x),
                                       static_cast<std::int16_t>(next.y)});
        position.play(move);
    }
    boards_.push_back(image.board_key());
    results_.push_back(game.outcome());
}

int Explorer::games_like(const Position& position) const {
    const std::uint64_t upright = Image(position, 0).board_key();
    const std::uint64_t turned = Image(position, symmetry_count - 1).board_key();
    return static_cast<int>(std::ranges::count_if(
        boards_, [&](std::uint64_t board) { return board == upright || board == turned; }));
}

std::vector<Continuation> Explorer::next_moves(const Position& position) const {
    const std::size_t pieces = Image(position, 0).summary().pieces;
    if (pieces >= visits_.size()) {
        return {};
    }
    const MoveFinder finder(position);
    std::vector<Continuation> next;
    // By the least of a move's equals. It is named as the first game that had it played it.
    std::map<Move, std::size_t> rows;
    for (const Visit& visit : visits_[pieces]) {
        const std::vector<Move> equals = finder.moves_at(visit.key, {visit.x, visit.y});
        if (equals.empty()) {
            continue;
        }
        const auto [row, is_new] =
            rows.try_emplace(*std::min_element(equals.begin(), equals.end()), next.size());
        if (is_new) {
            next.push_back({equals.front()});
        }
        count_game(next[row->second], results_[visit.game]);
    }
    std::ranges::stable_sort(next, std::ranges::greater{}, &Continuation::games);
    return next;
}

}  // namespace teahouse::storage
