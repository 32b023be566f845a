package main

// blocks applies the job's kernel to the boxes of a run of commands.
func (p *program) blocks() {
	p.withKernel(forBlocks, func(k kernel) { p.apart(func() { p.commands(k) }) })
}

// A block is the box of one command, as it is being drawn. Lengths are in bytes.
type block struct {
	*program
	kernel kernel
	color  vector

	dst, src             scalar // the row in hand
	dstStride, srcStride scalar
	toStraight           scalar // from src
	width, rows          scalar
	ahead                scalar // from dst to the next command's
}

func (p *program) commands(k kernel) {
	b := block{program: p, kernel: k}
	b.dstStride, b.srcStride = p.scaled(p.given("dstStride"), pixelBytes), p.scaled(p.given("srcStride"), pixelBytes)
	b.toStraight = p.minus(p.given("straight"), p.given("src"))
	command, size := p.counter(p.given("commands")), number(p.raster.sizeOf("Command"))
	p.repeat(func() condition {
		side := func(from, to string) scalar {
			return p.minus(p.field(command, "Command.Box."+to), p.field(command, "Command.Box."+from))
		}
		b.dst = p.counter(p.corner(command, "Box", p.given("dst"), b.dstStride))
		b.src = p.counter(p.corner(command, "Source", p.given("src"), b.srcStride))
		b.width, b.rows = p.scaled(side("X0", "X1"), pixelBytes), p.counter(side("Y0", "Y1"))
		colorOffset, _ := p.raster.locate("Command.Color")
		b.color = p.loadSplat(command.at().plus(colorOffset), pixelBytes)
		if p.isX86() {
			next := p.counter(command)
			p.when(less(command, p.given("last")), func() { p.advance(next, size) })
			b.ahead = p.minus(p.corner(next, "Box", p.given("dst"), b.dstStride), b.dst)
		}
		b.draw()
		p.advance(command, size)
		return less(p.given("last"), command).not()
	})
}

// corner returns the address of the top left pixel of one of a command's boxes.
func (p *program) corner(command scalar, box string, image, stride scalar) scalar {
	x, y := p.field(command, "Command."+box+".X0"), p.field(command, "Command."+box+".Y0")
	return p.plus(p.plus(p.times(y, stride), image), p.scaled(x, pixelBytes))
}

// draw picks a loop for the block's width. Glyphs, tiles and sprites are so small that a loop along
// the row would cost as much as they do.
func (b *block) draw() {
	b.block(func(done *scope) {
		special := func(c condition, draw func()) {
			b.when(c, func() {
				draw()
				b.jump(done)
			})
		}
		if b.machine == avx512 {
			special(less(b.width, number(b.bytes()/2+1)), b.narrow)
		}
		if b.kernel.has(unrolled) {
			for _, pixels := range []int{8, 16, 32} {
				if vectors := pixels / b.lanes(); 1 <= vectors && vectors <= 4 {
					special(equal(b.width, number(pixels*pixelBytes)), func() {
						b.sparsely(vectors > 2, func(sparse bool) { b.exactly(vectors, sparse) })
					})
				}
			}
		}
		b.sparsely(true, b.anyWidth)
	})
}

// sparsely calls draw, and tells it whether to look for vectors that need no blending. In a row of
// a vector or two that is not worth a branch.
func (b *block) sparsely(worthIt bool, draw func(sparse bool)) {
	if worthIt && b.kernel.has(skipsHidden) {
		b.either(isSet(b.given("sparse")), func() { draw(true) }, func() { draw(false) })
	} else {
		draw(false)
	}
}

const cacheLine = 64

// eachRow goes down the block. The picture is too large for the nearest caches, so each row also
// asks for that many lines of a row of the next command. It does so a pixel less than a line apart,
// so as not to reach past a row that starts with a line.
func (b *block) eachRow(lines int, draw func()) {
	b.repeat(func() condition {
		draw()
		if b.isX86() {
			for i := range lines {
				b.prefetch(b.dst.indexed(b.ahead, 1).plus(i * (cacheLine - pixelBytes)))
			}
		}
		b.advance(b.dst, b.dstStride)
		b.advance(b.src, b.srcStride)
		b.advance(b.rows, number(-1))
		return isSet(b.rows)
	})
}

// inputsAt loads the inputs at some distance along the row. The index may be nil.
func (b *block) inputsAt(index *value, offset int) (in inputs, dst address) {
	in = inputs{color: b.color}
	at := func(row scalar) address { return address{row.value, index, 1, offset} }
	in.texels, in.straight, in.dst = b.load(at(b.src)), b.load(at(b.straight())), b.load(at(b.dst))
	return in, at(b.dst)
}

// straight returns the row of texels that are not premultiplied.
func (b *block) straight() scalar { return b.plus(b.src, b.toStraight) }

// whole draws some whole vectors of the row, from an index or, if that is nil, as all of it.
func (b *block) whole(index *value, vectors int, sparse bool) {
	for i := range vectors {
		in, dst := b.inputsAt(index, i*b.bytes())
		b.block(func(done *scope) {
			if sparse {
				b.shortCuts(b.kernel, in, index != nil, func() { b.jump(done) }, func(colors vector) {
					b.store(dst, colors)
					b.jump(done)
				})
				in.dst = b.load(dst) // only now that it is needed
			}
			b.store(dst, b.mix(b.kernel.name, in))
		})
	}
}

func (b *block) exactly(vectors int, sparse bool) {
	b.eachRow(vectors*b.bytes()/cacheLine+1, func() { b.whole(nil, vectors, sparse) })
}

func (b *block) anyWidth(sparse bool) {
	size := b.bytes()
	pairs, rest := b.masked(b.width, -2*size), b.firstBytes(b.masked(b.width, size-1), b.lanes())
	const lines = 3 // further along a row, the processor asks by itself
	b.eachRow(lines, func() {
		x := b.counter(number(0))
		b.when(isSet(pairs), func() {
			b.repeat(func() condition {
				b.whole(x.value, 2, sparse)
				b.advance(x, number(2*size))
				return less(x, pairs)
			})
		})
		b.when(isSet(b.masked(b.width, size)), func() {
			b.whole(x.value, 1, sparse)
			b.advance(x, number(size))
		})
		b.when(less(x, b.width), func() {
			in, dst := b.inputsAt(x.value, 0)
			b.store(dst, b.choose(rest, b.mix(b.kernel.name, in), in.dst))
		})
	})
}

// narrow draws a block that is at most half a vector wide, two rows at a time. An odd last row is
// drawn as both.
func (b *block) narrow() {
	inside := b.firstBytes(b.width, b.lanes()/2)
	dstDown, srcDown := b.counter(b.dstStride), b.counter(b.srcStride)
	b.repeat(func() condition {
		b.when(equal(b.rows, number(1)), func() {
			b.set(dstDown.value, number(0).value)
			b.set(srcDown.value, number(0).value)
		})
		in := inputs{color: b.color, texels: b.loadRows(b.src, srcDown), straight: b.loadRows(b.straight(), srcDown), dst: b.loadRows(b.dst, dstDown)}
		b.storeRows(b.dst, dstDown, b.choose(inside, b.mix(b.kernel.name, in), in.dst))
		for range 2 {
			b.prefetch(b.dst.indexed(b.ahead, 1))
			b.advance(b.dst, b.dstStride)
			b.advance(b.src, b.srcStride)
		}
		b.advance(b.rows, number(-2))
		return less(b.rows, number(1)).not()
	})
}
