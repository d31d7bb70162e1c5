# For the packages that carry the browser version. Source it after ./run.

# A package takes whatever is in $build/packages/web.
build_browser_version() {
    if command -v micromamba >/dev/null; then
        bash "$root/src/packaging/web/build.sh" >&2
    else
        echo "There is no micromamba for Emscripten, so the browser version is not built." \
            "Without one in build/packages/web, this package's guests will need Teahouse." >&2
    fi
}
