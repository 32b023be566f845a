//go:build generate

package main

import "math"

const (
	ivory   = 0xEEF3FA
	steel   = 0x8E9AB4
	iron    = 0x454B66
	soot    = 0x22243A
	azure   = 0x2088E8
	cyan    = 0x40DCFF
	crimson = 0xE0304C
	amber   = 0xFFA030
	violet  = 0x9A5CF0
	lime    = 0x70FF90
)

// ship banks from climbing, in frame 0, to diving.
func ship(frame int) shader {
	level := machine(
		part{pair(rod(-8, 15, 7, 15, 1.1)), steel, 1.1},
		part{pair(polygon(7, 3, -9, 16.5, -18, 17.5, -13, 9, -15, 3)), ivory, 2.2},
		part{pair(polygon(-5, 11, -10, 15.5, -16, 16.2, -13.4, 11)), azure, 1},
		part{pair(polygon(16, 1, 9, 7.5, 6, 7.5, 7, 1)), azure, 1.4},
		part{pair(rod(-21, 5.4, -19, 5.4, 1.7)), cyan, lamp},
		part{pair(rod(-17, 5.4, -4, 5.4, 3)), steel, 3},
		part{pair(rod(-13, 3.4, -13, 7.4, 0.6)), amber, 0.6},
		part{hull(25, 0.2, 15, 2.8, 2, 4.8, -10, 4, -18, 1.6), ivory, 4.5},
		part{rod(-17, 0, -6, 0, 1), azure, 1},
		part{hull(14, 0.4, 8, 2.4, 1, 2.6, -2, 1), 0xFF9A20, 2.6},
	)
	bank := float64(frame-2) / 2
	return func(x, y float64) rgba {
		return level(x, y*(1+0.28*bank*bank-0.008*bank*y)).lit(1 - 0.016*bank*y)
	}
}

func dart(frame int) shader {
	return machine(
		part{rod(9, 0, 11+float64(frame), 0, 1.8), amber, lamp},
		part{pair(polygon(-13, 8, -2, 12, 9, 10, 12, 5, 4, 1, 0, 7)), crimson, 2.4},
		part{hull(-12, 0.3, -3, 4.6, 6, 4.6, 10, 2), steel, 4},
		part{rod(-4, 0, 0, 0, 1.4+0.4*float64(frame)), amber, lamp},
	)
}

func spinner(frame int) shader {
	turn := float64(frame) / 6 * math.Pi / 2
	return machine(
		part{spokes(polygon(4, -3.5, 11, -5, 15, 3, 10, 0.5, 4, 3.5), 4, turn), violet, 1.8},
		part{disc(0, 0, 7.5), steel, 6},
		part{disc(0, 0, 4.2), soot, 1},
		part{disc(0, 0, 2.6), lime, lamp},
	)
}

func gunship(frame int) shader {
	return machine(
		part{pair(rod(22, 9, 26+float64(frame), 9, 2.4)), amber, lamp},
		part{pair(rod(-27, 16, -5, 16, 1.7)), steel, 1.7},
		part{pair(polygon(-8, 4, -4, 20, 14, 23, 20, 17, 16, 4)), iron, 2},
		part{pair(rod(8, 9, 20, 9, 4.4)), steel, 4.4},
		part{pair(polygon(-18, 13, -16, 19, 2, 23.5, 12, 21, 7, 14)), 0xE87A20, 3},
		part{hull(-25, 2, -15, 8.5, 4, 10, 15, 6, 20, 2), steel, 5},
		part{hull(-8, 2, -4, 6, 8, 6, 14, 2), 0xE87A20, 3},
		part{pair(rod(-4, 18.5, 4, 19.5, 0.7)), amber, lamp},
		part{rod(-16, -2.5, -16, 2.5, 1.5+0.4*float64(frame)), crimson, lamp},
	)
}

