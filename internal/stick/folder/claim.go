package folder

import (
	"fmt"
	"hash/fnv"

	"github.com/gopsp/gopsp/internal/stick"
)

// claimPath returns the hidden folder that stands for a claim. Every file system, FAT
// included, lets only one program make a folder of a given name.
func claimPath(key string) string {
	hash := fnv.New128a()
	hash.Write([]byte(key))
	return fmt.Sprintf("%s%x", stick.TempPrefix, hash.Sum(nil))
}

func (f *folder) Claim(key string) error {
	f.names.SweepTemps(".", f.sweep)
	return hostCause(f.host.Mkdir(claimPath(key), 0o777))
}

func (f *folder) Release(key string) {
	_ = f.host.Remove(claimPath(key)) // if it stays, it is hidden and swept later
}
