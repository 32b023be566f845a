//go:build generate

package main

const waterPhases = 3

// paintGround paints the whole of a map's ground, with its water in one of its phases.
func (p *plan) paintGround(art gallery, phase int) *canvas {
	c := painted(p.w*cell, p.h*cell, p.land)
	p.eachCell(func(i, j int) { p.decorate(c, art, i, j) })
	c.fill(c.bounds(), func(x, y int) ink { return p.water(x, y, phase) })
	c.fill(c.bounds(), p.rock)
	p.eachCell(func(i, j int) { p.paintPlanks(c, art, i, j) })
	c.fill(c.bounds(), p.forestFloor)
	p.eachCell(func(i, j int) { p.paintTree(c, art, i, j) })
	for _, e := range p.entries {
		if n := numbers(e.words); e.words[0] == "decal" {
			c.put(art.get(e.words[1]), n[0]*cell, n[1]*cell)
		}
	}
	return c
}

// eachCell calls f with the column and row of each cell, and of those just outside the map.
func (p *plan) eachCell(f func(i, j int)) {
	for j := -1; j <= p.h; j++ {
		for i := -1; i <= p.w; i++ {
			f(i, j)
		}
	}
}

// cover returns how far a pixel is within the cells that have one of letters, from 0 outside to 1
// inside. The edge, where the result is a half, has round corners, and roughness makes it wander.
func (p *plan) cover(letters string, x, y int, roughness float64) float64 {
	v := blend(x-cell/2, y-cell/2, cell, func(i, j int) float64 {
		if p.is(letters, i, j) {
			return 1
		}
		return 0
	})
	if v < 0.001 || v > 0.999 {
		return v
	}
	return v + roughness*(0.6*noise(x, y, 8)+0.4*noise(x, y, 2)-0.5)
}

// landInks are the inks of a kind of land.
type landInks struct {
	floor, lush, dirt string // each is dark, plain and light
	verge             ink    // where the floor overhangs dirt
	cobbles           string
}

var (
	meadow = landInks{"Ggh", "fGg", "cts", 'f', "BDDE"}
	cavern = landInks{"BCD", "deG", "ABC", 'A', "ABCD"}
)

// land returns the ink of the dry ground at a pixel.
func (p *plan) land(x, y int) ink {
	inks := meadow
	if p.underground() {
		inks = cavern
	}
	// Grass grows in upright blades, and other ground has flat grains.
	blades, grains := hash(x%period, (y+x%2)%period/2, 4), hash(x%period/2, y%period, 5)
	if p.underground() {
		blades = grains
	}
	speckle := func(ramp string, v float64) ink { return pick(ramp, 0.5+(v-0.5)*0.355) }
	bare := func(y int) bool {
		return p.cover(dirt+cobbles+planks+sand, x, y, 0.55) > 0.5 || p.cover(sand, x, y, 0) > 0.1 && p.cover(sand+wet, x, y, 0.55) > 0.5
	}
	switch {
	case !bare(y) && bare(y+1):
		return inks.verge
	case !bare(y) && p.cover(lush+forest, x, y, 0.9)+0.5*(blades-0.5)*p.cover(lush, x, y, 0) > 0.5:
		return speckle(inks.lush, blades)
	case !bare(y):
		return speckle(inks.floor, blades)
	case !bare(y - 1):
		return inks.dirt[0]
	case p.cover(cobbles, x, y, 0.4) > 0.55:
		return masonry(x, y, 8, 8, inks.cobbles)
	case p.cover(sand, x, y, 0.8) > p.cover(dirt, x, y, 0):
		return speckle("sSS", grains)
	}
	return speckle(inks.dirt, grains)
}

// water returns the ink of the water or its bank at a pixel, or blank on dry ground.
func (p *plan) water(x, y, phase int) ink {
	const rough = 0.25
	depth := p.cover(wet, x, y, rough)
	beach := depth > 0 && p.cover(sand, x, y, 0) > 0.05
	bank := "ab"
	if p.underground() {
		bank = "nA"
	}
	switch {
	case depth < 0.38 || depth < 0.45 && !beach:
		return blank
	case depth < 0.5:
		return shadow
	case !beach && p.cover(wet, x, y-4, rough) < 0.5 && p.cover(wet, x, y-4, 0) < p.cover(wet, x, y, 0):
		return pick(bank, noise(x, y, 2)+0.15)
	case depth < 0.55+0.045*float64(phase):
		return 'm'
	case depth < 0.8:
		return 'L'
	}
	ramp := "lL"
	if p.underground() || p.cover(deep, x, y, 0.5)+0.12*float64((x+y)%2) > 0.55 {
		ramp = "Ul"
	}
	// Each block of 16 by 4 pixels may hold a ripple, which grows and then starts again.
	row := y % period / 4
	column, along := (x+5*row)%period/16, (x+5*row)%16
	age := (phase + int(hash(column, row, 6)*9)) % waterPhases
	if y%4 == 0 && hash(column, row, 7) < 0.45 && along > 5-age && along < 8+2*age {
		return ramp[1]
	}
	return ramp[0]
}

