package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/objfile"
)

// hiddenVisibility: a shared library holds the definition and does not export it.
func hiddenVisibility(n *need) *verdict {
	for _, t := range n.unsourced() {
		if t.Kind != objfile.Shared || t.provides(n.name) {
			continue
		}
		written, found := first(n.definitions(), func(e csource.Entity) bool { return n.link.units[e.File] == t.Path })
		if found && (isInternal(written) || written.Inline || written.Template) {
			continue
		}
		inside := slices.ContainsFunc(t.rows(t.Symbols, n.name.Word()), func(r row) bool { return r.symbol.Role != objfile.Needs && r.name.Is(n.name) })
		if !inside && found && t.Stripped() {
			inside = n.compile(n.compileOf(written.File, n.link.Command, false)).provides(n.name)
		}
		if !inside {
			continue
		}
		v := n.hidden(t)
		if found {
			v.note("It is defined at %s.", n.at(spotOf(written)))
			if v.Open == "" || strings.Contains(n.line(spotOf(written)), "hidden") {
				v.Open, v.Line = written.File, written.Line
			}
		}
		v.Open = cmp.Or(v.Open, t.Path)
		return v
	}
	// The other way about: a shared library needs a name that the program keeps to itself.
	if user := n.user.table; user == nil || user.Kind == objfile.Shared {
		if rows := n.offered(func(r row) bool { return r.name.Is(n.name) && r.symbol.Hidden }); len(rows) > 0 && strings.Contains(n.message.Text, "hidden") {
			return n.blame(HiddenVisibility, n.spotOfRow(rows[0]), "%s defines it as hidden, so no shared library can use it.", n.label(rows[0].table)).fix(exportIt)
		}
	}
	return nil
}

const exportIt = "Export it: mark it with the library's export macro, or with `__attribute__((visibility(\"default\")))`."

var versionScript = regexp.MustCompile(`-(?:version-script|exported_symbols_list)[=,]([^,]+)`)

func (n *need) hidden(library *table) *verdict {
	v := n.blame(HiddenVisibility, spot{}, "%s holds it, but does not export it.", n.label(library)).fix(exportIt)
	if declared := n.declarations(); len(declared) > 0 && toolchain.IsHeader(declared[0].File) {
		v.Open, v.Line = declared[0].File, declared[0].Line
		v.note("%s declares it.", n.at(spotOf(declared[0])))
	}
	maker, _ := n.makerOf(library.Path)
	for _, arg := range maker.Words {
		if m := versionScript.FindStringSubmatch(arg); m != nil && !hasWord(n.text(maker.Abs(m[1])), n.name.Word()) {
			v.Open, v.Line = maker.Abs(m[1]), 0
			return v.note("%s lists the library's exports, and it is not there.", n.rel(v.Open)).fix("Add it to the global names in %s.", n.rel(v.Open))
		}
	}
	if recipe := n.recipeBehind(library, n.link); recipe.file != "" {
		v.note("The library is built by %s.", n.rel(recipe.file))
	}
	return v
}
