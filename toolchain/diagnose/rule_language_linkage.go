package diagnose

import (
	"path/filepath"
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/linkmap"
)

// languageLinkage: one side has the function's C name and the other its C++ name.
func languageLinkage(n *need) *verdict {
	declared := n.declarations()
	if n.name.Params != "" && !slices.ContainsFunc(declared, func(e csource.Entity) bool { return e.Member }) {
		provider := ""
		if rows := n.offered(func(r row) bool { return r.name.Plain() && r.symbol.Code }); len(rows) > 0 {
			provider = n.label(rows[0].table)
		} else if len(n.name.Scope) == 0 && len(n.definers()) == 0 {
			provider = n.linkedSystemLibraryWith(cname.Parse(n.name.Ident))
		}
		if provider == "" {
			return nil
		}
		v := n.blame(LanguageLinkage, spot{file: n.user.source}, "That is a C++ name, with the parameters' types in it. %s provides plain `%s`, a C name.", provider, n.name.Ident)
		if len(declared) > 0 {
			v.Open, v.Line = declared[0].File, declared[0].Line
			if declared[0].CLinkage { // The outline reads every branch.
				return v.note("The `extern \"C\"` around %s is in an #if branch that the preprocessor drops.", n.at(spotOf(declared[0]))).
					fix("Correct that condition. It should be `#ifdef __cplusplus`, with two underscores.")
			}
			v.note("C++ sees it declared at %s without `extern \"C\"`.", n.at(spotOf(declared[0])))
		}
		return v.fix("Declare it inside `extern \"C\" { }`. In a header that C reads too, put those lines under `#ifdef __cplusplus`.")
	}
	rows := n.offered(func(r row) bool {
		return n.name.Plain() && r.name.Params != "" && len(r.name.Scope) == 0 && !r.name.Template
	})
	if len(rows) == 0 {
		return nil
	}
	at := n.spotOfRow(rows[0])
	v := n.blame(LanguageLinkage, at, "That is a C name. %s provides `%s`, a C++ name, at %s.", n.label(rows[0].table), rows[0].name.Short(), n.at(at))
	v.fix("Mark the definition `extern \"C\"`, or include a header that does.")
	if len(declared) == 0 {
		return v
	}
	header := declared[0]
	v.note("%s declares it.", n.at(spotOf(header)))
	shared := toolchain.IsHeader(header.File) && slices.Contains(n.seenBy(at.file), header.File)
	switch {
	case shared && header.CLinkage: // Then the definition would have it too, were it the same function.
		v.Cause = SignatureMismatch
		v.note("The definition's parameters differ from those, so it is an overload.").fix("Give the definition the parameters of the declaration.")
	case shared && toolchain.IsCXXSource(at.file):
		v.Open, v.Line = header.File, header.Line
		v.fix("Declare it inside `extern \"C\" { }`, with those lines under `#ifdef __cplusplus`.")
	case filepath.Ext(at.file) == ".c":
		v.note("g++ and clang++ compile even a .c file as C++.").fix("Compile %s with a C compiler, or mark the definition `extern \"C\"`.", n.rel(at.file))
	}
	return v
}

// linkedSystemLibraryWith returns a system library that the command names and that provides name.
func (n *need) linkedSystemLibraryWith(name cname.Name) string {
	for _, flag := range n.link.Values("-l") {
		path, _ := linkmap.Find(flag, n.systemPath())
		if slices.ContainsFunc(n.read(path), func(t *table) bool { return t.provides(name) }) {
			return path
		}
	}
	return ""
}
