package draw

import (
	"slices"
	"strings"

	"linktutor/tui/theme"
)

// wire joins a definition to all that need it, and to its rivals.
type wire struct {
	kind    wireKind
	needers []int // units
	rivals  []int // for a clash, the units that define the name
	// Set by lay: the places of its ends, and its lane, counted from the names outwards.
	first, last, lane int
}

type wireKind int

const (
	sound wireKind = iota
	outOfReach
	clash
)

const (
	noWire = 0 // Diagram.wires starts with a blank, so that a row's zero value has none.
	noLane = -1
)

// connect gives a wire to each definition that something needs or that clashes.
func (d *Diagram) connect() {
	type end struct {
		unit int
		name string
	}
	d.wires = []wire{{}}
	ids := map[end]int{}
	for _, double := range d.Map.Doubles {
		w := wire{kind: clash}
		for _, definition := range double.Definitions {
			ids[end{definition.Unit, definition.Symbol.Name}] = len(d.wires)
			w.rivals = append(w.rivals, definition.Unit)
		}
		d.wires = append(d.wires, w)
	}
	for i, row := range d.all {
		if row.Need == nil || len(row.Need.Providers) == 0 {
			continue
		}
		provider := end{row.Need.Providers[0].Unit, row.Need.Providers[0].Symbol.Name}
		if ids[provider] == noWire {
			ids[provider] = len(d.wires)
			d.wires = append(d.wires, wire{})
		}
		w := &d.wires[ids[provider]]
		if row.Need.State.Fails() {
			w.kind = outOfReach
		}
		d.all[i].wire, w.needers = ids[provider], append(w.needers, row.Unit)
	}
	for i, row := range d.all {
		if row.Symbol != nil && row.Need == nil {
			d.all[i].wire = ids[end{row.Unit, row.Symbol.Name}]
		}
	}
}

// lay gives lanes to the faults first and then to the shortest wires, which keeps crossings few. If
// some are left over, one more lane is kept free for whichever is selected.
func (d *Diagram) lay(most int) {
	const mostWires = 100 // Among more sound wires than this, the few that would fit say nothing.
	for i := range d.wires {
		d.wires[i].first, d.wires[i].last, d.wires[i].lane = -1, -1, noLane
	}
	for place, i := range d.shown {
		if id := d.all[i].wire; id != noWire {
			d.wires[id].last = place
			if d.wires[id].first < 0 {
				d.wires[id].first = place
			}
		}
	}
	var faults, others []int
	for id, w := range d.wires {
		if w.first < w.last && w.kind != sound {
			faults = append(faults, id)
		} else if w.first < w.last {
			others = append(others, id)
		}
	}
	d.laid, d.lanes = nil, 0
	for _, ids := range [][]int{faults, others} {
		if len(ids) > mostWires {
			continue
		}
		slices.SortStableFunc(ids, func(a, b int) int { return d.wires[a].length() - d.wires[b].length() })
		for _, id := range ids {
			d.layOne(id, most)
		}
	}
	if most > 0 && len(d.laid) < len(faults)+len(others) {
		d.lanes++
	}
}

func (w *wire) length() int { return w.last - w.first }

func (d *Diagram) layOne(id, most int) {
	w := &d.wires[id]
	for lane := range most {
		if !slices.ContainsFunc(d.laid, func(other int) bool {
			o := &d.wires[other]
			return o.lane == lane && o.first <= w.last && w.first <= o.last
		}) {
			w.lane, d.laid, d.lanes = lane, append(d.laid, id), max(d.lanes, lane+1)
			return
		}
	}
}

// strokes are the signs that a wire is drawn with.
type strokes struct{ across, down, top, join, bottom string }

var (
	thin   = strokes{"─", "│", "╭", "├", "╰"}
	dashed = strokes{"┄", "┆", "╭", "├", "╰"}
	heavy  = strokes{"━", "┃", "┏", "┣", "┗"}

	wireInks = []theme.Ink{theme.Accent, theme.Keyword, theme.Code}
)

func (d *Diagram) pen(id, selected int) (strokes, theme.Ink) {
	w := &d.wires[id]
	signs, ink := thin, wireInks[max(w.lane, 0)%len(wireInks)]
	if w.kind != sound {
		ink = theme.Bad
	}
	if id == selected {
		signs = heavy
	} else if w.kind == outOfReach {
		signs = dashed
	}
	return signs, ink
}

// wiring draws the lanes at a place, up to the tip that touches the row.
func (d *Diagram) wiring(place, selected int) string {
	passing := make([]int, d.lanes)
	spans := func(id int) bool { return d.wires[id].first <= place && place <= d.wires[id].last }
	for _, id := range d.laid {
		if spans(id) {
			passing[d.wires[id].lane] = id
		}
	}
	if w := &d.wires[selected]; d.lanes > 0 && w.lane == noLane && w.length() > 0 && spans(selected) {
		passing[d.lanes-1] = selected
	}
	var out strings.Builder
	own, across := d.Row(place).wire, " "
	for _, id := range slices.Backward(passing) {
		signs, ink := d.pen(id, selected)
		switch {
		case id == noWire:
			out.WriteString(across)
		case id != own:
			out.WriteString(ink.Render(signs.down))
		default:
			corner := signs.join
			switch place {
			case d.wires[id].first:
				corner = signs.top
			case d.wires[id].last:
				corner = signs.bottom
			}
			out.WriteString(ink.Render(corner))
			across = ink.Render(signs.across)
		}
		out.WriteString(across)
	}
	return out.String()
}

// tip is where a wire meets its row: a ring at a need, an arrow at what provides it.
func (d *Diagram) tip(row MapRow) string {
	_, ink := d.pen(row.wire, noWire)
	switch {
	case d.Faulty(row):
		return theme.Bad.Render("✗")
	case row.wire == noWire || d.lanes == 0:
		return " "
	case row.Need != nil:
		return ink.Render("○")
	}
	return ink.Render("▶")
}
