package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/libsearch"
	"linktutor/toolchain/linkmap"
)

// isSlipFor reports whether two identifiers differ only as a slip of the hand would make them:
// in case, in underscores, by two letters swapped, or by a letter or two in a long name.
func isSlipFor(a, b string) bool {
	fold := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	if a == b {
		return false
	}
	if a, b = fold(a), fold(b); a == b {
		return true
	}
	shortest := min(len(a), len(b))
	if shortest < 4 || max(len(a), len(b))-shortest > 2 || strings.TrimRight(a, "0123456789") == strings.TrimRight(b, "0123456789") {
		return false
	}
	for i := range shortest - 1 {
		if a[:i]+a[i+1:i+2]+a[i:i+1]+a[i+2:] == b {
			return true
		}
	}
	// Names that start differently, such as get_x and set_x, are meant to.
	distance := levenshtein.ComputeDistance(a, b)
	return a[0] == b[0] && (distance == 1 || distance == 2 && shortest >= 10)
}

// misspelledDefinition: the name is declared, and what was meant to define it is spelled otherwise.
func misspelledDefinition(n *need) *verdict {
	declared := n.declarations()
	if len(declared) == 0 {
		return nil
	}
	for _, r := range append(n.lookAlikes(), n.orphans(declared[0])...) {
		own := n.entities(n.mentioning(r.name.Word()), func(e csource.Entity) bool { return e.Name == r.name.Ident && !e.Defines })
		if slices.ContainsFunc(own, func(e csource.Entity) bool { return e.File == declared[0].File }) {
			continue // Declared side by side, they are two things.
		}
		at := n.spotOfRow(r)
		if at.file != n.user.source && hasWord(n.text(n.user.source), r.name.Ident) && len(own) > 0 && toolchain.IsHeader(declared[0].File) {
			continue // So they are if one caller uses both, each by its own header.
		}
		v := n.blame(Misspelled, at, "%s provides `%s`. The declaration is at %s.", n.at(at), r.name.Short(), n.at(spotOf(declared[0])))
		if len(own) > 0 || !isCode(at.file) || !toolchain.IsHeader(declared[0].File) && at.file != n.user.source && !toolchain.IsAssembly(at.file) {
			v.Open, v.Line = declared[0].File, declared[0].Line
		}
		return v.fix("Spell `%s` and `%s` alike.", n.name.Ident, r.name.Ident)
	}
	return nil
}

// orphans returns definitions that look like the missing one under a longer or shorter name: they
// stand where it belongs, take its parameters, and are mentioned nowhere else.
func (n *need) orphans(declared csource.Entity) []row {
	home := n.homeOf(declared).file
	var rows []row
	for _, e := range n.outline(home).Entities {
		a, b := strings.ToLower(e.Name), strings.ToLower(declared.Name)
		near := a != b && 5*levenshtein.ComputeDistance(a, b) <= 2*max(len(a), len(b))
		if !near || !e.Defines || e.Member || e.Kind != declared.Kind || e.Params != declared.Params || !isUnit(home) ||
			len(n.mentioning(e.Name)) > 1 || strings.Count(n.text(home), e.Name) > 1 {
			continue
		}
		if t := n.tableOf(home); t != nil {
			rows = append(rows, filter(t.rows(t.Linkable(), e.Name), func(r row) bool { return r.symbol.Offers() && r.name.Ident == e.Name })...)
		}
	}
	return rows
}

// misspelledUse: C let an undeclared name through, and one like it is provided.
func misspelledUse(n *need) *verdict {
	if len(n.declarations()) > 0 || !n.name.Plain() || !slices.Contains(n.mentions, n.user.source) {
		return nil
	}
	rows := n.lookAlikes()
	if len(rows) == 0 {
		libc, _ := linkmap.Find("-lc", n.systemPath())
		for _, path := range libsearch.Follow(libc, n.systemPath()) {
			rows = append(rows, n.lookAlikesIn(n.read(path))...)
		}
		rows = filter(rows, func(r row) bool { return r.name.Ident[0] != '_' })
	}
	if len(rows) == 0 {
		return nil
	}
	// A slip of case, or the compiler's own guess, is the best of several.
	r, ok := first(rows, func(r row) bool {
		return strings.EqualFold(r.name.Ident, n.name.Ident) || hasWord(n.Output, r.name.Ident)
	})
	if !ok {
		r = rows[0]
	}
	use := n.firstUse()
	return n.blame(Misspelled, use, "Nothing declares the name used at %s. %s provides `%s`.", n.at(use), n.at(n.spotOfRow(r)), r.name.Ident).
		fix("Write `%s`.", r.name.Ident)
}

func (n *need) firstUse() spot {
	return spot{n.user.source, n.lineOf(n.user.source, regexp.MustCompile(`\b`+regexp.QuoteMeta(n.name.Word())+`\b`))}
}

// lookAlikes returns what the link provides that differs from the name by a slip.
func (n *need) lookAlikes() []row {
	const mostSources = 200 // Beyond that, only the source where the definition belongs is read.
	sources := filter(n.code, func(file string) bool { return isUnit(file) && n.belongs(file) })
	if len(sources) > mostSources {
		sources = nil
		for _, e := range n.declarations() {
			sources = append(sources, n.homeOf(e).file)
		}
	}
	tables := n.unsourced()
	for _, e := range n.entities(sources, func(e csource.Entity) bool { return e.Defines && isSlipFor(e.Name, n.name.Ident) }) {
		if t := n.tableOf(e.File); t != nil {
			tables = append(tables, t)
		}
	}
	for _, source := range filter(sources, toolchain.IsAssembly) {
		if t := n.tableOf(source); t != nil {
			tables = append(tables, t)
		}
	}
	return n.lookAlikesIn(tables)
}

func (n *need) lookAlikesIn(tables []*table) []row {
	var rows []row
	for _, t := range tables {
		for _, symbol := range t.Linkable() {
			if !symbol.Offers() || symbol.Mangled() == n.name.Plain() || !isSlipFor(symbol.Ident(), n.name.Ident) {
				continue
			}
			if name := cname.Of(symbol); slices.Equal(name.Scope, n.name.Scope) && name.Params == n.name.Params {
				rows = append(rows, row{t, symbol, name})
			}
		}
	}
	return rows
}
