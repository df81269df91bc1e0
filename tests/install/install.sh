#!/usr/bin/env bash
# Usage: install.sh CMAKE BUILD_FOLDER [CMAKE_OPTION...]
# Installs into a new folder, moves that, and uses what is there from outside the project.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cmake=$1 build=$2
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT
"$cmake" --install "$build" --prefix first >/dev/null
mv first prefix

id=org.ringbrick.Ringbrick
(cd prefix/share && ls "applications/$id.desktop" "icons/hicolor/scalable/apps/$id.svg" \
    "metainfo/$id.metainfo.xml" "mime/packages/$id.xml" man/man1/ringbrick.1.gz \
    ringbrick/schema/{bricks,game}.schema.json ringbrick/docs/README.md)
if command -v desktop-file-validate >/dev/null; then
    desktop-file-validate "prefix/share/applications/$id.desktop"
fi
version=$(prefix/bin/ringbrick --version)
grep "<release version=\"${version#* }\"" "prefix/share/metainfo/$id.metainfo.xml"
prefix/bin/ringbrick export prefix/share/ringbrick/levels/sample.bricks level.png --level 1
prefix/bin/ringbrick check prefix/share/ringbrick/levels/wonder.bricks
test -s level.png

package=$(find prefix/include prefix/lib* -type f ! -name '*.a' -exec cat {} +)
if grep -E 'Qt6|include <Q|nlohmann' <<<"$package"; then
    echo "The engine's package must need no other." >&2
    exit 1
fi
# Usage: build_outside SOURCE NAME
options=("${@:3}")
build_outside() {
    cp -r "$1" "$2"
    "$cmake" -S "$2" -B "$2/build" -DCMAKE_PREFIX_PATH="$PWD/prefix" "${options[@]}" >/dev/null
    "$cmake" --build "$2/build" >&2
}

release=$here/../data/release_1
build_outside "$release/client" client
for pack in starter own-names; do
    client/build/client "$release/files/$pack.bricks"
done | diff "$release/client/expected.txt" -

# No offered header may include one that is left out.
grep -rhoP '(?<=#include <)ringbrick/[^>]+' prefix/include | sort -u | (cd prefix/include && xargs ls >/dev/null)
build_outside "$here" game
game/build/outside_game prefix/share/ringbrick/levels/sample.bricks | grep -x 'won Archway'
