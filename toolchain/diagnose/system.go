package diagnose

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/libsearch"
	"linktutor/toolchain/linkmap"
)

// askSystemPath returns the folders where -l looks by default, for the build's compiler.
func (q *inquiry) askSystemPath() []string {
	driver := q.Compiler
	for _, c := range q.commands {
		if c.Trusted() && !c.IsBareLinker() {
			driver = slices.Clone(c.Driver)
			if base := c.Abs(driver[0]); isFile(base) {
				driver[0] = base
			}
			break
		}
	}
	dirs, _ := libsearch.SearchPath(q.ctx, driver, q.Env) // With no compiler, there are no libraries to suggest.
	return dirs
}

// likelyLibraries returns the names after -l that settle most cases, in a fraction of the time of a
// full search: the C library's parts, those in the command, and those named like an included header.
func (n *need) likelyLibraries() []string {
	names := append([]string{"m", "c", "pthread", "dl", "rt"}, n.link.Values("-l")...)
	for _, file := range n.seenBy(n.user.source) {
		for _, include := range n.outline(file).Includes {
			stem := toolchain.Stem(include.Name)
			names = append(names, filepath.Base(filepath.Dir(include.Name)), stem, strings.TrimSuffix(stem, "lib"))
		}
	}
	prefix, _, _ := strings.Cut(n.name.Text, "_")
	return append(names, prefix)
}

// standIn matches the sanitizers' libraries, which define other libraries' names to intercept them.
var standIn = regexp.MustCompile(`/lib(?:\w*san|clang_rt)[^/]*$`)

// systemProvider finds a library on the linker's search path that provides the name.
func (n *need) systemProvider() (libsearch.Hit, bool) {
	var usual []string
	for _, flag := range n.likelyLibraries() {
		if path, ok := linkmap.Find("-l"+flag, n.systemPath()); ok {
			usual = append(usual, path)
		}
	}
	provides := func(hit libsearch.Hit) bool { return cname.Of(hit.Symbol).Is(n.name) && !standIn.MatchString(hit.Path) }
	quick, _ := libsearch.Defines(n.ctx, n.name.Text, usual, nil) // Only ctx can fail it, and Explain reports that.
	if hit, ok := first(quick.Hits, provides); ok {
		return hit, true
	}
	if slices.ContainsFunc(n.declarations(), func(e csource.Entity) bool { return toolchain.IsHeader(e.File) }) {
		return libsearch.Hit{}, false // Any other library would have the name by chance.
	}
	if !n.name.Plain() {
		all, _ := libsearch.Defines(n.ctx, n.name.Text, n.systemPath(), nil)
		return first(all.Hits, provides)
	}
	if n.systemHits == nil { // One search serves every missing C name.
		var names []string
		for _, m := range n.messages(buildlog.Undefined, buildlog.LoadNoSymbol) {
			if cname.Parse(m.Name).Plain() {
				names = append(names, m.Name)
			}
		}
		all, _ := libsearch.DefinesAny(n.ctx, names, slices.Concat(n.link.Folders("-L"), n.systemPath()), nil)
		n.systemHits = &all
	}
	shared := filter(n.systemHits.Hits, func(hit libsearch.Hit) bool { return hit.Flag != "" && filepath.Ext(hit.Path) != ".a" })
	return first(append(shared, n.systemHits.Hits...), provides)
}
