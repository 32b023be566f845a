package record

import (
	"bytes"
	"iter"

	"github.com/gopsp/gopsp/internal/stick"
)

// A recording keeps a small file whole when it is opened. Of a larger one it keeps pieces:
// the first read as it is, and later ones rounded out to blocks, so that a game which reads a
// few bytes at a time does not need a fact for each.
const (
	keepWholeUntil = 1 << 20 // the bytes of a recording within which files are kept whole
	blockSize      = 4 << 10
)

// A piece is some of a file's contents. It never changes.
type piece struct {
	offset int64
	data   []byte
}

func (p piece) end() int64 { return p.offset + int64(len(p.data)) }

// cut returns the bytes of the file from one offset up to another, or nil if p lacks some.
func (p piece) cut(from, to int64) []byte {
	if from < p.offset || to > p.end() {
		return nil
	}
	return p.data[from-p.offset : to-p.offset]
}

// blocksOf yields the part of the range [from, to) that lies in each block.
func blocksOf(from, to int64) iter.Seq2[int64, int64] {
	return func(yield func(from, to int64) bool) {
		for at := from; at < to; {
			next := min(to, blockStart(at)+blockSize)
			if !yield(at, next) {
				return
			}
			at = next
		}
	}
}

func blockStart(offset int64) int64 { return offset - offset%blockSize }

// A block is a place in a file.
type block struct {
	path  string
	start int64
}

// pieces holds what was last learned of each block. A file may have changed since; then the
// prediction is wrong, and the piece is noted anew.
type pieces map[block]piece

func (known pieces) add(path string, p piece) {
	for from, to := range blocksOf(p.offset, p.end()) {
		known[block{path, blockStart(from)}] = piece{from, p.cut(from, to)}
	}
}

// read answers an OpReadPart that starts within the file.
func (known pieces) read(st *stream, req stick.Request) (a answer) {
	path := st.route.String()
	for from, to := range blocksOf(req.Offset, st.endOf(req)) {
		data := known[block{path, blockStart(from)}].cut(from, to)
		if data == nil {
			return answer{failure: unrecorded}
		}
		a.Data = append(a.Data, data...)
	}
	return a
}

// firstPieces returns the longest piece that facts hold of each block, and of equal ones the first.
func firstPieces(facts []Fact) pieces {
	first := pieces{}
	for _, f := range facts {
		if f.piece == nil {
			continue
		}
		for from, to := range blocksOf(f.piece.offset, f.piece.end()) {
			if at := (block{f.call.path, blockStart(from)}); int64(len(first[at].data)) < to-from {
				first[at] = piece{from, f.piece.cut(from, to)}
			}
		}
	}
	return first
}

// newPiece returns the piece to note for a read that the predictor got wrong, or nil if no
// piece would put it right.
func (v *View) newPiece(c call, req stick.Request, a answer) *piece {
	st, got := v.known.streams[req.Handle], piece{req.Offset, a.Data}
	if req.Op != stick.OpReadPart || len(got.data) == 0 || len(got.data) > maxRecordedFile ||
		st == nil || st.hasContents() || got.end() != st.endOf(req) {
		return nil
	}
	if c.nth > 1 {
		if blocks, ok := v.blocksAround(c.path, req.Handle, got, st.size); ok {
			return &blocks
		}
	}
	return &piece{got.offset, bytes.Clone(got.data)} // the data is the game's
}

// blocksAround reads the blocks that got lies in, from the first that the predictor gets wrong.
func (v *View) blocksAround(path string, h stick.Handle, got piece, fileSize int64) (blocks piece, ok bool) {
	firstNew := got.offset
	for from, to := range blocksOf(got.offset, got.end()) {
		if firstNew = from; !bytes.Equal(v.known.pieces[block{path, blockStart(from)}].cut(from, to), got.cut(from, to)) {
			break
		}
	}
	blocks.offset = blockStart(firstNew)
	size := min(blockStart(got.end()-1)+blockSize, fileSize) - blocks.offset
	if size > maxRecordedFile {
		return piece{}, false
	}
	blocks.data = v.peek(h, blocks.offset, size)
	return blocks, bytes.Equal(blocks.cut(firstNew, got.end()), got.cut(firstNew, got.end()))
}

// peek reads some of an open file for the view itself. It returns nil unless it gets all.
func (v *View) peek(h stick.Handle, offset, size int64) []byte {
	res, err := v.pass(stick.Request{Op: stick.OpReadPart, Handle: h, Offset: offset, Data: make([]byte, size), Peek: true})
	if err != nil || int64(len(res.Data)) != size {
		return nil
	}
	return res.Data
}
