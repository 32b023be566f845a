package stick

import (
	"cmp"
	"io/fs"
)

// Claim reserves the unused path r for the caller until it calls [Release]. It fails
// with fs.ErrExist if something is there, or if another caller in any program has
// claimed r. A claim stops only other claims, and no listing shows it. The folder of r
// need not exist.
//
// To a recording, a claim is a create that is never closed, so it is noted only if it fails.
func Claim(b Backend, r Route) (Handle, error) {
	res, err := b.Do(Request{Op: OpCreate, Route: r, Claim: true})
	return res.Handle, err
}

// Release ends a claim.
func Release(b Backend, claim Handle) {
	_, _ = b.Do(Request{Op: OpRelease, Handle: claim}) // it cannot fail
}

func (f *FileSystem) claim(r Route) (Handle, error) {
	key := Fold(r.String())
	for _, file := range f.files {
		if file.claim == key {
			return 0, fs.ErrExist
		}
	}
	// Claim first and look second: another caller writes its file before it releases its claim.
	claimErr := f.Storage.Claim(key)
	at, err := f.locate(r)
	if err == nil && at.exists() {
		err = fs.ErrExist
	}
	if err != nil && claimErr == nil {
		f.Storage.Release(key)
	}
	if err := cmp.Or(err, claimErr); err != nil {
		return 0, err
	}
	return f.newHandle(&openFile{claim: key, err: ErrFileClosed}), nil
}
