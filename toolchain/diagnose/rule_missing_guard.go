package diagnose

import (
	"regexp"
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
)

var redefinition = regexp.MustCompile(`redefinition|redeclaration of|conflicting (?:types|declaration)|multiple definition|previous definition|^C2011|^C2084`)

// missingGuard: one file is included twice in a unit, and defines its contents twice.
func missingGuard(r *rejection) *verdict {
	if !redefinition.MatchString(r.message.Text) {
		return nil
	}
	outline := r.outline(r.spot.file)
	// A definition clashes with itself. clang's notes give the two #includes instead.
	twice := slices.Contains(r.notes(), r.spot) || toolchain.IsHeader(r.spot.file) && !outline.Guarded() && len(r.includersOf(r.spot.file)) > 1
	if !twice || r.spot.file == r.unit {
		return nil
	}
	v := r.blame(MissingGuard, r.spot, "The compiler reads that line twice for one source file.")
	v.Symbol = r.name()
	var includers []string
	for _, at := range r.includersOf(r.spot.file) {
		includers = append(includers, r.at(at))
	}
	if len(includers) > 1 {
		v.note("The file is included at %s.", someOf(includers))
	}
	if isUnit(r.spot.file) {
		v.Cause = SourceIncluded
		return v.fix("Include a header that declares what is needed, and compile %s by itself.", r.rel(r.spot.file))
	}
	if e, ok := first(outline.Entities, func(e csource.Entity) bool { return e.Condition != nil && negativeTest.MatchString(e.Condition.Text) }); ok && !outline.Guarded() {
		return v.note("It tests `%s`, but does not define that macro.", e.Condition.Text).fix("Make the guard's #define name the macro that it tests.")
	}
	if outline.Guarded() {
		return v.fix("Move the guard's #endif to the end of the file.")
	}
	return v.fix("Start %s with `#pragma once`, or wrap it in an include guard.", r.rel(r.spot.file))
}

// includersOf returns the lines in the unit that include a file.
func (r *rejection) includersOf(header string) []spot {
	var spots []spot
	for _, file := range r.seenBy(r.unit) {
		for _, include := range r.outline(file).Includes {
			if r.included(file, include.Name) == header {
				spots = append(spots, spot{file, include.Line})
			}
		}
	}
	return spots
}
