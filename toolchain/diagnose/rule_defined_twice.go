package diagnose

import (
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"

	"linktutor/toolchain/csource"
)

// definedTwice: two sources each define the name, or one is linked twice.
func definedTwice(c *clash) *verdict {
	l := c.link
	if len(c.definers) < 2 {
		return nil
	}
	one, two := c.definers[0], c.definers[1]
	if c.oneSourceTwice() {
		if !l.known && len(c.named(filepath.Base(one.source))) > 1 {
			return nil
		}
		v := c.blame(DefinedTwice, l.recipe, "Both come from %s, which is in the link twice.", c.rel(one.source)).
			fix("Name it once in %s.", c.where(l.recipe))
		copies := filter(l.inputs, func(in input) bool { return !isLibrary(in.path) && slices.Contains(c.sourcesIn(in.path), one.source) })
		if len(copies) < 2 {
			return v
		}
		if other, ok := first(copies, func(in input) bool { return !strings.HasPrefix(filepath.Base(in.path), toolchain.Stem(one.source)) }); ok {
			return v.fix("Check which source %s is compiled from, in %s.", c.rel(other.path), c.where(l.recipe))
		}
		return v.by(replacing(copies[0].args))
	}
	if two.written.File == "" {
		one, two = two, one
	}
	if two.written.File == "" || one.written.File == "" && one.table == nil && c.pasted() {
		return nil
	}
	other := one.label
	if one.written.File != "" {
		other = c.at(spotOf(one.written))
	}
	v := c.blame(DefinedTwice, spotOf(two.written), "It is defined at %s, and separately in %s.", c.at(spotOf(two.written)), other)
	switch {
	case isEntryPoint(c.name):
		if l.recipe.file != "" {
			v.Open, v.Line = l.recipe.file, l.recipe.line
		}
		if isCMakeTrial(filepath.Dir(one.source)) || isCMakeTrial(filepath.Dir(two.source)) {
			return v.note("One of those is a test program that CMake wrote in the build folder.").fix("Keep the GLOB out of the build folder, or list the sources by name.")
		}
		return v.fix("A program has one main. Link these files as two programs, or remove one main.")
	case two.written.Kind == csource.Variable:
		return v.fix("If they are one variable, make one of them an `extern` declaration. If not, make each `static`.")
	}
	return v.fix("Keep one. If they are different helpers, make them `static` or rename one.")
}
