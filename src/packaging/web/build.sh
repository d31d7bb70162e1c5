#!/usr/bin/env bash
# Writes the browser version, a folder of static files, to build/packages/web.
# Any arguments go to CMake.
set -euo pipefail
source "$(dirname "$0")/toolchain.sh"

here=$root/src/packaging/web
work=$build/web
site=$work/site

compile() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -S "$root" -B "$work" -G Ninja \
        --toolchain "$emscripten_home/cmake/Modules/Platform/Emscripten.cmake" \
        -DCMAKE_CROSSCOMPILING_EMULATOR="$emscripten/bin/node" \
        --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DTEAHOUSE_TESTS=OFF \
        -DCMAKE_CXX_FLAGS="$wasm_flags -fexperimental-library" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DTEAHOUSE_HOST_HEADERS="$host_headers" "$@" >/dev/null
    cmake --build "$work" --parallel "$(cores)" --target web -- -k 0 >&2
}

gather_game() {
    mkdir "$site/game"
    cp "$here"/page/game/* "$work"/bin/teahouse-{page,engine}.{js,wasm} "$site/game"
    # Packed here, since a plain server would send all five megabytes.
    gzip -9 -n </usr/share/fonts/opentype/unifont/unifont.otf >"$site/game/unifont.packed"
    local sizes
    sizes=$(cd "$site/game" && stat -c '"%n": %s' -- * | paste -sd ,)
    echo "{$sizes}" >"$site/game/sizes.json"
}

gather_licences() {
    local name
    mkdir "$site/licences"
    cp "$root/LICENSE" "$site/licences/teahouse.txt"
    cp "$emscripten_home/LICENSE" "$site/licences/emscripten.txt"
    cp "$emscripten_home/system/lib/libc/musl/COPYRIGHT" \
        "$site/licences/musl.txt"
    for name in "${source_packages[@]}"; do
        cp "$cache/sources/$name/debian/copyright" "$site/licences/$name.txt"
    done
    for name in fonts-unifont libfmt-dev libutfcpp-dev nlohmann-json3-dev libqrcodegencpp-dev; do
        cp "/usr/share/doc/$name/copyright" "$site/licences/${name%-dev}.txt"
    done
}

# The game's folder is named by its contents, so no browser can mix the files of two versions.
gather_front() {
    local name game
    game=game-$(cat "$site"/game/* | sha256sum | cut -c 1-10)
    mv "$site/game" "$site/$game"
    cp "$work"/bin/icon-*.png "$site"
    for name in index.html manifest.json offline.js; do
        sed "s/@GAME@/$game/" "$here/page/$name" >"$site/$name"
    done
}

prepare_toolchain
compile "$@"
rm -rf "$site"
mkdir -p "$site" "$packages"
gather_game
gather_licences
gather_front
rm -rf "$packages/web"
mv "$site" "$packages/web"
echo "$packages/web"
