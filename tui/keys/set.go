package keys

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

// Set is the bindings of a screen or of a part of one, the most useful first. Their order does not
// decide which one acts.
type Set []Binding

// editing is the keys that edit a text field.
var editing = func() []string {
	m := textinput.DefaultKeyMap()
	return slices.Concat(m.CharacterForward.Keys(), m.CharacterBackward.Keys(), m.WordForward.Keys(), m.WordBackward.Keys(),
		m.LineStart.Keys(), m.LineEnd.Keys(), m.DeleteCharacterForward.Keys(), m.DeleteCharacterBackward.Keys(),
		m.DeleteWordForward.Keys(), m.DeleteWordBackward.Keys(), m.DeleteAfterCursor.Keys(), m.DeleteBeforeCursor.Keys())
}()

// WhileTyping returns b as it is while a text field has the focus. Letters are text then, and the
// field also keeps the keys that edit it.
func (b Binding) WhileTyping() Binding {
	return b.without(func(name string) bool {
		return !b.overField && (utf8.RuneCountInString(name) == 1 || name == "space" || slices.Contains(editing, name))
	})
}

// Active returns the bindings that can be pressed, by rank, each with only the keys that reach it.
func (s Set) Active(typing bool) Set {
	active := make(Set, 0, len(s))
	var taken []string
	for _, b := range s {
		if typing && b.Enabled() {
			b = b.WhileTyping()
		}
		if b.Enabled() && !b.isFallback {
			taken = append(taken, b.Keys()...)
		}
		active = append(active, b)
	}
	for i, b := range active {
		if b.Enabled() && b.isFallback {
			active[i] = b.without(func(name string) bool { return slices.Contains(taken, name) })
		}
	}
	active = slices.DeleteFunc(active, func(b Binding) bool { return !b.Enabled() })
	slices.SortStableFunc(active, func(a, b Binding) int { return cmp.Compare(a.rank, b.rank) })
	return active
}

// Press runs the action that msg is bound to, and reports whether there is one.
func (s Set) Press(msg tea.KeyPressMsg) bool {
	for _, b := range s {
		if key.Matches(msg, b.Binding) {
			b.action(b.choiceOf(msg.String()))
			return true
		}
	}
	return false
}

// Around returns the bindings with each action wrapped: wrap is to call act.
func (s Set) Around(wrap func(act func())) Set {
	wrapped := make(Set, len(s))
	for i, b := range s {
		wrapped[i] = b
		if b.action != nil {
			wrapped[i].action = func(choice int) { wrap(func() { b.action(choice) }) }
		}
	}
	return wrapped
}

// Then returns the bindings with after following each action.
func (s Set) Then(after func()) Set {
	return s.Around(func(act func()) {
		act()
		after()
	})
}

// Check returns an error if an active set has a binding with no action, or a key with two.
func (s Set) Check() error {
	owners := map[string]string{}
	for _, b := range s {
		if b.action == nil {
			return fmt.Errorf("%q has no action", b.Help().Desc)
		}
		for _, name := range b.Keys() {
			if owner, taken := owners[name]; taken {
				return fmt.Errorf("%s is bound to both %q and %q", name, owner, b.Help().Desc)
			}
			owners[name] = b.Help().Desc
		}
	}
	return nil
}
