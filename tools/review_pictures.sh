#!/usr/bin/env bash
# Reviews the demo cast, and photographs that for docs/review.md. `./dev docs` gives it a display.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
program=$root/build/release/bin/maskwright
scratch=$(mktemp -d)
cast=$scratch/Demo
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
export HOME=$scratch/Lead # Its name signs the notes.

"$program" demo "$cast" >/dev/null
"$program" "$cast" &
editor=$!
trap 'kill $editor; rm -rf "$scratch"' EXIT

ticks() { awk '{ print $14 + $15 }' "/proc/$editor/stat"; }

settle() { # Waits until the editor has all but stopped using the processor.
    local before=-9
    while (($(ticks) - before > 3)); do
        before=$(ticks)
        sleep 2
    done
}

click() { # X Y
    xdotool mousemove --window "$window" "$1" "$2" click 1
    settle
}

press() { # KEY...
    xdotool key --delay 200 "$@"
    settle
}

type_and_press() { # TEXT KEY...
    xdotool type "$1"
    press "${@:2}"
}

focus() { # TITLE
    xdotool search --sync --onlyvisible --name "$1" windowfocus --sync
}

edit() { # CHARACTER STEP
    echo "[$2]" >"$scratch/step.json"
    "$program" edit "$cast/$1.mwchar" "$scratch/step.json"
    sleep 4 # The cast looks at its files every three seconds.
    settle
}

photograph() { # NAME [OPTION...]
    xdotool mousemove --window "$window" 700 8
    settle
    import -window "$window" "${@:2}" -quality 85 "$root/docs/images/review-$1.jpg"
}

window=$(xdotool search --sync --onlyvisible --pid $editor --name Maskwright)
xdotool windowmove "$window" 0 0 windowsize "$window" 1200 720 windowfocus "$window"
settle

# The cards are Golem, Sentinel and Wanderer. Approve two and submit one, then let an artist work.
click 100 200
click 885 467
click 280 200
click 1092 467
click 460 200
click 885 467
edit Wanderer '{"op": "replace", "from": "corduroy", "to": "linen"}'
edit Sentinel '{"op": "override", "material": "leather", "scale_x": 5, "scale_y": 5}'
photograph cast

click 185 83 # Line-up.
click 100 117
type_and_press Leather Return
photograph line-up -crop 720x350+0+68

click 1154 90 # Open.
click 300 260
focus 'Add note'
xdotool type 'The sleeves should match the satchel.'
press Tab
type_and_press Canvas ctrl+Return
photograph notes
