package rules

import (
	"cmp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
	"linktutor/toolchain/text"
)

const runItThere = "Run `linktutor explain -- COMMAND` in the project's folder, where the files can settle it."

var projectNotHere = Rule[facts.Undefined]{
	Name:   "project-not-here",
	Doc:    "The log's project is not here, so the files that are here would only mislead.",
	Causes: []Cause{Unknown},
	Run:    checkProjectNotHere,
}

func checkProjectNotHere(n facts.Undefined) *Verdict {
	here := n.User.Table.Needs(n.Name) || n.User.Source != "" && (n.Name.IsRuntime() ||
		slices.ContainsFunc(n.Files.SeenBy(n.User.Source), func(file string) bool { return slices.Contains(n.Mentions, file) }))
	if !n.Build.Pasted() || here || n.Name.IsEntryPoint() {
		return nil
	}
	n.User.Label = cmp.Or(n.Message.At().Member, n.Message.At().Source, n.Message.At().Object)
	v := blameUndefined(n, Unknown, project.Spot{}, "The files of that build are not here, so the log is all there is to go on.")
	likely := likelyFor(n.Name)
	v.Covers = func(other cname.Name) bool { return slices.Equal(likelyFor(other), likely) }
	return v.Doubt(likely...).fix(runItThere)
}

var mathNames = []string{"sqrt", "pow", "sin", "cos", "tan", "exp", "log", "log10", "floor", "ceil", "fmod", "round", "atan2", "hypot"}

// likelyFor guesses from the form of a name alone.
func likelyFor(name cname.Name) []Cause {
	switch {
	case name.IsRuntime():
		return []Cause{WrongDriver, ABIMismatch}
	case name.Table != "":
		return []Cause{VtableKeyFunction, FileNotLinked}
	case name.Template:
		return []Cause{TemplateNotInstantiated, FileNotLinked}
	case name.Params == "" && len(name.Scope) > 0:
		return []Cause{StaticMemberUndefined, FileNotLinked}
	case len(name.Scope) > 0:
		return []Cause{FileNotLinked, LibraryNotLinked, NeverDefined, MissingQualifier}
	case name.Params != "":
		return []Cause{FileNotLinked, LibraryNotLinked, SignatureMismatch, LanguageLinkage}
	case slices.Contains(mathNames, name.Text):
		return []Cause{LibraryNotLinked, LibraryOrder}
	}
	return []Cause{FileNotLinked, LibraryNotLinked, LibraryOrder, Misspelled}
}

var unknownUndefined = Rule[facts.Undefined]{
	Name:   "unknown-undefined",
	Doc:    "Nothing settles why the name is missing.",
	Causes: []Cause{Unknown},
	Run:    checkUnknownUndefined,
}

func checkUnknownUndefined(n facts.Undefined) *Verdict {
	v := blameUndefined(n, Unknown, project.Spot{}, "No definition of it was found in the project or in the system's libraries.").Doubt(likelyFor(n.Name)...)
	if e, ok := list.First(n.Written, func(e csource.Entity) bool { return e.Defines && n.InScope(e) }); ok {
		v = blameUndefined(n, Unknown, project.SpotOf(e), "%s looks like a definition, but no symbol table showed why the linker does not get it.", n.At(project.SpotOf(e)))
		if !n.Link.Holds(e.File) && project.IsUnit(e.File) {
			v.Doubt(FileNotLinked)
		}
	} else if declared := n.Declarations(); len(declared) > 0 {
		v.Note("%s declares it.", n.At(project.SpotOf(declared[0])))
	} else if !n.Name.IsRuntime() {
		v.Likely = []Cause{LibraryNotLinked, NeverDefined}
	}
	return v.fix("Find out which file or library is meant to define it. `linktutor symbols --defines NAME FOLDER` searches a folder.")
}

var unknownDuplicate = Rule[facts.Duplicate]{
	Name:   "unknown-duplicate",
	Doc:    "Nothing settles why the name is defined twice.",
	Causes: []Cause{Unknown},
	Run:    checkUnknownDuplicate,
}

func checkUnknownDuplicate(c facts.Duplicate) *Verdict {
	v := blameDuplicate(c, Unknown, project.Spot{}, "Their sources were not found, so it is not known whether they share the definition.")
	return v.Doubt(DefinitionInHeader, DefinedTwice, SourceIncluded).
		fix("Find the definition in each. `linktutor explain -- COMMAND`, in the project's folder, has the most to go on.")
}

var unknownCompileError = Rule[facts.CompileError]{
	Name:   "unknown-compile-error",
	Doc:    "The files add nothing to the compiler's message.",
	Causes: []Cause{Unknown},
	Run:    checkUnknownCompileError,
}

func checkUnknownCompileError(r facts.CompileError) *Verdict {
	return blameError(r, Unknown, r.Spot, "The files add nothing to that message.").
		fix("Start from that line. Errors after the first are often its echoes.")
}

var unknownBadInput = Rule[facts.BadInput]{
	Name:   "unknown-bad-input",
	Doc:    "Nothing settles why the linker stopped.",
	Causes: []Cause{Unknown},
	Run:    checkUnknownBadInput,
}

func checkUnknownBadInput(r facts.BadInput) *Verdict {
	said := r.Message.Text
	if line, ok := r.Build.OtherLine(buildlog.Line.FromLinker); ok && r.Message.Kind == buildlog.LinkFailed {
		said = strings.ReplaceAll(line.Text, "`", "'")
	}
	v := blame(Unknown, r.Link.Recipe, "The build stopped at `%s`.", said)
	if r.Message.Kind != buildlog.NoInput {
		return v.fix("Read the linker's first line. The last one only says that the linker failed.")
	}
	v.Symbol = r.Message.Name
	if project.IsUnit(v.Symbol) {
		v.Stage, v.Why = toolchain.Preprocess, "The source file could not be opened, which is the first thing done with it."
	}
	if elsewhere := r.Build.Locate(r.Message.Name, r.Message); elsewhere != "" {
		v.Note("There is a file of that name at %s.", r.Rel(elsewhere))
	}
	return v.fix("Correct the path in %s, or make that file first.", r.Where(r.Link.Recipe))
}

var unknownFailure = Rule[facts.Facts]{
	Name:   "unknown-failure",
	Doc:    "No tool's complaint could be read.",
	Causes: []Cause{Unknown},
	Run:    checkUnknownFailure,
}

func checkUnknownFailure(f facts.Facts) *Verdict {
	const most = 200
	v := blame(Unknown, project.Spot{}, "It printed nothing.")
	if lines := list.Filter(text.Lines(text.Safe(f.Build.Output())), func(line string) bool { return line != "" }); len(lines) > 0 {
		last := []rune(lines[len(lines)-1])
		v.Evidence = "Its output ends: `" + string(last[:min(len(last), most)]) + "`"
	}
	v.Stage = UnknownStage
	return v.fix("Read the output from its first error. If the build hides its tools' messages, show them and run it again.")
}
