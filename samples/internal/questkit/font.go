//go:build generate

package main

import (
	"fmt"
	"image"
	"image/color"
	"strings"
)

// writeFont makes a BMFont of font.txt, where a line is a character and then its rows from the top.
func writeFont() {
	const columns, cellW, cellH, glyphH = 16, 8, 10, 9
	glyphs := sourceLines("font.txt")
	m := image.NewNRGBA(image.Rect(0, 0, columns*cellW, 6*cellH))
	text := fmt.Appendf(nil, `info face="Wickmere" size=9 unicode=1
common lineHeight=11 base=8 scaleW=%d scaleH=%d pages=1 packed=0
page id=0 file="font.png"
chars count=%d
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
`, m.Rect.Dx(), m.Rect.Dy(), len(glyphs)+1)
	for i, line := range glyphs {
		left, top, width := i%columns*cellW, i/columns*cellH, 0
		for y, row := range strings.Fields(line)[1:] {
			width = max(width, len(row))
			for x, c := range row {
				if c == '#' {
					m.Set(left+x, top+y, color.White)
				}
			}
		}
		text = fmt.Appendf(text, "char id=%d x=%d y=%d width=%d height=%d xoffset=0 yoffset=1 xadvance=%d page=0 chnl=15\n",
			line[0], left, top, width, glyphH, width+1)
	}
	writeFile("font.fnt", text)
	writePNG("font.png", m)
}
