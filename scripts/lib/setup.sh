# Shared by the scripts: finds Rust, and installs the system packages that are missing.
# The caller sets `root` to the checkout.
# shellcheck shell=sh disable=SC2154

# One need a line: its group, how to tell that it is met, and its package for apt, dnf and pacman.
#   build: to compile.  window: loaded at run time under X11.  test: to run the window's tests.
#   browser, android, kiosk: to check those packages.  deb: to build one.  aarch64: to link and run for it.
#   firefox, webkit: to play in those browsers.
#   peers: to time other renderers.  vm, vm-arm: to boot the kiosk.  libretro: to play the core.  zip: to pack it.
NEEDS='
build   command:cc                     build-essential      gcc                  gcc
build   command:pkg-config             pkg-config           pkgconf-pkg-config   pkgconf
build   module:alsa                    libasound2-dev       alsa-lib-devel       alsa-lib
build   module:libudev                 libudev-dev          systemd-devel        systemd-libs
window  library:libX11-xcb.so.1        libx11-xcb1          libX11-xcb           libx11
window  library:libXcursor.so.1        libxcursor1          libXcursor           libxcursor
window  library:libXi.so.6             libxi6               libXi                libxi
window  library:libxkbcommon-x11.so.0  libxkbcommon-x11-0   libxkbcommon-x11     libxkbcommon-x11
test    command:Xvfb                   xvfb                 xorg-x11-server-Xvfb xorg-server-xvfb
test    command:xdotool                xdotool              xdotool              xdotool
test    command:setxkbmap              x11-xkb-utils        setxkbmap            xorg-setxkbmap
test    command:xwd                    x11-apps             xwd                  xorg-xwd
test    command:umockdev-run           umockdev             umockdev             umockdev
test    library:libvulkan_lvp.so       mesa-vulkan-drivers  mesa-vulkan-drivers  vulkan-swrast
test    library:libvulkan.so.1         libvulkan1           vulkan-loader        vulkan-icd-loader
browser command:chromium               chromium             chromium             chromium
firefox firefox:                       firefox-esr          firefox              firefox
firefox library:libpulse.so.0          libpulse0            pulseaudio-libs      libpulse
webkit  command:Xvfb                   xvfb                 xorg-x11-server-Xvfb xorg-server-xvfb
webkit  command:WebKitWebDriver        webkit2gtk-driver    webkitgtk6.0         webkitgtk-6.0
android command:readelf                binutils             binutils             binutils
android command:javac                  default-jdk-headless java-latest-openjdk-devel jdk-openjdk
kiosk   command:systemd-analyze        systemd              systemd              systemd
deb     command:dpkg-shlibdeps         dpkg-dev             dpkg-dev             dpkg
kiosk   command:chvt                   kbd                  kbd                  kbd
deb     command:desktop-file-validate  desktop-file-utils   desktop-file-utils   desktop-file-utils
deb     command:groff                  groff-base           groff-base           groff
deb     command:zsh                    zsh                  zsh                  zsh
deb     command:fish                   fish                 fish                 fish
aarch64 command:aarch64-linux-gnu-gcc  gcc-aarch64-linux-gnu gcc-aarch64-linux-gnu aarch64-linux-gnu-gcc
aarch64 file:/usr/aarch64-linux-gnu/lib/libc.so libc6-dev-arm64-cross sysroot-aarch64-fc-glibc aarch64-linux-gnu-glibc
aarch64 command:qemu-aarch64           qemu-user            qemu-user            qemu-user
vm      command:qemu-system-x86_64     qemu-system-x86      qemu-system-x86      qemu-system-x86
vm      command:mmdebstrap             mmdebstrap           mmdebstrap           mmdebstrap
vm      command:mke2fs                 e2fsprogs            e2fsprogs            e2fsprogs
vm-arm  command:qemu-system-aarch64    qemu-system-arm      qemu-system-aarch64  qemu-system-aarch64
vm-arm  command:qemu-aarch64-static    qemu-user-static     qemu-user-static     qemu-user-static
vm-arm  command:arch-test              arch-test            arch-test            arch-test
libretro command:retroarch             retroarch            retroarch            retroarch
zip     command:zip                    zip                  zip                  zip
peers   module:osmesa                  libosmesa6-dev       mesa-compat-libOSMesa-devel mesa
'

say() {
    echo "${0##*/}: $*" >&2
}

die() {
    say "$@"
    exit 1
}

has_command() {
    command -v "$1" >/dev/null 2>&1
}

has_firefox() {
    has_command firefox-esr || has_command firefox
}

has_file() {
    [ -e "$1" ]
}

has_module() {
    pkg-config --exists "$1" 2>/dev/null
}

has_library() {
    PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null | grep -qF "$1 "
}

require_rust() {
    # A shell that was open while rustup ran does not have it on its path yet.
    has_command cargo || PATH="${CARGO_HOME:-${HOME:-}/.cargo}/bin:$PATH"
    wanted=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' "$root/Cargo.toml")
    found=$(cargo --version 2>/dev/null | cut -d ' ' -f 2)
    [ -n "$found" ] || die "Rust is not installed. Get $wanted or later from https://rustup.rs, then run this again."
    [ "$(printf '%s\n' "$wanted" "$found" | sort -V | head -n 1)" = "$wanted" ] ||
        die "Rust $found is too old. Get $wanted or later with 'rustup update', or from https://rustup.rs."
}

# missing_packages MANAGER GROUP...
missing_packages() {
    manager=$1
    shift
    echo "$NEEDS" | while read -r group check apt dnf pacman; do
        case " $* " in *" $group "*) ;; *) continue ;; esac
        "has_${check%%:*}" "${check#*:}" && continue
        case $manager in
            dnf) printf ' %s' "$dnf" ;;
            pacman) printf ' %s' "$pacman" ;;
            *) printf ' %s' "$apt" ;;
        esac
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages MANAGER PACKAGE...
install_packages() {
    manager=$1
    shift
    case $manager in
        apt-get)
            # One unreachable source should not stop an install from the others.
            as_root apt-get update -qq || say "apt-get update failed; trying the package lists already here."
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
            ;;
        dnf) as_root dnf install -y "$@" ;;
        pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    esac
}

# prepare GROUP...: makes sure of Rust and, on Linux, of the packages of these groups.
prepare() {
    require_rust
    [ "$(uname -s)" = Linux ] || return 0
    for manager in apt-get dnf pacman unknown; do
        has_command "$manager" && break
    done
    packages=$(missing_packages "$manager" "$@")
    [ -n "$packages" ] || return 0
    if [ "$manager" = unknown ]; then
        say "these Debian packages, or this system's equivalents, seem to be missing:$packages"
        return 0
    fi
    [ "$(id -u)" -eq 0 ] || has_command sudo || die "there is no sudo. As root, install:$packages"
    say "installing missing system packages with $manager:$packages"
    # Standard input and output stay the program's own, and each package is one word.
    # shellcheck disable=SC2086
    install_packages "$manager" $packages </dev/null >&2 || die "could not install:$packages"
}
