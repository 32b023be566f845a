package main

// The inputs of a kernel. What it does not use is never loaded.
type inputs struct {
	color    vector
	texels   vector
	straight vector // if texels are premultiplied, the same texels before that
	dst      vector
	mixed    vector // the result of anyBlend for texels and dst
}

// mix returns what the kernel of that name makes of its inputs.
func (p *program) mix(kernel string, in inputs) vector {
	color, texels, modulated := p.factor(in.color), p.factor(in.texels), p.modulate(in.texels, in.color)
	tinted := p.toFactor(modulated)
	switch kernel {
	case "fillSet":
		return in.color
	case "fillOver":
		return p.overPremultiplied(p.pack(p.premultiply(color, p.alpha(color))), in.dst)
	case "fillAdd":
		return p.add(color, p.alpha(color), in.dst)
	case "blitSet":
		return in.texels
	case "blitOver":
		return p.overPremultiplied(in.texels, in.dst)
	case "blitAdd":
		return p.apply(addClamped8, in.dst, in.texels)
	case "tintSet":
		return p.pack(modulated)
	case "tintOver":
		return p.over(tinted, p.alpha(tinted), in.dst)
	case "tintAdd":
		return p.add(tinted, p.alpha(tinted), in.dst)
	case "maskOver":
		return p.over(color, p.maskAlpha(in), in.dst)
	case "maskAdd":
		return p.add(color, p.maskAlpha(in), in.dst)
	case "plainOver":
		return p.over(texels, p.alpha(texels), in.dst)
	case "blitMultiply":
		return p.pack(p.term(p.factor(in.dst), texels))
	case "blitLayer":
		return p.layer(in.straight, in.dst, p.overPremultiplied(in.texels, in.dst))
	case "tintLayer":
		return p.layer(p.pack(modulated), in.dst, p.over(tinted, p.alpha(tinted), in.dst))
	case "anyBlend":
		return p.apply(or, p.anyBlend(in.texels, in.dst), p.alphas())
	case "anyLayer":
		return p.composite(in.texels, in.dst, in.mixed)
	}
	panic("no kernel is named " + kernel)
}

// shortCuts looks for texels that need no blending. If they are all transparent it calls hidden,
// and if they all cover the target it calls covered with their colours. For tinted texels that is
// worth a branch only in a wide picture.
func (p *program) shortCuts(k kernel, in inputs, wide bool, hidden func(), covered func(vector)) {
	p.when(disjoint(in.texels, p.alphas()), hidden)
	switch {
	case k.has(copiesOpaque):
		p.when(p.allOpaque(in.texels), func() { covered(in.texels) })
	case wide && k.has(tintsOpaque):
		p.when(p.allOpaque(p.apply(and, in.texels, in.color)), func() { covered(p.mix("tintSet", in)) })
	}
}

// maskAlpha returns the alpha of the tinted texels.
func (p *program) maskAlpha(in inputs) factor {
	alphaOf := func(pixels vector) vector { return p.swizzle(pixels, 3, none, 3, none) }
	return p.toFactor(twice(p.apply(mul16, alphaOf(in.texels), p.apply(add16, alphaOf(in.color), p.constant16(1)))))
}

// premultiply returns the source's share of an ordinary blend, whose alpha is the given one.
func (p *program) premultiply(src, alpha factor) product { return p.term(p.opaque(src), alpha) }

func (p *program) add(src, alpha factor, dst vector) vector {
	return p.apply(addClamped8, dst, p.pack(p.term(src, alpha)))
}

// over is an ordinary blend, as if dst were opaque. The two shares never add up to more than 255.
func (p *program) over(src, alpha factor, dst vector) vector {
	// Adding bytes keeps the fractions from carrying.
	return p.pack(p.both(add8, p.premultiply(src, alpha), p.term(p.factor(dst), p.inverse(alpha))))
}

func (p *program) overPremultiplied(src, dst vector) vector {
	return p.apply(add8, src, p.pack(p.term(p.factor(dst), p.inverseAlpha(src))))
}

