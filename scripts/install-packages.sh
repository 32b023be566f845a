#!/bin/sh
# Installs the system packages that are missing, with apt. Where there is no
# apt, it names them and fails. Each argument names a set of packages:
#
#	window      what building the window needs
#	test        that, and what playing games in a window needs
#	test-all    the programs that only a few tests need, which skip without them
#	browser     what testing in Chromium needs
#	hosts       what testing SDL2, Wayland and Firefox needs
#	packages    what playing a game's packages needs, besides Wine
#	formats     the programs that the loaders are compared with
#	cross       what running tests for other machines needs
#	platforms   what building the window for Windows needs
#	wine        what running tests for Windows needs
#	pictures    what making the manual's pictures needs
#	bench       what timing SDL2 and pixman needs
set -eu

usage() {
	echo "usage: $0 window|test|test-all|browser|hosts|packages|formats|cross|platforms|wine|pictures|bench ..." >&2
	exit 2
}

# Each entry is a Debian package and what shows its presence on other systems:
# a program, a header, a pkg-config file, or nothing if it comes with the rest.
window="gcc:cc libc6-dev:stdlib.h libgl1-mesa-dev:GL/glx.h libx11-dev:X11/Xlib.h
	libxcursor-dev:X11/Xcursor/Xcursor.h libxi-dev:X11/extensions/XInput2.h
	libxinerama-dev:X11/extensions/Xinerama.h libxrandr-dev:X11/extensions/Xrandr.h
	libxxf86vm-dev:X11/extensions/xf86vmode.h"
# The tests' sound card needs only ALSA's library, but that package's name varies among systems.
desktop="xvfb:Xvfb xdotool:xdotool x11-apps:xwd libgl1-mesa-dri: libasound2-dev:"
window_manager="openbox:openbox x11-utils:xprop"

# entries SET
entries() {
	case $1 in
	window) echo "$window" ;;
	test) echo "$window $desktop git:git" ;;
	test-all) echo "$window_manager ffmpeg:ffmpeg strace:strace qemu-user:qemu-aarch64" ;;
	browser) echo "chromium:chromium ffmpeg:ffmpeg" ;;
	hosts) echo "$window $desktop $window_manager libsdl2-2.0-0: weston:weston firefox-esr:firefox-esr" ;;
	packages) echo "$window $desktop $window_manager libsdl2-2.0-0: qemu-user:qemu-aarch64 chromium:chromium" ;;
	formats) echo "vorbis-tools:oggenc tiled:tiled" ;;
	cross) echo "qemu-user:qemu-aarch64 nodejs:node" ;;
	platforms) echo "gcc-mingw-w64-x86-64:x86_64-w64-mingw32-gcc" ;;
	wine) echo "gcc-mingw-w64-x86-64:x86_64-w64-mingw32-gcc wine64:wine64" ;;
	pictures) echo "chromium:chromium" ;;
	bench) echo "gcc:cc libc6-dev:stdlib.h pkgconf:pkg-config libsdl2-dev:sdl2.pc libpixman-1-dev:pixman-1.pc" ;;
	*) usage ;;
	esac
}

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
	printf '%s\n' "$@" "Headless runs and 'CGO_ENABLED=0 go test ./...' need only Go." >&2
	exit 1
}

# present PACKAGE SIGN
present() {
	# A program counts wherever it came from.
	if [ -n "$2" ] && has "$2"; then
		return
	fi
	if has apt-get; then
		dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
		return
	fi
	case $2 in
	'') ;;
	*.h) echo "#include <$2>" | cc -E - >/dev/null 2>&1 ;;
	*.pc) pkg-config --exists "${2%.pc}" 2>/dev/null ;;
	*) return 1 ;;
	esac
}

[ $# -gt 0 ] || usage
needs=
for set in "$@"; do
	# Elsewhere than on Linux, the window needs only a compiler, and no test opens it.
	case $set:$(uname -s) in
	window:Darwin | test:Darwin)
		xcode-select -p >/dev/null 2>&1 || fail "The window needs a C compiler: run 'xcode-select --install'."
		;;
	window:MINGW* | window:MSYS* | window:CYGWIN* | test:MINGW* | test:MSYS* | test:CYGWIN*)
		has gcc || fail "The window needs a C compiler: put MinGW-w64's gcc on PATH."
		;;
	*) needs="$needs $(entries "$set")" ;;
	esac
done

missing=
# shellcheck disable=SC2086 # one word for each entry
for need in $(printf '%s\n' $needs | sort -u); do
	present "${need%%:*}" "${need#*:}" || missing="$missing ${need%%:*}"
done
[ -n "$missing" ] || exit 0

has apt-get || fail "Install your system's equivalents of these Debian packages:$missing"

sudo=
if [ "$(id -u)" -ne 0 ]; then
	has sudo || fail "As root, run: apt-get install$missing"
	sudo=sudo
fi

echo "Installing missing system packages with ${sudo:+sudo }apt-get:$missing"
# One unreachable source fails the update, but need not stop the install.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
	-o DPkg::Lock::Timeout=120 $missing || fail "Could not install:$missing"