func pod(frame int) shader {
	return machine(
		part{pair(rod(-19, 4, 0, 4, 1.8)), steel, 1.8},
		part{hull(-10, 6, -3, 13, 11, 13, 19, 5), crimson, 4},
		part{disc(4, 0, 8), steel, 6},
		part{disc(4, 0, 3+0.7*float64(frame)), amber, lamp},
	)
}

// boss has its core's socket in the middle.
func boss() shader {
	parts := []part{
		{pair(rod(70, 16, 78, 16, 5)), amber, lamp},
		{pair(rod(62, 38, 70, 38, 3.5)), amber, lamp},
		{pair(rod(30, 16, 68, 16, 9)), steel, 9},
		{pair(rod(30, 38, 61, 38, 6.5)), steel, 6.5},
		{pair(polygon(0, 20, -10, 62, 20, 78, 46, 62, 52, 20)), iron, 4},
		{hoop(disc(0, 0, 52), 3), steel, 3},
		{pair(polygon(-84, 50, -52, 76, -4, 89, 44, 84, 70, 64, 36, 66, -4, 68, -44, 62)), steel, 6},
		{pair(polygon(-62, 65, -46, 76, -4, 86, 34, 82, 44, 73, -4, 75)), crimson, 4},
		{pair(rod(-40, 67, -6, 71.5, 0.9)), amber, lamp},
		{hull(-8, 30, 12, 44, 38, 34, 62, 8), iron, 8},
		{pair(polygon(18, 46, 42, 52, 54, 30, 34, 24)), crimson, 5},
		{hull(30, 13, 52, 11, 76, 1), crimson, 8},
		{pair(polygon(-66, 15, -42, 36, -8, 42, 6, 28, -22, 20, -40, 22)), steel, 5},
		{pair(polygon(-50, 25, -39, 34, -12, 38.5, -14, 30)), crimson, 3},
		{disc(0, 0, 33), iron, 8},
		{spokes(polygon(23, -4, 34, -6, 38, 0, 34, 6, 23, 4), 10, math.Pi/10), 0xD8A850, 2.5},
		{spokes(disc(29, 0, 1.1), 10, 0), amber, lamp},
		{disc(0, 0, 22), soot, 2},
	}
	for i := range 4 {
		x := float64(i)
		parts = append(parts,
			part{pair(rod(4+8*x, 56+x/2, 6+8*x, 61+x/2, 1)), amber, lamp},
			part{rod(42+6*x, -5+x, 42+6*x, 5-x, 0.9), soot, 1})
	}
	return machine(parts...)
}

// core is the boss's eye, whose shutters open from frame to frame.
func core(frame int) shader {
	gap := float64(frame) * 3.7
	shutters := machine(part{func(x, y float64) float64 {
		return max(math.Hypot(x, y)-21, gap+0.5-math.Abs(y))
	}, steel, 6})
	return func(x, y float64) rgba {
		r := math.Hypot(x, y) / 20
		fire := ramp(r*r*0.9+0.7*(clouds(x/6, y/6, 3, 4)-0.5), 0xFFFFFF, 0xFFE070, 0xFF7820, 0xA01030)
		return shutters(x, y).over(fire.times(smooth(1.02, 0.98, r)))
	}
}

// gift is power, repair or nova, by frame.
func gift(frame int) shader {
	signs := []shape{
		polygon(3, -7, -4.5, 1.2, -0.8, 1.2, -3, 7, 4.5, -1.2, 0.8, -1.2),
		spokes(rod(0, 0, 4.2, 0, 1.6), 4, 0),
		spokes(polygon(-1, -3, 7, 0, -1, 3), 6, math.Pi/2),
	}
	color := []int{cyan, lime, 0xFFD850}[frame]
	return machine(
		part{hoop(disc(0, 0, 10), 0.8), color, lamp},
		part{disc(0, 0, 8.8), color >> 2 & 0x3F3F3F, 8},
		part{signs[frame], color, lamp},
		part{signs[frame], 0xFFFFFF, 0.1},
	)
}

// badge is a gift, small enough for a gauge.
func badge(frame int) shader {
	large := gift(frame)
	return func(x, y float64) rgba { return large(x*1.55, y*1.55) }
}
