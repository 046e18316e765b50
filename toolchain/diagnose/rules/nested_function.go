package rules

import (
	"path/filepath"
	"regexp"

	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
)

var nestedDefinition = Rule[facts.Undefined]{
	Name:   "nested-definition",
	Doc:    "A misplaced brace leaves the definition inside another function. gcc accepts that in C, so only the linker complains.",
	Causes: []Cause{Syntax},
	Run:    checkNestedDefinition,
}

func checkNestedDefinition(n facts.Undefined) *Verdict {
	for _, file := range list.Filter(n.Mentions, n.Belongs) {
		if e, ok := list.First(n.Files.Outline(file).Nested, func(e csource.Entity) bool { return e.Name == n.Name.Text }); ok {
			return nested(n.Facts, blameUndefined(n, Syntax, project.Spot{}, ""), file, e).
				Note("gcc allows that in C, but such a function can be called only from within the one that holds it.")
		}
	}
	return nil
}

var nestedWords = regexp.MustCompile(`is not allowed here|qualified-id in declaration|invalid storage class for function|static declaration of|at end of input|^expected '}'`)

var nestedRejected = Rule[facts.CompileError]{
	Name:   "nested-rejected",
	Doc:    "A misplaced brace leaves a definition inside another function, and the compiler objects.",
	Causes: []Cause{Syntax},
	Run:    checkNestedRejected,
}

func checkNestedRejected(r facts.CompileError) *Verdict {
	// A C++ compiler objects at once, and takes what came earlier for members of a local class.
	e, ok := list.First(r.Files.Outline(r.Spot.File).Nested, func(e csource.Entity) bool {
		return e.Line <= r.Spot.Line && (e.Line >= r.Spot.Line-1 || filepath.Ext(r.Unit) == ".c")
	})
	if !ok || !nestedWords.MatchString(r.Message.Text) {
		return nil
	}
	return nested(r.Facts, blameError(r, Syntax, project.Spot{}, ""), r.Spot.File, e)
}

func nested(f facts.Facts, v *Verdict, file string, e csource.Entity) *Verdict {
	v.Open = project.Spot{File: file, Line: e.Line}
	return v.Note("Going by the braces, %s defines `%s` inside the body of `%s`.", f.At(v.Open), e.Name, e.Scope[0]).
		fix("End `%s` with its `}` before `%s` begins, and remove any `}` that is then left over.", e.Scope[0], e.Name)
}
