package diagnose

import (
	"slices"
	"strings"

	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
)

// vtableKeyFunction: a class's tables are emitted with its first virtual function that is neither
// inline nor pure, and that function has no definition.
func vtableKeyFunction(n *need) *verdict {
	if n.name.Table == "" {
		return n.keyFunctionOfMissingTable()
	}
	members := filter(n.written, n.inScope)
	undefined := func(e csource.Entity) bool {
		return e.Member && !e.Defines && !slices.ContainsFunc(members, func(d csource.Entity) bool {
			return d.Defines && d.Name == e.Name && arity(d.Params) == arity(e.Params) && n.belongs(d.File)
		})
	}
	key, ok := first(members, func(e csource.Entity) bool { return undefined(e) && e.Virtual && !e.Pure })
	if !ok { // An override need not say that it is one.
		key, ok = first(members, func(e csource.Entity) bool { return undefined(e) && !e.Pure && n.overrides(e) })
	}
	if !ok {
		return nil
	}
	class, function := n.name.Path(), strings.Join(append(slices.Clone(key.Scope), key.Name), "::")
	v := n.blame(VtableKeyFunction, n.homeOf(key),
		"That is data which the compiler makes for a class with virtual functions, in the file that defines the first of them to have no body in the class. "+
			"`%s` is declared at %s and defined nowhere.", function, n.at(spotOf(key)))
	stray, misplaced := first(n.outline(v.Open).Entities, func(e csource.Entity) bool {
		return e.Defines && e.Name == key.Name && e.Params == strings.TrimSuffix(key.Params, "const") && len(e.Scope) < len(key.Scope) && isPartOf(e.Scope, n.name.Scope)
	})
	v.covers = func(name cname.Name) bool {
		return name.Table != "" && slices.Equal(name.Path(), class) || slices.Equal(name.Scope, class) && name.Ident == key.Name
	}
	if misplaced {
		v.Cause, v.Line = MissingQualifier, stray.Line
		return v.note("The `%s` at %s is not a member of the class, so it is another function.", stray.Name, n.at(spotOf(stray))).fix("Define it as `%s`.", function)
	}
	if key.Name[0] == '~' {
		return v.fix("Define `%s`. `= default` in the class will do.", function)
	}
	return v.fix("Define `%s`, or mark it `= 0` if this class has no version of its own.", function)
}

// overrides reports whether a class that the member's file can see has a virtual function like it.
func (n *need) overrides(member csource.Entity) bool {
	return len(n.entities(n.seenBy(member.File), func(e csource.Entity) bool {
		return e.Virtual && (e.Name == member.Name || e.Name[0] == '~' && member.Name[0] == '~')
	})) > 0
}

// keyFunctionOfMissingTable treats a missing function as the root of its class's missing vtable,
// when the linker happens to name the function first.
func (n *need) keyFunctionOfMissingTable() *verdict {
	for _, m := range n.messages(buildlog.Undefined) {
		if table := cname.Parse(m.Name); table.Table != "" && slices.Equal(table.Path(), n.name.Scope) {
			if v := vtableKeyFunction(n.newNeed(n.link, m)); v != nil && v.covers(n.name) {
				v.Symbol, v.Also = m.Name, []string{n.name.Text}
				return v
			}
		}
	}
	return nil
}
