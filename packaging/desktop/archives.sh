# Part of scripts/package: the archive of each system.
# shellcheck shell=sh disable=SC2154

# add_documents FOLDER
add_documents() {
    mkdir -p "$1"
    cp "$root/LICENSE-APACHE" "$root/LICENSE-MIT" "$stage/THIRD-PARTY.txt" "$1"
    # The manual links to its pictures, and the README to the manual.
    cp -R "$root/README.md" "$root/docs" "$1"
}

# Laid out as a prefix, so that it can be unpacked over ~/.local or /usr/local.
linux_archive() {
    folder=$stage/$release
    install -D "$program" "$folder/bin/isocade"
    [ -z "$headless" ] || install "$headless" "$folder/bin/isocade-headless"
    "${binutils}strip" --remove-section=.comment "$folder"/bin/*
    "$tool" share "$logo" "$folder/share"
    install -D -m 644 -t "$folder/share/applications" "$root/packaging/desktop/isocade.desktop"
    add_documents "$folder/share/doc/isocade"
    tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" \
        -czf "$stage/done/$release.tar.gz" "$release"
}

macos_archive() {
    folder=$stage/$release
    bundle=$folder/Isocade.app
    mkdir -p "$bundle/Contents/MacOS"
    cp "$program" "$bundle/Contents/MacOS/isocade"
    sed "s/@VERSION@/$version/" "$root/packaging/desktop/macos/Info.plist" >"$bundle/Contents/Info.plist"
    "$tool" macos-icon "$logo" "$bundle/Contents/Resources/isocade.icns"
    # Signed by nobody, which is enough for macOS to offer to open it and not to call it damaged.
    codesign --force --sign - "$bundle"
    "$tool" share "$logo" "$folder/share"
    rm -r "$folder/share/icons"
    add_documents "$folder"
    tar -C "$stage" -czf "$stage/done/$release.tar.gz" "$release"
}

windows_archive() {
    add_documents "$stage/$release"
    cp "$program" "$stage/$release/isocade.exe"
    # Windows's own tar writes zip files, which Git's does not.
    (cd "$stage" && "$SYSTEMROOT/System32/tar.exe" -a -cf "done/$release.zip" "$release")
}
