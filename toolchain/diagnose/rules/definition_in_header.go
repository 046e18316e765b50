package rules

import (
	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/project"
)

var definitionInHeader = Rule[facts.Duplicate]{
	Name:   "definition-in-header",
	Doc:    "A header defines the name, so each unit that includes it does.",
	Causes: []Cause{DefinitionInHeader},
	Run:    checkDefinitionInHeader,
}

func checkDefinitionInHeader(c facts.Duplicate) *Verdict {
	d, ok := list.First(c.Definers, func(d facts.Definer) bool { return toolchain.IsHeader(d.Written.File) })
	if !ok || c.OneSourceTwice() {
		return nil
	}
	e := d.Written
	v := blameDuplicate(c, DefinitionInHeader, project.SpotOf(e), "%s defines it, and a header's definition is copied into every source file that includes it.", c.At(project.SpotOf(e)))
	for _, other := range c.Definers {
		if other.Written.File != "" && other.Written.File != e.File {
			v.Note("%s defines it too.", c.At(project.SpotOf(other.Written)))
		}
	}
	condition, _ := list.First(c.Files.Outline(e.File).Entities, func(written csource.Entity) bool { return written.Line == e.Line })
	switch {
	case condition.Condition != nil && positiveTest.MatchString(condition.Condition.Text):
		return v.Note("It is under `%s`.", condition.Condition.Text).fix("Make that condition true in one source file only.")
	case e.Kind == csource.Variable && len(e.Scope) > 0:
		return v.fix("Move the definition to one source file and leave a declaration, or from C++17 mark it `inline`.")
	case e.Kind == csource.Variable:
		return v.fix("Declare it `extern` in the header, and define it in one source file.")
	case c.Name.Plain():
		return v.fix("Move the body to one source file and leave a declaration, or make it `static inline`.")
	}
	return v.fix("Move the body to one source file and leave a declaration, or mark it `inline`.")
}
