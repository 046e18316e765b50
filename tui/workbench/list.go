package workbench

import (
	"context"
	"strings"

	tea "charm.land/bubbletea/v2"

	"linktutor/toolchain/phrase"
	"linktutor/toolchain/text"
	"linktutor/tui/draw"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// list is a scroll with a cursor and a filter.
type list struct {
	screen.Scroll
	count, cursor, height int

	query   string
	arrange func() // shows the rows that pass keeps, through fill
	// keys returns the text that each row is found by. It runs as a job when a filter is first
	// wanted, because it demangles every name.
	keys     func(ctx context.Context) []string
	haystack []string
	edition  int // counts the changes of content, so that a late haystack is known for stale
	indexing bool
}

type indexMsg struct {
	list     *list
	edition  int
	haystack []string
}

// replace gives the list new content to search.
func (l *list) replace(keys func(context.Context) []string) {
	l.keys, l.haystack, l.indexing = keys, nil, false
	l.edition++
}

func (l *list) fill(count int, line func(place int) draw.Line) {
	l.count, l.cursor = count, max(min(l.cursor, count-1), 0)
	l.SetLazy(count, line)
}

func (l *list) resize(width, height int) {
	l.Resize(width, height)
	l.height = height
	l.moveTo(l.cursor)
}

func (l *list) moveTo(place int) {
	l.cursor = max(min(place, l.count-1), 0)
	l.Reveal(l.cursor, l.cursor+1)
}

// move handles the keys that scroll, and reports whether msg was one.
func (l *list) move(msg tea.Msg) bool {
	key, _ := msg.(tea.KeyPressMsg)
	page := max(l.height-2, 1)
	step, ok := map[string]int{
		"up": -1, "k": -1, "down": 1, "j": 1, "home": -l.count, "g": -l.count, "end": l.count, "G": l.count,
		"pgup": -page, "ctrl+b": -page, "ctrl+u": -page, "pgdown": page, "ctrl+f": page, "ctrl+d": page,
	}[key.String()]
	if ok {
		l.moveTo(l.cursor + step)
	} else if ok = l.Update(msg); ok {
		l.moveTo(min(max(l.cursor, l.Top()), l.Bottom()-1))
	}
	return ok
}

func (l *list) pointer(place int, focused bool) string {
	switch {
	case place != l.cursor:
		return " "
	case focused:
		return theme.Selected.Render("▸")
	}
	return theme.Dim.Render("▸")
}

// index starts to make the haystack, if there is or will be a filter to use it.
func (l *list) index(jobs screen.Jobs, wanted bool) {
	if l == nil || l.indexing || !wanted && l.query == "" {
		return
	}
	l.indexing = true
	keys, edition := l.keys, l.edition
	jobs.Do(func(ctx context.Context) tea.Msg { return indexMsg{l, edition, keys(ctx)} })
}

func (l *list) indexed(msg indexMsg) {
	if msg.edition == l.edition {
		l.haystack = msg.haystack
		l.arrange()
	}
}

// keeps returns the filter, or nil if there is none in force.
func (l *list) keeps() func(row int) bool {
	query := strings.ToLower(strings.TrimSpace(l.query))
	if query == "" || l.haystack == nil {
		return nil
	}
	return func(row int) bool { return strings.Contains(l.haystack[row], query) }
}

func (l *list) setFilter(query string) {
	if query != l.query {
		l.query = query
		l.arrange()
	}
}

func (l *list) clearFilter() (had bool) {
	if had = l != nil && l.query != ""; had {
		l.setFilter("")
	}
	return had
}

// haystack lower-cases the key of each of so many rows. It gives up when ctx ends.
func haystack(ctx context.Context, count int, key func(row int) string) []string {
	keys := make([]string, count)
	for i := 0; i < count && ctx.Err() == nil; i++ {
		keys[i] = strings.ToLower(key(i))
	}
	return keys
}

// filter is the field in which a list's filter is typed.
type filter struct {
	field   screen.Field
	editing bool
}

func (f *filter) open(l *list, jobs screen.Jobs) {
	if l != nil {
		f.field, f.editing = screen.NewField("/", "part of a name or line"), true
		f.field.Set(l.query, "")
		l.index(jobs, true)
	}
}

// typing takes msg if it is for the field.
func (f *filter) typing(msg tea.Msg, l *list) bool {
	key, isKey := msg.(tea.KeyPressMsg)
	_, isPaste := msg.(tea.PasteMsg)
	if f.editing = f.editing && l != nil; !f.editing || !isKey && !isPaste {
		return false
	}
	switch key.String() {
	case "up", "down", "pgup", "pgdown":
		return false
	case "enter":
		f.editing = false
	case "esc":
		f.editing = false
		l.clearFilter()
	default:
		f.field.Update(msg)
		l.setFilter(f.field.Value())
	}
	return true
}

func (f *filter) view(l *list, width int) string {
	if !f.editing || l == nil {
		return ""
	}
	note := phrase.Count(l.count, "row")
	if l.haystack == nil {
		note = "reading the names…"
	}
	return draw.Spread(f.field.View(width-len(note)-2, true), theme.Dim.Render(note), width)
}

// note is for the bottom of the list's frame.
func (l *list) note() string {
	if l.query != "" {
		return "/" + text.Line(l.query) + " (esc clears)"
	}
	return l.Note()
}

// box is where a pane is on the screen.
type box struct{ x, y, width, height int }

func (b box) holds(m tea.Mouse) bool {
	return b.x <= m.X && m.X < b.x+b.width && b.y <= m.Y && m.Y < b.y+b.height
}

// click puts the cursor on the row that a click in b fell on, and reports whether it was there already.
func (l *list) click(msg tea.Msg, b box) (again bool) {
	click, ok := msg.(tea.MouseClickMsg)
	place := l.Top() + click.Y - b.y - 1
	if !ok || place < l.Top() || place >= l.Bottom() {
		return false
	}
	again, l.cursor = place == l.cursor, place
	return again
}
