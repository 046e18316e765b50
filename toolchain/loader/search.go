package loader

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"linktutor/toolchain"
)

// search is what stays the same for every library of one program.
type search struct {
	program  *loaded
	dir      string
	variable []string // LD_LIBRARY_PATH
	musl     bool
	system   func(name string) []string
}

func newSearch(program *loaded, dir string, env []string) search {
	s := search{program: program, dir: dir, musl: strings.HasPrefix(filepath.Base(program.Loader), "ld-musl-")}
	s.variable = filepath.SplitList(toolchain.Getenv(env, "LD_LIBRARY_PATH"))
	s.system = glibcSystem(program.Loader)
	if s.musl {
		s.system = muslSystem(program.Loader)
	}
	return s
}

type candidate struct {
	path string
	why  Reason
}

// partOfMusl matches the libraries that musl has built into its loader.
var partOfMusl = regexp.MustCompile(`^lib(?:c|pthread|rt|m|dl|util|xnet)\.`)

// candidates lists the files that would be tried for a name, in order.
func (s search) candidates(name string, user *loaded) []candidate {
	switch {
	case strings.Contains(name, "/"):
		return []candidate{{s.expand(name, user), ByPath}}
	case name == filepath.Base(s.program.Loader), s.musl && partOfMusl.MatchString(name):
		return []candidate{{s.program.Loader, IsTheLoader}}
	}
	var all []candidate
	add := func(why Reason, folders []string, owner *loaded) {
		for _, folder := range folders {
			all = append(all, candidate{filepath.Join(s.expand(folder, owner), name), why})
		}
	}
	hasRunPath := user.RunPaths != nil && !user.OldRunPaths
	for owner := user; owner != nil && !s.musl && !hasRunPath; owner = owner.parent {
		if owner.OldRunPaths {
			add(ByRPath, owner.RunPaths, owner)
		}
	}
	add(ByVariable, s.variable, s.program)
	// musl hands both kinds of run path down to a library's own libraries. glibc hands down only the old.
	for owner := user; owner != nil && (s.musl || owner == user && hasRunPath); owner = owner.parent {
		why := ByRunPath
		if owner.OldRunPaths {
			why = ByRPath
		}
		add(why, owner.RunPaths, owner)
	}
	for _, path := range s.system(name) {
		all = append(all, candidate{path, BySystem})
	}
	return all
}

func (s search) expand(path string, owner *loaded) string {
	return toolchain.Under(s.dir, strings.NewReplacer("${ORIGIN}", owner.origin, "$ORIGIN", owner.origin).Replace(path))
}

// find takes the first candidate that exists, unless it is for another processor.
func (s search) find(name string, user *loaded) (Library, *loaded) {
	library := Library{Name: name}
	for _, c := range s.candidates(name, user) {
		if _, err := os.Stat(c.path); err != nil {
			continue
		}
		file, err := read(c.path)
		if err == nil && file.Arch != s.program.Arch {
			continue
		}
		library.Path, library.Why, library.Err = c.path, c.why, err
		return library, file
	}
	return library, nil
}
