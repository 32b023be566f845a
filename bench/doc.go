// Package bench holds the screen's benchmarks. It exports nothing.
//
//	go test ./bench -bench Scene/tiles   one of the scenes of scenes.md
//	go test ./bench -bench Blends        the slowest blend against the ordinary one
//	go test ./bench -bench Unseen        the cost of a frame that nobody looks at
//	go test ./bench -bench Heap          memory over a million frames
//	make bench                           every scene beside SDL2 and pixman
package bench
