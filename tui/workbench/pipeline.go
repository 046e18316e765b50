package workbench

import (
	tea "charm.land/bubbletea/v2"

	"linktutor/toolchain/build"
	"linktutor/toolchain/inspect"
	"linktutor/tui/screen"
)

// pipelineView shows one unit in its four forms, as many side by side as fit.
type pipelineView struct {
	*settings
	pipeline   *inspect.Pipeline
	place      string // of the unit among the project's
	comments   []bool
	panes      [inspect.Forms]*pane
	visible    []*pane
	focus      inspect.Form
	beside     inspect.Form // the later form that is on show
	sourceLine int          // the one whose rows are marked, or 0
	opened     map[string]bool
	message    screen.Scroll // of the stage that failed
	width      int
}

func newPipelineView(s *settings) *pipelineView {
	v := &pipelineView{settings: s, beside: inspect.Preprocessed, opened: map[string]bool{}}
	for form := range inspect.Forms {
		v.panes[form] = &pane{view: v, form: form}
	}
	return v
}

func (v *pipelineView) set(p *inspect.Pipeline, comments []bool, place string) {
	if v.pipeline != nil && v.pipeline.Name != p.Name {
		for _, pane := range v.panes {
			pane.list, pane.shown = list{edition: pane.edition}, nil
		}
	}
	v.pipeline, v.comments, v.place = p, comments, place
	v.message = screen.Scroll{}
	for _, pane := range v.panes {
		pane.reset()
	}
	if p.Reached < inspect.Object {
		v.beside = p.Reached + 1
		if v.focus != inspect.SourceText {
			v.focus = v.beside
		}
	}
	v.track(inspect.SourceText)
}

// track marks what came from the same source line as the row at one pane's cursor.
func (v *pipelineView) track(leader inspect.Form) {
	v.sourceLine = 0
	if row, ok := v.panes[leader].row(); ok {
		v.sourceLine = v.panes[leader].origin(row)
	}
	for form, pane := range v.panes {
		if inspect.Form(form) != leader {
			pane.follow(true)
		}
	}
}

func (v *pipelineView) searched() *list {
	if v.pipeline == nil {
		return nil
	}
	return &v.panes[v.focus].list
}

func (v *pipelineView) steps() []build.Step {
	if v.pipeline == nil {
		return nil
	}
	return v.pipeline.Steps()
}

func (v *pipelineView) focusOn(form inspect.Form) {
	if v.focus = form; form != inspect.SourceText {
		v.beside = form
	}
}

func (v *pipelineView) update(msg tea.Msg) bool {
	if v.pipeline == nil {
		return false
	}
	if mouse, ok := msg.(tea.MouseMsg); ok {
		for _, pane := range v.visible {
			if pane.box.holds(mouse.Mouse()) {
				if v.focus = pane.form; pane.click(msg, pane.box) {
					pane.fold()
				}
				v.track(v.focus)
			}
		}
	}
	key, _ := msg.(tea.KeyPressMsg)
	switch name := key.String(); name {
	case "tab":
		v.focusOn((v.focus + 1) % inspect.Forms)
	case "shift+tab":
		v.focusOn((v.focus + inspect.Forms - 1) % inspect.Forms)
	case "1", "2", "3", "4":
		v.focusOn(inspect.Form(name[0] - '1'))
	case "s":
		if v.beside = v.beside%inspect.Object + 1; v.focus != inspect.SourceText || len(v.visible) == 1 {
			v.focus = v.beside
		}
	case "a":
		v.allLines = !v.allLines
		v.panes[inspect.Preprocessed].pickRows()
		v.panes[inspect.Assembly].pickRows()
		v.track(v.focus)
	case "enter", "space":
		if v.focus <= inspect.Preprocessed && (v.focus != inspect.SourceText || v.panes[inspect.Preprocessed].follow(true) > 0) {
			v.beside = inspect.Preprocessed
			v.panes[inspect.Preprocessed].fold()
		}
	default:
		if v.focus > v.pipeline.Reached {
			v.message.Update(msg)
		} else if v.panes[v.focus].move(msg) {
			v.track(v.focus)
		}
	}
	return false
}

func (v *pipelineView) keys() []screen.Key {
	directives := "show"
	if v.allLines {
		directives = "hide"
	}
	return []screen.Key{
		key("tab", "pane"), key("s", "next stage"), key("enter", "fold"),
		key("a", directives+" directives"), key("1 2 3 4", "go to a stage"),
	}
}
