package screen

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"linktutor/tui/draw"
	"linktutor/tui/theme"
)

// The smallest window that the screens are drawn in.
const (
	MinWidth  = 50
	MinHeight = 14
)

const chromeHeight = 2 // the header and the line of keys

// model is the root of the program. It routes messages to the top screen, and draws the lines around it.
type model struct {
	layers        []*layer
	shortcuts     []Shortcut
	jobs          Jobs
	width, height int
	ascii         bool
	err           error
	remarks       []Remark // printed once the terminal is back
}

type layer struct {
	Screen
	jobs     Jobs
	started  bool
	shortcut string // the letter that opened it, if one did
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) top() *layer { return m.layers[len(m.layers)-1] }

func (m *model) tooSmall() bool { return m.width < MinWidth || m.height < MinHeight }

// fit sizes the top screen, and starts it if it is new. Those below are sized when uncovered.
func (m *model) fit() {
	top := m.top()
	top.Resize(max(m.width, MinWidth), max(m.height, MinHeight)-chromeHeight)
	if !top.started {
		top.started, top.jobs = true, m.jobs.For(top.Update)
		top.Start(Host{top.jobs, m})
	}
}

func (m *model) push(s Screen, shortcut string) {
	m.layers = append(m.layers, &layer{Screen: s, shortcut: shortcut})
	m.fit()
}

func (m *model) pop() {
	top := m.top()
	if closer, ok := top.Screen.(Closer); ok && top.started {
		err := closer.Close()
		if remark, ok := errors.AsType[Remark](err); ok {
			m.remarks, err = append(m.remarks, remark), nil
		}
		m.err = errors.Join(m.err, err)
	}
	top.jobs.Stop()
	m.layers = m.layers[:len(m.layers)-1]
}

func (m *model) close(result tea.Msg) tea.Cmd {
	if len(m.layers) == 1 {
		return tea.Quit
	}
	m.pop()
	m.fit()
	return m.top().Update(UncoveredMsg{result})
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return m, m.route(msg) }

func (m *model) route(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
		m.fit()
	case jobMsg:
		if msg.from.ctx.Err() == nil {
			return msg.from.deliver(msg.msg)
		}
	case execMsg:
		return msg.start
	case panicMsg:
		m.err = msg.err
		return tea.Quit
	case tea.KeyPressMsg:
		return m.key(msg)
	case tea.MouseWheelMsg:
		msg.Y--
		return m.forward(msg)
	case tea.MouseClickMsg:
		msg.Y--
		return m.forward(msg)
	default:
		return m.forward(msg)
	}
	return nil
}

func (m *model) forward(msg tea.Msg) tea.Cmd {
	if !m.top().started {
		return nil
	}
	return m.top().Update(msg)
}

func (m *model) key(msg tea.KeyPressMsg) tea.Cmd {
	top, key := m.top(), msg.String()
	letters := top.started && !top.Typing()
	_, helping := top.Screen.(*help)
	switch {
	case key == "ctrl+c":
		if interrupter, ok := top.Screen.(Interrupter); ok && top.started && interrupter.Interrupt() {
			return nil
		}
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case key == "ctrl+l":
		return tea.ClearScreen
	case key == "q" && (m.tooSmall() || letters && len(m.layers) == 1):
		return tea.Quit
	case m.tooSmall():
		return nil
	case key == "q" && letters:
		return m.close(nil)
	case key == "?" && letters && !helping:
		Host{model: m}.Help()
		return nil
	}
	for _, shortcut := range m.shortcuts {
		if (key == shortcut.Function || key == shortcut.Letter && letters) && top.shortcut != shortcut.Letter {
			m.push(shortcut.Open(), shortcut.Letter)
			return nil
		}
	}
	return m.forward(msg)
}

func (m *model) View() tea.View {
	var lines []string
	switch {
	case m.width == 0:
	case m.tooSmall():
		note := fmt.Sprintf("This window is %d×%d. linktutor needs %d×%d: please make it larger, or press q to quit.", m.width, m.height, MinWidth, MinHeight)
		for _, line := range draw.Say(note, m.width) {
			lines = append(lines, line.Fixed)
		}
		lines = lines[:min(len(lines), m.height)]
	default:
		left, right := m.top().Header()
		header := draw.Spread(" "+theme.Title.Render("linktutor")+theme.Dim.Render(" · ")+left, right+" ", m.width)
		lines = slices.Concat([]string{header}, m.top().View(), []string{m.footer()})
	}
	content := strings.Join(lines, "\n")
	if m.ascii {
		content = theme.ASCII(content)
	}
	return tea.View{Content: content, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
}

// footer shows as many of the keys as fit, and always how to see the rest.
func (m *model) footer() string {
	describe := func(key Key) string { return theme.Accent.Render(key.Name) + " " + theme.Dim.Render(key.Does) }
	separator := theme.Dim.Render(" · ")
	last, room := "", m.width-1
	if _, helping := m.top().Screen.(*help); !m.top().Typing() && !helping {
		last, room = describe(Key{"?", "keys"}), room-len("? keys")
	}
	line := " "
	for _, key := range m.top().Keys() {
		if room -= len([]rune(key.Name + " " + key.Does + " · ")); room < 0 {
			break
		}
		line += describe(key) + separator
	}
	if last == "" {
		return strings.TrimSuffix(line, separator)
	}
	return line + last
}
