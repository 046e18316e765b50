package screen

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"linktutor/tui/draw"
)

func press(l *List, code rune) { l.Keys().Active(false).Press(tea.KeyPressMsg{Code: code}) }

// shown gives the rows in view, with a slash between them.
func shown(l *List) string {
	rows, _ := l.View()
	return strings.ReplaceAll(strings.Join(rows, "/"), " ", "")
}

func TestAListFollowsItsCursor(t *testing.T) {
	var l List
	l.Resize(4, 5)
	line := func(i int) draw.Line {
		if i == l.Cursor() {
			return draw.Line{Fixed: fmt.Sprint(">", i)}
		}
		return draw.Line{Fixed: fmt.Sprint(i)}
	}
	l.Fill(20, line)
	wheel := func(button tea.MouseButton) func() { return func() { l.Mouse(tea.MouseWheelMsg{Button: button}, 0) } }
	for _, step := range []struct {
		name string
		do   func()
		want string
	}{
		{"a page down", func() { press(&l, tea.KeyPgDown) }, "1/2/>3/4/5"},
		{"the wheel drags the cursor along", wheel(tea.MouseWheelDown), ">4/5/6/7/8"},
		{"a click does not scroll", func() { l.Mouse(tea.MouseClickMsg{Y: 14}, 10) }, "4/5/6/7/>8"},
		{"a click below the list", func() { l.Mouse(tea.MouseClickMsg{Y: 15}, 10) }, "4/5/6/7/>8"},
		{"the end", func() { press(&l, tea.KeyEnd) }, "15/16/17/18/>19"},
		{"a smaller window", func() { l.Resize(4, 3) }, "17/18/>19"},
		{"fewer items", func() { l.Fill(2, line) }, "0/>1/"},
		{"the wheel with nothing to scroll", wheel(tea.MouseWheelUp), ">0/1/"},
	} {
		step.do()
		if got := shown(&l); got != step.want {
			t.Fatalf("%s: got %s, want %s", step.name, got, step.want)
		}
	}
}

func TestTallItemsMoveAsOne(t *testing.T) {
	var l List
	l.Resize(4, 4)
	selected := func(int) draw.Line { return draw.Line{Fixed: ">"} }
	l.FillTall([]draw.Lines{{{Fixed: "a"}, {Fixed: "a2"}}, {{Fixed: "b"}, {Fixed: "b2"}, {Fixed: "b3"}}, {{Fixed: "c"}}}, selected)
	press(&l, tea.KeyPgDown)
	if got := shown(&l); got != ">/b2/b3/" {
		t.Errorf("a page down shows %s", got)
	}
	press(&l, tea.KeyDown)
	if !l.Mouse(tea.MouseClickMsg{Y: 1}, 0) || l.Cursor() != 1 {
		t.Errorf("a click on b3 chose item %d in %s", l.Cursor(), shown(&l))
	}
	l.FillTall(nil, selected)
	if l.Mouse(tea.MouseClickMsg{}, 0) || shown(&l) != "///" {
		t.Errorf("an empty list shows %s", shown(&l))
	}
}
