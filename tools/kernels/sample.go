package main

import "fmt"

// findTexels puts the texels of the batch in the buffer.
func (b batch) findTexels() {
	b.switchOn("source",
		switchCase{"fromBuffer", func() {}},
		switchCase{"fromRows", func() { b.alongRows(b.load) }},
		switchCase{"fromRowsMirrored", b.mirrorRows},
		switchCase{"fromRowsMoved", b.moveRows},
		switchCase{"fromNearest", b.sampleNearest},
		switchCase{"fromLinear", b.sampleLinear},
		switchCase{"fromShading", func() { b.shade(false) }},
	)
	b.when(isSet(b.jobField("shades")), func() { b.shade(true) })
	b.when(isSet(b.jobField("tints")), func() {
		b.recolor(func(texels vector) vector { return b.pack(b.modulate(texels, b.uniform("tint"))) })
	})
	b.when(isSet(b.jobField("blend.Flash")), func() {
		b.recolor(func(texels vector) vector { return b.flashed(texels, b.uniform("blend.Flash")) })
	})
}

// alongRows fills the buffer with what texels makes of the addresses in the job's src.
func (b batch) alongRows(texels func(address) vector) {
	b.isolated(func() {
		at := b.variable(b.jobField("buffer"))
		b.eachSpan(func(x, y, width scalar) {
			toSrc := b.minus(b.pixel("src", b.minus(x, b.jobField("origin.X")), b.minus(y, b.jobField("origin.Y"))), at)
			b.eachVector(at, b.plus(at, width), func() { b.store(at.at(), texels(at.indexed(toSrc, 1))) })
		})
	})
}

func (b batch) mirrorRows() {
	b.isolated(func() {
		at := b.variable(b.jobField("buffer"))
		b.eachSpan(func(_, y, width scalar) {
			from := b.variable(b.plus(b.pixel("src", number(0), b.minus(y, b.jobField("origin.Y"))), width))
			b.eachVector(at, b.plus(at, width), func() {
				b.advance(from, number(-b.bytes()))
				b.store(at.at(), b.reversed(b.load(from.at())))
			})
		})
	})
}

func (b batch) moveRows() {
	row := func(at address) [2]vector {
		return b.lerp(b.widen(b.load(at)), b.widen(b.load(at.plus(pixelBytes))), b.swizzle(b.uniform("moved"), 0, 1, 0, 1))
	}
	b.either(isSet(b.jobField("moved.V")), func() {
		stride := b.scaled(b.jobField("srcStride"), pixelBytes)
		b.alongRows(func(at address) vector {
			below := at
			below.base = b.plus(scalar{at.base}, stride).value
			return b.pack(b.lerp(row(at), row(below), b.swizzle(b.uniform("moved"), 2, 3, 2, 3)))
		})
	}, func() {
		b.alongRows(func(at address) vector { return b.pack(b.shiftBoth(left16, row(at), 4)) })
	})
}

// lerp returns 16 times the words that are f sixteenths of the way from one to another.
func (p *program) lerp(from, to [2]vector, f vector) [2]vector {
	rest := p.apply(sub16, p.constant16(16), f)
	return p.both(add16, p.both(mul16, from, twice(rest)), p.both(mul16, to, twice(f)))
}

// recolor changes the texels that are in the buffer.
func (b batch) recolor(change func(vector) vector) {
	b.isolated(func() {
		at := b.variable(b.jobField("buffer"))
		b.eachSpan(func(_, _, width scalar) {
			b.eachVector(at, b.plus(at, width), func() { b.store(at.at(), change(b.load(at.at()))) })
		})
	})
}

// An axis is a raster.Axis at a vector of pixels. It has 64 bits for each, so that stepping is as
// exact as in the reference. Of each four pixels, the first two are in one vector and the last two
// in another.
type axis struct {
	*program
	path    string    // of its field in the job
	offsets [2]vector // from the first pixel's value
	step    vector
	values  [2]vector
}

