package diagnose

import (
	"regexp"
	"slices"

	"linktutor/toolchain/csource"
)

var (
	endlessInclude = regexp.MustCompile(`#include nested (?:too deeply|depth)`)
	identifier     = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// circularInclude: two headers include each other, so one is read before what it needs from the other.
func circularInclude(r *rejection) *verdict {
	here := r.spot.file
	if endlessInclude.MatchString(r.message.Text) {
		return r.blame(CircularInclude, r.spot, "Headers include one another, and no guard stops them.").
			fix("Guard each header, and replace one #include in the circle with a forward declaration.")
	}
	_, via := r.reach(here)
	words := []string{lastPart(r.name())}
	if syntaxWords.MatchString(r.message.Text) || incomplete.MatchString(r.message.Text) {
		// These do not quote the name. It is on the line before, if the error is at a class's brace.
		words = identifier.FindAllString(r.line(spot{here, r.spot.line - 1})+" "+r.line(r.spot), -1)
	} else if !undeclaredWords.MatchString(r.message.Text) {
		return nil
	}
	for _, place := range r.message.IncludedFrom {
		outer := r.spotOfPlace(place)
		back, inCircle := via[outer.file]
		if !inCircle || outer.file == here {
			continue
		}
		late, ok := first(r.outline(outer.file).Entities, func(e csource.Entity) bool {
			return e.Line > outer.line && !e.Member && slices.Contains(words, e.Name) && (e.Defines || e.Kind == csource.Function)
		})
		if !ok {
			continue
		}
		v := r.blame(CircularInclude, r.spot, "`%s` is at %s, but %s includes this header first. The #include back, at %s, is skipped because that file is already open.",
			late.Name, r.at(spotOf(late)), r.at(outer), r.at(back))
		v.Symbol = late.Name
		if whole := regexp.MustCompile(`\b` + late.Name + `\s*[*&]`); !whole.MatchString(r.line(r.spot)) { // This side needs the whole type.
			v.Open, v.Line = outer.file, outer.line
			return v.fix("Replace the #include at %s with a forward declaration.", r.at(outer))
		}
		return v.fix("Replace the #include at %s with a forward declaration of `%s`.", r.at(back), late.Name)
	}
	return nil
}
