package course

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"linktutor/lessons"
	"linktutor/toolchain/phrase"
	"linktutor/tui/draw"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// finder is a field above a list that follows it: the search, and the glossary.
type finder struct {
	title string
	find  func(query string) []match
	empty string // shown when nothing is typed and nothing is listed
	picks bool   // Enter closes the screen with the chosen match's value

	host          screen.Host
	field         screen.Field
	matches       []match
	cursor        int
	scroll        screen.Scroll
	width, height int
}

type match struct {
	title, text string
	value       tea.Msg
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
	return &finder{title: "Search", find: find, picks: true, empty: "Type a word or two to search every lesson.", field: screen.NewField("/ ", "")}
}

func glossaryShortcut(course *lessons.Course) screen.Shortcut {
	return screen.Shortcut{Letter: "d", Function: "f2", Does: "glossary", Open: func() screen.Screen { return newGlossary(course) }}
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
	f.scroll.Resize(width, height-2)
	f.layOut()
}

func (f *finder) layOut() {
	width, _ := screen.Inside(f.width, f.height)
	width = min(width, draw.Measure)
	var lines draw.Lines
	first, end := 0, 0
	for i, match := range f.matches {
		entry := append(draw.Heading(match.title), draw.Say(match.text, width-2).Hang("  ")...)
		if i > 0 {
			lines = append(lines, draw.Line{})
		}
		if f.picks && i == f.cursor {
			entry[0].Fixed = theme.Selected.Render(draw.Title(match.title))
			first, end = len(lines), len(lines)+len(entry)
		}
		lines = append(lines, entry...)
	}
	if lines == nil {
		if lines = draw.Say(f.empty, width); f.field.Value() != "" {
			lines = draw.Say("Nothing mentions that. Try fewer words.", width)
		}
	}
	f.scroll.Set(lines)
	f.scroll.Reveal(first, end)
}

func (f *finder) Update(msg tea.Msg) tea.Cmd {
	key, _ := msg.(tea.KeyPressMsg)
	_, wheel := msg.(tea.MouseWheelMsg)
	step := map[string]int{"up": -1, "down": 1}[key.String()]
	switch query := f.field.Value(); {
	case key.String() == "esc" || key.String() == "enter" && !f.picks:
		return f.host.Close(nil)
	case key.String() == "enter" && f.matches != nil:
		return f.host.Close(f.matches[f.cursor].value)
	case step != 0 && f.picks:
		f.cursor = max(min(f.cursor+step, len(f.matches)-1), 0)
		f.layOut()
	case step != 0 || wheel || key.String() == "pgup" || key.String() == "pgdown":
		f.scroll.Update(msg)
	default:
		if f.field.Update(msg); f.field.Value() != query {
			f.matches, f.cursor = f.find(f.field.Value()), 0
			f.layOut()
		}
	}
	return nil
}

func (f *finder) View() []string {
	width, _ := screen.Inside(f.width, f.height)
	frame := screen.Frame{Title: f.title, Tag: theme.Dim.Render(phrase.Count(len(f.matches), "result")), Note: f.scroll.Note(), Focused: true}
	return frame.Around(append([]string{f.field.View(width, true), screen.Rule}, f.scroll.View()...), f.width, f.height)
}

func (f *finder) Header() (left, right string) { return f.title, "" }

func (f *finder) Keys() []screen.Key {
	if f.picks {
		return []screen.Key{{Name: "↑↓", Does: "choose"}, {Name: "enter", Does: "go there"}, {Name: "esc", Does: "back"}}
	}
	return []screen.Key{{Name: "↑↓", Does: "scroll"}, {Name: "esc", Does: "back"}}
}

func (f *finder) Typing() bool { return true }
