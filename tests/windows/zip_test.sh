#!/usr/bin/env bash
# Unpacks the zip where a player might, and tries it under Wine. Usage: zip_test.sh ZIP
set -euo pipefail
source "$(dirname "$0")/../window/desktop.sh"
unset SDL_VIDEODRIVER

unzip -q "$1" -d "$scratch/Mes jeux à 茶屋"
cd "$scratch/Mes jeux à 茶屋"/teahouse-*-windows
home="$scratch/Zoë's 五目 games"
game_under_wine() { wine teahouse.exe "$@"; }
teahouse=game_under_wine

moves_are() { [[ $(sed -n 's/^moves: //p' "$home/autosave/gomoku.tea") == "$1" ]]; }
is_titled() { [[ $(xdotool getwindowname "$window") == "$1" ]]; }
is_minimised() { xprop -id "$window" WM_STATE | grep Iconic; }
says() { [[ $("${@:2}") == *"$1"* ]] || fail "${*:2} says $1"; }

echo "The game has no console, and has its icon, its version and a manifest for high DPI"
says "Windows GUI" x86_64-w64-mingw32-objdump -p teahouse.exe
says --type=14 wrestool --list teahouse.exe
says --type=16 wrestool --list teahouse.exe
says PerMonitorV2 wrestool --extract --raw --type=24 teahouse.exe

echo "The console programs take any file name, and the Gomocup engine needs no other file"
says '"margin":2' wine teahouse-cli.exe solve --game dots --size 2x2 --json
printf '(;GM[4]SZ[15]CA[Shift_JIS]PB[\x96\xbc\x90\x6c];B[hh])' >"é 棋譜.sgf"
wine teahouse-cli.exe convert "é 棋譜.sgf" "ü 棋譜.tea"
says 名人 cat "ü 棋譜.tea"
cp pbrain-teahouse.exe "$scratch"
(cd "$scratch" && says 7,7 wine pbrain-teahouse.exe <<<$'INFO timeout_turn 0\nSTART 15\nBEGIN')

echo "The server finds the browser version beside it, and holds a game between two computers"
coproc server { exec wine teahouse-server.exe --port 0 --home "$home" 2>"$scratch/server.log"; }
server_pid=$server_PID
started+=("$server_pid")
read -r url <&"${server[0]}"
exec {hosted}< <(wine teahouse-cli.exe host "${url%$'\r'}" --game dots --size 2x2 --nodes 99)
started+=($!)
read -r -u "$hosted" link
says '"to_move":null' wine teahouse-cli.exe join "$link" --nodes 99 --json
kill "$server_pid"
[[ ! -d web ]] || ! grep 'no browser version' "$scratch/server.log" || fail "it finds the web folder"

echo "A game by mouse, through the boss key and fullscreen"
launch '[display]\nwidth = 640\nheight = 480\n[gomoku]\nsize = 3\nrow = 3\nplay_computer = no\n' --game gomoku
click 91 391
expect "a click plays a stone" moves_are "a1"
click 235 247
expect "the other side answers" moves_are "a1 b2"

xdotool key space
expect "the title is the document's" is_titled Temp1.doc
expect "the window is minimised" is_minimised
xdotool windowactivate "$window"
expect "the window comes back" has_focus
sleep 1

xdotool key F11
expect "the window fills the screen" has_size 1280x1024
sleep 1
click 470 814
expect "a click lands in fullscreen" moves_are "a1 b2 b1"
xdotool key alt+Return
expect "the window has its size again" has_size 640x480
sleep 1
click 91 103
click 379 391
expect "the game is won" moves_are "a1 b2 b1 a3 c1"
quit
