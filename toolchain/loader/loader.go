// Package loader works out which shared libraries an ELF program would get, and why, as glibc's and
// musl's loaders do. It only reads files. Asking a real loader is not safe: musl's runs the program.
package loader

import (
	"fmt"
	"path/filepath"
	"slices"

	"linktutor/toolchain/objfile"
	"linktutor/toolchain/text"
)

// Library is one that the program or another library asks for.
type Library struct {
	Name string
	Path string // empty if it is not found
	Why  Reason // empty if it is not found
	Err  error  // it was found, and is no library
}

// Reason is the rule by which a library is found.
type Reason string

// The reasons.
const (
	ByPath      Reason = "it is named by its path"
	ByRPath     Reason = "RPATH"
	ByVariable  Reason = "LD_LIBRARY_PATH"
	ByRunPath   Reason = "RUNPATH"
	BySystem    Reason = "the system's folders"
	IsTheLoader Reason = "it is the loader itself"
)

// Image is a program with all that would be loaded for it.
type Image struct {
	Libraries []Library // in the order that they are loaded
	files     []*loaded // the program first
	byName    map[string]*loaded
}

type loaded struct {
	objfile.File
	origin string  // what $ORIGIN means in it
	parent *loaded // who first asked for it
}

// Load follows a program's libraries, as if it were started in dir with env.
func Load(program, dir string, env []string) (Image, error) {
	main, err := read(program)
	if err != nil {
		return Image{}, err
	}
	resolved, err := filepath.EvalSymlinks(program)
	if err != nil {
		return Image{}, err
	}
	main.origin = filepath.Dir(resolved)
	image := Image{files: []*loaded{main}, byName: map[string]*loaded{}}
	s := newSearch(main, dir, env)
	for i := 0; i < len(image.files); i++ {
		user := image.files[i]
		for _, name := range user.Libraries {
			if _, seen := image.byName[name]; seen {
				continue
			}
			library, file := s.find(name, user)
			image.Libraries, image.byName[name] = append(image.Libraries, library), file
			if file != nil {
				file.parent = user
				image.files, image.byName[file.Soname] = append(image.files, file), file
			}
		}
	}
	return image, nil
}

func read(path string) (*loaded, error) {
	files, err := objfile.Read(path)
	if err != nil {
		return nil, err
	}
	if len(files) != 1 || files[0].Format != objfile.ELF || files[0].Kind == objfile.Object {
		return nil, fmt.Errorf("%s is not a linked ELF file", text.Line(path))
	}
	return &loaded{File: files[0], origin: filepath.Dir(path)}, nil
}

// PathOf returns the file that a name loads, or "".
func (im Image) PathOf(name string) string {
	if file := im.byName[name]; file != nil {
		return file.Path
	}
	return ""
}

// OK reports whether every library is found, with every version and name that is needed of it.
func (im Image) OK() bool {
	if slices.ContainsFunc(im.Libraries, func(l Library) bool { return l.Path == "" || l.Err != nil }) {
		return false
	}
	provided := map[string]bool{}
	for _, file := range im.files {
		for _, symbol := range file.Dynamic {
			provided[symbol.Bare] = provided[symbol.Bare] || symbol.Role == objfile.Provides && !slices.Contains(file.Copies, symbol.Bare)
		}
	}
	for _, file := range im.files {
		if slices.ContainsFunc(file.Dynamic, func(s objfile.Symbol) bool {
			return (s.Role == objfile.Needs || slices.Contains(file.Copies, s.Bare)) && !s.Weak && !provided[s.Bare]
		}) {
			return false
		}
		for name, versions := range file.NeedsVersions {
			// A library with no versions at all draws only a warning.
			if library := im.byName[name]; library != nil && library.Versions != nil &&
				slices.ContainsFunc(versions, func(version string) bool { return !slices.Contains(library.Versions, version) }) {
				return false
			}
		}
	}
	return true
}
