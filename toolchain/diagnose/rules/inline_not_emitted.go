package rules

import (
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/project"
)

var inlineNotEmitted = Rule[facts.Undefined]{
	Name:   "inline-not-emitted",
	Doc:    "The definition is inline, so the compiler made no copy for other units to call.",
	Causes: []Cause{InlineNotEmitted},
	Run:    checkInlineNotEmitted,
}

func checkInlineNotEmitted(n facts.Undefined) *Verdict {
	declaredInline := slices.ContainsFunc(n.Declarations(), func(e csource.Entity) bool { return e.Inline })
	for _, e := range n.Definitions() {
		if e.Kind != csource.Function || !e.Inline && !declaredInline || e.Member && !project.IsUnit(e.File) || n.Name.Table != "" || n.IsCompiledOut(e) {
			continue
		}
		at := n.At(project.SpotOf(e))
		if n.Name.Plain() && !toolchain.IsCXXSource(e.File) {
			return blameUndefined(n, InlineNotEmitted, project.SpotOf(e), "%s defines it `inline`. In C the compiler may copy such a body into its callers, but makes no function for the linker to find.", at).
				fix("Make it `static inline` in a header that each caller includes, or add an `extern inline` declaration in one source file.")
		}
		if !slices.Contains(n.Files.SeenBy(n.User.Source), e.File) {
			v := blameUndefined(n, InlineNotEmitted, project.SpotOf(e), "%s defines it, but it is inline, so only a source file that sees the body gets a copy.", at)
			if declared := n.Declarations(); len(declared) > 0 {
				v.Note("%s declares it.", n.At(project.SpotOf(declared[0])))
			}
			if e.Member {
				return v.Note("That file defines the class a second time, and a body written inside a class is inline.").
					fix("Include the class's header there in place of that copy, and define the function as `%s`.", strings.Join(n.Name.Path(), "::"))
			}
			return v.fix("Move the body into the header, or remove `inline`.")
		}
	}
	return nil
}

var inlineByMacro = Rule[facts.Undefined]{
	Name:   "inline-by-macro",
	Doc:    "The definition is inline, by a macro that only the preprocessor opens.",
	Causes: []Cause{InlineNotEmitted},
	Run:    checkInlineByMacro,
}

func checkInlineByMacro(n facts.Undefined) *Verdict { return checkInlineNotEmitted(n.Preprocessed()) }
