package diagnose

import (
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
)

// inlineNotEmitted: the definition is inline, so the compiler made no copy for other units to call.
func inlineNotEmitted(n *need) *verdict {
	declaredInline := slices.ContainsFunc(n.declarations(), func(e csource.Entity) bool { return e.Inline })
	for _, e := range n.definitions() {
		if e.Kind != csource.Function || !e.Inline && !declaredInline || e.Member && !isUnit(e.File) || n.name.Table != "" || e.Condition != nil && !n.survives(e) {
			continue
		}
		at := n.at(spotOf(e))
		if n.name.Plain() && !toolchain.IsCXXSource(e.File) {
			return n.blame(InlineNotEmitted, spotOf(e), "%s defines it `inline`. In C the compiler may copy such a body into its callers, but makes no function for the linker to find.", at).
				fix("Make it `static inline` in a header that each caller includes, or add an `extern inline` declaration in one source file.")
		}
		if !slices.Contains(n.seenBy(n.user.source), e.File) {
			v := n.blame(InlineNotEmitted, spotOf(e), "%s defines it, but it is inline, so only a source file that sees the body gets a copy.", at)
			if declared := n.declarations(); len(declared) > 0 {
				v.note("%s declares it.", n.at(spotOf(declared[0])))
			}
			if e.Member {
				return v.note("That file defines the class a second time, and a body written inside a class is inline.").
					fix("Include the class's header there in place of that copy, and define the function as `%s`.", strings.Join(n.name.Path(), "::"))
			}
			return v.fix("Move the body into the header, or remove `inline`.")
		}
	}
	return nil
}
