package diagnose

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/objfile"
)

// table is a symbol table, and the source that it came from.
type table struct {
	objfile.File
	source string // "" if unknown, or if there are several
	fresh  bool   // compiled just now, in the scratch folder
}

// row is a symbol in its table.
type row struct {
	*table
	symbol objfile.Symbol
	name   cname.Name
}

// rows returns the symbols whose names hold word. Only those are demangled.
func (t *table) rows(symbols []objfile.Symbol, word string) []row {
	if word == "operator" {
		word = "_Z" // Mangling spells operators as codes.
	}
	var rows []row
	for _, symbol := range symbols {
		if strings.Contains(symbol.Bare, word) {
			rows = append(rows, row{t, symbol, cname.Of(symbol)})
		}
	}
	return rows
}

// find returns the table's row for a name in a role, as a linker would see it.
func (t *table) find(name cname.Name, role objfile.Role) (row, bool) {
	if t == nil {
		return row{}, false
	}
	return first(t.rows(t.Linkable(), name.Word()), func(r row) bool { return r.symbol.Role == role && r.name.Is(name) })
}

func (t *table) provides(name cname.Name) bool {
	_, ok := t.find(name, objfile.Provides)
	return ok
}

func (t *table) needs(name cname.Name) bool {
	_, ok := t.find(name, objfile.Needs)
	return ok
}

// label names a table in a sentence, by a file that the person has.
func (q *inquiry) label(t *table) string {
	switch {
	case t.fresh:
		return q.rel(t.source)
	case t.Member != "":
		return q.rel(t.Path) + "(" + t.Member + ")"
	}
	return q.rel(t.Path)
}

// read returns the tables in an object or library. What cannot be read has none.
func (q *inquiry) read(path string) []*table {
	tables, ok := q.tables[path]
	if ok {
		return tables
	}
	q.Progress(fmt.Sprintf("read %d objects and libraries", len(q.tables)))
	files, _ := objfile.Search(q.ctx, path, nil)
	for _, file := range files {
		t := &table{File: file}
		if file.Kind == objfile.Object && !isSystem(path) {
			t.source = q.sourceOf(path, file.Member, file.Sources)
		}
		tables = append(tables, t)
	}
	q.tables[path] = tables
	return tables
}

// sourceOf finds the source of an object, or of a member of an archive, which may record its name.
func (q *inquiry) sourceOf(path, member string, recorded []string) string {
	if c, ok := q.madeBy()[path]; ok {
		source, _ := first(c.Sources(), func(source string) bool { return c.Product(source) == path })
		if source = c.Abs(source); isFile(source) {
			return source
		}
	}
	if len(recorded) > 0 {
		return closest(path, q.named(filepath.Base(recorded[0])))
	}
	stem := toolchain.Stem(path)
	if member != "" {
		stem = toolchain.Stem(member)
	}
	return closest(path, slices.Concat(q.unitsByStem[stem], filter(q.named(stem), isUnit))) // CMake writes x.c.o.
}

// compileOf returns a command that compiles source as the build does or would, and that may be run.
// like is a command of the same build, to go by if none compiles this source. A C source is
// compiled as C++ if asCXX is set.
func (q *inquiry) compileOf(source string, like command.Command, asCXX bool) command.Command {
	c, own := q.madeBy()[source]
	if !own {
		c = q.nearestCompile(source, like)
	}
	cxx := asCXX || toolchain.IsCXXSource(source) || own && q.isCXX(c)
	driver, flags := c.Driver, c.Flags
	if twin, ok := c.Twin(); ok && !own && cxx != q.isCXX(c) {
		driver = twin
	}
	if !c.Trusted() || c.IsBareLinker() {
		driver, flags = q.Compiler, c.InertFlags()
		if cxx {
			driver = q.CXX
		}
		c.Call = command.Call{Dir: q.Dir, Origin: command.Scripted}
	}
	if !own {
		flags = filter(flags, func(flag string) bool {
			return !strings.HasPrefix(flag, "-std=") || strings.Contains(flag, "++") == cxx
		})
		flags = append(flags, q.includeFlags(source, c)...)
	}
	return c.As(ccargs.Parse(driver, flags).Through(toolchain.Assemble, asArgument(c.Dir, source), toolchain.Stem(source)+".o"))
}

// asArgument is a path as a command in dir would give it, and that cannot be taken for a flag.
func asArgument(dir, path string) string { return toolchain.AsOperand(relativeTo(dir, path)) }

func (q *inquiry) isCXX(c command.Command) bool { return c.IsCXX() || slices.Equal(c.Driver, q.CXX) }

// nearestCompile picks the command whose flags a source would most likely be given.
func (q *inquiry) nearestCompile(source string, like command.Command) command.Command {
	if len(like.Sources()) > 0 {
		return like
	}
	var sources []string
	for _, c := range q.commands {
		if units := c.Sources(); len(units) > 0 && c.Abs(units[0]) != source && toolchain.IsCXXSource(units[0]) == toolchain.IsCXXSource(source) {
			sources = append(sources, c.Abs(units[0]))
		}
	}
	if c, ok := q.madeBy()[closest(source, sources)]; ok {
		return c
	}
	return like
}

// includeFlags returns the -I flags that c lacks for source to find the project's headers.
func (q *inquiry) includeFlags(source string, c command.Command) []string {
	var flags []string
	folders := c.Folders("-I")
	for _, file := range q.seenBy(source) {
		for _, include := range q.outline(file).Includes {
			header := q.included(file, include.Name)
			folder, ok := strings.CutSuffix(header, "/"+include.Name)
			quoted := strings.Contains(q.line(spot{file, include.Line}), `"`)
			if ok && !slices.Contains(folders, folder) && (folder != filepath.Dir(file) || !quoted) {
				folders, flags = append(folders, folder), append(flags, "-I"+asArgument(c.Dir, folder))
			}
		}
	}
	return flags
}

// compile returns the table of what a command from compileOf makes now, or nil.
func (q *inquiry) compile(c command.Command) *table {
	key := c.Dir + c.String()
	if t, ok := q.compiled[key]; ok {
		return t
	}
	if len(q.compiled) == MaxCompiles {
		q.skipped("After %d files, no more were compiled to see what they provide.", MaxCompiles)
		return nil
	}
	q.compiled[key] = nil
	object := q.newOutput(".o")
	if q.run(c.Plus("-w", "-fno-lto"), object).OK() {
		if files, err := objfile.Read(object); err == nil {
			q.compiled[key] = &table{File: files[0], source: c.Abs(c.Inputs[len(c.Inputs)-1]), fresh: true}
		}
	}
	return q.compiled[key]
}

// preprocessed returns the entities that the compiler sees in the project's part of a unit.
func (q *inquiry) preprocessed(c command.Command) ([]csource.Entity, bool) {
	output := q.newOutput(".i")
	if !q.run(c.Plus("-E", "-w"), output).OK() {
		return nil, false
	}
	content, _ := readText(output)
	entities := csource.Scan(content).Entities
	for i := range entities {
		entities[i].File = c.Abs(entities[i].File)
	}
	return entities, true
}

// changedSince returns a source, or a header that it includes, that is newer than the table's file.
func (q *inquiry) changedSince(t *table, source string) (string, bool) {
	if t == nil || t.fresh {
		return "", false
	}
	return first(q.seenBy(source), func(file string) bool { return isNewer(file, t.Path) })
}
