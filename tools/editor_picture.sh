#!/usr/bin/env bash
# Photographs the editor on the demo, for the README. `./dev docs` gives it a display.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data

"$root/build/release/bin/maskwright" demo "$scratch/demo" >/dev/null
QT_LOGGING_RULES=maskwright.launch.debug=true \
    "$root/build/release/bin/maskwright" "$scratch/demo/Wanderer.mwchar" 2>"$scratch/log" &
editor=$!
trap 'kill $editor; rm -rf "$scratch"' EXIT

window=$(xdotool search --sync --onlyvisible --pid $editor --name Wanderer)
xdotool windowmove "$window" 0 0 windowsize "$window" 1600 960
until grep -q 'launch: ready' "$scratch/log"; do
    kill -0 $editor
    sleep 1
done

drag() { # BUTTON X Y X Y
    xdotool mousemove "$2" "$3" mousedown "$1" sleep 1 mousemove "$4" "$5" sleep 1 mouseup "$1"
}
sleep 5
xdotool mousemove 340 225 click --repeat 5 --delay 300 4 # Close in on the bust,
drag 3 340 400 305 404                                   # turn it,
drag 1 648 400 800 400                                   # give it more room,
xdotool mousemove 1378 668 click 1 mousemove 1000 8      # and show the layers.
sleep 10
import -window "$window" -quality 88 "$root/docs/images/editor.jpg"
