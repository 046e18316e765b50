package rules

import (
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
	"linktutor/toolchain/diagnose/symtab"
)

var missingQualifier = Rule[facts.Undefined]{
	Name:   "missing-qualifier",
	Doc:    "The definition is in another scope than the declaration.",
	Causes: []Cause{MissingQualifier, Misspelled},
	Run:    checkMissingQualifier,
}

func checkMissingQualifier(n facts.Undefined) *Verdict {
	declared := n.Declarations()
	for _, e := range n.Written {
		outer, inner := e.Scope, n.Name.Scope
		if len(outer) > len(inner) {
			outer, inner = inner, outer
		}
		mistyped := len(outer) == len(inner) && cname.IsTypo(strings.Join(outer, "::"), strings.Join(inner, "::"))
		if !e.Defines || e.Member || !n.Belongs(e.File) || slices.Equal(outer, inner) || !cname.IsPartOf(outer, inner) && !mistyped {
			continue
		}
		// A namesake that is declared beside the missing name, in its own scope, is another thing.
		own, announced := list.First(n.Written, func(d csource.Entity) bool { return !d.Defines && slices.Equal(d.Scope, e.Scope) })
		if announced && (own.Member || len(declared) > 0 && own.File == declared[0].File || len(e.Scope) < len(n.Name.Scope) && toolchain.IsHeader(own.File)) {
			continue
		}
		defined, ok := nameOf(n, e, declared)
		if !ok {
			continue
		}
		v := blameUndefined(n, MissingQualifier, project.SpotOf(e), "%s defines `%s`, which is not in the same class or namespace, and so is another name.", n.At(project.SpotOf(e)), defined)
		if len(declared) > 0 {
			v.Note("The declaration is at %s.", n.At(project.SpotOf(declared[0])))
		}
		if mistyped {
			v.Cause = Misspelled
		}
		if len(e.Scope) <= len(n.Name.Scope) {
			return v.fix("Define it as `%s`.", strings.Join(n.Name.Path(), "::"))
		}
		if len(declared) > 0 {
			v.Open = project.SpotOf(declared[0])
		}
		return v.fix("Put the declaration in `%s` too, or take the definition out of it.", strings.Join(e.Scope, "::"))
	}
	return nil
}

// nameOf returns the symbol that a namesake compiles to, if it differs from the need only in scope.
func nameOf(n facts.Undefined, e csource.Entity, declared []csource.Entity) (string, bool) {
	// These may have no symbol, so they count only where the missing definition belongs.
	if project.IsInternal(e) || e.Template || toolchain.IsHeader(e.File) {
		alike := len(declared) > 0 && e.Kind == declared[0].Kind && e.Params == strings.TrimSuffix(declared[0].Params, "const")
		return e.Qualified(),
			alike && (e.Kind == csource.Function || !e.Static) && (e.File == declared[0].File || e.File == n.Files.HomeOf(declared[0]).File)
	}
	params := func(name cname.Name) string { return strings.TrimSuffix(name.Params, "const") }
	rows := n.Offered(func(r symtab.Row) bool {
		return slices.Equal(r.Name.Scope, e.Scope) && !r.Name.Is(n.Name) && params(r.Name) == params(n.Name)
	})
	if len(rows) == 0 {
		return "", false
	}
	return rows[0].Name.Short(), true
}
