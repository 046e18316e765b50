package rules

import (
	"regexp"
	"slices"

	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
)

var endlessInclude = regexp.MustCompile(`#include nested (?:too deeply|depth)`)

var circularInclude = Rule[facts.CompileError]{
	Name:   "circular-include",
	Doc:    "Two headers include each other, so one is read before what it needs from the other.",
	Causes: []Cause{CircularInclude},
	Run:    checkCircularInclude,
}

func checkCircularInclude(r facts.CompileError) *Verdict {
	here := r.Spot.File
	if endlessInclude.MatchString(r.Message.Text) {
		return blameError(r, CircularInclude, r.Spot, "Headers include one another, and no guard stops them.").
			fix("Guard each header, and replace one #include in the circle with a forward declaration.")
	}
	via := r.Files.IncludedVia(here)
	words := []string{lastPart(r.Name())}
	if syntaxWords.MatchString(r.Message.Text) || incompleteWords.MatchString(r.Message.Text) {
		// These do not quote the name. It is on the line before, if the error is at a class's brace.
		words = identifiers(twoLines(r))
	} else if !undeclaredWords.MatchString(r.Message.Text) {
		return nil
	}
	for _, place := range r.Message.IncludedFrom {
		outer := r.SpotOf(place)
		back, inCircle := via[outer.File]
		if !inCircle || outer.File == here {
			continue
		}
		late, ok := list.First(r.Files.Outline(outer.File).Entities, func(e csource.Entity) bool {
			return e.Line > outer.Line && !e.Member && slices.Contains(words, e.Name) && (e.Defines || e.Kind == csource.Function)
		})
		if !ok {
			continue
		}
		v := blameError(r, CircularInclude, r.Spot, "`%s` is at %s, but %s includes this header first. The #include back, at %s, is skipped because that file is already open.",
			late.Name, r.At(project.SpotOf(late)), r.At(outer), r.At(back))
		v.Symbol = late.Name
		if whole := regexp.MustCompile(`\b` + late.Name + `\s*[*&]`); !whole.MatchString(r.Files.Line(r.Spot)) { // This side needs the whole type.
			v.Open = outer
			return v.fix("Replace the #include at %s with a forward declaration.", r.At(outer))
		}
		return v.fix("Replace the #include at %s with a forward declaration of `%s`.", r.At(back), late.Name)
	}
	return nil
}
