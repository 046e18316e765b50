package diagnose

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/linkmap"
)

// link is the link that failed. Its objects are read only when a rule asks for them.
type link struct {
	command.Command
	known  bool // otherwise no command was found, and the inputs are every binary that might be one
	inputs []input
	units  map[string]string // the input that holds each source's code
	recipe spot              // where the command is written; empty if it was typed
}

// input is a file that the link was given.
type input struct {
	path string
	args []string // how the command names it
}

// linkFor picks the command that a linker's message came from.
func (q *inquiry) linkFor(m buildlog.Message) *link {
	best, bestScore := command.Command{Call: command.Call{Dir: q.folder(m.Dir)}}, 0
	for _, c := range q.commands {
		if score := q.fit(c, m); score > bestScore {
			best, bestScore = c, score
		}
	}
	key := best.Dir + strings.Join(best.Call.Argv, "\x00")
	if q.links[key] == nil {
		q.links[key] = q.newLink(best)
	}
	return q.links[key]
}

// fit scores how well a command accounts for a linker's message. 0 rules it out.
func (q *inquiry) fit(c command.Command, m buildlog.Message) int {
	isHere := func(name string) bool { return exists(c.Abs(name)) }
	if c.Last != toolchain.Link || !c.Trusted() && !slices.ContainsFunc(c.Inputs, isHere) {
		return 0
	}
	named := func(name string) bool {
		base := filepath.Base(name)
		return name != "" && (slices.ContainsFunc(c.Inputs, func(input string) bool { return filepath.Base(input) == base }) ||
			slices.Contains(c.Values("-l"), strings.TrimPrefix(linkmap.Flag(name), "-l")))
	}
	score := 0
	if named(m.Name) || m.Kind == buildlog.NoLibrary && slices.Contains(c.Values("-l"), m.Name) ||
		slices.ContainsFunc(m.Places, func(p buildlog.Place) bool { return named(p.Object) || named(p.Source) }) {
		score += 2
	}
	product := c.Product("")
	if slices.ContainsFunc(q.log.Failed, func(r buildlog.Rule) bool { return strings.HasSuffix(product, "/"+r.Target) }) {
		score += 4
	}
	if !exists(product) {
		score += 3
	}
	if c.Trusted() && (score > 0 || len(q.log.Failed) == 0) {
		score++
	}
	if c.Origin == command.Recorded && score < 5 { // It may be for a target that was never reached.
		return 0
	}
	return score
}

func (q *inquiry) newLink(c command.Command) *link {
	l := &link{Command: c, known: c.Driver != nil, units: map[string]string{}, recipe: q.recipeOf(c)}
	for _, operand := range linkmap.OperandsIn(c.Line, c.Dir, c.Env) {
		if operand.Path != "" {
			l.inputs = append(l.inputs, input{c.Abs(operand.Path), operand.Words})
		}
	}
	if !l.known {
		for _, path := range slices.Concat(filter(q.binaries, isLibrary), filter(q.binaries, isObject)) {
			l.inputs = append(l.inputs, input{path, []string{path}})
		}
	}
	for _, in := range l.inputs {
		for _, source := range q.sourcesIn(in.path) {
			if l.units[source] == "" && source != "" {
				l.units[source] = in.path
			}
		}
	}
	return l
}

// sourcesIn returns the project's sources whose code is in an input.
func (q *inquiry) sourcesIn(path string) []string {
	switch {
	case toolchain.IsSource(path):
		return []string{path}
	case isSystem(path) || toolchain.IsHeader(path):
		return nil
	case !isLibrary(path):
		if source := q.sourceOf(path, "", nil); source != "" {
			return []string{source}
		}
	}
	var sources []string
	for _, t := range q.read(path) {
		if sources = append(sources, t.source); t.source != "" {
			continue
		}
		for _, name := range t.Sources {
			sources = append(sources, closest(path, q.named(filepath.Base(name))))
		}
	}
	if maker, ok := q.makerOf(path); ok { // A stripped library records no sources.
		for _, name := range maker.Inputs {
			if !isLibrary(name) && maker.Abs(name) != path {
				sources = append(sources, q.sourcesIn(maker.Abs(name))...)
			}
		}
	}
	return sources
}

// makerOf returns the command that linked a library or program.
func (q *inquiry) makerOf(path string) (command.Command, bool) {
	return first(q.commands, func(c command.Command) bool {
		return c.Last == toolchain.Link && isLibrary(c.Output) == isLibrary(path) && sameFile(c.Product(""), path)
	})
}

// has reports whether a file is known to be one of the inputs.
func (l *link) has(path string) bool {
	return l.known && slices.ContainsFunc(l.inputs, func(in input) bool {
		return in.path == path || isLibrary(path) && isLibrary(in.path) && sameFile(in.path, path)
	})
}

// where names the place to change the link.
func (q *inquiry) where(recipe spot) string {
	if recipe.file == "" {
		return "the command"
	}
	return q.rel(recipe.file)
}

// tableOf returns what a source contributes to the link, or would if it were there.
func (q *inquiry) tableOf(l *link, source string, asCXX bool) *table {
	if holder := l.units[source]; holder != "" && holder != source {
		tables := q.read(holder)
		if t, ok := first(tables, func(t *table) bool { return t.source == source || len(tables) == 1 }); ok {
			return t
		}
	}
	return q.compile(q.compileOf(source, l.Command, asCXX && l.units[source] == ""))
}

// origin is what a place in a linker's message turns out to be.
type origin struct {
	label  string
	table  *table // nil if the object was temporary, or cannot be read
	source string
}

// originOf looks for a message's object and source among the files that are here.
func (q *inquiry) originOf(l *link, place buildlog.Place) origin {
	var o origin
	path := l.Abs(place.Object)
	if !isFile(path) && !filepath.IsAbs(place.Object) {
		path = closest(path, q.named(filepath.Base(place.Object)))
	}
	if place.Object != "" && path != "" {
		o.table, _ = first(q.read(path), func(t *table) bool { return filepath.Base(t.Member) == filepath.Base(place.Member) })
		if o.table != nil {
			return origin{q.label(o.table), o.table, o.table.source}
		}
		if isFile(path) {
			o.label, o.source = q.rel(path), q.sourceOf(path, place.Member, nil)
		}
	}
	if o.source == "" {
		o.source = q.sourceNamed(l, place)
	}
	switch {
	case o.label != "":
	case o.source != "":
		o.label = q.rel(o.source)
	case place.Source != "":
		o.label = place.Source
	case isUnder(filepath.Clean(os.TempDir()), place.Object): // Its name would mean nothing to the person.
	default:
		o.label = place.Object
	}
	return o
}

// sourceNamed finds a place's source, preferring one that is in the link.
func (q *inquiry) sourceNamed(l *link, place buildlog.Place) string {
	candidates := q.named(filepath.Base(place.Source))
	if stem, _, ok := strings.Cut(filepath.Base(place.Object), "-"); ok && place.Source == "" {
		candidates = q.unitsByStem[stem] // clang names a temporary object for its source.
	}
	if linked := filter(candidates, func(path string) bool { return l.units[path] != "" }); len(linked) > 0 {
		candidates = linked
	}
	return closest(l.Abs(place.Source), candidates)
}

// resolve returns the file that an -l flag would pick, if it were put at the end of the link.
func (l *link) resolve(flag string) (string, bool) {
	operands := linkmap.OperandsIn(l.Line.Plus(flag), l.Dir, l.Env)
	last := operands[len(operands)-1]
	return l.Abs(last.Path), last.Path != ""
}
