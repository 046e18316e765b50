package diagnose

import (
	"regexp"
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/objfile"
)

// positiveTest matches a condition that -D makes true. Macros such as _WIN32 are the platform's to set.
var positiveTest = regexp.MustCompile(`^#(?:ifdef |if (?:defined ?\(? ?)?)([A-Za-z]\w*) ?\)?$`)

// compiledOut: the definition is there, in a branch that the preprocessor drops.
func compiledOut(n *need) *verdict {
	e, ok := first(n.definitions(), func(e csource.Entity) bool { return e.Condition != nil && !n.survives(e) })
	if !ok {
		return nil
	}
	v := n.blame(CompiledOut, spotOf(e), "%s defines it under `%s` (line %d), and the preprocessor drops that branch.", n.at(spotOf(e)), e.Condition.Text, e.Condition.Line)
	m := positiveTest.FindStringSubmatch(e.Condition.Text)
	if m == nil {
		return v.fix("Make that condition true, add a definition for when it is false, or put its uses under the same condition.")
	}
	macro := m[1]
	if others := filter(n.mentioning(macro), func(file string) bool { return file != e.File }); len(others) > 0 {
		v.note("`%s` also appears in %s.", macro, n.rel(others[0]))
	}
	if toolchain.IsHeader(e.File) {
		return v.fix("In exactly one source file, define `%s` before including %s.", macro, n.rel(e.File))
	}
	v.fix("Define `%s` when %s is compiled, or put its uses under the same condition.", macro, n.rel(e.File))
	if len(n.entities(n.seenBy(e.File), func(d csource.Entity) bool { return d.Name == macro })) > 0 {
		return v // The source sets it, and a flag would not win.
	}
	return n.recompiling(v, n.link, e.File, "-D"+macro)
}

// survives asks the preprocessor whether a definition is in the unit that should hold it.
func (n *need) survives(e csource.Entity) bool {
	unit := e.File
	if toolchain.IsHeader(unit) {
		unit = n.user.source
	}
	if _, flagsKnown := n.madeBy()[unit]; !flagsKnown && n.link.units[unit] != "" {
		// Guessed flags may take another branch, so the real object has the say.
		if t := n.tableOf(unit); t != nil && !t.fresh && !isInternal(e) && !e.Inline {
			return slices.ContainsFunc(t.rows(t.Symbols, e.Name), func(r row) bool { return r.symbol.Role != objfile.Needs && r.name.Ident == e.Name })
		}
	}
	if unit == "" {
		return true
	}
	seen, ok := n.preprocessed(n.compileOf(unit, n.link.Command, false))
	return !ok || slices.ContainsFunc(seen, func(s csource.Entity) bool { return s.Line == e.Line && sameFile(s.File, e.File) })
}
