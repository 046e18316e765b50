package exercise

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"linktutor/tui/draw"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// answer is the input for an answer in words. Where there is a short list of them, the arrows pick one.
type answer struct {
	pane    *Pane
	field   screen.Field
	active  bool
	options []string
}

func newAnswer(p *Pane) *answer {
	return &answer{pane: p, field: screen.NewField("› ", "your answer"), active: true, options: p.question.Picks}
}

func (a *answer) typing() *bool { return &a.active }

func (a *answer) update(msg tea.Msg) (tea.Cmd, bool) {
	key, _ := msg.(tea.KeyPressMsg)
	if !a.active || !isText(msg) || key.String() == "up" || key.String() == "down" {
		return nil, false
	}
	at := slices.Index(a.options, a.field.Value())
	picking := a.options != nil && (at >= 0 || a.field.Value() == "")
	switch n := len(a.options); {
	case picking && key.String() == "right":
		a.field.Set(a.options[(at+1)%n], "")
	case picking && key.String() == "left":
		a.field.Set(a.options[(max(at, 0)+n-1)%n], "")
	case a.pane.typeInto(a.field.Value(), a.field.Update, msg):
		a.pane.check(a.field.Value(), true)
		if a.options != nil { // A list is worth mending; a single word is quicker to type again.
			a.field.Set("", "")
		}
	}
	return nil, true
}

func (a *answer) dock(width int, focused bool) []string {
	guide := draw.Wrap(theme.Dim.Render(a.pane.question.Form), width)
	if a.options != nil {
		chips := make([]string, len(a.options))
		for i, option := range a.options {
			if chips[i] = "\u00a0" + option + "\u00a0"; strings.EqualFold(option, strings.TrimSpace(a.field.Value())) {
				chips[i] = theme.Selected.Render("[" + option + "]")
			}
		}
		guide = draw.Wrap(strings.Join(chips, " "), width)
	}
	var rows []string
	for _, line := range guide {
		rows = append(rows, strings.ReplaceAll(line.Fixed, "\u00a0", " "))
	}
	return append(rows, a.field.View(width, focused && a.active))
}

func (a *answer) keys() []screen.Key {
	keys := []screen.Key{{Name: "enter", Does: "check"}, {Name: "↑↓", Does: "scroll"}}
	if a.options != nil {
		keys = append([]screen.Key{{Name: "←→", Does: "pick"}}, keys...)
	}
	return keys
}
