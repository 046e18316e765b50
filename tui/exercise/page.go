package exercise

import (
	"linktutor/tui/draw"
	"linktutor/tui/keys"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// part is a piece of the page that can be scrolled to.
type part int

const (
	nowhere part = iota
	verdictPart
	hintPart
	solutionPart
	noticePart
	logPart
)

type piece struct {
	part  part
	lines draw.Lines
}

// page is the pieces that every exercise has. Its input decides their order.
type page struct {
	prompt, sources, setting, options, verdict, notice piece
	help                                               []piece // the hints, and the solution
}

// Resize sets the pane's size, with its frame.
func (p *Pane) Resize(width, height int) {
	if width == p.width && height == p.height {
		return
	}
	p.width, p.height = width, height
	p.layOut(nowhere)
}

func (p *Pane) unfoldKey() string {
	if p.unfolded {
		return ""
	}
	return keys.Unfold.WhileTyping().Name()
}

func (p *Pane) toggleFolds() {
	p.unfolded = !p.unfolded
	p.layOut(nowhere)
}

// layOut draws the page again, and scrolls so that reveal shows.
func (p *Pane) layOut(reveal part) {
	if p.width == 0 {
		return
	}
	width, height := screen.Inside(p.width, p.height)
	var lines draw.Lines
	p.spans = map[part][2]int{}
	for _, piece := range p.pieces(min(width, draw.Measure)) {
		if len(piece.lines) > 0 {
			lines = draw.Stack(lines, piece.lines)
			p.spans[piece.part] = [2]int{len(lines) - len(piece.lines), len(lines)}
		}
	}
	p.hasFolds = lines.Folded()
	p.scroll.Resize(width, height-len(p.dock(width, false)))
	p.scroll.Set(lines)
	if span, ok := p.spans[reveal]; ok && reveal != nowhere {
		if last, logged := p.spans[logPart]; logged && reveal == verdictPart {
			span[0] = last[0] // A command's verdict follows from its output.
		}
		p.scroll.Reveal(span[0], span[1])
	}
}

func (p *Pane) pieces(width int) []piece {
	q := p.question
	prompt := piece{nowhere, draw.Markdown(q.Prompt, width)}
	notice := piece{noticePart, draw.Notice(p.notice, width-2)}
	if p.notice != "" {
		notice.lines = notice.lines.Hang(theme.Caution.Render("! "))
	}
	if p.task == nil {
		return []piece{prompt, notice}
	}
	var help []piece
	for i, hint := range p.hints {
		help = append(help, piece{hintPart, draw.Hint(i+1, hint, width)})
	}
	if p.solution != nil {
		help = append(help, piece{solutionPart, draw.Solution(*p.solution, p.task)})
	}
	return p.input.arrange(page{
		prompt:  prompt,
		sources: piece{nowhere, draw.Sources(q.Files)},
		setting: piece{nowhere, draw.Setting(q, p.exhibit, p.unfoldKey())},
		options: piece{nowhere, draw.Options(q, width)},
		verdict: piece{verdictPart, p.drawVerdict(width)},
		notice:  notice,
		help:    help,
	})
}

func (p *Pane) drawVerdict(width int) draw.Lines {
	switch {
	case p.verdict == nil:
		return nil
	case p.verdict.Aside && !p.verdict.Passed:
		return draw.Checklist(p.verdict.Goals, width)
	case p.unasked && !p.verdict.Passed: // The diagnosis waits until the learner has had a look.
		return draw.Stack(draw.Checklist(p.verdict.Goals, width), draw.Captioned("ran here", draw.Transcript(p.verdict.Steps, p.unfoldKey())))
	}
	return draw.Verdict(*p.verdict, width, p.unfoldKey())
}

func (p *Pane) dock(width int, focused bool) []string {
	if p.input == nil {
		return nil
	}
	return append([]string{screen.Rule}, p.input.dock(width, focused)...)
}

// View draws the pane in its frame.
func (p *Pane) View(focused bool) []string {
	rows, note := p.scroll.View()
	frame := screen.Frame{Title: draw.Title(p.question.Title), Note: note, Focused: focused}
	switch {
	case p.task == nil && !p.unavailable:
		frame.Title = "Opening…"
	case p.StopKey().Enabled():
		frame.Tag = theme.Caution.Render("running…")
	case p.Passed():
		frame.Tag = theme.Good.Render("✓ passed")
	default:
		frame.Tag = theme.Dim.Render(string(p.question.Kind))
	}
	width, _ := screen.Inside(p.width, p.height)
	return frame.Around(append(rows, p.dock(width, focused)...), p.width, p.height)
}
