#!/usr/bin/env bash
# Cross-builds build/packages/teahouse-VERSION-windows.zip.
source "$(dirname "${BASH_SOURCE[0]}")/libraries.sh"
source "$root/src/packaging/browser_version.sh"

windows_build=$build/windows

# The icons are drawn by the game's own renderer, so that much is built for this machine too.
make_icon() {
    local drawn=$build/src/packaging
    configure
    build_targets icons
    mkdir -p "$windows_build"
    [[ $windows_build/teahouse.ico -nt $drawn/icon-256.png ]] ||
        icotool --create --output "$windows_build/teahouse.ico" \
            "$drawn"/icon-{16,32,48,64}.png --raw "$drawn/icon-256.png"
}

# configure_windows OPTION...
configure_windows() {
    cmake -S "$root" -B "$windows_build" -G Ninja --log-level=WARNING --toolchain "$toolchain" \
        -DTEAHOUSE_HOST_HEADERS="$host_headers" -DTEAHOUSE_ICON="$windows_build/teahouse.ico" \
        -DCMAKE_EXE_LINKER_FLAGS="$(printf '"%s" ' "${lld_flags[@]}")" "$@"
}

# Debian's copyright file for a package names every holder and licence in it.
copy_licences() {
    local folder=$1 name
    for name in "${library_sources[@]}"; do
        cp "$cache/sources/$name/debian/copyright" "$folder/${name/node-iconv/libiconv}.txt"
    done
    for name in libfmt-dev libcli11-dev nlohmann-json3-dev libutfcpp-dev fonts-unifont \
        libqrcodegencpp-dev mingw-w64-common gcc-mingw-w64-base; do
        cp "/usr/share/doc/$name/copyright" "$folder/${name%-dev}.txt"
    done
    cp "$(dpkg-query -S /usr/include/boost/version.hpp | sed 's|:.*|/copyright|; s|^|/usr/share/doc/|')" \
        "$folder/boost.txt"
    cp /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-2,GPL-3,LGPL-2} "$folder"
    tar -C "$cache/sources/node-iconv" -czf "$folder/libiconv-source.tar.gz" deps support
}

make_zip() {
    local version name stage=$windows_build/stage
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:.*=//p' "$windows_build/CMakeCache.txt")
    name=teahouse-$version-windows
    rm -rf "$stage" "$packages"/teahouse-*-windows.zip
    cmake --install "$windows_build" --strip --prefix "$stage/$name" >/dev/null
    cp "$prefix/bin/libiconv-2.dll" /usr/share/fonts/opentype/unifont/unifont.otf "$stage/$name"
    [[ ! -d $packages/web ]] || cp -r "$packages/web" "$stage/$name"
    copy_licences "$stage/$name/licences"
    mkdir -p "$packages"
    (cd "$stage" && zip -qr "$packages/$name.zip" "$name")
    echo "$packages/$name.zip"
}

# build_windows OPTION...
build_windows() {
    install_packages "${game_packages[@]}" "${cross_packages[@]}" "${windows_packages[@]}"
    build_libraries
    make_icon
    configure_windows "$@" >&2
    cmake --build "$windows_build" --parallel "$(cores)" \
        --target teahouse teahouse-cli teahouse-server pbrain-teahouse >&2
    build_browser_version
    make_zip
}

# The Windows tests borrow the functions above.
[[ ${BASH_SOURCE[0]} != "$0" ]] || build_windows
