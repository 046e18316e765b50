package facts

import (
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
	"linktutor/toolchain/diagnose/symtab"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/objfile"
)

// linkMap is the one map of a link: which members it takes, and what becomes of each name.
type linkMap struct {
	linkmap.Map
	inputs []Input
	tables []symtab.File // for each input
}

// Definition is a symbol in one of a link's inputs.
type Definition struct {
	symtab.Row
	Input Input
}

func (m linkMap) definition(d linkmap.Definition) Definition {
	unit := m.Units[d.Unit]
	table, _ := list.First(m.tables[unit.Input], func(t symtab.Table) bool { return t.Member == unit.File.Member })
	return Definition{symtab.Row{Table: table, Symbol: d.Symbol, Name: cname.Of(d.Symbol)}, m.inputs[unit.Input]}
}

// OutOfReach returns the definition that leaves a name's need in a state, which is linkmap.TooEarly
// or linkmap.OnlyPrivate. The map can cost compiles, so ask only about a name that an input defines.
func (l Link) OutOfReach(name cname.Name, state linkmap.State) (Definition, bool) {
	m := l.resolved()
	for _, need := range m.Failing() {
		if need.State == state && cname.Of(need.Symbol).Is(name) {
			return m.definition(need.Providers[0]), true
		}
	}
	return Definition{}, false
}

// clashing returns the definitions of a name that the linker takes and cannot merge.
func (l Link) clashing(name cname.Name) []Definition {
	m := l.resolved()
	var found []Definition
	for _, double := range m.Doubles {
		if len(found) == 0 && cname.Of(double.Definitions[0].Symbol).Is(name) {
			for _, d := range double.Definitions {
				found = append(found, m.definition(d))
			}
		}
	}
	return found
}

// TakenFor returns the need that makes the linker take a member of an archive.
func (l Link) TakenFor(member symtab.Table) (cname.Name, bool) {
	unit, ok := list.First(l.resolved().Units, func(u linkmap.Unit) bool {
		return u.Taken && !u.Whole && u.File.Path == member.Path && u.File.Member == member.Member
	})
	return cname.Of(unit.TakenFor), ok
}

// resolve makes the map. If the command is unknown, so is the order, and only the objects are mapped.
func (l Link) resolve() linkMap {
	line := l.Line
	if !l.Known {
		line = ccargs.Parse(nil, l.facts.Files.Objects())
	}
	operands := linkmap.OperandsIn(line, l.Dir, l.Env)
	hasLibrary := slices.ContainsFunc(operands, func(o linkmap.Operand) bool { return o.Name == "-l" || project.IsLibrary(o.Path) })
	options := make(chan linkmap.Options, 1)
	if hasLibrary {
		asking := l.Command
		if !l.Runnable() || l.IsBareLinker() {
			asking = l.facts.Build.Default(false)
		}
		go func() { options <- l.facts.runner.LinkOptions(asking) }()
	} else { // Linkers differ only in what they take from libraries.
		options <- linkmap.Options{}
	}

	var m linkMap
	var inputs []linkmap.Input
	sources := l.sourcesToMap(hasLibrary)
	for _, operand := range operands {
		for _, path := range l.filesOf(operand) {
			tables := l.facts.Symbols.Read(path)
			if source := l.sourceToCompile(path); slices.Contains(sources, source) {
				tables = symtab.File{l.facts.Symbols.Compile(source, l.Command, false)}
			}
			var files []objfile.File
			for _, t := range list.Filter(tables, symtab.Table.Exists) {
				files = append(files, t.File)
			}
			inputs = append(inputs, linkmap.Input{Path: path, Files: files, Group: operand.Group, Whole: operand.Whole})
			m.inputs, m.tables = append(m.inputs, Input{path, operand.Arg}), append(m.tables, tables)
		}
	}
	m.Map = linkmap.Resolve(inputs, <-options)
	return m
}

// filesOf returns what the linker reads for an operand.
func (l Link) filesOf(operand linkmap.Operand) []string {
	if operand.Path != "" {
		return []string{l.Abs(operand.Path)}
	}
	return l.facts.System.FilesOf(operand.Value)
}

// sourceToCompile returns the source of an input that has no table to read: a source on the link's
// own line, or an object for link-time optimisation. For any other it returns "".
func (l Link) sourceToCompile(path string) string {
	switch {
	case toolchain.IsSource(path):
		return path
	case project.IsObject(path) && len(l.facts.Symbols.Read(path)) == 0:
		return l.facts.Symbols.SourceOf(path, "")
	}
	return ""
}

// sourcesToMap picks the sources that are worth compiling for the map. Any of them may bring in a
// library's member. With no library, or too many sources, only those with the names at issue count.
func (l Link) sourcesToMap(hasLibrary bool) []string {
	var sources []string
	for _, in := range l.inputs {
		if source := l.sourceToCompile(in.Path); source != "" {
			sources = append(sources, source)
		}
	}
	if len(sources) == 0 || hasLibrary && len(sources) <= symtab.MaxCompiles/2 {
		return sources
	}
	var picked []string
	for _, m := range l.facts.Build.Messages(buildlog.Undefined) {
		word, user := cname.Parse(m.Name).Word(), l.OriginOf(m.At()).Source
		picked = append(picked, list.Filter(sources, func(s string) bool { return s == user || project.HasWord(l.facts.Files.Text(s), word) })...)
	}
	for _, m := range l.facts.Build.Messages(buildlog.Duplicate) {
		picked = append(picked, l.mayDefine(sources, cname.Parse(m.Name))...)
	}
	return picked
}

// mayDefine returns two sources that plainly define a name, or else all that might.
func (l Link) mayDefine(sources []string, name cname.Name) []string {
	files := l.facts.Files
	seeing := func(keep func(csource.Entity) bool) []string {
		return list.Filter(sources, func(source string) bool { return len(files.Entities(files.SeenBy(source), keep)) > 0 })
	}
	if plainly := seeing(func(e csource.Entity) bool { return definesPublicly(e, name) && e.Condition == nil }); len(plainly) >= 2 {
		return plainly[:2]
	}
	mentions := files.Mentioning(name.Word()) // None does if a macro pastes the name together.
	return list.Prefer(sources, func(source string) bool {
		return slices.ContainsFunc(files.SeenBy(source), func(file string) bool { return slices.Contains(mentions, file) })
	})
}
