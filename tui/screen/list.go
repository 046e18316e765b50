package screen

import (
	"sort"

	tea "charm.land/bubbletea/v2"

	"linktutor/tui/draw"
	"linktutor/tui/keys"
)

// List is a Scroll with a cursor on one of its items.
type List struct {
	Scroll
	items  int
	starts []int // the line that each item starts on; nil if each is one line
	cursor int
}

// Fill replaces the items with count of one line each. It asks for a line only when that is in view.
func (l *List) Fill(count int, line func(item int) draw.Line) {
	l.items, l.starts = count, nil
	l.setLazy(count, line)
	l.MoveTo(l.cursor)
}

// FillTall replaces the items with ones of several lines, with a blank line between them. The first
// line of the item at the cursor is drawn by selected.
func (l *List) FillTall(items []draw.Lines, selected func(item int) draw.Line) {
	var lines draw.Lines
	l.items, l.starts = len(items), nil
	for _, item := range items {
		l.starts = append(l.starts, len(lines))
		lines = append(append(lines, item...), draw.Line{})
	}
	l.setLazy(max(len(lines)-1, 0), func(i int) draw.Line {
		if i == l.start(l.cursor) {
			return selected(l.cursor)
		}
		return lines[i]
	})
	l.MoveTo(l.cursor)
}

// start returns the first line of an item.
func (l *List) start(item int) int {
	if l.starts == nil {
		return item
	}
	if item == l.items {
		return l.count
	}
	return l.starts[item]
}

// itemAt returns the item that a line belongs to.
func (l *List) itemAt(line int) int {
	if l.starts == nil {
		return line
	}
	return sort.SearchInts(l.starts, line+1) - 1
}

// Len returns how many items there are.
func (l *List) Len() int { return l.items }

// Cursor returns the item at the cursor, which is 0 in an empty list.
func (l *List) Cursor() int { return l.cursor }

// Resize sets the size of the window, and keeps the cursor in it.
func (l *List) Resize(width, height int) {
	before := l.height
	l.Scroll.Resize(width, height)
	if l.height != before {
		l.MoveTo(l.cursor)
	}
}

// MoveTo puts the cursor on an item, or as near as it can get, and shows it with a margin around it.
func (l *List) MoveTo(item int) {
	l.cursor = max(min(item, l.items-1), 0)
	first, end := l.start(l.cursor), l.start(l.cursor+1)
	margin := max(min(2, (l.height-(end-first))/2), 0)
	l.Reveal(first-margin, end+margin)
}

// Keys returns the bindings that move the cursor, and that scroll sideways.
func (l *List) Keys() keys.Set {
	several := l.items > 1
	return keys.Set{
		keys.Scroll.As("move").DoStep(func(step int) { l.MoveTo(l.cursor + step) }).If(several),
		keys.Page.DoStep(l.movePage).If(several),
		keys.Ends.DoStep(func(step int) { l.MoveTo(step * l.items) }).If(several),
		l.sidewaysKey(),
	}
}

func (l *List) movePage(step int) {
	item := l.itemAt(l.start(l.cursor) + step*l.pageSize())
	if item == l.cursor { // It is taller than a page.
		item += step
	}
	l.MoveTo(item)
}

// Mouse takes the wheel or a click, and reports whether an item was clicked. y is the screen's row
// that the list starts on.
func (l *List) Mouse(msg tea.Msg, y int) (clicked bool) {
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		top := l.top
		l.Wheel(msg)
		if l.top == top { // It cannot scroll that way, so the cursor moves instead.
			l.MoveTo(l.cursor + wheelSteps[msg.Button].Y)
		} else {
			l.cursor = min(max(l.cursor, l.itemAt(l.top-1)+1), l.itemAt(l.Bottom()-1))
		}
	case tea.MouseClickMsg:
		if line := l.top + msg.Y - y; line >= l.top && line < l.Bottom() {
			l.cursor = l.itemAt(line)
			return true
		}
	}
	return false
}
