#!/usr/bin/env bash
# Photographs the editor on the demo, for the README. `./dev docs` gives it a display.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data

"$root/build/release/bin/maskwright" demo "$scratch/demo" >/dev/null
"$root/build/release/bin/maskwright" "$scratch/demo/Wanderer.mwchar" &
editor=$!
trap 'kill $editor; rm -rf "$scratch"' EXIT

window=$(xdotool search --sync --onlyvisible --pid $editor --name Wanderer)
xdotool windowmove "$window" 0 0 windowsize "$window" 1600 960
sleep 15
xdotool mousemove 340 240 click --repeat 3 --delay 300 4 mousemove 1000 8
sleep 10
import -window "$window" -quality 88 "$root/docs/images/editor.jpg"
