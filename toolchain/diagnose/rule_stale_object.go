package diagnose

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/objfile"
)

// staleObject: an object in the link is not what its source compiles to now.
func staleObject(n *need) *verdict {
	if user := n.user; user.table != nil && user.source != "" && user.table.needs(n.name) {
		if changed, ok := n.changedSince(user.table, user.source); ok {
			if fresh := n.compile(n.compileOf(user.source, n.link.Command, false)); fresh != nil && !fresh.needs(n.name) {
				v := n.blame(StaleObject, spot{}, "It was built before %s last changed. Compiled now, %s does not need that name.", n.rel(changed), n.rel(user.source))
				v.covers = func(name cname.Name) bool { return user.table.needs(name) && !fresh.needs(name) }
				return n.rebuilding(v, n.link, user.table, user.source, changed)
			}
		}
	}
	for _, source := range n.definers() {
		if holder := n.link.units[source]; holder == "" || holder == source {
			continue
		}
		old := n.tableOf(source)
		changed, ok := n.changedSince(old, source)
		if !ok && old != nil && !old.fresh && isNewer(n.link.recipe.file, old.Path) {
			changed, ok = n.link.recipe.file, true
			if n.madeBy()[source].Origin == command.Watched {
				delete(n.madeBy(), source) // Those flags are from before the change.
			}
		}
		if old == nil || old.fresh || old.provides(n.name) || !ok && !n.plainlyMissing(old, source) {
			continue
		}
		if fresh := n.compile(n.compileOf(source, n.link.Command, false)); fresh.provides(n.name) {
			v := n.blame(StaleObject, spot{}, "Compiled now, %s provides it, but %s does not.", n.rel(source), n.label(old))
			if ok {
				v.note("That was built before %s last changed.", n.rel(changed))
			}
			v.covers = func(name cname.Name) bool { return fresh.provides(name) && !old.provides(name) }
			return n.rebuilding(v, n.link, old, source, cmp.Or(changed, source))
		}
	}
	return nil
}

// plainlyMissing reports whether a table has no trace of a definition that no flag could remove.
// It catches a stale object whose time stamp is misleading.
func (n *need) plainlyMissing(t *table, source string) bool {
	return len(n.unitsByStem[toolchain.Stem(source)]) == 1 && !t.Stripped() && len(t.rows(t.Symbols, n.name.Word())) == 0 && slices.ContainsFunc(n.definitions(), func(e csource.Entity) bool {
		return e.File == source && e.Condition == nil && !e.Static && !e.Unnamed && !e.Inline && !e.Template && !e.Const
	})
}

// staleDefinition: of two objects that define a name, one is from before its source stopped doing so.
func staleDefinition(c *clash) *verdict {
	for _, definer := range c.definers {
		if left := definer.table; left != nil && c.isLeftOver(left) {
			v := c.blame(StaleObject, c.recipeBehind(left, c.link), "%s was built from %s, which is no longer here.", definer.label, left.Sources[0])
			return v.fix("Delete %s and build again.", c.rel(left.Path))
		}
		changed, ok := c.changedSince(definer.table, definer.source)
		if !ok {
			continue
		}
		fresh := c.compile(c.compileOf(definer.source, c.link.Command, false))
		if fresh == nil {
			continue
		}
		if now, ok := fresh.find(c.name, objfile.Provides); !ok || now.symbol.Weak {
			v := c.blame(StaleObject, spot{}, "%s was built before %s last changed. Compiled now, %s does not clash.", definer.label, c.rel(changed), c.rel(definer.source))
			return c.rebuilding(v, c.link, definer.table, definer.source, changed)
		}
	}
	return nil
}

// isLeftOver reports whether an object has outlived its source, among others that have theirs.
func (c *clash) isLeftOver(t *table) bool {
	if t.source != "" || len(t.Sources) == 0 || isSystem(t.Path) {
		return false
	}
	for _, holder := range c.link.units {
		if holder == t.Path || t.Member == "" && isObject(holder) && filepath.Dir(holder) == filepath.Dir(t.Path) && isNewer(holder, t.Path) {
			return true
		}
	}
	return false
}

func (q *inquiry) rebuilding(v *verdict, l *link, old *table, source, changed string) *verdict {
	recipe := q.recipeBehind(old, l)
	v.Open = recipe.file
	v.fix("Build %s again from %s.", q.rel(old.Path), q.rel(source))
	if recipe.file != "" && recipe.file != changed {
		v.Fix += fmt.Sprintf(" So that it cannot recur, make it depend on %s in %s.", q.rel(changed), q.rel(recipe.file))
	}
	return q.recompiling(v, l, source)
}
