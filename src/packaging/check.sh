#!/usr/bin/env bash
# Makes both packages, and tries what is in them away from the checkout. Usage: check.sh BUILD_FOLDER
set -euo pipefail
built=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cpack --config "$1/CPackConfig.cmake" -B "$scratch"
cd "$scratch"

for needed in libsdl2-2.0 libsdl2-ttf libsdl2-mixer libsdl2-image fonts-unifont; do
    dpkg-deb --field ./*.deb Depends | grep -q "$needed"
done
# The project has no e-mail address to give.
lintian --allow-root --fail-on error,warning \
    --suppress-tags malformed-contact,bogus-mail-host-in-debian-changelog ./*.deb
dpkg-deb --extract ./*.deb deb
mkdir tar work
tar -xzf ./*.tar.gz -C tar --strip-components 1
chmod a+rx . && chmod a+rwx work && cd work

# Nor has it a homepage. AppStream asks for one since 1.0, and before that refuses the excuse.
appstream_excuses=()
[[ $(appstreamcli --version) == *' 0.'* ]] || appstream_excuses=(--override url-homepage-missing=info)

as_user=()
((EUID != 0)) || as_user=(setpriv --reuid nobody --regid nogroup --clear-groups)

# It finds the browser version that was packed with it, if that had been built.
check_server() {
    local url page='need Teahouse'
    [[ ! -d $built/packages/web ]] || page=game-
    coproc server { exec "${as_user[@]}" "$1/bin/teahouse-server" --port 0 --home tables; }
    local pid=$server_PID
    read -r url <&"${server[0]}"
    { printf 'GET / HTTP/1.0\r\n\r\n' >&3 && cat <&3; } 3<>"/dev/tcp/127.0.0.1/$(basename "${url##*:}")" \
        >page.html || true
    kill "$pid"
    wait "$pid"
    grep -q "$page" page.html
    rm page.html
}

for prefix in ../deb/usr ../tar; do
    "${as_user[@]}" $prefix/bin/teahouse --demo --home home --screenshot demo.png
    file demo.png | grep '640 x 480'
    "${as_user[@]}" $prefix/bin/teahouse-cli solve --game dots --size 2x2 --json | grep '"margin":2'
    printf 'INFO timeout_turn 0\nSTART 15\nBEGIN\n' |
        "${as_user[@]}" $prefix/bin/pbrain-teahouse | grep '^7,7'
    check_server $prefix
    if ldd $prefix/bin/{teahouse-cli,teahouse-server,pbrain-teahouse} | grep SDL; then
        exit 1
    fi
    desktop-file-validate $prefix/share/applications/*.desktop
    appstreamcli validate --no-net "${appstream_excuses[@]}" $prefix/share/metainfo/*.xml
    ls $prefix/share/{man/man6/teahouse.6*,mime/packages/*.xml,icons/hicolor/256x256/apps/*.png}
    rm demo.png
done
