#!/usr/bin/env bash
# Measures the real program under Xvfb, on Linux. Usage: benchmark.sh PROGRAM
set -eu
teahouse=$1
source "$(dirname "$0")/desktop.sh"

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
report_load() {
    local before seconds=10
    before=$(cpu_ticks)
    sleep $seconds
    echo "$1: $(awk "BEGIN { print ($(cpu_ticks) - $before) * 100 / $(getconf CLK_TCK) / $seconds }")% of a core"
}

for name in quintette gomoku dots; do
    launch '' --game $name
    grep -o "first frame.*" "$home/log.txt"
    xdotool key Tab Return Tab
    sleep 4
    report_load "$name, waiting for a move"
    [[ $name == dots ]] || quit
done
xdotool key t
sleep 1
report_load "title screen"
xdotool key space
sleep 1
report_load "minimised"
xdotool windowactivate "$window"
expect "the window comes back" has_focus
sleep 1

echo "Both engines, with their hash tables full:"
xdotool key 3 s
sleep 3
xdotool key t 1 Escape Return Tab # Past the welcome, and the stone that needs no search.
sleep 2
xdotool key s
sleep 3
grep VmHWM "/proc/$game/status"
quit

echo "Ten seconds of a frame for every tick, while the computer thinks:"
launch '[quintette]\nlevel = overnight\n' --game quintette
xdotool key F12 Tab Return
sleep 10
grep VmHWM "/proc/$game/status"
quit
grep -o "exit after.*" "$home/log.txt"
