package exercise

import (
	"path"
	"slices"

	tea "charm.land/bubbletea/v2"

	"linktutor/tui/keys"
	"linktutor/tui/screen"
)

// command is the input for shell commands: a console in the workspace, graded after every line.
type command struct {
	pane    *Pane
	console *screen.Console
}

func newCommand(p *Pane) input {
	c := &command{pane: p}
	c.reset()
	return c
}

func (c *command) reset() {
	p := c.pane
	p.verdict = nil
	c.console = screen.NewConsole(p.task.Workspace.History(), c.run)
	c.console.Given = p.task.Files
	c.console.Open(path.Base(p.ID), p.question.Dir)
}

func (c *command) run(line string) (interrupt func()) {
	c.pane.verdict = nil
	interrupt = c.pane.check(line, true)
	c.pane.layOut(logPart)
	return interrupt
}

func (c *command) judged(result *verdictMsg) {
	c.console.Show(result.verdict.Steps, result.verdict.Folder)
	result.verdict.Steps = nil // The log shows them, so the verdict need not.
	if !result.early {
		c.console.Finish()
	}
}

func (c *command) keys() keys.Set {
	// An empty line grades the workspace as it stands.
	return append(c.console.Keys(), keys.Check.Do(func() { c.console.Run("") }).Minor())
}

func (c *command) stopKey() keys.Binding { return c.console.StopKey() }
func (c *command) field() *screen.Field  { return &c.console.Field }
func (c *command) update(msg tea.Msg)    { c.console.Update(msg) }

func (c *command) arrange(page page) []piece {
	earlier, latest := c.console.Log(c.pane.unfoldKey())
	log := []piece{{nowhere, earlier}, {logPart, latest}}
	return slices.Concat([]piece{page.prompt, page.sources, page.setting}, log, []piece{page.verdict}, page.help, []piece{page.notice})
}

func (c *command) dock(width int, focused bool) []string { return c.console.Dock(width, focused) }
