# Part of scripts/package-check --full: the two ways in which cargo installs Isocade.
# shellcheck shell=sh disable=SC2154

# The two builds are debug ones that keep their intermediate files with the tests', so as to reuse the dependencies.
check_cargo_installs() (
    export CARGO_BUILD_BUILD_DIR="$build_folder" CARGO_TARGET_DIR="$work/target"
    # This reaches only our own crates: the others have their level in Cargo.toml.
    export CARGO_PROFILE_DEV_OPT_LEVEL=0
    cd "$work" || exit
    cargo install --quiet --debug --locked --git "file://$root" --root "$work/git"
    check_plays "cargo install --git" "$work/git/bin/isocade"

    # Cargo's own verification would build each crate's dependencies anew; the build below covers them together.
    cargo package --quiet --manifest-path "$root/Cargo.toml" --workspace --locked --no-verify --allow-dirty
    mkdir -p crates/.cargo
    cd crates || exit
    for crate in "$CARGO_TARGET_DIR"/package/*.crate; do
        tar -xzf "$crate"
    done
    # The unpacked crates stand in for those that crates.io would serve.
    for folder in isocade-[a-z]*; do
        echo "patch.crates-io.${folder%-[0-9]*.*.*}.path = '$folder'"
    done >.cargo/config.toml
    cd isocade-[0-9]* || exit
    cargo build --quiet
    check_plays "cargo package" "$CARGO_TARGET_DIR/debug/isocade"
)
