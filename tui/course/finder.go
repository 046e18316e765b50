package course

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"linktutor/lessons"
	"linktutor/toolchain/phrase"
	"linktutor/tui/draw"
	"linktutor/tui/keys"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// finder is a field above a list that follows it: the search, and the glossary.
type finder struct {
	title string
	find  func(query string) []match
	empty string // shown when nothing is typed and nothing is listed

	host          screen.Host
	field         screen.Field
	matches       []match
	list          screen.List
	width, height int
}

type match struct {
	title, text string
	value       tea.Msg // the result of choosing it; nil if it cannot be chosen
}

func newSearch(course *lessons.Course) screen.Screen {
	find := func(query string) []match {
		const most = 50
		var matches []match
		hits := course.Search(query)
		for _, hit := range hits[:min(len(hits), most)] {
			title := fmt.Sprintf("%d %s › %s", hit.Page.Chapter.Number, hit.Page.Chapter.Title, hit.Page.Section.Title)
			matches = append(matches, match{title, hit.Excerpt + " …", hit})
		}
		return matches
	}
	return &finder{title: "Search", find: find, empty: "Type a word or two to search every lesson.", field: screen.NewField("/ ", "")}
}

func glossaryShortcut(course *lessons.Course) screen.Shortcut {
	return screen.Shortcut{Key: keys.Glossary, Open: func() screen.Screen { return newGlossary(course) }}
}

func newGlossary(course *lessons.Course) screen.Screen {
	terms, err := course.Glossary()
	f := &finder{title: "Glossary", empty: "This course has no glossary.", field: screen.NewField("› ", "type to narrow the list")}
	if err != nil {
		f.empty = err.Error()
	}
	f.find = func(query string) []match {
		var matches []match
		for _, term := range lessons.LookUp(terms, query) {
			matches = append(matches, match{title: term.Name, text: term.Meaning})
		}
		return matches
	}
	return f
}

func (f *finder) Start(host screen.Host) {
	f.host, f.matches = host, f.find("")
	f.layOut()
}

func (f *finder) Resize(width, height int) {
	f.width, f.height = width, height
	width, height = screen.Inside(width, height)
	f.list.Resize(width, height-2)
	f.layOut()
}

func (f *finder) layOut() {
	width, _ := screen.Inside(f.width, f.height)
	entries := make([]draw.Lines, len(f.matches))
	for i, match := range f.matches {
		entries[i] = append(draw.Heading(match.title), draw.Say(match.text, min(width, draw.Measure)-2).Hang("  ")...)
	}
	f.list.FillTall(entries, func(i int) draw.Line { return draw.Line{Fixed: theme.Selected.Render(draw.Title(f.matches[i].title))} })
}

func (f *finder) Update(msg tea.Msg) {
	const listRow = 3 // below the frame, the field and the rule
	if f.list.Mouse(msg, listRow) && f.chosen() != nil {
		f.host.CloseWith(f.chosen())
		return
	}
	before := f.field.Value()
	f.field.Update(msg)
	if query := f.field.Value(); query != before {
		f.matches = f.find(query)
		f.layOut()
		f.list.MoveTo(0)
	}
}

// chosen returns the value of the match at the cursor, or nil.
func (f *finder) chosen() tea.Msg {
	if f.matches == nil {
		return nil
	}
	return f.matches[f.list.Cursor()].value
}

func (f *finder) View() []string {
	width, _ := screen.Inside(f.width, f.height)
	rows, note := f.list.View()
	if f.matches == nil && f.field.Value() == "" {
		rows = draw.Say(f.empty, width).Fit(width)
	} else if f.matches == nil {
		rows = draw.Say("Nothing mentions that. Try fewer words.", width).Fit(width)
	}
	frame := screen.Frame{Title: f.title, Tag: theme.Dim.Render(phrase.Count(len(f.matches), "result")), Note: note, Focused: true}
	return frame.Around(append([]string{f.field.View(width, true), screen.Rule}, rows...), f.width, f.height)
}

func (f *finder) Header() (left, right string) { return f.title, "" }

func (f *finder) Keys() keys.Set {
	enter := keys.Accept.As("go there").Do(func() { f.host.CloseWith(f.chosen()) }).If(f.matches != nil)
	if f.chosen() == nil {
		enter = enter.As("back").Minor()
	}
	return append(f.list.Keys(), enter, keys.Back.Do(f.host.Close), f.host.HelpKey(&f.field))
}

func (f *finder) Typing() bool { return true }
