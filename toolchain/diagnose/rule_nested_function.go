package diagnose

import (
	"path/filepath"
	"regexp"

	"linktutor/toolchain/csource"
)

// nestedDefinition: a misplaced brace leaves the definition inside another function. gcc accepts
// that in C, so only the linker complains.
func nestedDefinition(n *need) *verdict {
	for _, file := range filter(n.mentions, n.belongs) {
		if e, ok := first(n.outline(file).Nested, func(e csource.Entity) bool { return e.Name == n.name.Text }); ok {
			return n.nested(n.blame(Syntax, spot{}, ""), file, e).
				note("gcc allows that in C, but such a function can be called only from within the one that holds it.")
		}
	}
	return nil
}

var nestedWords = regexp.MustCompile(`is not allowed here|qualified-id in declaration|invalid storage class for function|static declaration of|at end of input|^expected '}'`)

// nestedRejected is the same fault where the compiler does object.
func nestedRejected(r *rejection) *verdict {
	// A C++ compiler objects at once, and takes what came earlier for members of a local class.
	e, ok := first(r.outline(r.spot.file).Nested, func(e csource.Entity) bool {
		return e.Line <= r.spot.line && (e.Line >= r.spot.line-1 || filepath.Ext(r.unit) == ".c")
	})
	if !ok || !nestedWords.MatchString(r.message.Text) {
		return nil
	}
	return r.nested(r.blame(Syntax, spot{}, ""), r.spot.file, e)
}

func (q *inquiry) nested(v *verdict, file string, e csource.Entity) *verdict {
	v.Open, v.Line = file, e.Line
	return v.note("Going by the braces, %s defines `%s` inside the body of `%s`.", q.at(spot{file, e.Line}), e.Name, e.Scope[0]).
		fix("End `%s` with its `}` before `%s` begins, and remove any `}` that is then left over.", e.Scope[0], e.Name)
}
