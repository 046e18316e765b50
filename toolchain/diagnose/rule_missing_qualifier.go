package diagnose

import (
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
)

// missingQualifier: the definition is in another scope than the declaration.
func missingQualifier(n *need) *verdict {
	declared := n.declarations()
	for _, e := range n.written {
		outer, inner := e.Scope, n.name.Scope
		if len(outer) > len(inner) {
			outer, inner = inner, outer
		}
		mistyped := len(outer) == len(inner) && isSlipFor(strings.Join(outer, "::"), strings.Join(inner, "::"))
		if !e.Defines || e.Member || !n.belongs(e.File) || slices.Equal(outer, inner) || !isPartOf(outer, inner) && !mistyped {
			continue
		}
		// A namesake that is declared beside the missing name, in its own scope, is another thing.
		own, announced := first(n.written, func(d csource.Entity) bool { return !d.Defines && slices.Equal(d.Scope, e.Scope) })
		if announced && (own.Member || len(declared) > 0 && own.File == declared[0].File || len(e.Scope) < len(n.name.Scope) && toolchain.IsHeader(own.File)) {
			continue
		}
		defined, ok := n.nameOf(e, declared)
		if !ok {
			continue
		}
		v := n.blame(MissingQualifier, spotOf(e), "%s defines `%s`, which is not in the same class or namespace, and so is another name.", n.at(spotOf(e)), defined)
		if len(declared) > 0 {
			v.note("The declaration is at %s.", n.at(spotOf(declared[0])))
		}
		if mistyped {
			v.Cause = Misspelled
		}
		if len(e.Scope) <= len(n.name.Scope) {
			return v.fix("Define it as `%s`.", strings.Join(n.name.Path(), "::"))
		}
		if len(declared) > 0 {
			v.Open, v.Line = declared[0].File, declared[0].Line
		}
		return v.fix("Put the declaration in `%s` too, or take the definition out of it.", strings.Join(e.Scope, "::"))
	}
	return nil
}

// nameOf returns the symbol that a namesake compiles to, if it differs from the need only in scope.
func (n *need) nameOf(e csource.Entity, declared []csource.Entity) (string, bool) {
	// These may have no symbol, so they count only where the missing definition belongs.
	if isInternal(e) || e.Template || toolchain.IsHeader(e.File) {
		alike := len(declared) > 0 && e.Kind == declared[0].Kind && e.Params == strings.TrimSuffix(declared[0].Params, "const")
		return strings.Join(append(slices.Clone(e.Scope), e.Name), "::"),
			alike && (e.Kind == csource.Function || !e.Static) && (e.File == declared[0].File || e.File == n.homeOf(declared[0]).file)
	}
	params := func(name cname.Name) string { return strings.TrimSuffix(name.Params, "const") }
	rows := n.offered(func(r row) bool {
		return slices.Equal(r.name.Scope, e.Scope) && !r.name.Is(n.name) && params(r.name) == params(n.name)
	})
	if len(rows) == 0 {
		return "", false
	}
	return rows[0].name.Short(), true
}

// isPartOf reports whether leaving some parts out of whole gives part.
func isPartOf(part, whole []string) bool {
	for _, name := range whole {
		if len(part) > 0 && part[0] == name {
			part = part[1:]
		}
	}
	return len(part) == 0
}
