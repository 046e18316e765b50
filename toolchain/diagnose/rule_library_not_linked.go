package diagnose

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/libsearch"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/text"
)

// localLibraryNotLinked: one of the project's libraries provides the name, and is not in the link.
func localLibraryNotLinked(n *need) *verdict {
	l := n.link
	for _, path := range filter(n.binaries, isLibrary) {
		if l.has(path) || path == l.Product("") {
			continue
		}
		provides := func(name cname.Name) bool {
			return slices.ContainsFunc(n.read(path), func(t *table) bool { return t.provides(name) })
		}
		if !provides(n.name) {
			continue
		}
		flag := linkmap.Flag(path)
		// Two libraries of one name are two versions, and the link found the other.
		if other, ok := first(l.inputs, func(in input) bool { return flag != "" && linkmap.Flag(in.path) == flag }); ok && l.known {
			v := n.blame(WrongLibraryVersion, spot{file: other.path}, "The link takes %s, which lacks it. %s provides it.", n.rel(other.path), n.rel(path))
			v.covers = provides
			return v.fix("Link %s in its place, in %s.", n.rel(path), n.where(l.recipe)).by(replacing(other.args, asArgument(l.Dir, path)))
		}
		v := n.blame(LibraryNotLinked, spot{file: path}, "%s provides it, but is not in the link.", n.rel(path))
		if l.recipe.file != "" {
			v.Open, v.Line = l.recipe.file, l.recipe.line
		}
		if !l.known {
			v = n.blame(LibraryNotLinked, l.recipe, "%s provides it. The link command was not seen.", n.rel(path)).doubt(LibraryOrder)
		}
		v.covers = provides
		return n.addingLibrary(v, l.argumentsFor(path))
	}
	return nil
}

// argumentsFor returns what the link needs to be given a library.
func (l *link) argumentsFor(library string) []string {
	flag := linkmap.Flag(library)
	if found, ok := l.resolve(flag); ok && found == library {
		return []string{flag}
	}
	return []string{asArgument(l.Dir, library)}
}

func (n *need) addingLibrary(v *verdict, args []string) *verdict {
	if isCMake(n.link.recipe) {
		v.fix("Add `%s` to the target's target_link_libraries in %s.", strings.TrimPrefix(cmp.Or(linkmap.Flag(args[0]), args[0]), "-l"), n.where(n.link.recipe))
	} else {
		v.fix("Add `%s` at the end of the link, in %s.", text.Quote(args...), n.where(n.link.recipe))
	}
	return v.by(adding(args...))
}

// systemLibraryNotLinked: one of the system's libraries provides the name.
func systemLibraryNotLinked(n *need) *verdict {
	declared := n.declarations()
	// People copy a C library's prototype by hand. Otherwise, a name that is declared beside linked
	// code is the project's own, whoever else has one like it.
	if len(declared) > 0 && (toolchain.IsHeader(declared[0].File) || !n.name.Plain()) && n.link.units[n.homeOf(declared[0]).file] != "" {
		return nil
	}
	hit, ok := n.systemProvider()
	if !ok {
		return nil
	}
	l := n.link
	var v *verdict
	if at := slices.Index(l.Words, hit.Flag); at < 0 {
		v = n.blame(LibraryNotLinked, l.recipe, "The system's %s provides it, but is not in the link.", hit.Path)
		n.addingLibrary(v, hit.Arguments(n.systemPath()))
	} else if len(l.inputs) > 0 && at < slices.Index(l.Words, l.inputs[len(l.inputs)-1].args[0]) {
		v = n.tooEarly(hit.Path, []string{hit.Flag})
	} else {
		return nil
	}
	v.covers = func(name cname.Name) bool {
		return slices.ContainsFunc(n.read(hit.Path), func(t *table) bool { return t.provides(name) })
	}
	switch {
	case !l.known:
		return v.note("The link command was not seen.").doubt(LibraryOrder)
	case len(declared) > 0 && v.Cause == LibraryNotLinked && hit.Flag != "-lm" && !n.namesLibrary(declared[0], hit):
		return v.note("But %s declares it too, so the match may be chance.", n.at(spotOf(declared[0]))).doubt(NeverDefined)
	}
	return v
}

// namesLibrary reports whether a declaration in the project looks like a copy of a library's own:
// the library's name is in the file's name or starts the symbol's.
func (n *need) namesLibrary(declared csource.Entity, hit libsearch.Hit) bool {
	library := strings.TrimRight(strings.ToLower(strings.TrimPrefix(hit.Flag, "-l")), "0123456789.-")
	return library != "" && (strings.HasPrefix(strings.ToLower(filepath.Base(declared.File)), library) ||
		strings.HasPrefix(strings.ToLower(n.name.Text), library))
}

// supportFlags gives, by the start of a name, the flag that makes the compiler call it. The same flag
// makes the driver link its library.
var supportFlags = map[string]string{
	"__asan_": "-fsanitize=address", "__ubsan_": "-fsanitize=undefined", "__tsan_": "-fsanitize=thread", "__msan_": "-fsanitize=memory",
	"__gcov_": "--coverage", "llvm_gcda_": "--coverage", "llvm_gcov_": "--coverage",
	"GOMP_": "-fopenmp", "omp_": "-fopenmp", "__kmpc_": "-fopenmp",
}

func supportFlag(name cname.Name) string {
	for prefix, flag := range supportFlags {
		if strings.HasPrefix(name.Text, prefix) {
			return flag
		}
	}
	return ""
}

// supportNotLinked: the name is in one of the compiler's own libraries, which a flag brings in.
func supportNotLinked(n *need) *verdict {
	l, flag := n.link, supportFlag(n.name)
	if flag == "" || !l.known || slices.Contains(l.Words, flag) || len(n.written) > 0 {
		return nil
	}
	v := n.blame(LibraryNotLinked, l.recipe, "That is in one of the compiler's own support libraries, which this link does not ask for.")
	v.covers = func(name cname.Name) bool { return supportFlag(name) == flag }
	return v.fix("Give `%s` to the link as well as to the compiles, in %s.", flag, n.where(l.recipe)).by(adding(flag))
}
