#!/usr/bin/env bash
# Redraws the README's pictures. Usage: redraw.sh [PROGRAM]
set -euo pipefail
pictures=$(dirname "$0")
teahouse=${1:-$pictures/../../build/bin/teahouse}
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

cat >"$home/teahouse.ini" <<'END'
[display]
flash_last_move = no
[quintette]
players = two_computers
level = intermediate2
move_list = yes
[gomoku]
level = kaiju
[dots]
width = 7
player1 = cpu
END
printf 'teahouse-format 1\nrules: gomoku 18x18\nplayer1: computer\nplayer2: computer\nmoves: h12 i10 k7\nend\n' \
    >"$home/opening.tea"

"$teahouse" --home "$home" --seed 1 --screenshot "$pictures/title.png"
"$teahouse" --home "$home" --seed 3 --game quintette --ticks 1235 --screenshot "$pictures/quintette.png"
"$teahouse" --home "$home" --seed 3 "$home/opening.tea" --ticks 1235 --screenshot "$pictures/gomoku.png"
"$teahouse" --home "$home" --seed 3 --game dots --ticks 2190 --screenshot "$pictures/dots.png"
printf 'teahouse-format 2\nrules: gomoku 15x15 renju\nplayer1: human "Host"\nplayer2: human "Guest"\nmoves: %s\nend\n' \
    'h8 h9 j10 i9 j9 j8 k7 g9 f9 i7 h6 i10 i8 k9 l10 g8 j11 j12' >"$home/renju.tea"
"$teahouse" --home "$home" --seed 3 "$home/renju.tea" --screenshot "$pictures/club.png"
cat >"$home/study.tea" <<'END'
teahouse-format 2
rules: gomoku 15x15 renju
player1: human "Host"
player2: human "Guest"
moves: h8 h9 j10 i9 j9 j8 k7 g9 f9 i7 h6?
comment: "Now White attacks first, starting from the two marked stones."
mark: triangle i9
mark: triangle i7
moves: i10 i8 k9 l10 g8 j11 j12
variation: after 10
moves: k9 l9 i11 h12
variation: after 7
moves: i10 j11 i8
shown: 11
end
END
printf '[study]\nlines = 5\n' >>"$home/teahouse.ini"
"$teahouse" --home "$home" --seed 3 --study "$home/study.tea" --screenshot "$pictures/study.png"
