//go:build generate

package main

import "math"

// nebula and ridge are 960 pixels wide, and their ends meet.
func nebula(x, y float64) rgba {
	u, v := x/960*noiseWidth, y/130
	wu, wv := u+0.9*clouds(u, v, 4, 1), v+0.9*clouds(u, v, 4, 2)
	band := bell(y-55*math.Sin(x/960*2*math.Pi), 120)
	gas := clouds(wu, wv, 6, 3) * (0.35 + 0.8*band)
	cold := ramp(gas, 0x03040E, 0x060C24, 0x0C2C54, 0x1C7090, 0x90E0DC)
	warm := ramp(gas, 0x03040E, 0x0E0A28, 0x361858, 0x8C3080, 0xF8A0A0)
	c := cold.mix(warm, smooth(0.2, 0.8, 0.5+0.3*math.Sin(x/480*2*math.Pi+y/90)+clouds(u, v, 2, 5)-0.5))
	c = c.lit(0.9 - 0.55*smooth(0.5, 0.75, clouds(wu*2, wv*2, 5, 6)))
	return c.add(hex(0xC8D8FF), 0.6*math.Pow(hash(int(x+999), int(y+999), 1), 260))
}

func stars() shader {
	return func(x, y float64) (c rgba) {
		for i := range 60 {
			dx, dy := math.Remainder(x-480*hash(i, 0, 2), 480), y+136-272*hash(i, 1, 2)
			size := 0.55 + 1.1*math.Pow(hash(i, 2, 2), 5)
			r := math.Hypot(dx, dy)
			rays := (bell(dx, 0.6) + bell(dy, 0.6)) * bell(r, 4*size) * unit(size-0.9)
			light := unit(bell(r, size) + 0.12*bell(r, 3*size) + rays)
			c = ramp(hash(i, 3, 2), 0x98C0FF, 0xFFFFFF, 0xFFD8A8).times(light).over(c)
		}
		return c
	}
}

// planet is a gas giant with tilted rings, each of which shades the other.
func planet(x, y float64) rgba {
	const radius, flat = 96, 0.24
	sin, cos := math.Sincos(-0.27)
	u, v := (x*cos+y*sin)/radius, (y*cos-x*sin)/radius
	r := math.Hypot(u, v)
	density := func(r float64) float64 {
		return smooth(1.3, 1.4, r) * smooth(2.2, 2.1, r) * (1 - 0.9*bell(r-1.86, 0.035)) * unit(0.2+1.15*clouds(0.5, r*9, 4, 3))
	}
	c := hex(0x58B4FF).times(0.55 * bell(r-1, 0.06) * unit(0.45+0.6*(u-v)))
	if r < 1 {
		z := math.Sqrt(1 - r*r)
		latitude := v - flat*z
		swirl := latitude*5 + 0.5*clouds(3*math.Atan2(u, z), latitude*8, 4, 8)
		day := smooth(-0.15, 0.9, 0.78*u-0.42*v+0.42*z)
		c = ramp(1.5*clouds(0.3, swirl, 3, 9)-0.25, 0x1C4488, 0x2C84B0, 0x78C0C8, 0xE0DCC0).
			lit((0.07+0.8*day)*(1-0.55*bell(latitude-0.12, 0.07))).
			add(hex(0x4898FF), math.Pow(1-z, 2.5)*(0.2+0.7*day))
	}
	around := math.Hypot(u, v/flat)
	shadow := smooth(1.05, 0.9, math.Abs(0.45*u+0.89*v/flat)) * smooth(0, -0.3, 0.89*u-0.45*v/flat)
	rings := ramp(clouds(0.5, around*5, 3, 2), 0x6C88B8, 0xC0C8D8, 0xFFE4C0).lit(0.95 - 0.75*shadow).times(density(around))
	if v > 0 {
		return rings.over(c)
	}
	return c.over(rings)
}

// stone lights a cratered ball, whose radius is 1.
func stone(u, v float64, seed int, dark, pale int) rgba {
	height := func(u, v float64) float64 {
		h := 0.13 * clouds(2*u+4, 2*v, 4, seed)
		for i := range 14 {
			size := 0.1 + 0.2*math.Pow(hash(i, 2, seed), 2)
			d := math.Hypot(u+0.9-1.8*hash(i, 0, seed), v+0.9-1.8*hash(i, 1, seed)) / size
			h += size * (0.08*bell(d-1, 0.3) - 0.25*smooth(1, 0.3, d))
		}
		return h
	}
	const e = 0.01
	nx, ny := u+(height(u, v)-height(u+e, v))/e, v+(height(u, v)-height(u, v+e))/e
	nz := math.Sqrt(unit(1 - u*u - v*v))
	return ramp(clouds(u+4, v, 4, seed+1), dark, pale).lit(0.16+1.05*sunlight(nx, ny, nz)/math.Sqrt(nx*nx+ny*ny+nz*nz)).
		add(hex(0x3060C0), 0.3*unit(ny-nx-0.6))
}

func moon(x, y float64) rgba {
	if math.Hypot(x, y) > 34 {
		return rgba{}
	}
	return stone(x/34, y/34, 20, 0x40446C, 0x9890B4)
}

func rock(frame int) shader {
	return func(x, y float64) rgba {
		sin, cos := math.Sincos(math.Atan2(y, x))
		r := 14 + 11*clouds(4+cos*0.9, sin*0.9, 3, 30+frame)
		if math.Hypot(x, y) > r {
			return rgba{}
		}
		return stone(x/r, y/r, 40+frame, 0x80604C, 0xE8C8A0)
	}
}

// sun is the limb of the star, whose middle lies past the right edge.
func sun(x, y float64) rgba {
	const radius = 250
	r := math.Hypot(x-330, y) / radius
	if r < 1 {
		z := math.Sqrt(1 - r*r)
		cells := clouds((x-330)/(14+16*z), y/(14+16*z), 5, 11)
		return ramp(0.25+0.75*cells-0.3*z+0.7*bell(1-r, 0.035), 0x500C18, 0xB02818, 0xF07020, 0xFFC050, 0xFFF4C8)
	}
	flames := clouds(math.Atan2(y, 330-x)*11+clouds(x/40, y/40, 3, 13), r*3, 5, 12)
	heat := 0.8*math.Exp((1-r)/(0.02+0.2*flames*flames)) + 0.4*math.Exp((1-r)*2.5)
	return ramp(heat, 0x701860, 0xD83830, 0xFF8830, 0xFFF0B8).times(unit(1.5*heat) * smooth(-200, -20, x))
}

// ridge is three ranges of mountains, paler with distance.
func ridge(x, y float64) (c rgba) {
	u := x / 960 * noiseWidth
	for i, color := range []int{0x3C5888, 0x223460, 0x101630} {
		top := -32 + 15*float64(i) + 75*math.Abs(clouds(u*2, 0.5, 5, 50+i)-0.5)
		if y > top {
			crags := clouds(u*10+y/14, y/16, 3, 60+i) - clouds(u*10+y/14+0.12, y/16, 3, 60+i)
			c = hex(color).lit(1+2.2*crags).add(hex(0x90C8F0), 0.45*bell(y-top, 1.3))
		}
	}
	return c
}
