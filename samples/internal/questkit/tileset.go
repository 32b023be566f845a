//go:build generate

package main

import (
	"cmp"
	"strconv"
)

// A tileStore gathers the tiles of a tileset, and keeps only one of those that look the same.
type tileStore struct {
	pictures []*canvas
	tiles    []tile
	ids      map[string]int // by the inks of all the frames
}

// add returns the ID of a tile that shows each of frames for so many milliseconds.
func (s *tileStore) add(frames []*canvas, duration int) int {
	key, moves := "", false
	for _, f := range frames {
		key += string(f.inks)
		moves = moves || string(f.inks) != string(frames[0].inks)
	}
	if id, ok := s.ids[key]; ok {
		return id
	}
	t := tile{ID: len(s.pictures)}
	s.ids[key] = t.ID
	if !moves {
		s.pictures = append(s.pictures, frames[0])
		return t.ID
	}
	for i := range frames {
		t.Animation = append(t.Animation, tileFrame{t.ID + i, duration})
	}
	s.pictures, s.tiles = append(s.pictures, frames...), append(s.tiles, t)
	return t.ID
}

// write writes the tileset and its picture, and returns how many tiles it has room for.
func (s *tileStore) write(name string, columns int) int {
	all, one := atlas(s.pictures, columns), s.pictures[0]
	count := columns * all.h / one.h
	writePNG(name+".png", all.paletted())
	writeJSON(name+".tsj", tileset{"tileset", "1.10", name, name + ".png", all.w, all.h, one.w, one.h, columns, count, s.tiles})
	return count
}

// A catalog describes the tilesets that all the maps share.
type catalog struct {
	tilesets []tilesetRef
	gids     map[string]int // by the name of the picture
	nextGID  int
}

// writeThings writes a tileset for each size of thing.
func writeThings(art gallery) catalog {
	c := catalog{gids: map[string]int{}, nextGID: 1}
	durations := map[string]int{"fire": 130, "torch": 130, "ember": 160, "child": 350}
	for _, set := range []struct {
		name     string
		pictures []string
	}{
		{"things", []string{"keeper", "smith", "hermit", "child", "fisher", "cat", "sign", "fire", "chest", "chest-open",
			"glowcap", "ember", "torch", "crystal", "spike", "pillar", "bush", "rock", "stump", "fence", "barrel", "anvil", "lamp"}},
		{"tall", []string{"oak", "maple", "pine", "well", "gate", "boat", "menhir"}},
		{"buildings", []string{"cottage", "house", "smithy", "hut", "lighthouse"}},
		{"walls", []string{"wall"}},
	} {
		store := tileStore{ids: map[string]int{}}
		for _, name := range set.pictures {
			id := store.add(art.frames(name), cmp.Or(durations[name], 600))
			c.gids[name] = c.nextGID + id
			if name == "chest" {
				store.tiles = append(store.tiles, tile{ID: id, Properties: []property{newProperty("open", strconv.Itoa(id+1))}})
			}
		}
		c.tilesets = append(c.tilesets, tilesetRef{c.nextGID, set.name + ".tsj"})
		c.nextGID += store.write(set.name, min(len(store.pictures), 12))
	}
	return c
}
