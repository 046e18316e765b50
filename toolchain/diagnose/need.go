package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/objfile"
)

// need is a name that the linker found no definition of, with the evidence that rules share.
type need struct {
	*inquiry
	link    *link
	message buildlog.Message
	name    cname.Name
	user    origin // who needs it

	mentions []string         // the sources and headers that hold its word
	written  []csource.Entity // their declarations and definitions of that identifier, in any scope
	// namesakes are the definitions of that identifier, of any role and scope, in the link.
	namesakes func() []row
}

func (q *inquiry) newNeed(l *link, m buildlog.Message) *need {
	n := &need{inquiry: q, link: l, message: m, name: cname.Parse(m.Name)}
	n.mentions = q.mentioning(n.name.Word())
	n.written = q.entities(n.mentions, func(e csource.Entity) bool {
		if n.name.Table != "" { // A class's tables come with its functions.
			return e.Kind == csource.Function && len(e.Scope) > 0 && e.Scope[len(e.Scope)-1] == n.name.Ident
		}
		return e.Name == n.name.Ident && (e.Kind == csource.Function || e.Kind == csource.Variable)
	})
	n.user = q.originOf(l, m.At())
	if n.user.source == "" && n.user.table == nil && n.name.Text != "main" { // Link-time optimisation hides the user.
		users := filter(n.mentions, func(file string) bool { return l.units[file] != "" && !n.definedIn(file) })
		if len(users) > 0 {
			n.user = origin{label: q.rel(users[0]), source: users[0]}
		}
	}
	n.namesakes = sync.OnceValue(n.findNamesakes)
	return n
}

// blame starts a verdict whose evidence opens with who needs the name.
func (n *need) blame(cause Cause, open spot, evidence string, args ...any) *verdict {
	return blame(cause, open, "%s needs `%s`. %s", cmp.Or(n.user.label, "The link"), n.name.Short(), fmt.Sprintf(evidence, args...))
}

// inScope reports whether an entity is in the name's scope. "using namespace" can hide the outer
// part of a member's, and extern "C" drops all of it.
func (n *need) inScope(e csource.Entity) bool {
	scope := n.name.Scope
	if n.name.Table != "" {
		scope = n.name.Path()
	}
	hidden := len(scope) - len(e.Scope)
	return slices.Equal(e.Scope, scope) || n.name.Plain() && e.CLinkage ||
		hidden > 0 && len(e.Scope) > 0 && slices.Equal(e.Scope, scope[hidden:])
}

func (n *need) definedIn(file string) bool {
	return slices.ContainsFunc(n.written, func(e csource.Entity) bool { return e.File == file && e.Defines })
}

// declarations returns the name's declarations, those that its user sees first.
func (n *need) declarations() []csource.Entity {
	all := filter(n.written, func(e csource.Entity) bool { return !e.Defines && n.inScope(e) })
	seen := n.seenBy(n.user.source)
	if visible := filter(all, func(e csource.Entity) bool { return slices.Contains(seen, e.File) }); len(visible) > 0 || isUnit(n.user.source) {
		all = visible
	}
	// Among overloads, the one to show is the one with no definition.
	return slices.Concat(filter(all, func(e csource.Entity) bool { return !n.hasDefinition(e) }), filter(all, n.hasDefinition))
}

func (n *need) hasDefinition(declared csource.Entity) bool {
	return slices.ContainsFunc(n.written, func(e csource.Entity) bool { return e.Defines && n.inScope(e) && e.Params == declared.Params })
}

// definitions returns the name's definitions as written, in files that belong with the link. Those
// of its other overloads are left out where the declarations tell them apart.
func (n *need) definitions() []csource.Entity {
	return filter(n.written, func(e csource.Entity) bool {
		return e.Defines && n.inScope(e) && n.belongs(e.File) && (e.Kind == csource.Variable || n.name.Params == "" ||
			n.name.Template && e.Template || arity(e.Params) == arity(n.name.Params))
	})
}

// belongs reports whether a file is part of what is being built, and not of some other program.
func (n *need) belongs(file string) bool {
	if n.link.units[file] != "" || toolchain.IsHeader(file) || file == n.user.source {
		return true
	}
	if !n.link.known {
		_, isProgram := n.mainIn(file)
		return !isProgram
	}
	return slices.ContainsFunc(n.written, func(e csource.Entity) bool {
		return toolchain.IsHeader(e.File) && toolchain.Stem(e.File) == toolchain.Stem(file)
	})
}

