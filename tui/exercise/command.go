package exercise

import (
	"path"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"linktutor/exercises"
	"linktutor/toolchain/build"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/text"
	"linktutor/tui/draw"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// command is the input for shell commands: a prompt, its log, and the files that appear.
type command struct {
	screen.Prompt
	pane   *Pane
	active bool

	earlier []build.Step // the log, but for the latest line
	latest  []build.Step
	made    []string // the workspace's files that were not given
	fresh   []string // those of them that the latest line added
}

func newCommand(p *Pane) *command {
	c := &command{Prompt: screen.NewPrompt(), pane: p, active: true}
	c.History = p.task.Workspace.History()
	c.enter(p.question.Dir)
	c.made = c.listMade()
	return c
}

func (c *command) enter(dir string) { c.Enter(path.Base(c.pane.ID), c.pane.question.Dir, dir) }

func (c *command) listMade() []string {
	return slices.DeleteFunc(folder.Files(c.pane.question.Dir), func(name string) bool {
		_, given := c.pane.task.Files[name]
		return given
	})
}

func (c *command) typing() *bool { return &c.active }

func (c *command) update(msg tea.Msg) (tea.Cmd, bool) {
	if key, _ := msg.(tea.KeyPressMsg); key.String() == "f5" || key.String() == "r" && !c.active {
		c.Queue = append(c.Queue, "") // Grades the workspace as it stands.
		c.startNext()
		return nil, true
	}
	if !c.active || !isText(msg) {
		return nil, false
	}
	if c.pane.typeInto(c.Value(), c.Update, msg) {
		c.Submit()
		c.startNext()
	}
	return nil, true
}

// startNext runs the oldest line that was typed ahead, once the one before it has ended.
func (c *command) startNext() {
	if c.pane.busy {
		return
	}
	if line, ok := c.Next(); ok {
		c.start(line)
	}
}

func (c *command) start(line string) {
	const longestLog = 30
	c.earlier = append(c.earlier, c.latest...)
	c.earlier, c.latest = c.earlier[max(len(c.earlier)-longestLog, 0):], []build.Step{{Command: line}}
	c.pane.verdict = nil
	c.pane.check(line, true)
	c.pane.layOut(logPart)
}

// ran takes the result of the line that is running.
func (c *command) ran(verdict exercises.Verdict, final bool) {
	if verdict.Steps != nil {
		c.latest = verdict.Steps
	}
	if verdict.Folder != "" {
		c.enter(verdict.Folder)
	}
	if final {
		before := c.made
		c.made = c.listMade()
		c.fresh = slices.DeleteFunc(slices.Clone(c.made), func(name string) bool { return slices.Contains(before, name) })
	}
}

func (c *command) pieces() []piece {
	unfold := c.pane.unfoldKey()
	return []piece{{nowhere, draw.Transcript(c.earlier, unfold)}, {logPart, draw.Transcript(c.latest, unfold)}}
}

func (c *command) dock(width int, focused bool) []string {
	files := theme.Dim.Render("made so far: ")
	for _, name := range c.fresh {
		files += theme.Good.Render("+"+text.Line(name)) + " "
	}
	for _, name := range c.made {
		if !slices.Contains(c.fresh, name) {
			files += text.Line(name) + " "
		}
	}
	if c.Offers != nil {
		files = theme.Code.Render(text.Line(strings.Join(c.Offers, " ")))
	} else if len(c.made) == 0 {
		files += theme.Dim.Render("nothing")
	}
	return []string{files, c.View(width, focused && c.active)}
}

func (c *command) keys() []screen.Key {
	if c.pane.busy {
		return []screen.Key{{Name: "ctrl+c", Does: "stop it"}}
	}
	return []screen.Key{{Name: "enter", Does: "run"}, {Name: "↑", Does: "history"}, {Name: "tab", Does: "complete"}}
}
