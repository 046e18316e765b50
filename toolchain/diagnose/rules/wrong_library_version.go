package rules

import (
	"cmp"
	"fmt"
	"path/filepath"

	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
	"linktutor/toolchain/objfile"
)

var wrongLibraryVersion = Rule[facts.LoadError]{
	Name:   "wrong-library-version",
	Doc:    "The loader found a copy of a library that lacks what the program was linked with.",
	Causes: []Cause{WrongLibraryVersion},
	Run:    checkWrongLibraryVersion,
}

func checkWrongLibraryVersion(f facts.LoadError) *Verdict {
	m := f.Message
	name := cname.Parse(m.Name)
	v := blame(WrongLibraryVersion, project.Spot{}, "%s needs `%s`, and the libraries that were loaded lack it.", f.Who(), name.Short())
	v.fix("Have the loader find the version that the program was linked with, or link the program again.")
	if m.Kind == buildlog.LoadNoVersion {
		library := m.Places[len(m.Places)-1].Object
		v.Evidence = fmt.Sprintf("%s needs version `%s` of %s, and the copy that was loaded lacks it.", f.Who(), m.Name, library)
		v.Open.File = cmp.Or(f.Build.Locate(library, m), library)
		return v
	}
	if !f.User.Exists() {
		return v.Doubt(LibraryNotLinked)
	}
	provides := func(path string) bool { return f.Symbols.Read(path).Provides(name) }
	image, _ := f.Image() // What is not ELF loads nothing that is known.
	var own []string      // the project's libraries among those that were loaded
	for _, library := range f.User.Libraries {
		copies := f.Files.Named(filepath.Base(library))
		loaded := image.PathOf(library)
		if lacking := list.Filter(copies, func(path string) bool { return !provides(path) }); loaded == "" && len(lacking) == 1 {
			loaded = lacking[0]
		}
		if loaded == "" || provides(loaded) {
			continue
		}
		if len(copies) > 0 {
			own = append(own, loaded)
		}
		if right, ok := list.First(copies, provides); ok {
			v.Open.File = loaded
			v.Note("The loader takes %s. %s provides the name.", f.Rel(loaded), f.Rel(right))
			return bySearching(f, v.fix("Replace %s with %s, or have the loader find that one first.", f.Rel(loaded), f.Rel(right)), filepath.Dir(right))
		}
	}
	if len(own) != 1 || f.User.Kind == objfile.Shared {
		return v.Doubt(LibraryNotLinked)
	}
	v.Open.File = own[0]
	return v.Note("A program links only if its needs are met, so %s is not the library that it was linked with.", f.Rel(own[0]))
}