func (p *program) newAxis(path string) *axis {
	multiple := func(n int) vector { return p.splat(p.scaled(p.jobField(path+".DX"), n), 8) }
	// Each bit of a pixel's number adds its multiple of DX.
	first := p.apply(and, p.uniform(path+".DX"), p.constant32(0, 0, 1<<32-1, 1<<32-1))
	for bit := 4; bit < p.lanes(); bit *= 2 {
		hasBit := make([]uint32, p.lanes())
		for i := range hasBit {
			if i&bit != 0 {
				hasBit[i] = 1<<32 - 1
			}
		}
		first = p.apply(add64, first, p.apply(and, multiple(bit), p.constant32(hasBit...)))
	}
	return &axis{program: p, path: path, offsets: [2]vector{first, p.apply(add64, first, multiple(2))}, step: multiple(p.lanes())}
}

// start moves a to the vector whose first pixel is (x, y).
func (a *axis) start(x, y scalar) {
	across, down := a.times(a.jobField(a.path+".DX"), x), a.times(a.jobField(a.path+".DY"), y)
	first := a.splat(a.plus(a.plus(a.jobField(a.path+".Start"), across), down), 8)
	for i, offsets := range a.offsets {
		a.values[i] = vector{a.newVariable(a.apply(add64, first, offsets).value)}
	}
}

// next returns the whole part of a at each pixel, and moves on.
func (a *axis) next() vector {
	whole := a.apply(odd32, a.values[0], a.values[1])
	for _, v := range a.values {
		a.set(v.value, a.apply(add64, v, a.step).value)
	}
	return whole
}

// along calls body with each vector of the buffer that the batch takes, and the values of the named
// axes there. It returns the end of those vectors.
func (b batch) along(paths []string, body func(at scalar, values []vector)) scalar {
	at := b.variable(b.jobField("buffer"))
	b.isolated(func() {
		var axes []*axis
		for _, path := range paths {
			axes = append(axes, b.newAxis(path))
		}
		b.eachSpan(func(x, y, width scalar) {
			for _, a := range axes {
				a.start(x, y)
			}
			b.eachVector(at, b.plus(at, width), func() {
				var values []vector
				for _, a := range axes {
					values = append(values, a.next())
				}
				body(at, values)
			})
		})
	})
	return at
}

// shade puts the colours of the job's shading in the buffer, or tints the texels that are there.
func (b batch) shade(textured bool) {
	var paths []string
	for channel := range 4 {
		paths = append(paths, fmt.Sprint("shading.", channel))
	}
	b.along(paths, func(at scalar, channels []vector) {
		colors := b.packChannels([4]vector(channels))
		if textured {
			colors = b.pack(b.modulate(b.load(at.at()), colors))
		}
		b.store(at.at(), colors)
	})
}

// locate calls body with each vector of the buffer and its positions in the texture, clamped.
func (b batch) locate(body func(at scalar, u, v vector)) scalar {
	clamp := func(position vector, limit string) vector {
		return b.apply(min32, b.apply(max32, position, b.constant(0)), b.uniform(limit))
	}
	return b.along([]string{"mapping.U", "mapping.V"}, func(at scalar, uv []vector) {
		body(at, clamp(uv[0], "uMax"), clamp(uv[1], "vMax"))
	})
}

// index returns the indices of texels.
func (p *program) index(x, y vector) vector {
	return p.apply(add32, p.apply(mul32, y, p.uniform("srcStride")), x)
}

// gather returns a vector for each of the rows. Lane i gets the texels of that row at the index
// which the buffer at indices holds for pixels[i].
// Loading lane by lane is faster than a gathering instruction on most processors.
func (p *program) gather(indices scalar, pixels []int, rows ...scalar) []vector {
	size := p.bytes() / len(pixels)
	vectors := make([]vector, len(rows))
	for lane, pixel := range pixels {
		index := p.loadScalar(indices.at().plus(4*pixel), 4)
		for i, row := range rows {
			if from := row.indexed(index, pixelBytes); lane == 0 {
				vectors[i] = p.loadSplat(from, size)
			} else {
				p.setLane(vectors[i], lane, from, size)
			}
		}
	}
	return vectors
}

