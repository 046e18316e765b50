package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
)

const runItThere = "Run `linktutor explain -- COMMAND` in the project's folder, where the files can settle it."

// notAtHand answers a pasted log whose project is not here. Files that are here would only mislead.
func notAtHand(n *need) *verdict {
	here := n.user.table.needs(n.name) || n.user.source != "" && (isRuntime(n.name) ||
		slices.ContainsFunc(n.seenBy(n.user.source), func(file string) bool { return slices.Contains(n.mentions, file) }))
	if !n.pasted() || here || isEntryPoint(n.name) {
		return nil
	}
	n.user.label = cmp.Or(n.message.At().Member, n.message.At().Source, n.message.At().Object)
	v := n.blame(Unknown, spot{}, "The files of that build are not here, so the log is all there is to go on.")
	likely := likelyFor(n.name)
	v.covers = func(other cname.Name) bool { return slices.Equal(likelyFor(other), likely) }
	return v.doubt(likely...).fix(runItThere)
}

var mathNames = []string{"sqrt", "pow", "sin", "cos", "tan", "exp", "log", "log10", "floor", "ceil", "fmod", "round", "atan2", "hypot"}

// likelyFor guesses from the form of a name alone.
func likelyFor(name cname.Name) []Cause {
	switch {
	case isRuntime(name):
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

func unknownNeed(n *need) *verdict {
	v := n.blame(Unknown, spot{}, "No definition of it was found in the project or in the system's libraries.").doubt(likelyFor(n.name)...)
	if e, ok := first(n.written, func(e csource.Entity) bool { return e.Defines && n.inScope(e) }); ok {
		v = n.blame(Unknown, spotOf(e), "%s looks like a definition, but no symbol table showed why the linker does not get it.", n.at(spotOf(e)))
		if n.link.units[e.File] == "" && isUnit(e.File) {
			v.doubt(FileNotLinked)
		}
	} else if declared := n.declarations(); len(declared) > 0 {
		v.note("%s declares it.", n.at(spotOf(declared[0])))
	} else if !isRuntime(n.name) {
		v.Likely = []Cause{LibraryNotLinked, NeverDefined}
	}
	return v.fix("Find out which file or library is meant to define it. `linktutor symbols --defines NAME FOLDER` searches a folder.")
}

func unknownClash(c *clash) *verdict {
	v := c.blame(Unknown, spot{}, "Their sources were not found, so it is not known whether they share the definition.")
	return v.doubt(DefinitionInHeader, DefinedTwice, SourceIncluded).
		fix("Find the definition in each. `linktutor explain -- COMMAND`, in the project's folder, has the most to go on.")
}

func unknownRejection(r *rejection) *verdict {
	return r.blame(Unknown, r.spot, "The files add nothing to that message.").
		fix("Start from that line. Errors after the first are often its echoes.")
}

func unknownRefusal(r *refusal) *verdict {
	said := r.message.Text
	if line, ok := first(r.log.Other, buildlog.Line.FromLinker); ok && r.message.Kind == buildlog.LinkFailed {
		said = strings.ReplaceAll(line.Text, "`", "'")
	}
	v := blame(Unknown, r.link.recipe, "The build stopped at `%s`.", said)
	if r.message.Kind != buildlog.NoInput {
		return v.fix("Read the linker's first line. The last one only says that the linker failed.")
	}
	if v.Symbol = r.message.Name; isUnit(v.Symbol) {
		v.Stage, v.Why = toolchain.Preprocess, "The source file could not be opened, which is the first thing done with it."
	}
	if elsewhere := r.locate(r.message.Name, r.message.Dir); elsewhere != "" {
		v.note("There is a file of that name at %s.", r.rel(elsewhere))
	}
	return v.fix("Correct the path in %s, or make that file first.", r.where(r.link.recipe))
}
