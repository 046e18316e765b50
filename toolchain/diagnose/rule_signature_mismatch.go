package diagnose

import (
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
)

// signatureMismatch: the function is defined with other parameters than it is declared with.
func signatureMismatch(n *need) *verdict {
	declared := n.declarations()
	overloads := n.offered(func(r row) bool {
		return slices.Equal(r.name.Scope, n.name.Scope) && r.name.Params != n.name.Params && r.name.Params != "" && n.name.Params != ""
	})
	for _, r := range overloads {
		written, found := n.writing(r)
		own := filter(n.written, func(e csource.Entity) bool { return found && !e.Defines && n.inScope(e) && e.Params == written.Params })
		if !found && (len(declared) > 1 || r.symbol.Weak) || found && n.isTrueOverload(written, own, declared) {
			continue
		}
		at := n.spotOfRow(r)
		v := n.blame(SignatureMismatch, at, "%s provides `%s`, which to the linker is another function.", n.at(at), r.name.Short())
		if len(declared) > 0 {
			v.note("The caller went by the declaration at %s.", n.at(spotOf(declared[0])))
			// The odd one out is at fault: the definition may agree with a header that the caller ignores.
			if !found || slices.ContainsFunc(own, func(e csource.Entity) bool { return toolchain.IsHeader(e.File) && e.File != declared[0].File }) {
				v.Open, v.Line = declared[0].File, declared[0].Line
			}
		}
		return v.fix(makeAgree)
	}
	return nil
}

const makeAgree = "Make the declaration and the definition agree, in every parameter's type and in `const`."

// mismatchWithoutSymbol is the same fault where the definition is a template, inline or static, and
// so may be in no symbol table. It counts only in the file where the missing one belongs.
func mismatchWithoutSymbol(n *need) *verdict {
	declared := n.declarations()
	if len(declared) == 0 || declared[0].Member || declared[0].Kind != csource.Function || n.name.Plain() || n.hasDefinition(declared[0]) {
		return nil
	}
	wanted := declared[0]
	e, ok := first(n.written, func(e csource.Entity) bool {
		announced := slices.ContainsFunc(declared, func(d csource.Entity) bool { return d.Params == e.Params })
		return e.Defines && n.inScope(e) && !announced && (e.Template || e.Inline || isInternal(e)) && (e.File == wanted.File || e.File == n.homeOf(wanted).file)
	})
	if !ok {
		return nil
	}
	v := n.blame(SignatureMismatch, spotOf(e), "%s declares it. The definition at %s has other parameters, so it is another function.", n.at(spotOf(wanted)), n.at(spotOf(e)))
	switch {
	case strings.HasPrefix(n.name.Ident, "operator"): // It may be some other type's.
		return v.fix(makeAgree).doubt(NeverDefined)
	case e.Template && !wanted.Template:
		return v.note("It is a template, and the declaration is not.").fix("Declare it as a template too.")
	}
	return v.fix(makeAgree)
}

// isTrueOverload reports whether a definition, with its own declarations, is meant to exist beside
// the missing function.
func (n *need) isTrueOverload(written csource.Entity, own, missing []csource.Entity) bool {
	if written.Member || len(missing) == 0 {
		return written.Member
	}
	wanted := missing[0]
	if wanted.Member { // The compiler has checked a member against its class.
		return slices.Contains(n.seenBy(written.File), wanted.File)
	}
	return slices.ContainsFunc(own, func(e csource.Entity) bool {
		if e.File == wanted.File {
			return len(missing) > 1
		}
		// Two headers each declare their own, unless one is a copy of the other.
		return toolchain.IsHeader(e.File) && toolchain.IsHeader(wanted.File) && filepath.Base(e.File) != filepath.Base(wanted.File)
	})
}
