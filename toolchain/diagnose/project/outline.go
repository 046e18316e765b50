package project

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/folder"
)

// Outline returns what a file declares, defines and includes.
func (f *Files) Outline(path string) csource.Outline {
	outline, ok := f.outlines[path]
	if !ok {
		f.progress(fmt.Sprintf("looked into %d sources", len(f.outlines)))
		outline = csource.Scan(f.Text(path))
		for i := range outline.Entities {
			outline.Entities[i].File = path
		}
		f.outlines[path] = outline
	}
	return outline
}

// Entities returns what files declare or define that passes keep.
func (f *Files) Entities(files []string, keep func(csource.Entity) bool) []csource.Entity {
	var found []csource.Entity
	for _, file := range files {
		found = append(found, list.Filter(f.Outline(file).Entities, keep)...)
	}
	return found
}

// MainIn returns a file's definition of main.
func (f *Files) MainIn(file string) (csource.Entity, bool) {
	return list.First(f.Outline(file).Entities, func(e csource.Entity) bool { return e.Name == "main" && e.Defines && !e.Member })
}

// HasMain reports whether a file is a program's own.
func (f *Files) HasMain(file string) bool {
	_, ok := f.MainIn(file)
	return ok
}

// EndingIn returns the files that an #include of name could mean, given the right -I.
func (f *Files) EndingIn(name string) []string {
	tail := filepath.Clean("/" + name)
	return list.Filter(f.byName[filepath.Base(name)], func(path string) bool { return strings.HasSuffix(path, tail) })
}

// Included guesses which of the project's files an #include in a file means.
func (f *Files) Included(from, name string) string {
	if beside := filepath.Join(filepath.Dir(from), name); folder.IsFile(beside) {
		return beside
	}
	return Closest(from, f.EndingIn(name))
}

// SeenBy returns a file and all the project's files that it includes, in the order that they are met.
func (f *Files) SeenBy(path string) []string {
	files, _ := f.followIncludes(path)
	return files
}

// IncludedVia returns, for each file that path sees, the #include that first leads to it.
func (f *Files) IncludedVia(path string) map[string]Spot {
	_, via := f.followIncludes(path)
	return via
}

func (f *Files) followIncludes(path string) (files []string, via map[string]Spot) {
	via = map[string]Spot{}
	var visit func(path string, from Spot)
	visit = func(path string, from Spot) {
		if _, seen := via[path]; seen || path == "" {
			return
		}
		files, via[path] = append(files, path), from
		for _, include := range f.Outline(path).Includes {
			visit(f.Included(path, include.Name), Spot{path, include.Line})
		}
	}
	visit(path, Spot{})
	return files, via
}

// HomeOf returns the source where a declaration's definition belongs: the one named like its header,
// or one that defines its neighbours, or else the file that declares it.
func (f *Files) HomeOf(declared csource.Entity) Spot {
	if !toolchain.IsHeader(declared.File) {
		return SpotOf(declared)
	}
	if twin := Closest(declared.File, f.unitsByStem[toolchain.Stem(declared.File)]); twin != "" {
		return Spot{File: twin}
	}
	const mostNeighbours = 20
	neighbours := list.Filter(f.Outline(declared.File).Entities, func(e csource.Entity) bool { return !e.Defines && slices.Equal(e.Scope, declared.Scope) })
	for _, neighbour := range neighbours[:min(len(neighbours), mostNeighbours)] {
		found := f.Entities(list.Filter(f.Mentioning(neighbour.Name), IsUnit), func(e csource.Entity) bool {
			return e.Defines && e.Name == neighbour.Name && slices.Equal(e.Scope, neighbour.Scope)
		})
		if len(found) > 0 {
			return Spot{File: found[0].File}
		}
	}
	return SpotOf(declared)
}

// SpotOf returns where an entity is written.
func SpotOf(e csource.Entity) Spot { return Spot{e.File, e.Line} }

// IsInternal reports whether a definition is private to its unit.
func IsInternal(e csource.Entity) bool {
	isConst := e.Const && !e.Extern && !e.Inline && toolchain.IsCXXSource(e.File)
	return !e.Member && (e.Static || e.Unnamed || isConst)
}
