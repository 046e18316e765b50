package screen

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"linktutor/toolchain/phrase"
	"linktutor/tui/draw"
	"linktutor/tui/keys"
)

// Scroll is a window onto lines. It draws only those in view, and its code scrolls sideways.
type Scroll struct {
	count         int
	line          func(i int) draw.Line
	top, shift    int
	width, height int
	overhang      int // how far the code last drawn ran past the right edge
}

// Set replaces the lines, and keeps the place.
func (s *Scroll) Set(lines draw.Lines) {
	s.setLazy(len(lines), func(i int) draw.Line { return lines[i] })
}

// setLazy is Set for very many lines: it asks for a line only when that is in view.
func (s *Scroll) setLazy(count int, line func(i int) draw.Line) {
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

// To puts a line at the top, or as near as it can get.
func (s *Scroll) To(line int) {
	s.top = max(min(line, s.count-s.height), 0)
	if s.shift > 0 {
		s.shift = max(min(s.shift, s.inView().Overhang(s.width)), 0)
	}
}

// Reveal scrolls as little as it can to show the lines from first up to end, and first above all.
func (s *Scroll) Reveal(first, end int) { s.To(min(max(s.top, end-s.height), first)) }

// Page moves down for a step of 1, and up for -1.
func (s *Scroll) Page(step int) { s.To(s.top + step*s.pageSize()) }

// pageSize leaves two lines in view from one page to the next.
func (s *Scroll) pageSize() int { return max(s.height-2, 1) }

func (s *Scroll) move(lines, sideSteps int) {
	const sideColumns = 8
	s.shift = max(s.shift+sideSteps*sideColumns, 0)
	s.To(s.top + lines)
}

// Keys returns the bindings that scroll.
func (s *Scroll) Keys() keys.Set {
	long := s.count > s.height
	return keys.Set{
		keys.Scroll.DoStep(func(step int) { s.move(step, 0) }).If(long),
		keys.Page.DoStep(s.Page).If(long),
		keys.Ends.DoStep(func(step int) { s.To(step * s.count) }).If(long),
		s.sidewaysKey(),
	}
}

func (s *Scroll) sidewaysKey() keys.Binding {
	return keys.Sideways.DoStep(func(step int) { s.move(0, step) }).If(s.overhang > 0)
}

var wheelSteps = map[tea.MouseButton]image.Point{
	tea.MouseWheelUp: {Y: -1}, tea.MouseWheelDown: {Y: 1}, tea.MouseWheelLeft: {X: -1}, tea.MouseWheelRight: {X: 1},
}

// Wheel scrolls by the wheel, and reports whether msg was from it.
func (s *Scroll) Wheel(msg tea.Msg) bool {
	const wheelLines = 3
	wheel, ok := msg.(tea.MouseWheelMsg)
	if ok {
		step := wheelSteps[wheel.Button]
		s.move(step.Y*wheelLines, step.X)
	}
	return ok
}

// View returns exactly as many rows as the window is high, and for a Frame, a note of what is out of view.
func (s *Scroll) View() (rows []string, note string) {
	lines := s.inView()
	rows = make([]string, s.height)
	for i, line := range lines {
		rows[i] = line.Fit(s.width, s.shift)
	}
	s.overhang = lines.Overhang(s.width)
	if s.overhang <= s.shift {
		return rows, s.verticalNote()
	}
	return rows, strings.TrimSuffix(sidewaysNote+" · "+s.verticalNote(), " · ")
}

var sidewaysNote = keys.Sideways.Choice(1).WhileTyping().Name() + " for the rest"

func (s *Scroll) verticalNote() string {
	switch {
	case !s.AtEnd():
		return "↓ " + phrase.Count(s.count-s.Bottom(), "more line")
	case s.top > 0:
		return "↑ " + phrase.Count(s.top, "line") + " above"
	}
	return ""
}
