package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
	"linktutor/toolchain/folder"
)

var (
	unknownClass = regexp.MustCompile(`(?s).*\b(?:public|protected|private|new)\s+([\w:]+)`)
	suggestion   = regexp.MustCompile(`did you mean '(.+?)'`)
)

var undeclared = Rule[facts.CompileError]{
	Name:   "undeclared",
	Doc:    "A name is used where nothing has declared it.",
	Causes: []Cause{Undeclared},
	Run:    checkUndeclared,
}

func checkUndeclared(r facts.CompileError) *Verdict {
	if !undeclaredWords.MatchString(r.Message.Text) {
		return nil
	}
	v := blameError(r, Undeclared, r.OwnSpot(), "").fix("Declare it before that line, or include the header that does.")
	v.Symbol = r.Name()
	if !folder.IsFile(r.Spot.File) {
		return v
	}
	if syntaxWords.MatchString(r.Message.Text) { // These quote the token after the name.
		v.Symbol = ""
		if m := unknownClass.FindStringSubmatch(twoLines(r)); m != nil {
			v.Symbol = m[1]
		}
	}
	wanted := []string{lastPart(v.Symbol)}
	needsBody := incompleteWords.MatchString(r.Message.Text)
	if needsBody { // The message may quote the variable, and not its type.
		wanted = append(wanted, identifiers(r.Files.Line(r.Spot))...)
	}
	var found []csource.Entity
	for _, name := range wanted {
		found = append(found, r.Files.Entities(r.Files.Mentioning(name), func(e csource.Entity) bool {
			return e.Name == name && !e.Member && (!needsBody || e.Kind == csource.Type && e.Defines)
		})...)
	}
	seen := r.Files.SeenBy(r.Spot.File)
	if e, ok := list.First(found, func(e csource.Entity) bool { return e.File == r.Spot.File && e.Line > r.Spot.Line }); ok {
		return v.Note("It is first declared further down, at line %d.", e.Line).fix("Declare `%s` above its first use.", e.Name)
	}
	if e, ok := list.First(found, func(e csource.Entity) bool { return toolchain.IsHeader(e.File) && !slices.Contains(seen, e.File) }); ok {
		return v.Note("%s declares `%s`, and %s does not include it.", r.At(project.SpotOf(e)), e.Name, r.Rel(r.Spot.File)).
			fix("Include %s in %s.", r.Rel(e.File), r.Rel(r.Spot.File))
	}
	if e, ok := list.First(found, func(e csource.Entity) bool { return slices.Contains(seen, e.File) }); ok {
		return outOfSight(r, v, e)
	}
	if header, included := standardHeader(r, wanted[0]); header != "" && (!strings.Contains(r.Message.Text, "member") || strings.Contains(r.Message.Text, "'std'")) {
		v.Note("The C++ library has `std::%s`.", wanted[0])
		if included && !project.HasWord(r.Files.Line(r.Spot), "std::"+wanted[0]) {
			return v.fix("Write `std::%s`.", wanted[0])
		}
		if included {
			return v.fix("Include <%s> above that line, and check that -std is recent enough to have it.", header)
		}
		return v.fix("Put `#include <%s>` at the top of %s, and write the name as `std::%s`.", header, r.Rel(r.Spot.File), wanted[0])
	}
	if m := regexp.MustCompile(regexp.QuoteMeta(v.Symbol) + `\W+ is defined in header \W+?(<\S+>)`).FindStringSubmatch(r.Build.Output()); m != nil && v.Symbol != "" {
		return v.fix("Put `#include %s` at the top of %s.", m[1], r.Rel(r.Spot.File))
	}
	if m := suggestion.FindStringSubmatch(r.Message.Text); m != nil {
		v.Fix = fmt.Sprintf("If you meant `%s`, write that. Otherwise declare it, or include the header that does.", m[1])
	}
	return v
}

// outOfSight says why a declaration in a file that is included does not count.
func outOfSight(r facts.CompileError, v *Verdict, e csource.Entity) *Verdict {
	guard := r.Files.Outline(e.File).Guard
	if twin, ok := list.First(r.Files.SeenBy(r.Unit), func(file string) bool { return file != e.File && guard != "" && r.Files.Outline(file).Guard == guard }); ok {
		v.Open = project.Spot{File: e.File}
		return v.Note("%s declares it, but is skipped: %s uses the same guard, `%s`.", r.At(project.SpotOf(e)), r.Rel(twin), guard).
			fix("Give %s a guard of its own.", r.Rel(e.File))
	}
	switch {
	case e.Condition != nil:
		return v.Note("%s declares it only under `%s`.", r.At(project.SpotOf(e)), e.Condition.Text).fix("Make that condition true, or put the use under it too.")
	case len(e.Scope) > 0:
		return v.Note("%s declares it inside `%s`.", r.At(project.SpotOf(e)), strings.Join(e.Scope, "::")).fix("Write `%s`.", e.Qualified())
	}
	return v
}
