//go:build generate

package main

import "math"

func glow(x, y float64) rgba {
	r := math.Hypot(x, y)
	return hex(0xFFFFFF).times((0.6*bell(r, 4) + 0.4*bell(r, 9)) * smooth(16, 11, r))
}

func bolt(x, y float64) rgba {
	d := rod(-14, 0, 10, 0, 0)(x, y)
	return hex(0x30B4FF).mix(hex(0xFFFFFF), 1.2*bell(d, 1.5)).times(bell(d, 3) * smooth(-17, 6, x))
}

func dust(x, y float64) rgba { return hex(0xC0E4FF).times(bell(y-0.5, 0.7) * bell(x, 14)) }

// pips is a gauge with as many marks as the number of its frame.
func pips(frame int) shader {
	return func(x, y float64) rgba {
		if x += 20; x > 8*float64(frame) || math.Mod(x, 8) > 6 {
			return rgba{}
		}
		return ramp((y+4)/8, 0xFFFFFF, 0xFFFFFF, 0xA0A0A0)
	}
}

// orb is an enemy's shot. Its dark rim keeps it readable over fire.
func orb(x, y float64) rgba {
	r := math.Hypot(x, y)
	return ramp(r/6.5, 0xFFFFFF, 0xFFFFFF, 0xFF8CC8, 0xFF2080, 0x600838).times(smooth(8.5, 4.5, r))
}

func ring(x, y float64) rgba {
	r := math.Hypot(x, y)
	return hex(0xFFFFFF).times(math.Pow(r/29, 6) / max(1, math.Pow(r/29, 6)) * smooth(31.5, 29, r))
}

// blast is a ball of fire that swells, cools and tears apart.
func blast(frame int) shader {
	t := (float64(frame) + 0.7) / 12
	size := 9 + 19*math.Sqrt(t)
	return func(x, y float64) rgba {
		r := math.Hypot(x, y) / size
		n := clouds(x/size*2.2+4, y/size*2.2+t, 4, 7)
		heat := 1.25 - r*r*(1-0.5*t) - 1.05*t + (n-0.5)*(0.9+t)
		return ramp(heat, 0x401030, 0xC82828, 0xFF8020, 0xFFD870, 0xFFFFFF).times(smooth(0, 0.35, heat) * smooth(1.14, 0.85, r))
	}
}

// logo spells the game's name in slanted strokes of hot metal.
func logo() shader {
	letters := map[rune][][]float64{
		'P': {{0, 30, 0, 0, 20, 0, 25, 5, 25, 12, 20, 17, 0, 17}},
		'E': {{24, 0, 0, 0, 0, 30, 24, 30}, {0, 15, 18, 15}},
		'R': {{0, 30, 0, 0, 20, 0, 25, 5, 25, 12, 20, 17, 0, 17}, {14, 17, 25, 30}},
		'I': {{0, 0, 0, 30}},
		'H': {{0, 0, 0, 30}, {25, 0, 25, 30}, {0, 15, 25, 15}},
		'L': {{0, 0, 0, 30, 22, 30}},
		'O': {{6, 0, 21, 0, 27, 6, 27, 24, 21, 30, 6, 30, 0, 24, 0, 6, 6, 0}},
		'N': {{0, 30, 0, 0, 25, 30, 25, 0}},
	}
	var strokes []shape
	left := -162.0
	for _, letter := range "PERIHELION" {
		width := 0.0
		for _, p := range letters[letter] {
			for i := 2; i < len(p); i += 2 {
				strokes = append(strokes, rod(left+p[i-2], p[i-1]-15, left+p[i], p[i+1]-15, 3.7))
				width = max(width, p[i-2], p[i])
			}
		}
		left += width + 14
	}
	word := func(x, y float64) float64 {
		d := math.Inf(1)
		for _, s := range strokes {
			d = min(d, s(x+0.25*y, y))
		}
		return d
	}
	return func(x, y float64) rgba {
		d := word(x, y)
		if d < 0 {
			edge := (word(x, y-0.4) - word(x, y+0.4)) * smooth(-1.8, -0.6, d)
			return ramp((y+19)/38, 0xFFFFFF, 0xFFF4D0, 0xFFC850, 0xFF7030, 0xE03060).lit(1 + 0.5*edge)
		}
		halo := hex(0xFF5050).times(0.5*bell(d, 6) + 0.5*bell(y, 1.5)*smooth(210, 150, math.Abs(x)))
		return hex(0x1A0820).times(smooth(2.2, 1.2, d)).over(halo)
	}
}
