package memstick

import (
	"errors"
	"io"
)

// A handle names an open file in a request. Handles count up from 1.
type handle uint64

// A pendingWrite is a file that is begun and not yet in place.
type pendingWrite struct {
	draft draft
	size  int64
	err   error // why it was given up; then there is no draft
}

// giveUp discards the draft for a cause, unless that is done already.
func (w *pendingWrite) giveUp(cause error) {
	if w.err == nil {
		w.draft.discard()
		*w = pendingWrite{err: cause}
	}
}

func (s *Stick) open(at place) (result, error) {
	if err := at.checkReadable(); err != nil {
		return result{}, err
	}
	src, size, err := s.store.open(at.path)
	if err != nil {
		return result{}, err
	}
	at.entry.size = size // another program may have just replaced it
	s.lastHandle++
	if s.reads == nil {
		s.reads = make(map[handle]source)
	}
	s.reads[s.lastHandle] = src
	return result{entry: at.entry, handle: s.lastHandle}, nil
}

func (s *Stick) readPart(req request) (result, error) {
	src := s.reads[req.handle]
	switch {
	case src == nil:
		return result{}, errFileClosed
	case req.offset < 0:
		return result{}, errOffset
	}
	n, err := src.ReadAt(req.data, req.offset)
	if err != nil && !errors.Is(err, io.EOF) {
		return result{}, hostCause(err)
	}
	return result{data: req.data[:n]}, nil
}

func (s *Stick) create(at place) (handle, error) {
	path, err := at.fileTarget()
	if err != nil {
		return 0, err
	}
	d, err := s.store.create(path)
	if err != nil {
		return 0, err
	}
	s.lastHandle++
	if s.writes == nil {
		s.writes = make(map[handle]*pendingWrite)
	}
	s.writes[s.lastHandle] = &pendingWrite{draft: d}
	return s.lastHandle, nil
}

// advance carries out an opWritePart or an opCommit.
func (s *Stick) advance(req request) error {
	w := s.writes[req.handle]
	err := s.refusal(req)
	switch {
	case w == nil && err == nil:
		return errFileClosed
	case w == nil:
		return err
	case w.err != nil:
		err = w.err
	case err != nil:
	case req.op == opWritePart:
		err = s.extend(w, req.data)
	default:
		err = s.commit(w, req.route)
	}
	if err != nil {
		w.giveUp(err)
	}
	if req.op == opCommit {
		delete(s.writes, req.handle)
	}
	return err
}

func (s *Stick) extend(w *pendingWrite, data []byte) error {
	size := w.size + int64(len(data))
	if size > maxFileSize {
		return errTooBig
	}
	if err := s.checkRoom(room(w.size), room(size)); err != nil {
		return err
	}
	err := w.draft.write(s.power.spend(data))
	if s.power.cut {
		s.stopDead()
		return ErrPowerCut
	}
	w.size = size
	return err
}

// commit follows r anew, since the name may have been taken since create, in
// any letter case.
func (s *Stick) commit(w *pendingWrite, r route) error {
	at, err := s.locate(r)
	if err != nil {
		return err
	}
	path, err := at.fileTarget()
	if err != nil {
		return err
	}
	return w.draft.commit(path)
}

// release closes a file being read, or gives up one being written.
func (s *Stick) release(h handle) {
	if src := s.reads[h]; src != nil {
		_ = src.Close() // it was only read
		delete(s.reads, h)
	}
	if w := s.writes[h]; w != nil {
		w.giveUp(errFileClosed)
		delete(s.writes, h)
	}
}
