package screen

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"linktutor/toolchain/phrase"
	"linktutor/tui/draw"
)

// Scroll is a window onto lines. It draws only those in view, and its code scrolls sideways.
type Scroll struct {
	count         int
	line          func(i int) draw.Line
	top, shift    int
	width, height int
}

// Set replaces the lines, and keeps the place.
func (s *Scroll) Set(lines draw.Lines) {
	s.SetLazy(len(lines), func(i int) draw.Line { return lines[i] })
}

// SetLazy is Set for more lines than are worth styling: it asks for a line only when that is in view.
func (s *Scroll) SetLazy(count int, line func(i int) draw.Line) {
	s.count, s.line = count, line
	s.To(s.top)
}

func (s *Scroll) inView() draw.Lines {
	lines := make(draw.Lines, s.Bottom()-s.top)
	for i := range lines {
		lines[i] = s.line(s.top + i)
	}
	return lines
}

// Resize sets the size of the window.
func (s *Scroll) Resize(width, height int) {
	s.width, s.height = width, max(height, 1)
	s.To(s.top)
}

// Top returns the index of the first line in view.
func (s *Scroll) Top() int { return s.top }

// Bottom returns the index after the last line in view.
func (s *Scroll) Bottom() int { return min(s.top+s.height, s.count) }

// AtEnd reports whether the last line is in view.
func (s *Scroll) AtEnd() bool { return s.Bottom() == s.count }

// cutShort reports whether code in view runs past the right edge.
func (s *Scroll) cutShort() bool { return s.inView().Overhang(s.width) > s.shift }

// To puts a line at the top, or as near as it can get.
func (s *Scroll) To(line int) {
	s.top = max(min(line, s.count-s.height), 0)
	if s.shift > 0 {
		s.shift = max(min(s.shift, s.inView().Overhang(s.width)), 0)
	}
}

// Reveal scrolls as little as it can to show the lines from first up to end, and first above all.
func (s *Scroll) Reveal(first, end int) { s.To(min(max(s.top, end-s.height), first)) }

// Page moves by a window less a little, so that the eye has something to go on from.
func (s *Scroll) Page(direction int) { s.To(s.top + direction*max(s.height-2, 1)) }

// Update scrolls by a key or the wheel, and reports whether msg was one.
func (s *Scroll) Update(msg tea.Msg) bool {
	const wheelLines, sideColumns = 3, 8
	action, lines := "", 1
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		action = msg.String()
	case tea.MouseWheelMsg:
		lines = wheelLines
		action = map[tea.MouseButton]string{tea.MouseWheelUp: "up", tea.MouseWheelDown: "down", tea.MouseWheelLeft: "left", tea.MouseWheelRight: "right"}[msg.Button]
	}
	switch action {
	case "up", "k":
		s.top -= lines
	case "down", "j":
		s.top += lines
	case "left", "h", "shift+left":
		s.shift = max(s.shift-sideColumns, 0)
	case "right", "l", "shift+right":
		s.shift += sideColumns
	case "pgup", "ctrl+b", "ctrl+u":
		s.Page(-1)
	case "pgdown", "ctrl+f", "ctrl+d":
		s.Page(1)
	case "home", "g":
		s.top = 0
	case "end", "G":
		s.top = s.count
	default:
		return false
	}
	s.To(s.top)
	return true
}

// View returns exactly as many lines as the window is high.
func (s *Scroll) View() []string {
	rows := make([]string, s.height)
	for i, line := range s.inView() {
		rows[i] = line.Fit(s.width, s.shift)
	}
	return rows
}

// Note says how much is out of view, for a Frame.
func (s *Scroll) Note() string {
	if !s.cutShort() {
		return s.verticalNote()
	}
	return strings.TrimSuffix("shift+→ for the rest · "+s.verticalNote(), " · ")
}

func (s *Scroll) verticalNote() string {
	switch {
	case !s.AtEnd():
		return "↓ " + phrase.Count(s.count-s.Bottom(), "more line")
	case s.top > 0:
		return "↑ " + phrase.Count(s.top, "line") + " above"
	}
	return ""
}
