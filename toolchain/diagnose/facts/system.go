package facts

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/record"
	"linktutor/toolchain/diagnose/trial"
	"linktutor/toolchain/libsearch"
	"linktutor/toolchain/linkmap"
)

// System is the libraries in the folders where the build's linker looks by default.
type System struct {
	searchPath func() []string
	search     func(names, paths []string) []libsearch.Hit
	plainHits  map[string][]libsearch.Hit // for every missing C name, by the folders searched
}

func newSystem(ctx context.Context, build *record.Build, runner *trial.Runner) *System {
	return &System{
		plainHits: map[string][]libsearch.Hit{},
		searchPath: sync.OnceValue(func() []string {
			c, ok := list.First(build.Commands(), func(c command.Command) bool { return c.Runnable() && !c.IsBareLinker() })
			if !ok {
				c = build.Default(false)
			}
			return runner.SearchPath(c)
		}),
		search: func(names, paths []string) []libsearch.Hit {
			result, _ := libsearch.DefinesAny(ctx, names, paths, nil) // Only ctx can fail it, and Explain reports that.
			return result.Hits
		},
	}
}

// Find returns the file that -l picks for a name.
func (s *System) Find(name string) (string, bool) { return linkmap.Find("-l"+name, s.searchPath()) }

// FilesOf returns what the linker reads for -l and a name. That may be a script which names others.
func (s *System) FilesOf(name string) []string {
	path, _ := s.Find(name)
	return libsearch.Follow(path, s.searchPath())
}

// ArgumentsFor returns what a link needs to be given, to get a definition.
func (s *System) ArgumentsFor(hit libsearch.Hit) []string { return hit.Arguments(s.searchPath()) }

// SystemProvider finds a library on the linker's search path that provides the name.
func (n Undefined) SystemProvider() (libsearch.Hit, bool) {
	system := n.System
	provides := func(hit libsearch.Hit) bool { return cname.Of(hit.Symbol).Is(n.Name) && !hit.StandIn() }
	if hit, ok := list.First(system.search([]string{n.Name.Text}, n.likelyLibraries()), provides); ok {
		return hit, true
	}
	if slices.ContainsFunc(n.Declarations(), func(e csource.Entity) bool { return toolchain.IsHeader(e.File) }) {
		return libsearch.Hit{}, false // Any other library would have the name by chance.
	}
	if !n.Name.Plain() {
		return list.First(system.search([]string{n.Name.Text}, system.searchPath()), provides)
	}
	paths := slices.Concat(n.Link.Folders("-L"), system.searchPath())
	key := strings.Join(paths, "\x00")
	if _, done := system.plainHits[key]; !done { // One search serves every missing C name.
		var names []string
		for _, m := range n.Build.Messages(buildlog.Undefined, buildlog.LoadNoSymbol) {
			if cname.Parse(m.Name).Plain() {
				names = append(names, m.Name)
			}
		}
		system.plainHits[key] = system.search(names, paths)
	}
	shared, rest := list.Partition(system.plainHits[key], func(hit libsearch.Hit) bool { return hit.Flag != "" && filepath.Ext(hit.Path) != ".a" })
	return list.First(append(shared, rest...), provides)
}

// likelyLibraries returns those that settle most cases, in a fraction of the time of a full search:
// the C library's parts, those in the command, and those named like an included header.
func (n Undefined) likelyLibraries() []string {
	names := append([]string{"m", "c", "pthread", "dl", "rt"}, n.Link.Values("-l")...)
	for _, file := range n.Files.SeenBy(n.User.Source) {
		for _, include := range n.Files.Outline(file).Includes {
			stem := toolchain.Stem(include.Name)
			names = append(names, filepath.Base(filepath.Dir(include.Name)), stem, strings.TrimSuffix(stem, "lib"))
		}
	}
	prefix, _, _ := strings.Cut(n.Name.Text, "_")
	var paths []string
	for _, name := range append(names, prefix) {
		if path, ok := n.System.Find(name); ok {
			paths = append(paths, path)
		}
	}
	return paths
}
