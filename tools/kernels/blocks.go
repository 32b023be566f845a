package main

// blocks applies the job's kernel to the boxes of a run of commands.
func (p *program) blocks() {
	p.withKernel(forBlocks, func(k kernel) { p.isolated(func() { p.commands(k) }) })
}

// A block is the box of one command, as it is being drawn. Lengths are in bytes.
type block struct {
	*program
	kernel kernel
	color  vector

	dst, src             scalar // the row that is being drawn
	dstStride, srcStride scalar
	toStraight           scalar // the distance from src to the same texels before they were premultiplied
	width, rows          scalar
	ahead                scalar // the distance from dst to the same row of the next command
}

func (p *program) commands(k kernel) {
	b := block{program: p, kernel: k}
	b.dstStride, b.srcStride = p.scaled(p.jobField("dstStride"), pixelBytes), p.scaled(p.jobField("srcStride"), pixelBytes)
	b.toStraight = p.minus(p.jobField("straight"), p.jobField("src"))
	command, size := p.variable(p.jobField("commands")), number(p.raster.sizeOf("Command"))
	p.repeat(func() condition {
		side := func(from, to string) scalar {
			return p.minus(p.field(command, "Command.Box."+to), p.field(command, "Command.Box."+from))
		}
		b.dst = p.variable(p.corner(command, "Box", p.jobField("dst"), b.dstStride))
		b.src = p.variable(p.corner(command, "Source", p.jobField("src"), b.srcStride))
		b.width, b.rows = p.scaled(side("X0", "X1"), pixelBytes), p.variable(side("Y0", "Y1"))
		colorOffset, _ := p.raster.locate("Command.Color")
		b.color = p.loadSplat(command.at().plus(colorOffset), pixelBytes)
		if p.isX86() {
			next := p.variable(command)
			p.when(less(command, p.jobField("last")), func() { p.advance(next, size) })
			b.ahead = p.minus(p.corner(next, "Box", p.jobField("dst"), b.dstStride), b.dst)
		}
		b.draw()
		p.advance(command, size)
		return less(p.jobField("last"), command).not()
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
						b.withSparseness(vectors > 2, func(sparse bool) { b.fixedWidth(vectors, sparse) })
					})
				}
			}
		}
		b.withSparseness(true, b.anyWidth)
	})
}

// withSparseness calls draw, and tells it whether to look for vectors that need no blending. In a row of
// a vector or two that is not worth a branch.
func (b *block) withSparseness(worthIt bool, draw func(sparse bool)) {
	if worthIt && b.kernel.has(skipsHidden) {
		b.either(isSet(b.jobField("sparse")), func() { draw(true) }, func() { draw(false) })
	} else {
		draw(false)
	}
}

const cacheLine = 64

// eachRow goes down the block. The picture is too large for the nearest caches, so each row also
// prefetches the given number of cache lines of the next command's row. The addresses are a pixel
// less than a line apart, so that the last is not past the end of a row that is aligned to a line.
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

// wholeVectors draws some whole vectors of the row, starting at index. If index is nil, the
// vectors are the whole row.
func (b *block) wholeVectors(index *value, vectors int, sparse bool) {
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

func (b *block) fixedWidth(vectors int, sparse bool) {
	b.eachRow(vectors*b.bytes()/cacheLine+1, func() { b.wholeVectors(nil, vectors, sparse) })
}

func (b *block) anyWidth(sparse bool) {
	size := b.bytes()
	pairs, rest := b.masked(b.width, -2*size), b.firstBytes(b.masked(b.width, size-1), b.lanes())
	const lines = 3 // further along a row, the processor asks by itself
	b.eachRow(lines, func() {
		x := b.variable(number(0))
		b.when(isSet(pairs), func() {
			b.repeat(func() condition {
				b.wholeVectors(x.value, 2, sparse)
				b.advance(x, number(2*size))
				return less(x, pairs)
			})
		})
		b.when(isSet(b.masked(b.width, size)), func() {
			b.wholeVectors(x.value, 1, sparse)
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
	dstDown, srcDown := b.variable(b.dstStride), b.variable(b.srcStride)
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
