package driver

import (
	"io/fs"
	"math/bits"
	"path"
	"slices"
	"strconv"
	"strings"
)

// inputDevices is where Linux describes its input devices. Other systems have no such folder.
const inputDevices = "/sys/class/input"

// isNoGamepad reports whether the input devices of a name are known to have no button of a
// joystick or a gamepad. Toolkits on Linux offer any device that has axes and can be read,
// such as a touchpad, a touch screen or a pad's motion sensor.
func isNoGamepad(devices fs.FS, name string) (known bool) {
	files, _ := fs.Glob(devices, "event*/device/name") // the pattern is good
	for _, file := range files {
		if own, _ := fs.ReadFile(devices, file); strings.TrimSpace(string(own)) != strings.TrimSpace(name) {
			continue
		}
		keys, err := fs.ReadFile(devices, path.Join(path.Dir(file), "capabilities/key"))
		if err != nil || hasPadButton(string(keys)) {
			return false
		}
		known = true
	}
	return known
}

// hasPadButton reports whether a set of key codes has a joystick's or a gamepad's button. Linux
// writes the set as a bit mask, in hexadecimal words, highest first.
func hasPadButton(set string) bool {
	const (
		joystick, digitizer = 0x120, 0x140 // BTN_JOYSTICK and BTN_DIGI, between which are a pad's
		extra               = 0x2c0        // BTN_TRIGGER_HAPPY
	)
	words := strings.Fields(set)
	slices.Reverse(words)
	for i, text := range words {
		word, _ := strconv.ParseUint(text, 16, 64) // the kernel wrote it
		for ; word != 0; word &= word - 1 {
			if code := i*bits.UintSize + bits.TrailingZeros64(word); joystick <= code && code < digitizer || code >= extra {
				return true
			}
		}
	}
	return false
}
