package lessons

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
)

// ErrChanged is the error for a file that is not as it was when its course was opened.
var ErrChanged = errors.New("the course has changed since it was opened, so this part of it was not run. Start linktutor again")

func sumOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// sealedFS gives out only the content that a seal covers. A course is read bit by bit, long after
// the learner agreed to it.
type sealedFS struct {
	fs.FS
	sums map[string]string
}

func (s Seal) over(files fs.FS) sealedFS {
	sums := make(map[string]string, len(s.Paths))
	for i, path := range s.Paths {
		sums[path] = s.Sums[i]
	}
	return sealedFS{files, sums}
}

// ReadFile implements fs.ReadFileFS.
func (s sealedFS) ReadFile(name string) ([]byte, error) {
	data, err := fs.ReadFile(s.FS, name)
	if err == nil && sumOf(data) != s.sums[name] {
		return nil, ErrChanged
	}
	return data, err
}

// Stat implements fs.StatFS.
func (s sealedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(s.FS, name) }
