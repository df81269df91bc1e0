# shellcheck shell=bash
# Shared by the run scripts: installs what is missing, and builds. Source it from the project's root.

# shellcheck disable=SC2034
build_packages=(g++ make cmake ninja-build qt6-base-dev libqt6opengl6-dev qt6-svg-dev libpulse-dev
    qt6-tools-dev qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins nlohmann-json3-dev zlib1g-dev
    libzstd-dev libexpat1-dev libutfcpp-dev libfast-float-dev libglm-dev
    libgl1-mesa-dri fonts-dejavu-core fonts-noto-cjk
    clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32 esbuild)

# Installs those of the named Debian packages that are missing. Other systems get the list, and
# the build then shows whether anything is really lacking.
need_packages() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Ringbrick needs its equivalents of: $*" >&2
        return
    fi
    for package; do
        # Some releases have a package only as a name that another provides.
        if ! dpkg-query -W -f='${db:Status-Status} ${Package}, ${Provides},\n' 2>/dev/null |
            grep -E "^installed( .*,)? ${package//+/\\+}[ ,]" >/dev/null; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    echo "Installing Debian packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || echo "The package lists could not be updated; trying the old ones." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Usage: build FOLDER TARGET [CMAKE_OPTION...]
# It prints to standard error only, which leaves standard output to the program.
build() {
    local folder=$1 target=$2 options=("${@:3}")
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        options+=(-G Ninja)
    fi
    if ((${#options[@]})) || [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        cmake -B "$folder" "${options[@]}" >&2
    fi
    cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}

# Installs a browser, and puts the tools of tests/web/package.json in build/node.
need_web_tools() {
    command -v chromium >/dev/null || need_packages chromium
    command -v npm >/dev/null || need_packages nodejs npm
    export NODE_PATH=$PWD/build/node/node_modules
    if command -v npm >/dev/null && ! cmp -s tests/web/package-lock.json build/node/installed.json; then
        mkdir -p build/node
        cp tests/web/package{,-lock}.json build/node
        npm ci --prefix build/node --no-audit --no-fund --loglevel=error >&2
        cp tests/web/package-lock.json build/node/installed.json
    fi
}
