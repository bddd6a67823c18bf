# Links a library for Android with no NDK: by rust-lld, against stubs of the symbols in packaging/android/symbols.txt.
# Such a library is only for inspection. Comes after setup.sh and toolchain.sh.
# shellcheck shell=sh disable=SC2154

PAGE_BYTES=16384

# unoptimised COMMAND ARGUMENT...: runs cargo as for a release, to share the compiled build scripts with the other cross builds.
unoptimised() {
    subcommand=$1
    shift
    cargo "$subcommand" --locked --release --config profile.release.opt-level=0 "$@"
}

# make_stubs TRIPLE: a library in ISOCADE_STUBS for each paragraph of the list.
make_stubs() {
    mkdir -p "$ISOCADE_STUBS"
    awk 'BEGIN { RS = "" } !/^#/ { $1 = $1; print }' "$root/packaging/android/symbols.txt" | while read -r name symbols; do
        stub=$ISOCADE_STUBS/$name
        labels=$(for symbol in $symbols; do echo ".globl $symbol; .type $symbol, %function; $symbol: nop"; done)
        echo "#![no_std] core::arch::global_asm!(\"$labels\");" |
            rustc - --target "$1" --crate-type lib --emit "obj=$stub.o"
        case $name in
            *.so) "$ISOCADE_LLD" -flavor gnu -shared -soname "$name" -o "$stub" "$stub.o" ;;
            # The linker goes by a file's contents, so an object will do for an archive.
            *) mv "$stub.o" "$stub" ;;
        esac
    done
}

# check_exports LIBRARY NAME...
check_exports() {
    exported=$(readelf --wide --dyn-syms "$1" | awk '$1 ~ /^[0-9]+:$/ && $7 != "UND" { print $8 }' | sort | xargs)
    shift
    expected=$(printf '%s\n' "$@" | sort | xargs)
    [ "$exported" = "$expected" ] || die "the library exports [$exported], and should export [$expected]."
}

# Android may also protect the relocated data by whole pages, so that must end on one.
check_alignment() {
    boundaries=$(readelf --wide --segments "$1" | awk '$1 == "LOAD" { print $NF } $1 == "GNU_RELRO" { print $3 "+" $6 }')
    [ -n "$boundaries" ] || die "$1 has no segments."
    for boundary in $boundaries; do
        # shellcheck disable=SC2004
        [ $((($boundary) % PAGE_BYTES)) -eq 0 ] || die "$1 is not aligned for pages of $PAGE_BYTES bytes: $boundary."
    done
}

# link_for_android TRIPLE PACKAGE EXPORT...: fails unless nothing is undefined, exactly these names are exported,
# and the library suits 16 KB pages. Sets `library` to its path. It has no games: they take minutes, and add only a few of libm's symbols.
link_for_android() {
    triple=$1 package=$2
    shift 2
    built=${CARGO_TARGET_DIR:-$root/target}/$triple
    library=$built/release/lib$(echo "$package" | tr - _).so
    ISOCADE_LLD=$(rustc --print target-libdir)/../bin/rust-lld
    export ISOCADE_LLD ISOCADE_STUBS="$built/stubs"
    rm -rf "$ISOCADE_STUBS"
    make_stubs "$triple"
    # Cargo does not know that the link depends on these.
    changed=$(find "$root/packaging/android/symbols.txt" "$root/scripts/lib/android-linker" -newer "$library" 2>/dev/null) || true
    [ -z "$changed" ] || rm -f "$built/release/deps/${library##*/}"
    unoptimised rustc --lib --crate-type cdylib --target "$triple" --package "$package" --no-default-features \
        -- -C linker="$root/scripts/lib/android-linker"
    check_exports "$library" "$@"
    check_alignment "$library"
    say "$package links for $triple."
}
