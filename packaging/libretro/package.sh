# Part of scripts/package: the libretro core's archives.
# shellcheck shell=sh disable=SC2154

# Handhelds' systems are years behind a desktop's.
CORE_GLIBC=2.28

# Links against conda-forge's copy of that C library, whatever this machine has.
build_core() {
    old_system=$tools-glibc-$cpu
    sysroot=$old_system/$cpu-conda-linux-gnu/sysroot
    [ -d "$sysroot" ] || from_conda_forge "$old_system" "sysroot_linux-${cpu#x86_}=$CORE_GLIBC"
    set -- --locked --release -p isocade-libretro
    core=$build_folder/release/libisocade_libretro.so
    if [ "$target" != "$host" ]; then
        require_target "$target"
        set -- "$@" --target "$target"
        core=$build_folder/$target/release/libisocade_libretro.so
    fi
    # A cross compiler searches its own folders before a sysroot's, unless those are named.
    cargo rustc "$@" --crate-type cdylib -- -C "link-arg=--sysroot=$sysroot" -C "link-arg=-B$sysroot/usr/lib64" \
        -C "link-arg=-L$sysroot/usr/lib64" -C link-arg=-Wl,--no-undefined
}

check_core() {
    headers=$("${binutils}objdump" -p "$core")
    needed=$(echo "$headers" | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -n 1)
    [ "$(printf '%s\n' "$needed" $CORE_GLIBC | sort -V | tail -n 1)" = $CORE_GLIBC ] || die "the core needs glibc $needed."
    ! echo "$headers" | grep NEEDED | grep -Ev ' (lib(c|m|dl|rt|util|pthread|gcc_s)\.so|ld-linux)' ||
        die "the core needs more than the C library."
}

# add_core FOLDER
add_core() {
    mkdir -p "$1"
    "${binutils}strip" --remove-section=.comment -o "$1/isocade_libretro.so" "$core"
    sed "s/@VERSION@/$version/" "$root/packaging/libretro/isocade_libretro.info" >"$1/isocade_libretro.info"
    cp "$root/LICENSE-APACHE" "$root/LICENSE-MIT" "$stage/THIRD-PARTY.txt" "$root/docs/retroarch.md" "$1"
}

# zip_up FOLDER NAME
zip_up() {
    find "$1" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
    (cd "$1" && find . -mindepth 1 | LC_ALL=C sort | TZ=UTC zip -qX -@ "$stage/done/$2.zip")
}

package_core() {
    cpu=${target%%-*}
    [ -n "$from" ] || cargo build --locked -p isocade-desktop --example package-files
    "${from:-$build_folder/debug}/examples/package-files" notices isocade-libretro "$target" "$stage/THIRD-PARTY.txt"
    build_core
    check_core

    add_core "$stage/core"
    mkdir "$stage/core/games"
    for game in "$root"/games/*/ party; do
        game=$(basename "$game")
        echo "game $game" >"$stage/core/games/$game.isocade"
    done
    zip_up "$stage/core" "isocade-$version-libretro-$cpu"

    port=$stage/port/isocade files=$root/packaging/libretro/portmaster
    add_core "$port"
    cp "$files/Isocade.sh" "$stage/port"
    cp "$files/gameinfo.xml" "$port"
    cp "$root/docs/games.png" "$port/screenshot.png"
    sed "s/@CPU@/$cpu/; s/@GLIBC@/$CORE_GLIBC/" "$files/port.json" >"$port/port.json"
    zip_up "$stage/port" "isocade-$version-portmaster-$cpu"
}
