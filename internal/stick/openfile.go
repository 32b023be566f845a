package stick

import (
	"cmp"
	"errors"
	"fmt"
	"io"
)

// An openFile is a file being read, or one that is begun and not yet in place.
type openFile struct {
	source Source
	draft  Draft
	size   int64 // of the draft
	err    error // why the draft was given up; then there is none
}

// giveUp discards the draft, if there is one, for a cause.
func (w *openFile) giveUp(cause error) {
	if w.draft != nil {
		w.draft.Discard()
		*w = openFile{err: cause}
	}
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

func (f *FileSystem) create(at place) (Handle, error) {
	path, err := at.target()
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
		err = f.commit(w, req.Route)
	}
	if err != nil {
		w.giveUp(err)
	}
	if req.Op == OpCommit {
		delete(f.files, req.Handle)
	}
	return err
}

// extend adds data to a draft, as far as the power lasts.
func (f *FileSystem) extend(w *openFile, data []byte) error {
	size := w.size + int64(len(data))
	if size > maxFileSize {
		return errTooBig
	}
	if err := f.checkRoom(room(w.size), room(size)); err != nil {
		return err
	}
	if f.cutComing && int64(len(data)) >= f.untilCut {
		_ = w.draft.Write(data[:f.untilCut]) // the cut is the failure to report
		f.cutPower()
		return ErrPowerCut
	}
	f.untilCut -= int64(len(data))
	w.size = size
	return w.draft.Write(data)
}

// cutPower ends every write in progress without tidying up.
func (f *FileSystem) cutPower() {
	f.PowerCut = true
	for _, w := range f.files {
		if w.draft != nil {
			w.draft.Drop()
			*w = openFile{err: ErrPowerCut}
		}
	}
}

// checkRoom reports whether what takes held bytes may grow to take need.
func (f *FileSystem) checkRoom(held, need int64) error {
	if f.capacity <= 0 || need <= held {
		return nil
	}
	used := f.Storage.Used() - held
	for _, w := range f.files {
		used += room(w.size)
	}
	if free := max(f.capacity/clusterSize*clusterSize-used, 0); need > free {
		return fmt.Errorf("%w (need %d KiB, %d KiB free)", ErrFull, need>>10, free>>10)
	}
	return nil
}

// commit follows r anew, since the name may have been taken since create, in
// any letter case.
func (f *FileSystem) commit(w *openFile, r Route) error {
	at, err := f.locate(r)
	if err != nil {
		return err
	}
	path, err := at.target()
	if err != nil {
		return err
	}
	return w.draft.Commit(path)
}

// release closes a file being read, or gives up one being written.
func (f *FileSystem) release(h Handle) {
	if file := f.files[h]; file != nil {
		if file.source != nil {
			_ = file.source.Close() // it was only read
		}
		file.giveUp(ErrFileClosed)
		delete(f.files, h)
	}
}
