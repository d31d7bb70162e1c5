# Cross-builds what the Windows programs link, from Debian's sources, into $prefix. Source it.
source "$(dirname "${BASH_SOURCE[0]}")/../cross.sh"

windows_packages=(g++-mingw-w64-x86-64-posix lld icoutils zip)
host=x86_64-w64-mingw32
toolchain=$root/src/packaging/windows/toolchain.cmake
prefix=$cache/windows/prefix
export WINDOWS_PREFIX=$prefix

# GNU ld takes minutes over a test program, and lld a second. It can also load a DLL late.
lld_flags=(-fno-use-linker-plugin "-B$root/src/packaging/windows/lld")

library_sources=(libsdl2 freetype libsdl2-ttf libsdl2-image libogg opus opusfile libmodplug
    libsdl2-mixer pugixml giflib node-iconv)

# by_cmake SOURCE OPTION...
by_cmake() {
    local work=$cache/windows/work/$1
    rm -rf "$work"
    cmake -S "$cache/sources/$1" -B "$work" -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$prefix" "${@:2}"
    cmake --build "$work" --parallel "$(cores)" --target install
    rm -rf "$work"
}

# by_configure SOURCE OPTION...: in a copy, since make may want to touch the sources.
by_configure() {
    local work=$cache/windows/work/$1
    rm -rf "$work"
    cp -a "$cache/sources/$1" "$work"
    cd "$work"
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig ./configure --host=$host --prefix="$prefix" \
        --disable-shared --enable-static --disable-dependency-tracking \
        CC=$host-gcc-posix CXX=$host-g++-posix CFLAGS=-Os CXXFLAGS=-Os \
        CPPFLAGS=-D_FORTIFY_SOURCE=0 "${@:2}"
    make -j "$(cores)" install ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:
    rm -rf "$work"
}

# Debian has no package of GNU libiconv, but the source of node-iconv holds it whole. Its licence,
# the LGPL, lets a user replace it, so it is the one library that is a DLL.
build_iconv() {
    local source=$cache/sources/node-iconv
    mkdir -p "$prefix"/{bin,include,lib}
    $host-gcc-posix -Os -s -w -shared -DICONV_CONST=const -DENABLE_EXTRA=1 -I "$source/support" \
        "$source/deps/libiconv/lib/iconv.c" "$source/support/localcharset.c" \
        "${lld_flags[@]}" -o "$prefix/bin/libiconv-2.dll" -Wl,--out-implib,"$prefix/lib/libiconv.dll.a"
    # POSIX declares the input without const.
    sed 's/const char\* \* inbuf/char** inbuf/' "$source/support/iconv.h" >"$prefix/include/iconv.h"
}

build_qrcodegen() {
    local source=$cache/sources/qr-code-generator/cpp object=$cache/windows/work/qrcodegen.o
    $host-g++-posix -Os -c "$source/qrcodegen.cpp" -o "$object"
    $host-ar rcs "$prefix/lib/libqrcodegencpp.a" "$object"
    cp "$source/qrcodegen.hpp" "$prefix/include"
    printf 'Name: qrcodegencpp\nDescription: QR codes\nVersion: 1\nCflags: -I%s\nLibs: -L%s %s\n' \
        "$prefix/include" "$prefix/lib" -lqrcodegencpp >"$prefix/lib/pkgconfig/qrcodegencpp.pc"
}

# describe_static NAME LIBRARY...: SDL's add-ons write a pkg-config file only when they are DLLs.
describe_static() {
    printf 'Name: %s\nDescription: %s\nVersion: 2\nRequires: sdl2\nLibs: -L%s %s\n' \
        "$1" "$1" "$prefix/lib" "$(printf -- '-l%s ' "$@")" >"$prefix/lib/pkgconfig/$1.pc"
}

# Only the part that writes.
build_giflib() {
    local source=$cache/sources/giflib work=$cache/windows/work/giflib
    mkdir -p "$work"
    cd "$work"
    $host-gcc-posix -Os -c "$source"/{egif_lib,gif_hash,gifalloc,openbsd-reallocarray}.c
    $host-ar rcs "$prefix/lib/libgif.a" ./*.o
    cp "$source/gif_lib.h" "$prefix/include"
    rm -rf "$work"
}

build_libraries() {
    debian_source "${library_sources[@]}"
    once "$cache/sources" unpack_upstream_source qr-code-generator
    link_host_headers
    mkdir -p "$cache/windows/work"
    local once=(once "$prefix")
    "${once[@]}" by_cmake libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
    "${once[@]}" by_cmake freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    "${once[@]}" by_cmake libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED}=OFF
    "${once[@]}" by_cmake libsdl2-image -DSDL2IMAGE_{SAMPLES,VENDORED}=OFF
    "${once[@]}" by_cmake libogg -DINSTALL_DOCS=OFF -DBUILD_TESTING=OFF
    "${once[@]}" by_configure opus --disable-{doc,extra-programs,stack-protector}
    "${once[@]}" by_configure opusfile --disable-{doc,examples,http}
    "${once[@]}" by_configure libmodplug
    "${once[@]}" by_cmake libsdl2-mixer -DCMAKE_C_FLAGS=-DMODPLUG_STATIC \
        -DSDL2MIXER_{SAMPLES,VENDORED,DEPS_SHARED,OPUS_SHARED,CMD}=OFF \
        -DSDL2MIXER_{FLAC_LIBFLAC,MIDI_FLUIDSYNTH,MIDI_TIMIDITY}=OFF
    "${once[@]}" by_cmake pugixml
    "${once[@]}" build_iconv
    "${once[@]}" build_qrcodegen
    "${once[@]}" build_giflib
    describe_static SDL2_ttf freetype
    describe_static SDL2_image
    describe_static SDL2_mixer opusfile opus ogg modplug winmm
}
