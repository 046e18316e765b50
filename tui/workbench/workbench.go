// Package workbench is the screen that looks inside a build: one unit stage by stage, and the link.
package workbench

import (
	"cmp"
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/inspect"
	"linktutor/toolchain/text"
	"linktutor/tui/draw"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// Subject is what the workbench looks at.
type Subject = inspect.Subject

// view is one of the workbench's two faces.
type view interface {
	// update reports whether what was built is now out of date.
	update(msg tea.Msg) (rebuild bool)
	layout(width, height int)
	draw() []string
	// searched returns the list that a filter applies to, which is nil until there is one.
	searched() *list
	keys() []screen.Key
	steps() []build.Step
}

// settings are the choices that hold in both views.
type settings struct {
	mangled  bool
	allLines bool   // show directives and line markers
	level    string // the -O flag that replaces the project's, if one does
}

// workbench routes keys to the view on show, and keeps both views up to date with the files.
type workbench struct {
	settings
	subject       Subject
	tools         func(context.Context) (*toolchain.Toolchain, error)
	host          screen.Host
	width, height int

	bench   *inspect.Bench
	project inspect.Project
	err     error
	unit    string // the source in the pipeline
	stages  *pipelineView
	link    *linkView
	current view
	work    work
	filter  filter
}

// New returns the workbench on subject. It calls tools off the UI's goroutine.
func New(subject Subject, tools func(context.Context) (*toolchain.Toolchain, error)) screen.Screen {
	w := &workbench{subject: subject, tools: tools}
	w.stages, w.link = newPipelineView(&w.settings), newLinkView(&w.settings)
	w.current = w.stages
	return w
}

func (w *workbench) Resize(width, height int) { w.width, w.height = width, height }

func (w *workbench) Update(msg tea.Msg) tea.Cmd {
	if w.receive(msg) {
		return nil
	}
	w.current.layout(w.width, w.height-1)
	key, _ := msg.(tea.KeyPressMsg)
	switch {
	case w.filter.typing(msg, w.current.searched()):
	case key.String() == "esc":
		if !w.current.searched().clearFilter() {
			return w.host.Close(nil)
		}
	case w.bench == nil || w.err != nil:
	case w.press(key.String()):
	case w.current.update(msg):
		w.relink()
	}
	return nil
}

// press handles the keys that are the same in both views.
func (w *workbench) press(key string) bool {
	switch key {
	case "v":
		if w.current == w.stages {
			w.show(w.link)
		} else if w.unit != "" {
			w.show(w.stages)
		}
	case "[", "]":
		if n := len(w.project.Sources); n > 0 {
			step := map[string]int{"[": n - 1, "]": 1}[key]
			w.openUnit(w.project.Sources[(w.unitIndex()+step)%n].Name)
		}
	case "enter":
		name, ok := w.link.selectedSource()
		if ok = ok && w.current == w.link; ok {
			w.openUnit(name)
		}
		return ok
	case "o":
		w.level = w.otherLevel()
		w.rebuild()
	case "r":
		w.bench.Forget()
		w.rebuild()
	case "m":
		w.mangled = !w.mangled
		w.link.respell()
	case "/":
		if w.current == w.link {
			w.link.focus = mapPane
		}
		w.filter.open(w.current.searched(), w.host.Jobs)
	case "c":
		w.host.Push(commandsCard(w.current.steps(), w.bench))
	default:
		return false
	}
	return true
}

func (w *workbench) unitIndex() int {
	return slices.IndexFunc(w.project.Sources, func(in inspect.Input) bool { return in.Name == w.unit })
}

func (w *workbench) otherLevel() string {
	level := w.level
	if i := w.unitIndex(); i >= 0 {
		level = cmp.Or(level, w.project.Sources[i].Level())
	}
	if cmp.Or(level, "-O0") == "-O0" {
		return "-O2"
	}
	return "-O0"
}

func (w *workbench) View() []string {
	height := w.height - 1
	var lines []string
	switch {
	case w.err != nil:
		lines = notice(theme.Bad.Render("✗")+" "+text.Line(w.err.Error()), w.width, height)
	case w.current.searched() == nil:
		lines = notice("", w.width, height)
	default:
		w.current.layout(w.width, height)
		lines = w.current.draw()
	}
	return append(lines, draw.Pad(" "+w.status(), w.width))
}

func notice(message string, width, height int) []string {
	inner, _ := screen.Inside(width, height)
	return screen.Frame{Title: "Workbench"}.Around(rows(draw.Wrap(message, inner), inner), width, height)
}

// rows fits lines to a width.
func rows(lines draw.Lines, width int) []string {
	fitted := make([]string, len(lines))
	for i, line := range lines {
		fitted[i] = line.Fit(width, 0)
	}
	return fitted
}

// status is the last line: the filter, or the work in hand, or what the view has to say.
func (w *workbench) status() string {
	if line := w.filter.view(w.current.searched(), w.width-2); line != "" {
		return line
	}
	switch {
	case w.err != nil:
		return ""
	case w.bench == nil:
		return theme.Dim.Render("Looking at the files…")
	case w.busy():
		return w.work.view()
	case w.work.stale[w.current]:
		return theme.Caution.Render("Stopped.") + " Press r to build again."
	case w.current == w.stages:
		return w.stages.status()
	}
	return w.link.status()
}

func (w *workbench) Header() (left, right string) {
	tab := func(name string, v view) string {
		if v == w.current {
			return theme.Selected.Render("[" + name + "]")
		}
		return theme.Dim.Render(" " + name + " ")
	}
	left = tab("link map", w.link)
	if w.unit != "" {
		left = tab("pipeline", w.stages) + " " + left
	}
	if !w.work.stale[w.link] {
		left += w.link.mark()
	}
	left += " " + draw.Title(w.subject.Title)
	if w.bench != nil {
		right = theme.Dim.Render(cmp.Or(w.bench.Compiler(), "no compiler") + " " + w.level)
	}
	return left, right
}

func key(name, does string) screen.Key { return screen.Key{Name: name, Does: does} }

func (w *workbench) Keys() []screen.Key {
	if w.Typing() {
		return []screen.Key{key("enter", "keep the filter"), key("esc", "clear it"), key("↑ ↓", "move")}
	}
	if w.bench == nil || w.err != nil {
		return []screen.Key{key("esc", "back")}
	}
	var keys []screen.Key
	if w.current == w.stages {
		keys = append(keys, key("v", "link map"))
	} else if w.unit != "" {
		keys = append(keys, key("v", "pipeline"))
	}
	own := w.current.keys()
	spelling := "mangle"
	if w.mangled {
		spelling = "demangle"
	}
	const leading = 3 // of the view's own keys, which come before the shared ones
	return slices.Concat(keys, own[:leading],
		[]screen.Key{key("o", w.otherLevel()), key("/", "filter"), key("m", spelling), key("c", "commands")},
		own[leading:], []screen.Key{key("[ ]", "other units"), key("r", "build again"), key("esc", "back")})
}

func (w *workbench) Typing() bool { return w.filter.editing }

// commandsCard shows everything that ran to make a view.
func commandsCard(steps []build.Step, bench *inspect.Bench) *screen.Card {
	return &screen.Card{
		Title: "What ran", Choices: []screen.Choice{{Key: key("c", "back")}},
		Body: func(int) draw.Lines {
			return append(draw.Commands(text.Quote("cd", bench.Dir), "OUT="+text.Quote(bench.Out)), draw.Transcript(steps, "")...)
		},
	}
}
