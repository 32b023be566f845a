package raster

type lineScratch struct{}

func (r *renderer) lineSpans(box Box, vertices []Vertex) []Span { return nil }
