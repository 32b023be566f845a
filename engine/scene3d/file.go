package scene3d

import (
	"io/fs"

	"github.com/gopsp/gopsp/internal/textfile"
)

// maxFile is the size of the largest model file, in bytes.
const maxFile = 16 << 20

func readFile(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return textfile.ReadAll(name, f, maxFile)
}
