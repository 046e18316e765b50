package lessons

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"linktutor/exercises"
	"linktutor/toolchain"
)

// missingError is a file or folder that a course names and does not have.
type missingError string

func (e missingError) Error() string { return "there is no " + string(e) }
func (e missingError) Unwrap() error { return fs.ErrNotExist }

// pathError words a failure to reach a course file for its author.
func pathError(name string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return missingError(name)
	case strings.Contains(err.Error(), "escapes"): // os.Root has no exported error for it.
		return Fault{name, 1, "this is a link that leads out of the course's folder; copy the file in"}
	}
	return Fault{name, 1, err.Error()}
}

// readFile returns the text of a course file, however it was saved.
func readFile(files fs.FS, name string) (string, error) {
	data, err := readBytes(files, name)
	return exercises.SourceText(data), err
}

func readBytes(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, pathError(name, err)
	}
	if !info.Mode().IsRegular() || info.Size() > exercises.MaxSourceSize {
		return nil, Fault{name, 1, fmt.Sprintf("this is not a text file of at most %d MiB", exercises.MaxSourceSize>>20)}
	}
	return fs.ReadFile(files, name)
}

// isHidden picks out what editors and file managers leave lying about.
func isHidden(name string) bool {
	return name != "." && strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~")
}

// readProject reads every file under dir.
func readProject(files fs.FS, dir string) (toolchain.Files, error) {
	project := toolchain.Files{}
	err := fs.WalkDir(files, dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return pathError(name, err)
		case isHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !isHidden(entry.Name()) && !entry.IsDir():
			project[strings.TrimPrefix(name, dir+"/")], err = readFile(files, name)
		}
		return err
	})
	return project, err
}

// faultOf returns err if it already has a place of its own, and otherwise puts it where the file was named.
func faultOf(err error, file string, line int) Fault {
	placed := Fault{file, line, err.Error()}
	errors.As(err, &placed)
	return placed
}
