package diagnose

import (
	"fmt"
	"slices"

	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
)

// clash is a name that the linker found two definitions of.
type clash struct {
	*inquiry
	link     *link
	name     cname.Name
	definers []definer // at most two, in link order
}

// definer is an input that defines the name.
type definer struct {
	origin
	written csource.Entity // where its source does so; File is empty if that was not found
}

func (q *inquiry) newClash(l *link, m buildlog.Message) *clash {
	c := &clash{inquiry: q, link: l, name: cname.Parse(m.Name)}
	places := m.Places[:min(len(m.Places), 2)]
	for _, place := range places {
		d := definer{origin: q.originOf(l, place)}
		if isUnit(d.source) {
			d.written = c.writtenIn(d.source)
		}
		c.definers = append(c.definers, d)
	}
	// With -g, or link-time optimisation, a temporary object can leave no trace of its unit.
	// Two sources of one name look alike, too.
	if len(c.definers) < 2 || slices.ContainsFunc(c.definers, func(d definer) bool { return d.table == nil && (d.written.File == "" || c.oneSourceTwice()) }) {
		if found := c.definersInLink(); len(found) == 2 {
			c.definers = found
		}
	}
	return c
}

func (c *clash) definersInLink() []definer {
	var found []definer
	mentions := c.mentioning(c.name.Word())
	for _, in := range c.link.inputs {
		for _, source := range c.sourcesIn(in.path) {
			// A name that no file spells is pasted together by a macro, which only the preprocessor shows.
			mayDefine := len(mentions) == 0 && len(c.link.units) <= MaxCompiles ||
				slices.ContainsFunc(c.seenBy(source), func(file string) bool { return slices.Contains(mentions, file) })
			if len(found) == 2 || !mayDefine {
				continue
			}
			if e := c.writtenIn(source); e.File != "" {
				found = append(found, definer{origin{label: c.rel(in.path), source: source}, e})
			}
		}
	}
	return found
}

// writtenIn finds the name's definition in a unit. The preprocessor settles what the text leaves open.
func (c *clash) writtenIn(source string) csource.Entity {
	defines := func(e csource.Entity) bool {
		return e.Defines && e.Name == c.name.Ident && (e.Kind == csource.Function || e.Kind == csource.Variable) &&
			!e.Member && !e.Unnamed && !e.Static && (isPartOf(e.Scope, c.name.Scope) || e.CLinkage) &&
			(c.name.Params == "" || arity(e.Params) == arity(c.name.Params))
	}
	found := c.entities(c.seenBy(source), defines)
	if len(found) != 1 || found[0].Condition != nil {
		if seen, ok := c.preprocessed(c.compileOf(source, c.link.Command, false)); ok {
			found = filter(seen, defines)
		}
	}
	if len(found) == 0 {
		return csource.Entity{}
	}
	if c.name.Template { // Only a specialisation can clash, and it follows its template.
		return found[len(found)-1]
	}
	return found[0]
}

// blame starts a verdict whose evidence opens with who provides the name.
func (c *clash) blame(cause Cause, open spot, evidence string, args ...any) *verdict {
	who := "Two inputs"
	if len(c.definers) == 2 && c.definers[0].label != "" && c.definers[1].label != "" {
		who = c.definers[0].label + " and " + c.definers[1].label
		if c.definers[0].label == c.definers[1].label {
			who = "Two copies of " + c.definers[0].label
		}
	}
	return blame(cause, open, "%s both provide `%s`. %s", who, c.name.Short(), fmt.Sprintf(evidence, args...))
}

// oneSourceTwice reports whether the two definers were compiled from one source.
func (c *clash) oneSourceTwice() bool {
	return len(c.definers) == 2 && c.definers[0].source == c.definers[1].source && c.definers[0].written.File != ""
}
