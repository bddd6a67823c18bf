# Builds the release files. On a version tag it also drafts a release with them. See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      version: ${{ steps.read.outputs.version }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Read the version, and hold a tag to it
        id: read
        run: |
          version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
          echo "version=$version" >>"$GITHUB_OUTPUT"

  linux:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # Debian 12's glibc is the oldest that the program must run on: Raspberry Pi OS bookworm has the same.
    container: rust:1.95-bookworm
    env:
      DEBFULLNAME: ${{ vars.DEBFULLNAME }}
      DEBEMAIL: ${{ vars.DEBEMAIL }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/package
      - run: scripts/package --target aarch64-unknown-linux-gnu
      # The core's old C library comes from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/package --core
      - run: scripts/package --core --target aarch64-unknown-linux-gnu
      - name: Play a game on each architecture, to the same report, and run the golden tests
        run: |
          for cpu in x86_64 aarch64; do
            tar -xzf target/packages/*-linux-"$cpu".tar.gz --one-top-level="$cpu" --strip-components=1
          done
          x86_64/bin/isocade run snake --bot >report
          qemu-aarch64 aarch64/bin/isocade run snake --bot | cmp - report
          x86_64/bin/isocade-headless test tests/goldens games/*/tests/goldens
          qemu-aarch64 aarch64/bin/isocade-headless test tests/goldens games/*/tests/goldens
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/packages/
          if-no-files-found: error

  kiosk:
    needs: linux
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: linux
          path: packages
      - run: scripts/vm-test --packages packages

  desktop:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, target: x86_64-pc-windows-msvc, program: x86_64-pc-windows-msvc/release/isocade.exe }
          - { os: macos-15, target: aarch64-apple-darwin, program: release/isocade }
          # Cross-built, and so not run.
          - { os: macos-15, target: x86_64-apple-darwin, program: "" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: ${{ matrix.program }}
    steps:
      # Songs, stories and pictures are text that is built in, and must keep its line endings.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: scripts/package --target "$TARGET"
      - name: Play a game, through a pipe
        if: matrix.program != ''
        run: |
          "target/$PROGRAM" run snake --bot | grep -E '"status":"(won|lost)"'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/packages/
          if-no-files-found: error

  web:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      NAME: isocade-${{ needs.version.outputs.version }}-web
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: scripts/web target/web
      - name: Add the licences, and pack the folder
        run: |
          cargo run --locked -p isocade-desktop --example package-files -- \
            notices isocade-web wasm32-unknown-unknown target/web/THIRD-PARTY.txt
          cp LICENSE-APACHE LICENSE-MIT target/web
          tar -C target --transform "s/^web/$NAME/" -czf "$NAME.tar.gz" web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: ${{ env.NAME }}.tar.gz
          if-no-files-found: error

  android:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      NAME: isocade-${{ needs.version.outputs.version }}-android
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The runner comes with the SDK and an NDK, and names them in ANDROID_HOME and ANDROID_NDK_HOME.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: "9.1.0"
          cache-disabled: true
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - name: Build the APK, signed with the release key if there is one, and else with a debug key
        env:
          KEYSTORE: ${{ secrets.ISOCADE_KEYSTORE_BASE64 }}
          ISOCADE_KEYSTORE_PASSWORD: ${{ secrets.ISOCADE_KEYSTORE_PASSWORD }}
          ISOCADE_KEY_ALIAS: ${{ secrets.ISOCADE_KEY_ALIAS }}
          ISOCADE_KEY_PASSWORD: ${{ secrets.ISOCADE_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export ISOCADE_KEYSTORE=$RUNNER_TEMP/keystore
            trap 'rm -f "$ISOCADE_KEYSTORE"' EXIT
            base64 --decode <<<"$KEYSTORE" >"$ISOCADE_KEYSTORE"
          fi
          scripts/android
      - name: Name the APK, and list its licences
        run: |
          cp target/android/isocade.apk "$NAME.apk"
          cargo run --locked -p isocade-desktop --example package-files -- \
            notices isocade-android aarch64-linux-android "$NAME-THIRD-PARTY.txt"
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: ${{ env.NAME }}*
          if-no-files-found: error

  # The one job that can write to the repository. It runs none of the repository's code.
  draft:
    if: github.ref_type == 'tag'
    needs: [linux, kiosk, desktop, web, android]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum isocade* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes isocade* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
