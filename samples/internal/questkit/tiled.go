//go:build generate

package main

import (
	"encoding/json"
	"strconv"
)

// The types here are the parts of Tiled's JSON that the maps use.

type tileMap struct {
	Type        string       `json:"type"`
	Version     string       `json:"version"`
	Orientation string       `json:"orientation"`
	RenderOrder string       `json:"renderorder"`
	Width       int          `json:"width"`
	Height      int          `json:"height"`
	TileWidth   int          `json:"tilewidth"`
	TileHeight  int          `json:"tileheight"`
	Background  string       `json:"backgroundcolor"`
	NextLayer   int          `json:"nextlayerid"`
	NextObject  int          `json:"nextobjectid"`
	Properties  []property   `json:"properties"`
	Tilesets    []tilesetRef `json:"tilesets"`
	Layers      []layer      `json:"layers"`
}

type tilesetRef struct {
	FirstGID int    `json:"firstgid"`
	Source   string `json:"source"`
}

type layer struct {
	ID         int        `json:"id"`
	Name       string     `json:"name"`
	Type       string     `json:"type"`
	Visible    bool       `json:"visible"`
	Opacity    float64    `json:"opacity"`
	Width      int        `json:"width,omitempty"`
	Height     int        `json:"height,omitempty"`
	Properties []property `json:"properties,omitempty"`
	Data       []int      `json:"data,omitempty"`
	Objects    []object   `json:"objects,omitempty"`
}

type object struct {
	ID         int        `json:"id"`
	Name       string     `json:"name,omitempty"`
	Class      string     `json:"type,omitempty"`
	GID        int        `json:"gid,omitempty"`
	X          int        `json:"x"`
	Y          int        `json:"y"`
	Width      int        `json:"width"`
	Height     int        `json:"height"`
	Point      bool       `json:"point,omitempty"`
	Visible    bool       `json:"visible"`
	Properties []property `json:"properties,omitempty"`
}

type tileset struct {
	Type        string `json:"type"`
	Version     string `json:"version"`
	Name        string `json:"name"`
	Image       string `json:"image"`
	ImageWidth  int    `json:"imagewidth"`
	ImageHeight int    `json:"imageheight"`
	TileWidth   int    `json:"tilewidth"`
	TileHeight  int    `json:"tileheight"`
	Columns     int    `json:"columns"`
	TileCount   int    `json:"tilecount"`
	Tiles       []tile `json:"tiles,omitempty"`
}

type tile struct {
	ID         int         `json:"id"`
	Animation  []tileFrame `json:"animation,omitempty"`
	Properties []property  `json:"properties,omitempty"`
}

type tileFrame struct {
	TileID   int `json:"tileid"`
	Duration int `json:"duration"`
}

type property struct {
	Name  string          `json:"name"`
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
}

// newProperty returns a property of the type that its name calls for.
func newProperty(name, value string) property {
	kind := "string"
	switch name {
	case "solid":
		return property{name, "bool", json.RawMessage(value)}
	case "open":
		return property{name, "int", json.RawMessage(value)}
	case "radius":
		return property{name, "float", json.RawMessage(value)}
	case "light", "darkness":
		kind = "color"
	case "music", "ambience":
		kind = "file"
	}
	return property{name, kind, json.RawMessage(strconv.Quote(value))}
}
