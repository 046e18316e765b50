package workbench

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"linktutor/toolchain/build"
	"linktutor/toolchain/inspect"
	"linktutor/toolchain/linkmap"
	"linktutor/tui/draw"
	"linktutor/tui/screen"
)

// The panes of the link view.
const (
	inputsPane = iota
	mapPane
	linkerPane
	linkPanes
)

// linkView shows a trial link: its inputs, which the learner can change, its map and its verdict.
type linkView struct {
	*settings
	trial     *inspect.Trial
	diagram   *draw.Diagram
	hasLinker bool
	plan      inspect.Plan // ahead of the trial's while a change is being linked
	edited    bool         // the plan is the learner's, and outlives a save

	inputs, rows list
	verdict      screen.Scroll
	verdictWidth int // what its lines were wrapped to
	verdictRows  int
	focus, lanes int
	boxes        [linkPanes]box
}

func newLinkView(s *settings) *linkView {
	v := &linkView{settings: s, focus: inputsPane, lanes: 4}
	v.rows.arrange = v.arrange
	return v
}

func newDiagram(trial *inspect.Trial) *draw.Diagram {
	d := draw.NewDiagram(trial.Map)
	d.Added = trial.Added
	return d
}

func (v *linkView) set(trial *inspect.Trial, diagram *draw.Diagram, hasLinker bool) {
	if v.trial == nil && len(trial.Plan) == 1 {
		v.focus = mapPane
	}
	v.trial, v.diagram, v.hasLinker, v.plan, v.verdictWidth = trial, diagram, hasLinker, slices.Clone(trial.Plan), 0
	v.inputs.fill(len(v.plan), v.inputLine)
	v.rows.replace(func(ctx context.Context) []string {
		all := diagram.All()
		return haystack(ctx, len(all), func(i int) string {
			if s := all[i].Symbol; s != nil {
				return s.Display() + "\n" + s.Name
			}
			return trial.Map.Label(all[i].Unit)
		})
	})
	if v.arrange(); v.focus == inputsPane {
		v.track()
	}
}

func (v *linkView) arrange() {
	v.diagram.Mangled = v.mangled
	v.diagram.Arrange(v.rows.keeps(), v.lanes)
	v.rows.fill(v.diagram.Len(), v.mapLine)
}

func (v *linkView) respell() {
	if v.trial != nil {
		v.arrange()
	}
}

func (v *linkView) searched() *list {
	if v.trial == nil {
		return nil
	}
	return &v.rows
}

func (v *linkView) steps() []build.Step {
	if v.trial == nil {
		return nil
	}
	return v.trial.Steps()
}

// selectedSource returns the unit at the cursor in the list of inputs.
func (v *linkView) selectedSource() (string, bool) {
	if v.trial == nil || v.focus != inputsPane {
		return "", false
	}
	entry := v.plan[v.inputs.cursor]
	return entry.Name, entry.Kind == inspect.Source
}

// inputAt returns the ID of the input that a row of the map belongs to.
func (v *linkView) inputAt(place int) string {
	if place >= v.diagram.Len() || v.diagram.Row(place).Unit == linkmap.StartUp {
		return ""
	}
	return v.trial.Plan[v.trial.Map.Units[v.diagram.Row(place).Unit].Input].ID
}

// track keeps the two cursors on the same input.
func (v *linkView) track() {
	if v.focus == mapPane {
		id := v.inputAt(v.rows.cursor)
		if i := slices.IndexFunc(v.plan, func(e inspect.Entry) bool { return e.ID == id }); i >= 0 {
			v.inputs.moveTo(i)
		}
		return
	}
	for place := range v.diagram.Len() {
		if v.diagram.Row(place).Symbol == nil && v.inputAt(place) == v.plan[v.inputs.cursor].ID {
			v.rows.cursor = place
			v.rows.Reveal(place, place+v.rows.height/2)
			return
		}
	}
}

func (v *linkView) update(msg tea.Msg) bool {
	if v.trial == nil {
		return false
	}
	key, _ := msg.(tea.KeyPressMsg)
	name := key.String()
	if mouse, ok := msg.(tea.MouseMsg); ok {
		name = v.point(mouse)
	}
	switch name {
	case "tab":
		v.focus = (v.focus + 1) % linkPanes
	case "shift+tab":
		v.focus = (v.focus + linkPanes - 1) % linkPanes
	case "enter":
		if v.focus == mapPane && v.diagram.Len() > 0 {
			place, _ := v.diagram.Follow(v.rows.cursor)
			v.rows.moveTo(place)
		}
		v.focus = mapPane
		v.track()
	case "n":
		v.nextFault()
	default:
		if v.edit(name) {
			v.edited = true
			return true
		}
		v.move(msg)
	}
	return false
}

// point focuses the pane under the mouse, and returns the key that a second click stands for.
func (v *linkView) point(msg tea.MouseMsg) string {
	pane := slices.IndexFunc(v.boxes[:], func(b box) bool { return b.holds(msg.Mouse()) })
	if pane < 0 {
		return ""
	}
	v.focus = pane
	switch {
	case pane == inputsPane && v.inputs.click(msg, v.boxes[pane]):
		return "space"
	case pane == mapPane && v.rows.click(msg, v.boxes[pane]):
		return "enter"
	case pane != linkerPane:
		v.track()
	}
	return ""
}

func (v *linkView) move(msg tea.Msg) {
	if v.focus == linkerPane {
		v.verdict.Update(msg)
	} else if v.focus == inputsPane && v.inputs.move(msg) || v.focus == mapPane && v.rows.move(msg) {
		v.track()
	}
}

func (v *linkView) nextFault() {
	for step := 1; step <= v.diagram.Len(); step++ {
		if place := (v.rows.cursor + step) % v.diagram.Len(); v.diagram.Faulty(v.diagram.Row(place)) {
			v.focus = mapPane
			v.rows.moveTo(place)
			v.track()
			return
		}
	}
}

// edit changes the plan by a key, and reports whether it did.
func (v *linkView) edit(key string) bool {
	at := v.inputs.cursor
	entry := &v.plan[at]
	step := map[string]int{"K": -1, "shift+up": -1, "<": -1, "J": 1, "shift+down": 1, ">": 1}[key]
	switch {
	case key == "space" || key == "x":
		entry.Out = !entry.Out
	case key == "w" && entry.IsArchive():
		entry.Whole = !entry.Whole
	case key == "p" && entry.IsProgram():
		v.plan.Choose(at)
	case step != 0 && at+step >= 0 && at+step < len(v.plan):
		v.plan[at], v.plan[at+step] = v.plan[at+step], v.plan[at]
		v.inputs.moveTo(at + step)
	default:
		return false
	}
	return true
}

func (v *linkView) keys() []screen.Key {
	return []screen.Key{
		key("tab", "pane"), key("space", "in/out"), key("J K", "move"),
		key("enter", "follow a wire"), key("n", "next fault"), key("p", "link this main alone"), key("w", "whole archive"),
	}
}
