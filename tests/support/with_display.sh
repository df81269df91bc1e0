#!/usr/bin/env bash
# Usage: with_display.sh WIDTHxHEIGHTxDEPTH COMMAND...
# Runs the command on an X server of its own. The server picks its own number, so unlike with
# xvfb-run several can start at once.
set -euo pipefail
exec {answer}< <(exec Xvfb -displayfd 1 -screen 0 "$1" -noreset -nolisten tcp)
server=$!
trap 'kill "$server"' EXIT
read -r -u "$answer" number
RINGBRICK_OWN_DISPLAY=1 DISPLAY=:$number QT_QPA_PLATFORM=xcb "${@:2}"
