package stick

import (
	"cmp"
	"errors"
	"fmt"
	"io"
)

// An openFile is a file being read, one that is begun and not yet in place, or a claim.
type openFile struct {
	source io.ReaderAt
	draft  Draft
	size   int64  // of the draft
	err    error  // why there is no draft to write to
	claim  string // the folded path that is claimed
}

func (w *openFile) room() int64 { return Entry{Size: w.size}.Room() }

// giveUp ends the draft, if there is one, for a cause. A power cut leaves no time to tidy up.
func (w *openFile) giveUp(cause error) {
	switch {
	case w.draft == nil:
		return
	case errors.Is(cause, ErrPowerCut):
		w.draft.Drop()
	default:
		w.draft.Discard()
	}
	*w = openFile{err: cause}
}

func (f *FileSystem) newHandle(file *openFile) Handle {
	if f.files == nil {
		f.files = make(map[Handle]*openFile)
	}
	f.lastHandle++
	f.files[f.lastHandle] = file
	return f.lastHandle
}

func (f *FileSystem) open(at place) (Result, error) {
	if err := at.CheckReadable(); err != nil {
		return Result{}, err
	}
	source, size, err := f.Storage.Open(at.path)
	if err != nil {
		return Result{}, err
	}
	at.Size = size // another program may have just replaced it
	return Result{Entry: at.Entry, Handle: f.newHandle(&openFile{source: source})}, nil
}

func (f *FileSystem) readPart(req Request) (Result, error) {
	file := f.files[req.Handle]
	switch err := f.Refusal(req); {
	case err != nil || file == nil || file.source == nil:
		return Result{}, cmp.Or(err, ErrFileClosed)
	case req.Offset < 0:
		return Result{}, ErrOffset
	}
	n, err := file.source.ReadAt(req.Data, req.Offset)
	if err != nil && !errors.Is(err, io.EOF) {
		return Result{}, err
	}
	return Result{Data: req.Data[:n]}, nil
}

func (f *FileSystem) create(r Route) (Handle, error) {
	path, err := f.target(r)
	if err != nil {
		return 0, err
	}
	draft, err := f.Storage.Create(path)
	if err != nil {
		return 0, err
	}
	return f.newHandle(&openFile{draft: draft}), nil
}

// writeStep carries out an OpWritePart or an OpCommit. A failure gives the file up.
func (f *FileSystem) writeStep(req Request) error {
	w := f.files[req.Handle]
	if w == nil || w.source != nil {
		return cmp.Or(f.Refusal(req), ErrFileClosed)
	}
	err := cmp.Or(w.err, f.Refusal(req))
	switch {
	case err != nil:
	case req.Op == OpWritePart:
		err = f.extend(w, req.Data)
	default:
		err = f.commit(w, req)
	}
	if err != nil {
		w.giveUp(err)
	}
	if req.Op == OpCommit {
		delete(f.files, req.Handle)
	}
	return err
}

// commit puts a draft in place. Its data must be on the disk before its name is, or a
// loss of power could leave half a file.
func (f *FileSystem) commit(w *openFile, req Request) error {
	if !req.NoSync {
		if err := w.draft.Sync(); err != nil {
			return err
		}
	}
	// The name may have been taken since create, in any letter case.
	path, err := f.target(req.Route)
	if err != nil {
		return err
	}
	return f.synced(req, w.draft.Commit(path))
}

// extend adds data to a draft, as far as the power lasts.
func (f *FileSystem) extend(w *openFile, data []byte) error {
	size := w.size + int64(len(data))
	if size > maxFileSize {
		return errTooBig
	}
	if err := f.checkRoom(w.room(), Entry{Size: size}.Room()); err != nil {
		return err
	}
	if f.cutComing && int64(len(data)) >= f.untilCut {
		_ = w.draft.Write(data[:f.untilCut]) // the cut is the failure to report
		f.PowerCut = true
		for _, file := range f.files {
			file.giveUp(ErrPowerCut)
		}
		return ErrPowerCut
	}
	f.untilCut -= int64(len(data))
	w.size = size
	return w.draft.Write(data)
}

// checkRoom returns [ErrFull] if a file or folder that takes held bytes cannot grow to take need.
func (f *FileSystem) checkRoom(held, need int64) error {
	if f.capacity <= 0 || need <= held {
		return nil
	}
	used := f.Storage.Used() - held
	for _, w := range f.files {
		used += w.room()
	}
	if free := max(f.capacity/clusterSize*clusterSize-used, 0); need > free {
		return fmt.Errorf("%w (need %d KiB, %d KiB free)", ErrFull, need>>10, free>>10)
	}
	return nil
}

// release closes a file being read, gives up one being written, or ends a claim.
func (f *FileSystem) release(h Handle) {
	if file := f.files[h]; file != nil {
		if source, ok := file.source.(io.Closer); ok {
			_ = source.Close() // it was only read
		}
		if file.claim != "" {
			f.Storage.Release(file.claim)
		}
		file.giveUp(ErrFileClosed)
		delete(f.files, h)
	}
}
