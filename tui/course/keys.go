package course

import (
	"context"
	"path"
	"slices"

	tea "charm.land/bubbletea/v2"

	"linktutor/exercises"
	"linktutor/lessons"
	"linktutor/tui/practice"
	"linktutor/tui/screen"
	"linktutor/tui/workbench"
)

func (m *model) Typing() bool { return m.focus == exercisePane && m.exercise.Typing() }

// setFocus moves to a pane. Moving into the exercise that was waiting beside a lesson turns to its page.
func (m *model) setFocus(to pane) {
	if to == exercisePane && m.page().Exercise == "" {
		m.goTo(m.at + 1)
		return
	}
	m.focus = to
	m.outline.follow(m.tutor.Course, m.at)
	m.arrange()
}

func (m *model) cycleFocus(step int) {
	panes := []pane{outlinePane, lessonPane}
	if m.exercise != nil {
		panes = append(panes, exercisePane)
	}
	m.setFocus(panes[(slices.Index(panes, m.focus)+step+len(panes))%len(panes)])
}

func (m *model) handleInput(msg tea.Msg) tea.Cmd {
	target := m.focus
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if m.handleKey(msg.String()) {
			return nil
		}
	case tea.MouseWheelMsg:
		target = m.paneAt(msg.X)
	case tea.MouseClickMsg:
		if target = m.paneAt(msg.X); target != outlinePane {
			m.setFocus(target)
			return nil
		}
		msg.Y -= len(m.banner)
		m.chooseFromOutline(msg)
		return nil
	}
	switch target {
	case outlinePane:
		m.chooseFromOutline(msg)
	case lessonPane:
		m.lesson.update(msg, m.standing)
	case exercisePane:
		return m.exercise.Update(msg)
	}
	return nil
}

func (m *model) chooseFromOutline(msg tea.Msg) {
	if page := m.outline.update(msg); page >= 0 {
		m.goTo(page)
	}
}

// handleKey takes the keys that are the screen's own, and reports whether key was one.
func (m *model) handleKey(key string) bool {
	letter := key
	if m.Typing() {
		letter = ""
	}
	onLesson := m.focus == lessonPane
	switch {
	case key == "tab" && (m.focus != exercisePane || !m.exercise.WantsTab()):
		m.cycleFocus(1)
	case key == "shift+tab":
		m.cycleFocus(-1)
	case key == "ctrl+n" || letter == "n":
		m.goTo(m.at + 1)
	case key == "ctrl+p" || letter == "p":
		m.goTo(m.at - 1)
	case onLesson && (key == "enter" || key == "space") && m.lesson.seenToEnd():
		if m.remember(); m.page().Exercise != "" {
			m.setFocus(exercisePane)
		} else {
			m.goTo(m.at + 1)
		}
	case letter == "esc" && m.focus == outlinePane:
		m.goTo(m.at)
	case letter == "esc":
		m.setFocus(m.focus - 1)
	case letter == "c":
		m.setFocus(outlinePane)
	default:
		return m.openScreen(key, letter)
	}
	return true
}

// openScreen takes the keys that open another screen, and reports whether key was one.
func (m *model) openScreen(key, letter string) bool {
	switch {
	case letter == "/":
		m.host.Push(newSearch(m.tutor.Course))
	case letter == "P":
		m.host.Push(practice.New(m.tutor))
	case letter == "%":
		m.host.Push(practice.Progress(m.tutor))
	case m.focus == lessonPane && key == "x":
		m.openPrompt()
	case m.focus != exercisePane && (key == "w" || key == "f4"):
		m.openWorkbench()
	default:
		return false
	}
	return true
}

func (m *model) openPrompt() {
	if block, ok := m.lesson.target(); ok && m.standing.Tools != nil {
		m.host.Push(newSandbox(m.page().Chapter, block, m.standing.Tools))
		return
	}
	m.notice = "**x** opens a prompt on a block that ran here, when one is in view."
	m.arrange()
}

type workbenchMsg struct {
	subject workbench.Subject
	spoils  bool // an unanswered prediction is about the same project
}

// openWorkbench looks at the lesson's project, once it is known whether that needs asking.
func (m *model) openWorkbench() {
	chapter, tools := m.page().Chapter, m.standing.Tools
	// Up to this section, so that it opens on the link that the learner has just read about.
	var commands []string
	for _, section := range chapter.Sections[:slices.Index(chapter.Sections, m.page().Section)+1] {
		for _, block := range section.Blocks {
			if block.Kind == lessons.Run {
				commands = append(commands, block.Commands(tools)...)
			}
		}
	}
	open := slices.DeleteFunc(chapter.ExerciseIDs(), func(id string) bool { return m.standing.Progress.Exercises[id].Passed() })
	m.host.Do(func(context.Context) tea.Msg {
		project, err := chapter.Project()
		if err != nil {
			return noticeMsg(err.Error())
		}
		return workbenchMsg{workbench.Subject{Title: chapter.Title, Files: project, Commands: commands}, slices.ContainsFunc(open, func(id string) bool {
			e, err := chapter.Exercise(id)
			return err == nil && path.Base(e.Base().Project) == "project" && e.Input() == exercises.ByWords
		})}
	})
}

func (m *model) showWorkbench(msg workbenchMsg) {
	open := func() { m.host.Push(workbench.New(msg.subject, m.tutor.Tools)) }
	if !msg.spoils {
		open()
		return
	}
	m.host.Push(screen.Ask("Look before you answer?", "An exercise that you have not answered yet asks about this project, and the workbench may give its answer away.", open))
}

func (m *model) Keys() []screen.Key {
	var keys []screen.Key
	switch m.focus {
	case outlinePane:
		keys = []screen.Key{{Name: "↑↓", Does: "move"}, {Name: "enter", Does: "open"}, {Name: "esc", Does: "back"}}
	case lessonPane:
		keys = []screen.Key{{Name: "enter", Does: "read on"}}
		if m.lesson.seenToEnd() {
			keys[0].Does = map[bool]string{true: "to the exercise", false: "next page"}[m.exercise != nil]
		}
		if _, ok := m.lesson.target(); ok {
			keys = append(keys, screen.Key{Name: "x", Does: "try it"})
		}
		if len(m.lesson.liveInView()) > 1 {
			keys = append(keys, screen.Key{Name: "X", Does: "other block"})
		}
		keys = append(keys, screen.Key{Name: "c", Does: "contents"}, screen.Key{Name: "w", Does: "workbench"})
	case exercisePane:
		keys = m.exercise.Keys()
	}
	if m.Typing() {
		return append(keys, screen.Key{Name: "shift+tab", Does: "lesson"}, screen.Key{Name: "ctrl+n p", Does: "next, previous page"})
	}
	keys = append(keys, screen.Key{Name: "n p", Does: "next, previous"}, screen.Key{Name: "tab", Does: "pane"}, screen.Key{Name: "/", Does: "search"},
		screen.Key{Name: "P", Does: "practice"}, screen.Key{Name: "%", Does: "progress"})
	if m.focus == lessonPane {
		keys = append(keys, screen.Key{Name: "o", Does: "open folded output"})
	}
	return keys
}
