package main

// A batch is some spans whose texels fit in the job's buffers together. There, each starts at a
// whole vector.
type batch struct {
	*program
	first, end scalar
}

// spans applies the job's kernel to its spans. It goes over each batch several times, since short
// loops keep a processor busier than one long chain of steps does.
func (p *program) spans() {
	first := p.variable(p.jobField("spans"))
	end := p.plus(first, p.bytesOf(p.jobField("spans.len"), "Span"))
	p.repeat(func() condition {
		b := batch{p, first, p.variable(p.plus(first, p.bytesOf(p.jobField("batch"), "Span")))}
		p.when(less(end, b.end), func() { p.set(b.end.value, end.value) })
		b.findTexels()
		p.withKernel(forSpans, b.blend)
		p.set(first.value, b.end.value)
		return less(first, end)
	})
}

// eachSpan calls body with the first pixel of each span, and its width in bytes.
func (b batch) eachSpan(body func(x, y, width scalar)) {
	span := b.variable(b.first)
	b.repeat(func() condition {
		x := b.field(span, "Span.X0")
		body(x, b.field(span, "Span.Y"), b.scaled(b.minus(b.field(span, "Span.X1"), x), pixelBytes))
		b.advance(span, number(b.raster.sizeOf("Span")))
		return less(span, b.end)
	})
}

// eachVector calls body for each vector of a buffer from at, which it moves on, up to end.
func (b batch) eachVector(at, end scalar, body func()) {
	b.repeat(func() condition {
		body()
		b.advance(at, number(b.bytes()))
		return less(at, end)
	})
}

// pixel returns the address of a pixel of the job's "src" or "dst".
func (p *program) pixel(image string, x, y scalar) scalar {
	return p.plus(p.jobField(image), p.scaled(p.plus(p.times(y, p.jobField(image+"Stride")), x), pixelBytes))
}

// toSpare returns the distance from the job's buffer to its spare one.
func (p *program) toSpare() scalar { return p.minus(p.jobField("spare"), p.jobField("buffer")) }

// blend applies a kernel to the texels in the buffer.
func (b batch) blend(k kernel) {
	if k.has(mixesAhead) {
		b.isolated(b.mixAhead)
	}
	b.isolated(func() {
		src, fills := b.variable(b.jobField("buffer")), k.has(takesColor)
		b.eachSpan(func(x, y, width scalar) {
			color := b.uniform("color")
			if fills {
				color = b.loadSplat(src.at(), pixelBytes)
			}
			dst, mixed := b.pixel("dst", x, y), b.plus(src, b.toSpare())
			i, last := b.variable(number(0)), b.minus(width, number(b.bytes()))
			b.loop(func(again *scope) {
				in := inputs{color: color, texels: b.load(src.indexed(i, 1)), dst: b.load(dst.indexed(i, 1)), mixed: b.load(mixed.indexed(i, 1))}
				result := b.mixSparsely(k, in)
				b.when(less(i, last), func() {
					b.store(dst.indexed(i, 1), result)
					b.advance(i, number(b.bytes()))
					b.jump(again)
				})
				b.store(dst.indexed(i, 1), b.choose(b.firstBytes(b.minus(width, i), b.lanes()), result, in.dst))
			})
			if fills {
				b.advance(src, b.scaled(b.jobField("srcStride"), pixelBytes))
			} else {
				b.advance(src, b.plus(i, number(b.bytes())))
			}
		})
	})
}

// mixSparsely is mix, with short cuts if the job asks for them.
func (p *program) mixSparsely(k kernel, in inputs) vector {
	if !k.has(skipsHidden) {
		return p.mix(k.name, in)
	}
	return p.resultOf(func(yield func(vector)) {
		p.block(func(done *scope) {
			finish := func(result vector) {
				yield(result)
				p.jump(done)
			}
			p.when(isSet(p.jobField("sparse")), func() { p.shortCuts(k, in, true, func() { finish(in.dst) }, finish) })
			yield(p.mix(k.name, in))
		})
	})
}

// mixAhead does the first half of anyLayer, into the spare buffer.
func (b batch) mixAhead() {
	at, toSpare := b.variable(b.jobField("buffer")), b.toSpare()
	b.eachSpan(func(x, y, width scalar) {
		toDst := b.minus(b.pixel("dst", x, y), at)
		b.eachVector(at, b.plus(at, width), func() {
			b.store(at.indexed(toSpare, 1), b.anyBlend(b.load(at.at()), b.load(at.indexed(toDst, 1))))
		})
	})
}
