#!/usr/bin/env bash
# Makes the pictures of the games and the studio. It needs ImageMagick, Xvfb and xdotool. Run it from the repository's root.
set -euo pipefail
shots=$(mktemp -d)
trap 'rm -rf "$shots"' EXIT
moments=(platformer:700 dungeon:420 maze:700 shooter:200 bricks:300 pinball:700 rocks:330 pong:700 blocks:130 reversi:900 eights:500)
files=()
for moment in "${moments[@]}"; do
  game=${moment%:*}
  files+=("$shots/$game.png")
  cargo run --quiet -- run "games/$game.xml" --headless --input "games/scripts/$game/win.input" --frames "${moment#*:}" --screenshot "${files[-1]}"
done
cargo run --quiet -- run games/platformer.xml --headless --frames 1 --screenshot "$shots/title.png"
montage "$shots/title.png" "${files[@]}" -tile 4x -geometry 300x225+4+4 -background '#181820' -strip -depth 8 docs/games.png

# The studio, paused in the platformer, after a click on its hero.
cargo build --quiet --package xgegen-studio
printf '%s\n' 'audio = "none"' 'size = [1280, 660]' 'hitboxes = true' 'velocities = true' 'touches = true' > "$shots/studio.toml"
xvfb-run --auto-servernum --server-args '-screen 0 1400x900x24' bash -es "$shots/studio.toml" <<'SHOOT'
target/debug/xgegen-studio games/platformer.xml --input games/scripts/platformer/win.input --frames 700 --settings "$1" &
window=$(xdotool search --sync --onlyvisible --name '^platformer.xml')
xdotool sleep 10 mousemove --window "$window" 789 510 click 1 sleep 2 mousemove 1399 899 sleep 3
import -silent -window "$window" -strip -depth 8 docs/studio.png
kill $!
SHOOT
