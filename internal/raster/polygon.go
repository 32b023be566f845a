package raster

type polygonScratch struct{}

func (r *renderer) polygonSpans(box Box, vertices []Vertex) []Span { return nil }
