#include "src/app/games/welcome/first_moves.h"

#include <array>

namespace teahouse::app {
namespace {

constexpr auto quintette_steps = std::to_array<LessonStep>({
    {"The first stone",
     "You are Black. Stones go where the lines cross, and the first one always goes on the centre.",
     "0", "R1"},
    {"Tournament Rule",
     "Moving first is a great advantage, so your second stone must stay out of the grey square.",
     "D3", "R2"},
    {"A capture",
     "White has two stones side by side, with yours at one end. Close the other end to take the "
     "pair.",
     "R3", "L2U1"},
    {"A trio",
     "Five captured pairs would win. So does five in a row. Three on a line, with room to grow, is "
     "a trio.",
     "D2", "L1U1"},
    {"A quartette",
     "White should have blocked it! Fill the gap to make four in a row, open at both ends.", "D1",
     "U1"},
    {"A quintette", "White can block only one end. Play the other.", "D4"},
});

constexpr auto gomoku_steps = std::to_array<LessonStep>({
    {"The first stone", "You are Black, and move first. Stones go in the squares, and never move.",
     "i9", "i11"},
    {"A row", "Five in a row wins: across, down or slanting. Begin one.", "j9", "j11"},
    {"A second row", "One row is easy to stop, so keep your stones close, and start another.",
     "h10", "k11"},
    {"A block", "White has three in a row, open at both ends. Block it, or you will lose.", "h11",
     "l10"},
    {"Two at once", "This stone makes two open threes, one across and one down.", "h9", "k9"},
    {"An open four", "White could stop only one. Make the other a four, open at both ends.", "h8",
     "h12"},
    {"Five", "White can block only one end. Play the other.", "h7"},
});

constexpr auto dots_steps = std::to_array<LessonStep>({
    {"An edge",
     "You are the sun. Take turns to draw an edge between two dots that are side by side.", "a1-b1",
     "a1-a2"},
    {"A safe edge",
     "Whoever draws a box's fourth side wins it, so try never to draw the third. Play far away.",
     "b3-c3", "a2-b2"},
    {"A box", "The moon has drawn a third side! Close the box. It is yours, whoever drew the rest.",
     "b1-b2"},
    {"Go again", "After a box you must move again. Find an edge that gives nothing away.", "b1-c1",
     "a3-b3"},
    {"The last safe edge", "After this one, every edge is some box's third side.", "c2-c3",
     "a2-a3"},
    {"A chain", "The moon had to open a chain. Each box that you close opens the next.", "b2-b3"},
    {"A chain", "It is your move again, and the next box has three sides.", "b2-c2"},
    {"A chain", "Take the last one too.", "c1-c2"},
});

constexpr auto club_steps = std::to_array<LessonStep>({
    {"Renju",
     "You are Black, a few moves into a game. Stones go where the lines cross, and five in a row "
     "wins.",
     "j9", "k12"},
    {"A foul",
     "Black moves first, and pays for it. The red cross would make two open threes at once, and "
     "that is a foul. Make just one.",
     "g8", "h11"},
    {"An open four",
     "White should have blocked it! Two fours at once are a foul too, but one is allowed.", "f8",
     "e8"},
    {"Exactly five", "Six in a row is the last of Black's fouls. Five wins. White has no fouls.",
     "j8"},
});

constexpr PerTable<FirstMoves> first_moves{{{
    {"Quintette",
     "Make five in a row, or capture five pairs. Two stones are captured when they are closed in "
     "at "
     "both ends.",
     ". . O . . O/X X X X X ./. O . . . ./. X O O . .",
     []() -> Position { return rules::StonesPosition(rules::quintette_rules(true, true)); }, "",
     quintette_steps,
     "That is the whole game. In a real one, block White's trios, and mind your own pairs."},
    {"GoMoku Narabe",
     "Take turns to put a stone in a square. The first to have five in a row wins: across, down or "
     "slanting.",
     ". . O . . O/X X X X X ./. O O . . ./. . . . . .",
     []() -> Position { return rules::StonesPosition(rules::gomoku_rules()); }, "", gomoku_steps,
     "That is the whole game: block every open three, and look for the stone that makes two."},
    {"Dots and Boxes",
     "Take turns to join two dots. Whoever closes a box wins it, and moves again. Most boxes wins.",
     "+-+-+ +/|1|2|  /+-+-+-+/  |1| |/+ +-+ +",
     []() -> Position {
         return rules::DotsPosition({2, 2});
     },
     "", dots_steps,
     "That is the whole game. On a larger board, try to make the other side open the long chains."},
    {"The Club Table",
     "Five in a row as clubs play it. It begins with Renju, in which Black may not make two threes "
     "at once.",
     ". . O . . O/X X X X X ./. O O . . ./. . . . . .",
     [] { return variant_at(Table::Club).start(); }, "h8 h9 i8 g6 j10 f11", club_steps,
     "That is Renju. The Game menu has the table's other rules, its openings and its clocks."},
}}};

}  // namespace

const FirstMoves& first_moves_at(Table table) {
    return first_moves[table];
}

}  // namespace teahouse::app
