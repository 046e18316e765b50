package workbench

import (
	"context"
	"slices"
	"sort"
	"strings"

	"linktutor/toolchain/inspect"
)

// pane shows one form of the unit. A row is a line of its listing, or one of the object's symbols.
type pane struct {
	list
	view  *pipelineView
	form  inspect.Form
	box   box
	shown []int // rows, in rising order
}

func (p *pane) listing() *inspect.Listing { return &p.view.pipeline.Outputs[p.form].Listing }

func (p *pane) size() int {
	if p.form == inspect.Object {
		return len(p.view.pipeline.Symbols)
	}
	return len(p.listing().Lines)
}

// row returns the row under the cursor.
func (p *pane) row() (int, bool) {
	if p.Cursor() >= len(p.shown) {
		return 0, false
	}
	return p.shown[p.Cursor()], true
}

func (p *pane) reset() {
	symbols, lines, size, form := p.view.pipeline.Symbols, p.listing().Lines, p.size(), p.form
	p.arrange = p.pickRows
	p.replace(func(ctx context.Context) []string {
		return lowerAll(ctx, size, func(row int) string {
			switch {
			case form == inspect.Object:
				return symbols[row].Name + "\n" + symbols[row].Display()
			case form == inspect.Assembly && strings.Contains(lines[row], "_Z"):
				return lines[row] + "\n" + demangleLine(lines[row])
			}
			return lines[row]
		})
	})
	p.pickRows()
}

// pickRows decides which rows show, and keeps the cursor on its row or the nearest before it. A
// filter looks inside folded headers too.
func (p *pane) pickRows() {
	was, _ := p.row()
	keeps, l := p.keeps(), p.listing()
	p.shown = p.shown[:0]
	next := 0 // the next header to start
	for row, size := 0, p.size(); row < size; row++ {
		for next < len(l.Headers) && l.Headers[next].First < row {
			next++
		}
		switch {
		case keeps != nil:
			if keeps(row) {
				p.shown = append(p.shown, row)
			}
		case next < len(l.Headers) && l.Headers[next].First == row:
			p.shown = append(p.shown, row)
			if header := l.Headers[next]; !p.view.opened[header.Path] {
				row = header.End - 1
			}
		case p.form == inspect.Object || p.view.allLines || !l.Minor[row]:
			p.shown = append(p.shown, row)
		}
	}
	p.Fill(len(p.shown), p.line)
	p.moveToRow(was)
}

func (p *pane) moveToRow(row int) { p.MoveTo(sort.SearchInts(p.shown, row+1) - 1) }

// origin returns the source line that a row came from, or 0.
func (p *pane) origin(row int) int {
	if p.form != inspect.Object {
		return p.listing().From[row]
	}
	if mentions := p.view.pipeline.Mentions[row]; len(mentions) > 0 {
		return mentions[0]
	}
	return 0
}

func (p *pane) marked(row int) bool {
	if p.form == inspect.Object {
		return slices.Contains(p.view.pipeline.Mentions[row], p.view.sourceLine)
	}
	return p.view.sourceLine > 0 && p.origin(row) == p.view.sourceLine
}

// follow puts the cursor on the first marked row, and brings the others into view.
func (p *pane) follow() {
	first, last := -1, -1
	from, line := p.listing().From, p.view.sourceLine
	for place, row := range p.shown {
		if p.form == inspect.Object && p.marked(row) || p.form != inspect.Object && line > 0 && from[row] == line {
			last = place
			if first < 0 {
				first = place
			}
		}
	}
	if first >= 0 {
		p.MoveTo(first)
		p.Reveal(max(first-1, 0), last+2)
	}
}

// header returns the header that the row at the cursor is in, or nil.
func (p *pane) header() *inspect.Header {
	if row, ok := p.row(); ok {
		return p.listing().HeaderAt(row)
	}
	return nil
}

// fold opens or closes the header at the cursor. On a row that a filter found, it opens the way to it.
func (p *pane) fold() {
	row, _ := p.row()
	switch header := p.header(); {
	case header == nil:
	case p.query != "":
		for ; header.Parent >= 0; header = &p.listing().Headers[header.Parent] {
			p.view.opened[header.Path] = true
		}
		p.view.opened[header.Path] = true
		p.setFilter("")
	default:
		p.view.opened[header.Path] = header.First == row && !p.view.opened[header.Path]
		p.pickRows()
	}
}
