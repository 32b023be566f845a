#!/bin/sh
# Installs the system packages that are missing, with apt. Where there is no
# apt, it names them and fails.
#
#	install-packages.sh window      what building the window needs
#	install-packages.sh test        that, and what the tests of windows, browsers and videos need
#	install-packages.sh bench       what timing SDL2 and pixman needs
#	install-packages.sh hosts       what testing under Wayland and in Firefox needs
#	install-packages.sh formats     the programs that the loaders are compared with
#	install-packages.sh cross       what running tests for other machines needs
#	install-packages.sh pictures    what making the manual's pictures needs
#	install-packages.sh platforms   what building the window for Windows needs
#	install-packages.sh wine        what running tests for Windows needs
set -eu

# Each entry is a Debian package and what shows its presence on other systems:
# a program, a header, a pkg-config file, or nothing if it comes with the rest.
needs="gcc:cc libc6-dev:stdlib.h libgl1-mesa-dev:GL/glx.h libx11-dev:X11/Xlib.h
	libxcursor-dev:X11/Xcursor/Xcursor.h libxi-dev:X11/extensions/XInput2.h
	libxinerama-dev:X11/extensions/Xinerama.h libxrandr-dev:X11/extensions/Xrandr.h
	libxxf86vm-dev:X11/extensions/xf86vmode.h"
case ${1:-} in
window) ;;
test)
	# SDL2 brings ALSA's library and settings, which the tests' sound card needs.
	needs="$needs git:git xvfb:Xvfb xdotool:xdotool libgl1-mesa-dri: x11-apps:xwd
		x11-utils:xprop x11-xkb-utils:setxkbmap openbox:openbox qemu-user:qemu-aarch64
		chromium:chromium strace:strace ffmpeg:ffmpeg libsdl2-2.0-0:"
	;;
bench)
	needs="gcc:cc libc6-dev:stdlib.h pkgconf:pkg-config libsdl2-dev:sdl2.pc libpixman-1-dev:pixman-1.pc"
	;;
hosts) needs="weston:weston firefox-esr:firefox-esr" ;;
formats) needs="vorbis-tools:oggenc tiled:tiled" ;;
cross) needs="qemu-user:qemu-aarch64 nodejs:node" ;;
pictures) needs="chromium:chromium" ;;
platforms) needs="gcc-mingw-w64-x86-64:x86_64-w64-mingw32-gcc" ;;
wine) needs="gcc-mingw-w64-x86-64:x86_64-w64-mingw32-gcc wine64:wine64" ;;
*)
	echo "usage: $0 window|test|bench|hosts|formats|cross|pictures|platforms|wine" >&2
	exit 2
	;;
esac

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

case $1:$(uname -s) in
bench:* | hosts:* | formats:* | cross:* | pictures:* | platforms:* | wine:*) ;;
*:Darwin)
	xcode-select -p >/dev/null 2>&1 || fail "The window needs a C compiler: run 'xcode-select --install'."
	exit
	;;
*:MINGW* | *:MSYS* | *:CYGWIN*)
	has gcc || fail "The window needs a C compiler: put MinGW-w64's gcc on PATH."
	exit
	;;
esac

missing=
for need in $needs; do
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