// layer is composite for an ordinary blend. Only a translucent pixel on another needs dividing. For
// the rest the result is mixed, or else src where that is the first thing to show.
func (p *program) layer(src, dst, mixed vector) vector {
	return p.changedIf(p.allOpaque(dst).not(), mixed, func() vector {
		one := p.constant32(1 << 24)
		// Adding one makes an alpha of 255 or 0 into 0 or 1.
		lesser := p.apply(min8, p.apply(add8, src, one), p.apply(add8, dst, one))
		return p.resultOf(func(yield func(vector)) {
			p.either(disjoint(lesser, p.constant32(0xFE<<24)).not(), func() {
				yield(p.composite(src, dst, mixed))
			}, func() {
				first := p.greater(p.apply(subClamped8, p.apply(min8, src, one), dst), p.constant(0))
				yield(p.choose(first, src, mixed))
			})
		})
	})
}

func (p *program) allOpaque(pixels vector) condition {
	return disjoint(p.apply(xor, pixels, p.alphas()), p.alphas())
}

// anyBlend applies the job's Blend as if dst were opaque. The alpha of the result means nothing. Its
// branches go the same way for every pixel, so a processor predicts them, and one copy of the code serves for all blends.
func (p *program) anyBlend(src, dst vector) vector {
	return p.resultOf(func(yield func(vector)) {
		giving := func(name string, result func() vector) switchCase {
			return switchCase{name, func() { yield(result()) }}
		}
		p.either(less(p.jobField("blend.Op"), number(p.raster.constant("OpMin"))), func() {
			s, d := p.factor(src), p.factor(dst)
			srcTerm, dstTerm := p.blendTerm("Src", s, d, src), p.blendTerm("Dst", d, s, src)
			p.switchOn("blend.Op",
				giving("OpAdd", func() vector { return p.packWords(p.both(add16, srcTerm, dstTerm)) }),
				giving("OpSubtract", func() vector { return p.packWords(p.both(sub16, srcTerm, dstTerm)) }),
				giving("OpReverseSubtract", func() vector { return p.packWords(p.both(sub16, dstTerm, srcTerm)) }),
			)
		}, func() {
			p.switchOn("blend.Op",
				giving("OpMin", func() vector { return p.apply(min8, src, dst) }),
				giving("OpMax", func() vector { return p.apply(max8, src, dst) }),
				giving("OpAbsDiff", func() vector { return p.apply(subClamped8, p.apply(max8, src, dst), p.apply(min8, src, dst)) }),
			)
		})
	})
}

// blendTerm returns, in words, c scaled by the Blend's factor of that name.
func (p *program) blendTerm(name string, c, other factor, src vector) (words [2]vector) {
	words = [2]vector{{p.newValue(vectorClass)}, {p.newValue(vectorClass)}}
	yield := func(w [2]vector) {
		p.set(words[0].value, w[0].value)
		p.set(words[1].value, w[1].value)
	}
	by := func(name string, f func() factor) switchCase {
		return switchCase{name, func() { yield(p.shiftBoth(right16, p.term(c, f()), 8)) }}
	}
	alpha := func() factor { return p.alpha(p.factor(src)) }
	p.switchOn("blend."+name,
		by("FactorOther", func() factor { return other }),
		by("FactorInvOther", func() factor { return p.inverse(other) }),
		by("FactorAlpha", alpha),
		by("FactorInvAlpha", func() factor { return p.inverse(alpha()) }),
		switchCase{"FactorDoubleAlpha", func() { yield(p.doubledTerm(c, alpha())) }},
		by("FactorInvDoubleAlpha", func() factor { return p.inverseAlpha(p.apply(addClamped8, src, src)) }),
		by("FactorFixed", func() factor { return p.factor(p.uniform("blend.Fix" + name)) }),
		by("FactorFilter", func() factor { return p.both(add16, p.inverse(alpha()), p.channelsOf(p.term(other, alpha()))) }),
	)
	return words
}

// channelsOf returns the channels of r where a factor has them, and no other bits.
func (p *program) channelsOf(r product) [2]vector {
	if p.isX86() {
		return p.both(and, r, twice(p.constant16(0xFF00)))
	}
	return p.toFactor(r)
}
