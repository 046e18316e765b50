package exercise

import (
	"context"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"linktutor/exercises"
	"linktutor/toolchain"
	"linktutor/toolchain/text"
	"linktutor/tui/draw"
	"linktutor/tui/editor"
	"linktutor/tui/keys"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// repair is the input for a repair: the files on disk, graded whenever one is saved.
type repair struct {
	pane      *Pane
	seen      bool   // the watcher has sent the files once
	interrupt func() // of the last check
}

type savedMsg toolchain.Files

func newRepair(p *Pane) input {
	workspace := p.task.Workspace
	p.host.Stream(func(ctx context.Context, send func(tea.Msg)) {
		for files := range workspace.Watch(ctx) {
			send(savedMsg(files))
		}
	})
	return &repair{pane: p}
}

func (r *repair) update(msg tea.Msg) {
	files, ok := msg.(savedMsg)
	if !ok {
		return
	}
	// Neither the files as they were found nor the starter after a reset is an attempt.
	p := r.pane
	edited := slices.ContainsFunc(p.question.Editable, func(name string) bool { return files[name] != p.task.Files[name] })
	r.interrupt = p.check("", r.seen && edited)
	r.seen = true
	p.question.Files = p.task.Visible(toolchain.Files(files))
	p.layOut(nowhere)
}

func (r *repair) keys() keys.Set {
	editable := r.pane.question.Editable
	return keys.Set{
		keys.Edit.Do(func() { r.edit(r.firstPlace()) }),
		keys.Check.Do(func() { r.interrupt = r.pane.check("", true) }),
		keys.EditFile.Limit(len(editable)).DoChoice(func(i int) {
			place := r.firstPlace()
			if place.File != editable[i] {
				place = exercises.Place{File: editable[i]}
			}
			r.edit(place)
		}),
	}
}

// firstPlace is where the verdict says to look, or else the first file that can be edited.
func (r *repair) firstPlace() exercises.Place {
	p := r.pane
	if p.verdict != nil && slices.Contains(p.question.Editable, p.verdict.Open.File) {
		return p.verdict.Open
	}
	return exercises.Place{File: p.question.Editable[0]}
}

func (r *repair) edit(place exercises.Place) {
	p := r.pane
	editor.Open(p.host, p.task.Workspace, p.question.Editable, place, func(width int) draw.Lines {
		return draw.Stack(draw.Notice(p.notice, width), p.drawVerdict(width))
	})
}

func (r *repair) stopKey() keys.Binding { return keys.Stop.Do(r.interrupt).If(r.pane.busy) }
func (r *repair) field() *screen.Field  { return nil }
func (r *repair) judged(*verdictMsg)    {}
func (r *repair) reset()                {} // The watcher brings a new verdict.

// arrange puts the verdict before the files, since it is what each save changes.
func (r *repair) arrange(page page) []piece {
	return slices.Concat([]piece{page.prompt, page.notice, page.verdict}, page.help, []piece{page.sources, page.setting})
}

func (r *repair) dock(width int, _ bool) []string {
	files := theme.Dim.Render("edit:")
	for i, name := range r.pane.question.Editable {
		files += fmt.Sprintf(" %s\u00a0%s ", theme.Accent.Render(keys.EditFile.Choice(i).Name()), text.Line(name))
	}
	rows := slices.Concat(draw.Wrap(files, width), draw.Wrap(theme.Dim.Render(text.Line(r.pane.question.Dir)), width)).Fit(width)
	const most = 4 // However long the path, the page needs some room.
	return rows[:min(len(rows), most)]
}
