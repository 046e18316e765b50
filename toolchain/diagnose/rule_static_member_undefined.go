package diagnose

import (
	"slices"
	"strings"

	"linktutor/toolchain/csource"
)

// staticMemberUndefined: a static data member is declared in its class and defined nowhere.
func staticMemberUndefined(n *need) *verdict {
	member, ok := first(n.declarations(), func(e csource.Entity) bool { return e.Kind == csource.Variable && e.Member && e.Static })
	if !ok || slices.ContainsFunc(n.written, func(e csource.Entity) bool { return e.Defines && n.inScope(e) }) {
		return nil
	}
	v := n.blame(StaticMemberUndefined, n.homeOf(member), "%s declares that static member inside its class, which gives it no storage. Nothing defines it.", n.at(spotOf(member)))
	if member.Template {
		v.Open, v.Line = member.File, member.Line
		return v.fix("Define it below the class, as a template. From C++17, `inline static` in the class does the same.")
	}
	return v.fix("Define `%s` once, outside the class. From C++17, `inline static` in the class does the same.", strings.Join(n.name.Path(), "::"))
}
