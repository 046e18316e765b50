package diagnose

import (
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/objfile"
)

// isInternal reports whether a definition is private to its unit.
func isInternal(e csource.Entity) bool {
	isConst := e.Const && !e.Extern && !e.Inline && toolchain.IsCXXSource(e.File)
	return !e.Member && (e.Static || e.Unnamed || isConst)
}

// internalLinkage: the definition is private to its own unit.
func internalLinkage(n *need) *verdict {
	for _, e := range filter(n.definitions(), isInternal) {
		// An earlier extern declaration makes a const public, and so does being a member.
		announced := slices.ContainsFunc(n.written, func(d csource.Entity) bool {
			return !d.Defines && (d.Member || d.Extern && slices.Contains(n.seenBy(e.File), d.File))
		})
		if !e.Static && !e.Unnamed && announced || e.Condition != nil && !n.survives(e) {
			continue
		}
		reason, fix := "`static`", "Remove `static`"
		if e.Unnamed {
			reason, fix = "in an unnamed namespace", "Move it out of the unnamed namespace"
		} else if !e.Static {
			reason, fix = "`const`, which in C++ implies `static`", "Define it `extern const`, or include the header that declares it so"
		}
		v := n.blame(InternalLinkage, spotOf(e), "%s defines it, but it is %s, so no other source file can use it.", n.at(spotOf(e)), reason)
		if toolchain.IsHeader(e.File) {
			return v.fix("Include %s where it is used, in place of declaring it there.", n.rel(e.File))
		}
		return v.fix("%s.", fix)
	}
	// The definition itself may say nothing, when a declaration before it did.
	if e, ok := first(n.written, func(e csource.Entity) bool {
		return e.Static && !e.Member && !e.Defines && n.inScope(e) && n.belongs(e.File)
	}); ok {
		if defined := n.definitions(); len(defined) > 0 {
			return n.blame(InternalLinkage, spotOf(e), "%s defines it, but %s declares it `static`, so no other source file can use it.", n.at(spotOf(defined[0])), n.at(spotOf(e))).
				fix("Remove `static`.")
		}
	}
	if r, ok := first(n.namesakes(), func(r row) bool { return r.symbol.Role == objfile.Private && r.name.Is(n.name) }); ok {
		v := n.blame(InternalLinkage, n.spotOfRow(r), "%s has it only as a private symbol (`%c`).", n.label(r.table), r.symbol.Letter)
		if toolchain.IsAssembly(r.source) {
			return v.fix("Add `.globl %s`.", r.symbol.Name)
		}
		return v.fix("Make the definition external, or use what that file does export.")
	}
	return nil
}

// markedByMacro looks again after preprocessing, for a static or an inline that a macro spells.
func markedByMacro(n *need) *verdict {
	e, ok := first(n.definitions(), func(e csource.Entity) bool { return isUnit(e.File) })
	if !ok {
		return nil
	}
	seen, _ := n.preprocessed(n.compileOf(e.File, n.link.Command, false))
	expanded := *n
	expanded.written = filter(seen, func(s csource.Entity) bool { return s.Name == e.Name })
	return firstVerdict([]func(*need) *verdict{internalLinkage, inlineNotEmitted}, &expanded)
}
