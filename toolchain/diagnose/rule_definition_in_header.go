package diagnose

import (
	"linktutor/toolchain"
	"linktutor/toolchain/csource"
)

// definitionInHeader: a header defines the name, so each unit that includes it does.
func definitionInHeader(c *clash) *verdict {
	d, ok := first(c.definers, func(d definer) bool { return toolchain.IsHeader(d.written.File) })
	if !ok || c.oneSourceTwice() {
		return nil
	}
	e := d.written
	v := c.blame(DefinitionInHeader, spotOf(e), "%s defines it, and a header's definition is copied into every source file that includes it.", c.at(spotOf(e)))
	for _, other := range c.definers {
		if other.written.File != "" && other.written.File != e.File {
			v.note("%s defines it too.", c.at(spotOf(other.written)))
		}
	}
	condition, _ := first(c.outline(e.File).Entities, func(written csource.Entity) bool { return written.Line == e.Line })
	switch {
	case condition.Condition != nil && positiveTest.MatchString(condition.Condition.Text):
		return v.note("It is under `%s`.", condition.Condition.Text).fix("Make that condition true in one source file only.")
	case e.Kind == csource.Variable && len(e.Scope) > 0:
		return v.fix("Move the definition to one source file and leave a declaration, or from C++17 mark it `inline`.")
	case e.Kind == csource.Variable:
		return v.fix("Declare it `extern` in the header, and define it in one source file.")
	case c.name.Plain():
		return v.fix("Move the body to one source file and leave a declaration, or make it `static inline`.")
	}
	return v.fix("Move the body to one source file and leave a declaration, or mark it `inline`.")
}