// ofEachFour returns the numbers of a vector's pixels that have the given places, from 0 to 3, in
// their group of four.
func (m machine) ofEachFour(places ...int) (pixels []int) {
	for first := 0; first < m.lanes(); first += 4 {
		for _, place := range places {
			pixels = append(pixels, first+place)
		}
	}
	return pixels
}

func (b batch) sampleNearest() {
	end := b.locate(func(at scalar, u, v vector) { b.store(at.at(), b.index(u, v)) })
	b.isolated(func() {
		at, texels := b.variable(b.jobField("buffer")), b.jobField("src")
		b.eachVector(at, end, func() { b.store(at.at(), b.gather(at, b.ofEachFour(0, 1, 2, 3), texels)[0]) })
	})
}

// sampleLinear takes positions in sixteenths of a texel. At the last texel the next one has no
// weight, so one clamp serves both.
func (b batch) sampleLinear() {
	toWeights := b.toSpare()
	end := b.locate(func(at scalar, u, v vector) {
		b.store(at.at(), b.index(b.shift(right32, u, 4), b.shift(right32, v, 4)))
		sixteenths := b.apply(or, b.apply(and, u, b.constant32(15)), b.shift(right32, b.shift(left32, v, 28), 12))
		b.store(at.indexed(toWeights, 1), sixteenths)
	})
	b.isolated(func() {
		at, top := b.variable(b.jobField("buffer")), b.jobField("src")
		bottom := b.plus(top, b.scaled(b.jobField("srcStride"), pixelBytes))
		b.eachVector(at, end, func() {
			// Each lane is a texel and the one on its right.
			pairs := func(places ...int) []vector { return b.gather(at, b.ofEachFour(places...), top, bottom) }
			b.store(at.at(), b.bilinear(pairs, b.load(at.indexed(toWeights, 1))))
		})
	})
}

// bilinear mixes four texels for each pixel. Its low word of sixteenths is the weight of those on
// the right, and its high word that of those below.
func (p *program) bilinear(pairs func(places ...int) []vector, sixteenths vector) vector {
	if p.isX86() {
		return p.bilinearX86(pairs, sixteenths)
	}
	first, second := pairs(0, 1), pairs(2, 3)
	row := func(i int) [2]vector {
		left, right := p.apply(even32, first[i], second[i]), p.apply(odd32, first[i], second[i])
		return p.lerp(p.widen(left), p.widen(right), p.swizzle(sixteenths, 0, 1, 0, 1))
	}
	return p.pack(p.lerp(row(0), row(1), p.swizzle(sixteenths, 2, 3, 2, 3)))
}

func (p *program) bilinearX86(pairs func(places ...int) []vector, sixteenths vector) vector {
	// 255f + 16 has the bytes 16-f and f, which weigh a texel and the next.
	weights := p.apply(add16, p.apply(mul16, sixteenths, p.constant16(255)), p.constant16(16))
	two := func(place byte) vector {
		rows, a, b := pairs(int(place), int(place)+1), 4*place, 4*place+4
		across := p.shuffle(weights, a, a+1, a, a+1, a, a+1, a, a+1, b, b+1, b, b+1, b, b+1, b, b+1)
		down := p.shuffle(weights, a+3, none, a+3, none, a+3, none, a+3, none, b+3, none, b+3, none, b+3, none, b+3, none)
		row := func(i int) vector {
			return p.apply(weighPairs, p.shuffle(rows[i], 0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15), across)
		}
		change := p.apply(mul16, p.apply(sub16, row(1), row(0)), down)
		return p.shift(right16, p.apply(add16, p.shift(left16, row(0), 4), change), 8)
	}
	return p.apply(narrow16, two(0), two(2))
}
