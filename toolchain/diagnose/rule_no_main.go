package diagnose

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
)

func isEntryPoint(name cname.Name) bool {
	return slices.Contains([]string{"main", "WinMain", "wWinMain"}, name.Text)
}

// noMain: the link makes a program, and nothing in it provides main.
func noMain(n *need) *verdict {
	if !isEntryPoint(n.name) {
		return nil
	}
	const opening = "A program starts at `main`, and nothing in the link provides it."
	l := n.link
	if !l.known {
		return blame(NoMain, spot{}, opening).
			fix("Link the file that defines main, or write one. If this was not meant to be a program, add -c or -shared.")
	}
	wanted := l.Output
	if wanted == "" && len(n.log.Failed) > 0 {
		wanted = n.log.Failed[0].Target
	}
	if flag := flagToMake(wanted, l); flag != "" {
		v := blame(NoMain, l.recipe, opening+" The output is called %s, but the command makes a whole program.", wanted)
		return v.fix("Add %s in %s.", flag, n.where(l.recipe)).by(adding(flag))
	}
	if isObject(l.Output) || isUnit(l.Output) {
		return blame(NoMain, l.recipe, opening+" %s follows -o, so it is taken for the file to write, and not for an input.", l.Output).
			fix("Put the program's name after -o, in %s. The failed link may have deleted %s.", n.where(l.recipe), l.Output)
	}
	sources := slices.Sorted(maps.Keys(l.units))
	for _, source := range sources {
		if v := n.nearMain(source); v != nil {
			v.Evidence = opening + " " + v.Evidence
			return v
		}
	}
	others := filter(n.mentioning("main"), func(file string) bool {
		_, ok := n.mainIn(file)
		return ok && isUnit(file) && l.units[file] == ""
	})
	empty, hasEmpty := first(sources, func(source string) bool { return strings.TrimSpace(n.text(source)) == "" })
	if other, ok := first(others, func(file string) bool {
		// The only main.c has been forgotten, unless the build makes another program from it.
		return n.usesAny(file, sources) || len(others) == 1 && l.recipe.file != "" && toolchain.Stem(file) == "main" &&
			!isCMake(l.recipe) && n.madeBy()[file].Driver == nil
	}); ok && !hasEmpty {
		e, _ := n.mainIn(other)
		v := blame(NoMain, spotOf(e), opening+" %s defines it, but is not in the link.", n.at(spotOf(e)))
		return n.addingSource(v.fix("Add %s to %s. To compile without linking, add -c instead.", n.rel(other), n.addTo()), other)
	}
	v := blame(NoMain, l.recipe, opening)
	var names []string
	for _, source := range sources {
		names = append(names, n.rel(source))
	}
	if len(names) > 0 && !hasEmpty {
		v.note("The link has the code of %s.", someOf(names))
	}
	if len(sources) == 1 {
		v.Open, v.Line = sources[0], 0
	}
	if hasEmpty {
		v.Open, v.Line = empty, 0
		return v.note("%s is empty.", n.rel(empty)).fix("Save the file in your editor, with a main function in it.")
	}
	if isCMake(l.recipe) {
		return v.fix("Write a main function. If this was not meant to be a program, use add_library in %s.", n.where(l.recipe))
	}
	return v.fix("Write a main function. If this was not meant to be a program, add -c or -shared in %s.", n.where(l.recipe))
}

// flagToMake returns the flag that a link lacks, if its output is named like something other than a program.
func flagToMake(output string, l *link) string {
	switch {
	case isObject(output) && len(l.Sources()) == 1:
		return "-c"
	case isLibrary(output) && filepath.Ext(output) != ".a":
		return "-shared"
	}
	return ""
}

// nearMain finds a function in a linked source that was meant to be main.
func (n *need) nearMain(source string) *verdict {
	for _, e := range n.outline(source).Entities {
		at := spotOf(e)
		switch {
		case e.Kind != csource.Function || !e.Defines:
		case e.Name != "main" && isSlipFor(e.Name, "main") && !e.Member:
			return blame(NoMain, at, "%s defines `%s`.", n.at(at), e.Name).fix("Name that function `main`.")
		case e.Name != "main":
		case len(e.Scope) > 0 || e.Unnamed:
			return blame(NoMain, at, "The one at %s is inside a namespace or class.", n.at(at)).fix("Define main outside any namespace or class.")
		case e.Static:
			return blame(NoMain, at, "The one at %s is static.", n.at(at)).fix("Remove `static`.")
		case e.Condition != nil:
			return blame(CompiledOut, at, "The one at %s is under `%s`.", n.at(at), e.Condition.Text).fix("Make that condition true, or move main out of it.")
		default:
			if changed, ok := n.changedSince(n.tableOf(source), source); ok {
				v := blame(StaleObject, n.link.recipe, "%s defines it, but %s is older than %s.", n.at(at), n.rel(n.link.units[source]), n.rel(changed))
				return n.recompiling(v.fix("Compile %s again.", n.rel(source)), n.link, source)
			}
		}
	}
	return nil
}

// usesAny reports whether a file mentions something that one of the sources defines. With no
// sources to go by, it may.
func (n *need) usesAny(file string, sources []string) bool {
	return len(sources) == 0 || len(n.entities(sources, func(e csource.Entity) bool {
		return e.Defines && !e.Static && e.Kind != csource.Macro && hasWord(n.text(file), e.Name)
	})) > 0
}
