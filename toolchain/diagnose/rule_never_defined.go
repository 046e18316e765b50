package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
)

var borrowedFolder = regexp.MustCompile(`(?i)(?:^|/)(?:vendor|third[-_]?party|3rdparty|external|extern|deps|sdk)/`)

// neverDefined: the project promises the name, and a full search found no definition.
func neverDefined(n *need) *verdict {
	declared := n.declarations()
	stray := slices.ContainsFunc(n.written, func(e csource.Entity) bool {
		return e.Defines && n.inScope(e) && n.link.units[e.File] == "" && isUnit(e.File) && !isInternal(e) && n.tableOf(e.File) == nil
	})
	if n.name.Table != "" || stray || len(n.offered(func(r row) bool { return r.name.Is(n.name) })) > 0 {
		return nil
	}
	if len(declared) == 0 {
		return n.neverDeclared()
	}
	e := declared[0]
	if slices.ContainsFunc(n.definitions(), func(d csource.Entity) bool { return d.Params == e.Params }) {
		return nil // One is written, so something else keeps it out.
	}
	home := n.homeOf(e)
	v := n.blame(NeverDefined, home, "%s declares it, but no source, object or library of the project defines it.", n.at(spotOf(e)))
	v.fix("Write its definition in %s, or remove the uses.", n.rel(home.file))
	if e.Template || e.Inline { // Each caller must see such a body.
		v.Open, v.Line = e.File, e.Line
		v.fix("Write its definition in %s, or remove the uses.", n.rel(e.File))
	} else if toolchain.IsHeader(home.file) {
		v.fix("Write its definition in a source file that is linked, or remove the uses.")
	}
	if strings.TrimSpace(n.text(home.file)) == "" {
		v.note("%s is empty.", n.rel(home.file)).Fix += " If you have written it, save the file."
	}
	if e.Kind == csource.Variable {
		v.note("An `extern` declaration only promises that the variable exists somewhere.")
	}
	switch {
	case len(n.unsearched) > 0:
		return v.doubt(FileNotLinked)
	case !n.link.known:
		return v.note("The link command was not seen.").doubt(LibraryNotLinked)
	case toolchain.IsHeader(home.file) && borrowedFolder.MatchString(n.rel(e.File)):
		v.Cause = LibraryNotLinked
		return v.note("That header seems to be another project's, with no library beside it.").
			fix("Get or build the library that goes with the header, and link it.").doubt(NeverDefined)
	}
	return v
}

// neverDeclared is for a name that is declared only inside a function, or in C not at all.
func (n *need) neverDeclared() *verdict {
	local := regexp.MustCompile(`\b(?:extern\b[^;(=]*|(?:void|int|char|long|float|double)[\s*]+)\b` + regexp.QuoteMeta(n.name.Word()) + `\b`)
	if !local.MatchString(n.text(n.user.source)) && !n.calledImplicitly() || len(n.unsearched) > 0 {
		return nil // Some header of the system's declares it.
	}
	return n.blame(NeverDefined, n.firstUse(), "Nothing in the project defines it, and no library of the system's provides it.").
		fix("Define it, or use a name that exists.")
}
