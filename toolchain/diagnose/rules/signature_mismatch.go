package rules

import (
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
	"linktutor/toolchain/diagnose/symtab"
)

var signatureMismatch = Rule[facts.Undefined]{
	Name:   "signature-mismatch",
	Doc:    "The function is defined with other parameters than it is declared with.",
	Causes: []Cause{SignatureMismatch},
	Run:    checkSignatureMismatch,
}

func checkSignatureMismatch(n facts.Undefined) *Verdict {
	declared := n.Declarations()
	overloads := n.Offered(func(r symtab.Row) bool {
		return slices.Equal(r.Name.Scope, n.Name.Scope) && r.Name.Params != n.Name.Params && r.Name.Params != "" && n.Name.Params != ""
	})
	for _, r := range overloads {
		written, found := n.EntityOf(r)
		own := list.Filter(n.Written, func(e csource.Entity) bool { return found && !e.Defines && n.InScope(e) && e.Params == written.Params })
		if !found && (len(declared) > 1 || r.Symbol.Weak) || found && isTrueOverload(n, written, own, declared) {
			continue
		}
		at := n.SpotOf(r)
		v := blameUndefined(n, SignatureMismatch, at, "%s provides `%s`, which to the linker is another function.", n.At(at), r.Name.Short())
		if len(declared) > 0 {
			v.Note("The caller went by the declaration at %s.", n.At(project.SpotOf(declared[0])))
			// The odd one out is at fault: the definition may agree with a header that the caller ignores.
			if !found || slices.ContainsFunc(own, func(e csource.Entity) bool { return toolchain.IsHeader(e.File) && e.File != declared[0].File }) {
				v.Open = project.SpotOf(declared[0])
			}
		}
		return v.fix(makeAgree)
	}
	return nil
}

const makeAgree = "Make the declaration and the definition agree, in every parameter's type and in `const`."

var mismatchWithoutSymbol = Rule[facts.Undefined]{
	Name:   "mismatch-without-symbol",
	Doc:    "A template, inline or static function, which may have no symbol, stands where the missing one belongs and has other parameters.",
	Causes: []Cause{SignatureMismatch},
	Run:    checkMismatchWithoutSymbol,
}

func checkMismatchWithoutSymbol(n facts.Undefined) *Verdict {
	declared := n.Declarations()
	if len(declared) == 0 || declared[0].Member || declared[0].Kind != csource.Function || n.Name.Plain() || n.HasDefinition(declared[0]) {
		return nil
	}
	wanted := declared[0]
	e, ok := list.First(n.Written, func(e csource.Entity) bool {
		announced := slices.ContainsFunc(declared, func(d csource.Entity) bool { return d.Params == e.Params })
		return e.Defines && n.InScope(e) && !announced && (e.Template || e.Inline || project.IsInternal(e)) && (e.File == wanted.File || e.File == n.Files.HomeOf(wanted).File)
	})
	if !ok {
		return nil
	}
	v := blameUndefined(n, SignatureMismatch, project.SpotOf(e), "%s declares it. The definition at %s has other parameters, so it is another function.", n.At(project.SpotOf(wanted)), n.At(project.SpotOf(e)))
	switch {
	case strings.HasPrefix(n.Name.Ident, "operator"): // It may be some other type's.
		return v.fix(makeAgree).Doubt(NeverDefined)
	case e.Template && !wanted.Template:
		return v.Note("It is a template, and the declaration is not.").fix("Declare it as a template too.")
	}
	return v.fix(makeAgree)
}

// isTrueOverload reports whether a definition, with its own declarations, is meant to exist beside
// the missing function.
func isTrueOverload(n facts.Undefined, written csource.Entity, own, missing []csource.Entity) bool {
	if written.Member || len(missing) == 0 {
		return written.Member
	}
	wanted := missing[0]
	if wanted.Member { // The compiler has checked a member against its class.
		return slices.Contains(n.Files.SeenBy(written.File), wanted.File)
	}
	return slices.ContainsFunc(own, func(e csource.Entity) bool {
		if e.File == wanted.File {
			return len(missing) > 1
		}
		// Two headers each declare their own, unless one is a copy of the other.
		return toolchain.IsHeader(e.File) && toolchain.IsHeader(wanted.File) && filepath.Base(e.File) != filepath.Base(wanted.File)
	})
}
