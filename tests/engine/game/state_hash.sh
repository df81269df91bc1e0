#!/usr/bin/env bash
# Usage: state_hash.sh COMPILER [FLAG...]
# Builds state_hash.cpp and the engine with that compiler, and runs it. It targets this very
# processor and is one translation unit, to give the optimiser every chance to change a result.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
printf '#include "%s"\n' engine/{geometry,level,physics,game}/*.cpp \
    tests/support/{levels,playing,random_levels}.cpp tests/engine/game/state_hash.cpp >"$folder/all.cpp"
"$@" -std=c++20 -march=native -I. "$folder/all.cpp" -o "$folder/state_hash"
"$folder/state_hash"
