package rules

import (
	"slices"
	"strings"

	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
)

var staticMemberUndefined = Rule[facts.Undefined]{
	Name:   "static-member-undefined",
	Doc:    "A static data member is declared in its class and defined nowhere.",
	Causes: []Cause{StaticMemberUndefined},
	Run:    checkStaticMemberUndefined,
}

func checkStaticMemberUndefined(n facts.Undefined) *Verdict {
	member, ok := list.First(n.Declarations(), func(e csource.Entity) bool { return e.Kind == csource.Variable && e.Member && e.Static })
	if !ok || slices.ContainsFunc(n.Written, func(e csource.Entity) bool { return e.Defines && n.InScope(e) }) {
		return nil
	}
	v := blameUndefined(n, StaticMemberUndefined, n.Files.HomeOf(member), "%s declares that static member inside its class, which gives it no storage. Nothing defines it.", n.At(project.SpotOf(member)))
	if member.Template {
		v.Open = project.SpotOf(member)
		return v.fix("Define it below the class, as a template. From C++17, `inline static` in the class does the same.")
	}
	return v.fix("Define `%s` once, outside the class. From C++17, `inline static` in the class does the same.", strings.Join(n.Name.Path(), "::"))
}
