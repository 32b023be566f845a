package raster

// term scales the channel c by the blend factor f, as the PSP does. A factor of
// 255 keeps c and one of 0 gives 0; a doubled alpha goes up to 510.
func term(c, f int) int { return (2*c + 1) * (2*f + 1) >> 10 }

// Modulate multiplies each channel of texel, alpha too, by that of tint, as the
// PSP does. Opaque white on either side gives the other side.
func Modulate(texel, tint Pixel) Pixel {
	const r, g, b = 0xFF << red, 0xFF << green, 0xFF << blue
	return (texel&r)*(tint&r+1)>>8 |
		(texel&g)*(tint>>green&0xFF+1)>>8&g |
		(texel&b)*(tint>>blue&0xFF+1)>>8&b |
		(texel>>alpha)*(tint>>alpha+1)>>8<<alpha
}

// flashed lays the colour of flash over that of p, as far as flash is opaque. It keeps p's alpha.
func flashed(p, flash Pixel) Pixel {
	result, a := p&AlphaMask, flash.channel(alpha)
	for ch := red; ch <= blue; ch += 8 {
		result |= Pixel(term(flash.channel(ch), a)+term(p.channel(ch), 255-a)) << ch
	}
	return result
}

// bilinear mixes four texels as the PSP does, with alpha treated like a colour.
// The weights of the right and bottom ones, fu and fv, are in sixteenths.
func bilinear(topLeft, topRight, bottomLeft, bottomRight Pixel, fu, fv int) Pixel {
	var p Pixel
	for ch := red; ch <= alpha; ch += 8 {
		top := topLeft.channel(ch)*(16-fu) + topRight.channel(ch)*fu
		bottom := bottomLeft.channel(ch)*(16-fu) + bottomRight.channel(ch)*fu
		p |= Pixel((top*(16-fv)+bottom*fv)>>8) << ch
	}
	return p
}

// composite is what remains when src is drawn on dst, given mixed, the result of
// blending them as if dst were opaque. The share of the pixel that dst covers
// shows mixed, and the rest shows src. For ordinary blending that is Porter and
// Duff's "over"; on an opaque dst it is mixed itself.
func composite(src, dst, mixed Pixel) Pixel {
	if dst.Opaque() {
		return mixed
	}
	covered := dst.channel(alpha) * 255
	bare := (255 - dst.channel(alpha)) * src.channel(alpha)
	total := covered + bare
	if total == 0 {
		return dst
	}
	p := Pixel((total+127)/255) << alpha
	for ch := red; ch <= blue; ch += 8 {
		p |= Pixel((mixed.channel(ch)*covered+src.channel(ch)*bare+total/2)/total) << ch
	}
	return p
}
