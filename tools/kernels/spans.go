package main

import "strings"

// A batch is some spans whose colours fit in the job's buffer together. There, each starts at a
// whole vector.
type batch struct {
	*program
	first, end scalar
}

// spans applies the job's kernel to its spans. It goes over each batch several times, since short
// loops keep a processor busier than one long chain of steps does.
func (p *program) spans() {
	first := p.counter(p.given("spans"))
	end := p.plus(first, p.bytesOf(p.given("spans.len"), "Span"))
	p.repeat(func() condition {
		b := batch{p, first, p.counter(p.plus(first, p.bytesOf(p.given("batch"), "Span")))}
		p.when(less(end, b.end), func() { p.set(b.end.value, end.value) })
		p.cases(p.given("source"),
			arm{"fromRows", func() {}},
			arm{"fromNearest", b.sampleNearest},
			arm{"fromLinear", b.sampleLinear},
			arm{"fromShading", func() { b.shade(false) }},
		)
		p.when(isSet(p.given("shades")), func() { b.shade(true) })
		var arms []arm
		for kernel := range strings.FieldsSeq("fillSet fillOver fillAdd blitSet tintOver tintAdd plainOver tintLayer anyBlend") {
			arms = append(arms, arm{kernel, func() { p.apart(func() { b.blend(kernel) }) }})
		}
		p.cases(p.given("kernel"), arms...)
		p.set(first.value, b.end.value)
		return less(first, end)
	})
}

// eachSpan calls body with the first pixel of each span, and its width in bytes.
func (b batch) eachSpan(body func(x, y, width scalar)) {
	span := b.counter(b.first)
	b.repeat(func() condition {
		x := b.field(span, "Span.X0")
		body(x, b.field(span, "Span.Y"), b.scaled(b.minus(b.field(span, "Span.X1"), x), pixelBytes))
		b.advance(span, number(b.raster.sizeOf("Span")))
		return less(span, b.end)
	})
}

// eachVector calls body for each vector of the buffer from at, which it moves on, up to end.
func (b batch) eachVector(at, end scalar, body func()) {
	b.repeat(func() condition {
		body()
		b.advance(at, number(b.bytes()))
		return less(at, end)
	})
}

// blend applies a kernel to the colours of the spans.
func (b batch) blend(kernel string) {
	src := b.counter(b.given("colors"))
	b.eachSpan(func(x, y, width scalar) {
		color := b.uniform("color")
		if strings.HasPrefix(kernel, "fill") {
			color = b.loadSplat(src.at(), pixelBytes)
		}
		dst := b.plus(b.given("dst"), b.scaled(b.plus(b.times(y, b.given("dstStride")), x), pixelBytes))
		i, last := b.counter(number(0)), b.minus(width, number(b.bytes()))
		b.loop(func(again *scope) {
			in := inputs{color: color, texels: b.load(src.indexed(i, 1)), dst: b.load(dst.indexed(i, 1))}
			result := b.mix(kernel, in)
			b.when(less(i, last), func() {
				b.store(dst.indexed(i, 1), result)
				b.advance(i, number(b.bytes()))
				b.jump(again)
			})
			b.store(dst.indexed(i, 1), b.choose(b.firstBytes(b.minus(width, i), b.lanes()), result, in.dst))
		})
		b.either(equal(b.given("source"), number(b.raster.constant("fromRows"))),
			func() { b.advance(src, b.scaled(b.given("srcStride"), pixelBytes)) },
			func() { b.advance(src, b.plus(i, number(b.bytes()))) })
	})
}
