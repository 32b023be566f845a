package driver

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// keySet writes key codes as Linux does.
func keySet(codes ...int) string {
	words := make([]uint, 1+slices.Max(append(codes, 0))/bits.UintSize)
	for _, code := range codes {
		words[len(words)-1-code/bits.UintSize] |= 1 << (code % bits.UintSize)
	}
	return strings.Trim(fmt.Sprintf("%x", words), "[]") + "\n"
}

func TestOnlyADeviceWithoutAPadsButtonsIsPassedOver(t *testing.T) {
	const left, trigger, south, toolFinger, touch, extra = 0x110, 0x120, 0x130, 0x145, 0x14a, 0x2c0
	devices := fstest.MapFS{}
	for i, d := range [][2]string{
		{"Touchpad", keySet(left, toolFinger, touch)}, {"Motion Sensors", keySet()},
		{"Stick", keySet(trigger)}, {"Box", keySet(extra)},
		{"Both", keySet(left)}, {"Both", keySet(south)},
	} {
		devices[fmt.Sprintf("event%d/device/name", i)] = &fstest.MapFile{Data: []byte(d[0] + "\n")}
		devices[fmt.Sprintf("event%d/device/capabilities/key", i)] = &fstest.MapFile{Data: []byte(d[1])}
	}
	for name, want := range map[string]bool{
		"Touchpad": true, "Motion Sensors": true, "Stick": false, "Box": false, "Both": false, "Not listed": false,
	} {
		if got := isNoGamepad(devices, name); got != want {
			t.Errorf("%s is passed over: %t, want %t", name, got, want)
		}
	}
}
