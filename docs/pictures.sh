#!/usr/bin/env bash
# Makes the README's picture from the games and their scripts. It needs ImageMagick. Run it from the repository's root.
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
