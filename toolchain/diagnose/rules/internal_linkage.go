package rules

import (
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
	"linktutor/toolchain/diagnose/symtab"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/objfile"
)

var internalLinkage = Rule[facts.Undefined]{
	Name:   "internal-linkage",
	Doc:    "The definition is private to its own unit.",
	Causes: []Cause{InternalLinkage},
	Run:    checkInternalLinkage,
}

func checkInternalLinkage(n facts.Undefined) *Verdict {
	for _, e := range list.Filter(n.Definitions(), project.IsInternal) {
		// An earlier extern declaration makes a const public, and so does being a member.
		announced := slices.ContainsFunc(n.Written, func(d csource.Entity) bool {
			return !d.Defines && (d.Member || d.Extern && slices.Contains(n.Files.SeenBy(e.File), d.File))
		})
		if !e.Static && !e.Unnamed && announced || n.IsCompiledOut(e) {
			continue
		}
		reason, fix := "`static`", "Remove `static`"
		if e.Unnamed {
			reason, fix = "in an unnamed namespace", "Move it out of the unnamed namespace"
		} else if !e.Static {
			reason, fix = "`const`, which in C++ implies `static`", "Define it `extern const`, or include the header that declares it so"
		}
		v := blameUndefined(n, InternalLinkage, project.SpotOf(e), "%s defines it, but it is %s, so no other source file can use it.", n.At(project.SpotOf(e)), reason)
		if toolchain.IsHeader(e.File) {
			return v.fix("Include %s where it is used, in place of declaring it there.", n.Rel(e.File))
		}
		return v.fix("%s.", fix)
	}
	// The definition itself may say nothing, when a declaration before it did.
	if e, ok := list.First(n.Written, func(e csource.Entity) bool {
		return e.Static && !e.Member && !e.Defines && n.InScope(e) && n.Belongs(e.File)
	}); ok {
		if defined := n.Definitions(); len(defined) > 0 {
			return blameUndefined(n, InternalLinkage, project.SpotOf(e), "%s defines it, but %s declares it `static`, so no other source file can use it.", n.At(project.SpotOf(defined[0])), n.At(project.SpotOf(e))).
				fix("Remove `static`.")
		}
	}
	return nil
}

var privateSymbol = Rule[facts.Undefined]{
	Name:   "private-symbol",
	Doc:    "An input has the name only as a private symbol, whatever the source looks like.",
	Causes: []Cause{InternalLinkage},
	Run:    checkPrivateSymbol,
}

func checkPrivateSymbol(n facts.Undefined) *Verdict {
	r, ok := list.First(n.Namesakes(), func(r symtab.Row) bool { return r.Symbol.Role == objfile.Private && r.Name.Is(n.Name) })
	if ok && n.Link.Known { // The map says whether that is what the linker lacked.
		var private facts.Definition
		private, ok = n.Link.OutOfReach(n.Name, linkmap.OnlyPrivate)
		r = private.Row
	}
	if !ok {
		return nil
	}
	v := blameUndefined(n, InternalLinkage, n.SpotOf(r), "%s has it only as a private symbol (`%c`).", n.Label(r.Table), r.Symbol.Letter)
	if toolchain.IsAssembly(r.Table.Source) {
		return v.fix("Add `.globl %s`.", r.Symbol.Name)
	}
	return v.fix("Make the definition external, or use what that file does export.")
}

var staticByMacro = Rule[facts.Undefined]{
	Name:   "static-by-macro",
	Doc:    "The definition is static, by a macro that only the preprocessor opens.",
	Causes: []Cause{InternalLinkage},
	Run:    checkStaticByMacro,
}

func checkStaticByMacro(n facts.Undefined) *Verdict { return checkInternalLinkage(n.Preprocessed()) }
