// Package picturetest makes and reads pictures for tests, and compares those that
// gopsp draws with those of other renderers.
package picturetest

import (
	"image"
	"image/color"
)

const (
	margin    = 3 // the captures have bits of window frame at their edges
	tolerance = 8
)

// Outside measures how far render is from a window capture of JGE's Windows
// build, which stretches its picture by a pixel. It counts the pixels of capture
// that have a channel more than 8 outside the range of the 3x3 pixels around the
// same place in render. So it forgives moves of one pixel, and does not notice
// thin extra lines in render.
//
// The capture was cropped off by shift: its pixel p shows render's p.Sub(shift).
// A margin of 3 pixels is left out, so shift may be up to 2 each way.
func Outside(capture, render image.Image, shift image.Point) int {
	count := 0
	region := capture.Bounds().Inset(margin)
	for y := region.Min.Y; y < region.Max.Y; y++ {
		for x := region.Min.X; x < region.Max.X; x++ {
			low, high := rangeAround(render, x-shift.X, y-shift.Y)
			for i, v := range channels(capture.At(x, y)) {
				if v < low[i]-tolerance || v > high[i]+tolerance {
					count++
					break
				}
			}
		}
	}
	return count
}

// rangeAround returns each channel's extremes over the 3x3 pixels around x, y.
func rangeAround(img image.Image, x, y int) (low, high [3]int) {
	low = [3]int{0xFF, 0xFF, 0xFF}
	for n := range 9 {
		for i, v := range channels(img.At(x+n%3-1, y+n/3-1)) {
			low[i], high[i] = min(low[i], v), max(high[i], v)
		}
	}
	return low, high
}

func channels(c color.Color) [3]int {
	r, g, b, _ := c.RGBA()
	return [3]int{int(r >> 8), int(g >> 8), int(b >> 8)}
}
