package exercise

import (
	"slices"

	"linktutor/tui/keys"
)

// Keys returns the bindings for when the pane has the focus: those that answer, and the rest. The
// owner may put its own between them.
func (p *Pane) Keys() (answering, others keys.Set) {
	if p.input == nil { // An exercise that is unavailable must not block the way.
		return keys.Set{keys.Accept.Do(p.OnNext).If(p.unavailable)}, p.scroll.Keys()
	}
	answering = slices.Concat(keys.Set{p.input.stopKey(), p.enterKey()}, p.input.keys())
	others = keys.Set{keys.Hint.Do(p.hint)}
	if field := p.input.field(); field != nil {
		enter := keys.EnterField.Do(func() { field.Focused = true }).If(!field.Focused)
		if p.justPassed() {
			enter = enter.As("answer again")
		}
		answering = append(answering, enter)
		others = append(others, keys.LeaveField.Do(func() { field.Focused = false }).If(field.Focused), p.host.HelpKey(field))
	}
	return answering, slices.Concat(others, p.scroll.Keys(), keys.Set{
		keys.Solution.Do(p.askForSolution),
		keys.Workbench.Do(p.openWorkbench),
		keys.Reset.Do(p.askToReset),
		keys.Unfold.Do(p.toggleFolds).If(p.hasFolds || p.unfolded),
	})
}

// StopKey stops what the learner is running. It is the one binding that works without the focus.
func (p *Pane) StopKey() keys.Binding {
	if p.input == nil {
		return keys.Binding{}
	}
	return p.input.stopKey()
}

// enterKey is what Enter does when there is no answer to hand in.
func (p *Pane) enterKey() keys.Binding {
	switch {
	case !p.Typing():
		return keys.Accept.Do(p.OnNext).If(p.justPassed())
	case p.input.field().Value() != "":
		return keys.Binding{}
	case p.Passed():
		return keys.Accept.Do(p.OnNext)
	case !p.scroll.AtEnd():
		return keys.ReadOn.Do(func() { p.scroll.Page(1) })
	}
	return keys.Accept.As("how to answer").Do(func() { p.notify(p.question.Form) })
}
