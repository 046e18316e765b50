package diagnose

import (
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/objfile"
	"linktutor/toolchain/text"
)

// maxProofSources is the most sources that a command may compile and still be run again.
const maxProofSources = 16

// remedy is a change of commands that should make a link work.
type remedy struct {
	compiles []command.Command                     // run first; the link then takes their objects
	edit     func(command.Command) command.Command // the change to the link; may be nil
}

// by gives the verdict a change to the link command.
func (v *verdict) by(edit func(command.Command) command.Command) *verdict {
	v.remedy = &remedy{edit: edit}
	return v
}

// adding is the change that puts more arguments at the end.
func adding(args ...string) func(command.Command) command.Command {
	return func(c command.Command) command.Command { return c.Plus(args...) }
}

// inserting is the change that puts a source or object after the others, and so ahead of the libraries.
func inserting(path string) func(command.Command) command.Command {
	return func(c command.Command) command.Command {
		at := len(c.Words)
		if objects := filter(c.Inputs, func(name string) bool { return !isLibrary(name) }); len(objects) > 0 {
			at = slices.Index(c.Words, objects[len(objects)-1]) + 1
		}
		return c.With(c.Driver, slices.Insert(slices.Clone(c.Words), at, asArgument(c.Dir, path)))
	}
}

// replacing is the change that swaps a run of arguments for others.
func replacing(old []string, with ...string) func(command.Command) command.Command {
	return func(c command.Command) command.Command {
		end := slices.Index(c.Words, old[len(old)-1]) + 1
		if end < len(old) {
			return c
		}
		return c.With(c.Driver, slices.Concat(c.Words[:end-len(old)], with, c.Words[end:]))
	}
}

// recompiling gives the verdict the remedy of compiling a source again, with any further flags.
func (q *inquiry) recompiling(v *verdict, l *link, source string, flags ...string) *verdict {
	holder := l.units[source]
	switch {
	case holder == source:
		return v.by(adding(flags...))
	case holder == "" || slices.ContainsFunc(q.read(holder), func(t *table) bool { return t.Kind == objfile.Shared }):
		return v
	}
	c := q.compileOf(source, l.Command, false).Plus(flags...)
	if !isLibrary(holder) {
		v.remedy = &remedy{compiles: []command.Command{c.Into(asArgument(c.Dir, holder))}}
		return v
	}
	// An object ahead of an archive stands in for the member, which is then not taken.
	v.remedy = &remedy{compiles: []command.Command{c}, edit: func(linking command.Command) command.Command {
		archive, _ := first(l.inputs, func(in input) bool { return in.path == holder })
		at := max(0, slices.Index(linking.Words, archive.args[0]))
		return linking.With(linking.Driver, slices.Insert(slices.Clone(linking.Words), at, asArgument(l.Dir, c.Product(""))))
	}}
	return v
}

// prove applies the remedies for one link together, since each alone would leave it failing. It adds
// the commands to each fix, with what came of trying them.
func (q *inquiry) prove(l *link, verdicts []*verdict) {
	mendable := filter(verdicts, func(v *verdict) bool { return v.remedy != nil })
	if !l.known || len(mendable) == 0 {
		return
	}
	var steps []command.Command
	linking := withoutHeaders(l.Command)
	for _, v := range mendable {
		steps = append(steps, v.remedy.compiles...)
		if v.remedy.edit != nil {
			linking = v.remedy.edit(linking)
		}
	}
	if linking.BadOutput() != "" {
		return // Nobody should be handed that to paste.
	}
	shown := q.showCommands(append(slices.Clone(steps), linking))
	tried := !q.SkipProof && l.Trusted() && len(mendable) == len(verdicts) && len(linking.Sources()) <= maxProofSources
	var worked bool
	var left []buildlog.Message
	if tried {
		worked, left = q.try(steps, linking)
	}
	for _, v := range mendable {
		v.Proved = worked
		v.offer(shown, outcomeOf(linking, worked, left))
		if slices.ContainsFunc(left, func(m buildlog.Message) bool { return m.Kind == buildlog.Undefined && m.Name == v.Symbol }) {
			v.doubt()
		}
	}
}

// outcomeOf words what came of trying a command, if anything did.
func outcomeOf(c command.Command, worked bool, left []buildlog.Message) string {
	switch {
	case worked && c.Last == toolchain.Link:
		return "tried: that links"
	case worked:
		return "tried: that compiles"
	case len(left) > 0:
		return "the build then stops at `" + left[0].Text + "`"
	}
	return ""
}

// try runs compiles and then a link in the scratch folder, and returns the complaints of one that fails.
func (q *inquiry) try(compiles []command.Command, linking command.Command) (bool, []buildlog.Message) {
	args := slices.Clone(linking.Words)
	if slices.ContainsFunc(append(slices.Clone(compiles), linking), func(c command.Command) bool { return !c.RunsAlikeElsewhere() }) {
		return false, nil
	}
	for _, c := range compiles {
		object := q.newOutput(".o")
		if result := q.run(q.asPrinted(c), object); !result.OK() {
			return false, buildlog.Parse(result.Output).Messages
		}
		for i, arg := range args {
			if linking.Abs(arg) == c.Product("") {
				args[i] = object
			}
		}
	}
	if sources := linking.Sources(); linking.Last != toolchain.Link && linking.Output == "" && len(sources) > 1 {
		for _, source := range sources { // One output can take only one unit.
			if worked, left := q.try(nil, linking.With(linking.Driver, filter(args, func(arg string) bool { return arg == source || !slices.Contains(sources, arg) }))); !worked {
				return false, left
			}
		}
		return true, nil
	}
	result := q.run(q.asPrinted(linking.With(linking.Driver, args)), q.newOutput(""))
	return result.OK(), buildlog.Parse(result.Output).Messages
}

// showCommands gives commands as one line to paste in the build's folder, unless it is too long to read.
func (q *inquiry) showCommands(commands []command.Command) string {
	const longest = 300
	var lines []string
	dir := q.Dir
	for _, c := range commands {
		if c.Dir != dir {
			lines, dir = append(lines, text.Quote("cd", relativeTo(dir, c.Dir))), c.Dir
		}
		lines = append(lines, strings.Join(append(q.ownVariables(c, true), c.String()), " "))
	}
	if line := strings.Join(lines, " && "); len(line) <= longest {
		return line
	}
	return ""
}

// ownVariables returns the settings that the build gave a command, that the person's shell lacks,
// and that change what a compiler finds.
func (q *inquiry) ownVariables(c command.Command, quoted bool) []string {
	var settings []string
	for _, name := range append([]string{"PATH", "SDKROOT"}, toolchain.SearchVariables...) {
		if value := toolchain.Getenv(c.Env, name); c.Env != nil && value != toolchain.Getenv(q.Env, name) {
			if quoted {
				value = text.Quote(value)
			}
			settings = append(settings, name+"="+value)
		}
	}
	return settings
}

// asPrinted gives a command the environment that it has when what showCommands prints is pasted.
func (q *inquiry) asPrinted(c command.Command) command.Command {
	c.Env = slices.Concat(q.Env, q.ownVariables(c, false))
	return c
}