// rock paints cliffs and the cave's walls: a face wherever they end to the south, and a rimmed top.
func (p *plan) rock(x, y int) ink {
	const faceHeight = 24
	in := func(dx, dy int) bool { return p.cover(cliff, x+dx, y+dy, 0.25) > 0.5 }
	face, top := "abct", "aihg"
	if p.underground() {
		face, top = "nvvV", "kVvn"
	}
	if !in(0, 0) {
		if in(-2, -4) {
			return shadow
		}
		return blank
	}
	if !in(0, 1) || !in(0, -1) || !in(1, 0) || !in(-1, 0) {
		return top[0]
	}
	for drop := 2; drop <= faceHeight; drop += 2 {
		if !in(0, drop) && drop <= 6 {
			return darker(masonry(x, y, 8, 16, face))
		} else if !in(0, drop) {
			return masonry(x, y, 8, 16, face)
		}
	}
	near := func(d int) bool {
		return !in(0, faceHeight+d) || !in(0, -d-1) ||
			!in(d+1, faceHeight/2) || !in(-d-1, faceHeight/2) || !in(d+1, 0) || !in(-d-1, 0)
	}
	switch {
	case near(2):
		return top[1]
	case near(5), masonry(x, y, 16, 16, "...x") != blank && noise(x, y, 8) > 0.5:
		return top[2]
	}
	return top[3]
}

// decorate scatters flat details.
func (p *plan) decorate(c *canvas, art gallery, i, j int) {
	name, chance := "tuft", 0.2
	switch {
	case p.is(flowers, i, j) && p.underground():
		name, chance = "toadstools", 1
	case p.is(flowers, i, j):
		name, chance = "flowers", 1
	case p.is(crops, i, j):
		name, chance = "crops", 1
	case p.is(sand, i, j):
		name, chance = "shell", 0.12
	case p.is(dirt, i, j) && !p.underground():
		name, chance = "pebbles", 0.12
	case p.is(lush, i, j) && p.underground():
		name, chance = "toadstools", 0.3
	case p.is(lush, i, j):
		name, chance = "fern", 0.4
	case !p.is(".", i, j):
		return
	case p.underground():
		name = "rubble"
	}
	if choices := art.frames(name); hash(i, j, 8) < chance {
		c.put(choices[int(hash(i, j, 9)*float64(len(choices)))], i*cell, j*cell)
	}
}

func (p *plan) paintPlanks(c *canvas, art gallery, i, j int) {
	if !p.is(planks, i, j) {
		return
	}
	c.put(art.get("planks"), i*cell, j*cell)
	if !p.is(planks, i, j-1) {
		c.put(art.get("rail"), i*cell, j*cell-5)
	}
	if !p.is(planks, i, j+1) {
		c.put(art.get("rail"), i*cell, (j+1)*cell-3)
	}
}

func (p *plan) forestFloor(x, y int) ink {
	if p.cover(forest, x, y+3, 0.3) > 0.7 {
		return 'd'
	} else if p.cover(forest, x-1, y-4, 0.4) > 0.45 {
		return shadow
	}
	return blank
}

// paintTree paints the forest in a cell: a whole tree along the southern edge, a small crown
// along the other edges, and within them a large crown in every other cell.
func (p *plan) paintTree(c *canvas, art gallery, i, j int) {
	in := func(di, dj int) bool { return p.is(forest, i+di, j+dj) }
	x, y := i*cell, j*cell
	switch {
	case !in(0, 0):
	case !in(0, 1) && in(0, -1):
		c.put(art.frames("edge-tree")[wrap(i, 2)], x-5, y-17)
	case !in(0, 1) || !in(0, -1) || !in(-1, 0) || !in(1, 0):
		c.put(art.frames("small-crown")[wrap(i+j, 2)], x-4, y-5)
	case wrap(i+j, 2) == 0:
		crowns := art.frames("crown")
		c.put(crowns[int(hash(i, j, 10)*float64(len(crowns)))], x-9, y-10)
	}
}
