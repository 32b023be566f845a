//go:build generate

// Questkit makes the pictures, maps, font and sounds in samples/quest/res. Run it with
// go generate in this folder; it needs oggenc.
//
// The pictures are described in art (see [loadArt]) and the maps in plans (see [loadPlan]).
// Each run writes the same bytes. The files are committed, so the arithmetic here need
// not give the same bits on every machine.
package main

//go:generate go run -tags generate .

import (
	"bytes"
	"embed"
	"encoding/json"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const outDir = "../../quest/res"

//go:embed art plans font.txt
var sources embed.FS

func main() {
	log.SetFlags(0)
	check(os.MkdirAll(outDir, 0o777))
	art := loadArt("parts", "hero", "foes", "people", "things", "buildings", "ui", "title")
	writeHero(art)
	writeFoes(art)
	writeUI(art)
	writePNG("title.png", art.get("title").paletted())
	writePNG("icon.png", art.get("icon").doubled().paletted())
	writeFont()
	things := writeThings(art)
	for _, name := range []string{"village", "wood", "cave"} {
		writeMap(loadPlan(name), art, things)
	}
	writeSounds()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// sourceLines returns the lines of an embedded file, less the empty ones and the comments.
func sourceLines(name string) []string {
	data, err := sources.ReadFile(name)
	check(err)
	var lines []string
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
			lines = append(lines, line)
		}
	}
	return lines
}

// numbers returns those of words that are whole numbers.
func numbers(words []string) []int {
	var all []int
	for _, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			all = append(all, n)
		}
	}
	return all
}

func writeFile(name string, data []byte) {
	check(os.WriteFile(filepath.Join(outDir, name), data, 0o666))
}

func writePNG(name string, m image.Image) {
	var b bytes.Buffer
	check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&b, m))
	writeFile(name, b.Bytes())
}

func writeJSON[T sheet | tileset | tileMap](name string, v T) {
	data, err := json.Marshal(v)
	check(err)
	writeFile(name, append(data, '\n'))
}
