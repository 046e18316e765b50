package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
)

// templateNotInstantiated: the template's body is out of sight of the unit that uses it.
func templateNotInstantiated(n *need) *verdict {
	e, ok := first(n.written, func(e csource.Entity) bool {
		return e.Defines && e.Template && n.inScope(e) && n.name.Template && !slices.Contains(n.seenBy(n.user.source), e.File)
	})
	if !ok {
		return n.templateInSight()
	}
	v := n.blame(TemplateNotInstantiated, spotOf(e),
		"The template's body is at %s, which is not included there. A template becomes code only where its body is seen, and no file makes it for these template arguments.", n.at(spotOf(e)))
	header := "the header"
	if declared := n.declarations(); len(declared) > 0 {
		header = n.rel(declared[0].File)
		v.note("%s only declares it.", n.at(spotOf(declared[0])))
	}
	v.covers = func(name cname.Name) bool { // The class's vtable is missing with its functions.
		return name.Template && name.Table != "" && slices.Equal(name.Path(), n.name.Scope)
	}
	return v.fix("Move the body into %s, or instantiate the template explicitly in %s.", header, n.rel(e.File))
}

// templateInSight covers the ways to see a template's body and still not instantiate it.
func (n *need) templateInSight() *verdict {
	e, ok := first(n.definitions(), func(e csource.Entity) bool { return e.Template && e.Condition == nil })
	declared := n.declarations()
	if !ok {
		return nil
	}
	if len(declared) > 0 && !n.name.Template && declared[0].Template && !declared[0].Member && strings.Contains(n.name.Params, "<") {
		return n.blame(TemplateNotInstantiated, spotOf(declared[0]),
			"The friend declared at %s is an ordinary function, so the template at %s is never used for it.", n.at(spotOf(declared[0])), n.at(spotOf(e))).
			fix("Define the friend inside the class, or declare it as a template.")
	}
	for _, file := range n.seenBy(n.user.source) {
		if line := n.lineOf(file, externTemplate); line > 0 && n.name.Template {
			return n.blame(TemplateNotInstantiated, spot{file, line}, "The `extern template` at %s promises that another source file makes this instance, and none does.", n.at(spot{file, line})).
				fix("Instantiate it explicitly in one source file, or remove that line.")
		}
	}
	return nil
}

var externTemplate = regexp.MustCompile(`\bextern\s+template\b`)
