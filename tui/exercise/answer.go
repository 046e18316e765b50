package exercise

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"linktutor/tui/draw"
	"linktutor/tui/keys"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// answer is the input for an answer in words. Where there is a short list of them, the arrows pick one.
type answer struct {
	pane  *Pane
	text  screen.Field
	picks []string
}

func newAnswer(p *Pane) input {
	return &answer{pane: p, text: screen.NewField("› ", "your answer"), picks: p.question.Picks}
}

func (a *answer) keys() keys.Set {
	if !a.text.Focused {
		return nil
	}
	value := a.text.Value()
	return keys.Set{
		keys.Submit.Do(a.submit).If(value != ""),
		keys.Pick.DoStep(a.pick).If(a.picks != nil && (value == "" || slices.Contains(a.picks, value))),
	}
}

func (a *answer) pick(step int) {
	if a.text.Value() == "" && step > 0 {
		step = 0 // The first comes next.
	}
	a.text.Set(screen.Cycle(a.picks, a.text.Value(), step), "")
}

func (a *answer) submit() {
	a.pane.check(a.text.Value(), true)
	if a.picks != nil { // One word is quicker to type again than to edit.
		a.text.Set("", "")
	}
}

func (a *answer) judged(result *verdictMsg) {
	if result.verdict.Passed {
		a.text.Set("", "") // So that Enter goes on.
	}
}

func (a *answer) stopKey() keys.Binding { return keys.Binding{} }
func (a *answer) field() *screen.Field  { return &a.text }
func (a *answer) update(msg tea.Msg)    { a.text.Update(msg) }
func (a *answer) reset()                { a.pane.verdict = nil }

func (a *answer) arrange(page page) []piece {
	return slices.Concat([]piece{page.prompt, page.sources, page.setting, page.options}, page.help, []piece{page.verdict, page.notice})
}

func (a *answer) dock(width int, focused bool) []string {
	guide := theme.Dim.Render(a.pane.question.Form)
	if a.picks != nil {
		chips := make([]string, len(a.picks))
		for i, pick := range a.picks {
			chips[i] = "\u00a0" + pick + "\u00a0" // As wide as when it is selected, even at the end of a row.
			if strings.EqualFold(pick, strings.TrimSpace(a.text.Value())) {
				chips[i] = draw.Tab(pick, true)
			}
		}
		guide = strings.Join(chips, " ")
	}
	var rows []string
	for _, line := range draw.Wrap(guide, width) {
		rows = append(rows, strings.ReplaceAll(line.Fixed, "\u00a0", " "))
	}
	return append(rows, a.text.View(width, focused))
}
