# Emscripten, and the libraries that the browser version links. Source it, then call
# prepare_toolchain. The libraries are compiled from lists of files: their own configuration
# would take longer than compiling them, and the page needs only a part of each.
source "$(dirname "${BASH_SOURCE[0]}")/../cross.sh"

emscripten_version=4.0.9
emscripten=$cache/emscripten-$emscripten_version
emscripten_home=$emscripten/lib/emscripten-$emscripten_version
prefix=$cache/web-$emscripten_version
source_packages=(libsdl2 libsdl2-ttf libsdl2-image libsdl2-mixer freetype pugixml giflib)
# Whatever is linked together must agree on these.
wasm_flags="-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm"

install_emscripten() {
    micromamba create --yes --quiet --prefix "$emscripten" --override-channels \
        --channel conda-forge "emscripten=$emscripten_version"
}

# c_library NAME FLAGS FILE...: makes libNAME.a.
c_library() {
    local name=$1 flags=$2 objects=$prefix/objects/$1
    rm -rf "$objects" "$prefix/lib/lib$name.a"
    mkdir -p "$objects" "$prefix/lib/pkgconfig"
    # shellcheck disable=SC2086  # The flags are lists of words.
    realpath -z "${@:3}" | (cd "$objects" && xargs -0 -n 24 -P "$(cores)" \
        emcc -c -O2 -w $wasm_flags -I"$prefix/include/SDL2" $flags)
    emar rcs "$prefix/lib/lib$name.a" "$objects"/*.o
    rm -rf "$objects"
}

# describe NAME LIBRARY...: for pkg-config.
describe() {
    printf 'Name: %s\nDescription: For the browser\nVersion: 2\nCflags: -I%s\nLibs: -L%s %s\n' \
        "$1" "$prefix/include/SDL2" "$prefix/lib" "$(printf -- '-l%s ' "${@:2}")" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# Surfaces, sound and controllers. The page has the canvas and its events, so there is no video.
build_sdl() {
    cd "$cache/sources/libsdl2"
    mkdir -p "$prefix/include/SDL2"
    cp include/*.h "$prefix/include/SDL2"
    sed -E '/SDL_VIDEO_|SDL_AUDIO_DRIVER_(DISK|DUMMY)|SDL_(SENSOR|LOADSO|POWER|FILESYSTEM)_/d' \
        include/SDL_config_emscripten.h >"$prefix/include/SDL2/SDL_config_emscripten.h"
    printf '#define SDL_%s_DISABLED 1\n' VIDEO RENDER SENSOR LOADSO POWER FILESYSTEM \
        >>"$prefix/include/SDL2/SDL_config_emscripten.h"
    cd src
    c_library SDL2 "-fwrapv-pointer -DSDL_HAVE_YUV=0 -DSDL_HAVE_BLIT_AUTO=0" \
        ./*.c {atomic,audio,cpuinfo,events,file,joystick,stdlib,thread,timer,video}/*.c \
        {audio,joystick}/emscripten/*.c thread/generic/*.c timer/unix/*.c
    describe sdl2 SDL2
}

# BDF for our own fonts, and CFF for Unifont, whose letters are scaled twice without the hinter.
build_freetype() {
    cd "$cache/sources/freetype"
    mkdir -p "$prefix/include/freetype-choices"
    cat >"$prefix/include/freetype-choices/modules.h" <<'END'
FT_USE_MODULE(FT_Driver_ClassRec, bdf_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
END
    sed -E '/^#define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|MAC_FONTS|SVG|ADOBE_GLYPH_LIST)\b/d' \
        include/freetype/config/ftoption.h >"$prefix/include/freetype-choices/options.h"
    c_library freetype "-DFT2_BUILD_LIBRARY -I$PWD/include -I$prefix/include/freetype-choices
        -DFT_CONFIG_MODULES_H=<modules.h> -DFT_CONFIG_OPTIONS_H=<options.h>" \
        src/base/ft{base,bitmap,debug,glyph,init,mm,stroke,system}.c \
        src/{bdf/bdf,cff/cff,psaux/psaux,pshinter/pshinter,psnames/psnames,raster/raster,sfnt/sfnt}.c
}

build_sdl_ttf() {
    cd "$cache/sources/libsdl2-ttf"
    cp SDL_ttf.h "$prefix/include/SDL2"
    c_library SDL2_ttf "-I$cache/sources/freetype/include" SDL_ttf.c
    describe SDL2_ttf SDL2_ttf freetype SDL2
}

# It only writes the icons: a page has no folder with a picture of the player's own.
build_sdl_image() {
    cd "$cache/sources/libsdl2-image"
    cp SDL_image.h "$prefix/include/SDL2"
    c_library SDL2_image "-DUSE_STBIMAGE -DSDL_IMAGE_SAVE_JPG=0" IMG*.c
    describe SDL2_image SDL2_image SDL2
}

# With no decoders: a page has no folder with the player's own music either.
build_sdl_mixer() {
    cd "$cache/sources/libsdl2-mixer"
    cp include/SDL_mixer.h "$prefix/include/SDL2"
    c_library SDL2_mixer "-I$PWD/src -I$PWD/src/codecs" src/*.c src/codecs/load_*.c
    describe SDL2_mixer SDL2_mixer SDL2
}

build_pugixml() {
    rm -rf "$prefix/objects/pugixml"
    emcmake cmake -S "$cache/sources/pugixml" -B "$prefix/objects/pugixml" -G Ninja \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_CXX_FLAGS="$wasm_flags" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib
    cmake --build "$prefix/objects/pugixml" --target install
    rm -rf "$prefix/objects/pugixml"
}

build_qrcodegen() {
    cd "$cache/sources/qr-code-generator/cpp"
    cp qrcodegen.hpp "$prefix/include"
    c_library qrcodegencpp -Oz qrcodegen.cpp
    describe qrcodegencpp qrcodegencpp
    sed -i 's|/SDL2$||' "$prefix/lib/pkgconfig/qrcodegencpp.pc"
}

# Only the part that writes.
build_giflib() {
    cd "$cache/sources/giflib"
    cp gif_lib.h "$prefix/include"
    c_library gif -Oz egif_lib.c gif_hash.c gifalloc.c openbsd-reallocarray.c
}

prepare_toolchain() {
    local library
    install_packages "${cross_packages[@]}" fonts-unifont libqrcodegencpp-dev
    [[ -d $emscripten ]] || command -v micromamba >/dev/null ||
        fail "Emscripten comes from conda-forge, so this needs micromamba on the PATH."
    once "$cache" install_emscripten "$emscripten_version"
    # Not its bin folder, whose linker and binutils would hide the system's.
    export PATH=$emscripten_home:$PATH
    export EMSDK_PYTHON=$emscripten/bin/python3
    link_host_headers
    debian_source "${source_packages[@]}"
    once "$cache/sources" unpack_upstream_source qr-code-generator
    for library in sdl freetype sdl_ttf sdl_image sdl_mixer pugixml qrcodegen giflib; do
        once "$prefix" "build_$library" "$wasm_flags"
    done
}