// definers returns the sources that may define the name, the likeliest first.
func (n *need) definers() []string {
	rank := map[string]int{}
	isVariable := slices.ContainsFunc(n.written, func(e csource.Entity) bool { return e.Kind == csource.Variable && e.Extern })
	for _, file := range filter(n.mentions, isUnit) {
		own := filter(n.written, func(e csource.Entity) bool { return e.File == file })
		switch {
		case slices.ContainsFunc(own, func(e csource.Entity) bool { return e.Defines && n.inScope(e) }):
			rank[file] = 1
		case n.definedIn(file):
			rank[file] = 3
		case isVariable && slices.ContainsFunc(own, func(e csource.Entity) bool { return e.Kind == csource.Function }): // "T x(N);"
			rank[file] = 3
		case toolchain.IsAssembly(file) || len(own) == 0 && n.name.Plain() && n.outline(file).Words[n.name.Ident]: // By a macro, perhaps.
			rank[file] = 5
		default:
			continue
		}
		if _, ok := n.mainIn(file); ok {
			rank[file]++
		}
	}
	files := filter(n.mentions, func(file string) bool { return rank[file] > 0 })
	slices.SortStableFunc(files, func(a, b string) int { return rank[a] - rank[b] })
	return files
}

func (t *tree) mainIn(file string) (csource.Entity, bool) {
	return first(t.outline(file).Entities, func(e csource.Entity) bool { return e.Name == "main" && e.Defines && !e.Member })
}

// tableOf returns a source's table, compiled as C++ if only that could give the name.
func (n *need) tableOf(source string) *table {
	return n.inquiry.tableOf(n.link, source, !n.name.Plain() && n.isCXX(n.link.Command))
}

// unsourced returns the tables in the link that no source accounts for by itself.
func (n *need) unsourced() []*table {
	var tables []*table
	sourced := map[string]bool{}
	for _, holder := range n.link.units {
		sourced[holder] = true
	}
	for _, in := range n.link.inputs {
		if isLibrary(in.path) || !sourced[in.path] {
			tables = append(tables, n.read(in.path)...)
		}
	}
	return tables
}

func (n *need) findNamesakes() []row {
	tables := n.unsourced()
	for _, source := range filter(n.definers(), n.belongs) {
		if t := n.tableOf(source); t != nil && !slices.Contains(tables, t) {
			tables = append(tables, t)
		}
	}
	var rows []row
	for _, t := range tables {
		symbols := t.Symbols
		if t.Stripped() {
			symbols = t.Dynamic
		}
		rows = append(rows, filter(t.rows(symbols, n.name.Word()), func(r row) bool {
			return r.symbol.Role != objfile.Needs && r.name.Ident == n.name.Ident
		})...)
	}
	return rows
}

// offered returns the namesakes that another file could use.
func (n *need) offered(keep func(row) bool) []row {
	return filter(n.namesakes(), func(r row) bool { return r.symbol.Offers() && r.name.Table == n.name.Table && keep(r) })
}

// writing finds where a row is defined in the source.
func (n *need) writing(r row) (csource.Entity, bool) {
	found := n.entities(n.mentioning(r.name.Word()), func(e csource.Entity) bool {
		inTable := e.File == r.source || r.source == "" && n.link.units[e.File] == r.Path
		return e.Defines && e.Name == r.name.Ident && e.Kind != csource.Type && inTable
	})
	params := cname.Parse(r.name.Short()).Params
	for _, fits := range []func(csource.Entity) bool{
		func(e csource.Entity) bool {
			return slices.Equal(e.Scope, r.name.Scope) && letters(e.Params) == letters(params)
		},
		func(e csource.Entity) bool {
			return slices.Equal(e.Scope, r.name.Scope) && arity(e.Params) == arity(params)
		},
	} {
		if e, ok := first(found, fits); ok {
			return e, true
		}
	}
	return first(found, func(csource.Entity) bool { return true })
}

// spotOfRow is the best place to show for a definition: its line, its source or its binary.
func (n *need) spotOfRow(r row) spot {
	if e, ok := n.writing(r); ok {
		return spotOf(e)
	}
	return spot{file: cmp.Or(r.source, r.Path)}
}

// homeOf returns the source where a declaration's definition belongs: the one named like its header,
// or one that defines its neighbours, or else the file that declares it.
func (n *need) homeOf(declared csource.Entity) spot {
	if !toolchain.IsHeader(declared.File) {
		return spotOf(declared)
	}
	if twin := closest(declared.File, n.unitsByStem[toolchain.Stem(declared.File)]); twin != "" {
		return spot{file: twin}
	}
	const mostNeighbours = 20
	neighbours := filter(n.outline(declared.File).Entities, func(e csource.Entity) bool { return !e.Defines && slices.Equal(e.Scope, declared.Scope) })
	for _, neighbour := range neighbours[:min(len(neighbours), mostNeighbours)] {
		if found := n.entities(filter(n.mentioning(neighbour.Name), isUnit), func(e csource.Entity) bool {
			return e.Defines && e.Name == neighbour.Name && slices.Equal(e.Scope, neighbour.Scope)
		}); len(found) > 0 {
			return spot{file: found[0].File}
		}
	}
	return spotOf(declared)
}
