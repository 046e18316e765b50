package workbench

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"linktutor/toolchain/inspect"
	"linktutor/toolchain/objfile"
	"linktutor/toolchain/phrase"
	"linktutor/toolchain/text"
	"linktutor/tui/draw"
	"linktutor/tui/theme"
)

func (p *pane) line(place int) draw.Line {
	row := p.shown[place]
	focused, marked := p.view.focus == p.form, p.marked(row)
	digits := len(strconv.Itoa(len(p.view.pipeline.Outputs[inspect.SourceText].Lines)))
	number, bar := strings.Repeat(" ", digits), " "
	if from := p.origin(row); from > 0 {
		number = fmt.Sprintf("%*d", digits, from)
	}
	ink, pointer := theme.Dim, " "
	if marked {
		ink, bar = theme.Selected, theme.Accent.Render("┃")
	}
	if focused {
		pointer = p.pointer(place, true)
	}
	return draw.Line{Fixed: pointer + ink.Render(number) + bar, Code: p.code(row, marked)}
}

func (p *pane) code(row int, marked bool) string {
	if p.form == inspect.Object {
		return p.symbol(p.view.pipeline.Symbols[row], marked)
	}
	const longest = 2000 // A macro can expand to a line of megabytes.
	line := p.listing().Lines[row]
	if len(line) > longest {
		line = line[:longest] + "…"
	}
	header := p.listing().HeaderAt(row)
	switch {
	case header != nil && header.First == row:
		return p.heading(header)
	case p.form == inspect.Assembly:
		return p.assembly(line, marked)
	}
	line = draw.ExpandTabs(text.Safe(line))
	switch {
	case p.listing().Minor[row]:
		return theme.Dim.Render(line)
	case header != nil:
		line = strings.Repeat(" ", header.Depth+1) + line
	}
	line, _ = draw.HighlightC(line, p.form == inspect.SourceText && p.view.comments[row])
	return line
}

func (p *pane) heading(header *inspect.Header) string {
	sign := "▸ "
	if p.view.opened[header.Path] {
		sign = "▾ "
	}
	return strings.Repeat(" ", header.Depth) + theme.Code.Render(sign+text.Line(header.Name)) + "  " + theme.Dim.Render(amount(header.Lines(), "line"))
}

func amount(n int, noun string) string {
	return humanize.Comma(int64(n)) + strings.TrimPrefix(phrase.Count(n, noun), strconv.Itoa(n))
}

var mangledName = regexp.MustCompile(`\b_?_Z\w+`)

func demangleLine(line string) string {
	return mangledName.ReplaceAllStringFunc(line, func(name string) string {
		return objfile.Symbol{Bare: "_" + strings.TrimLeft(name, "_")}.Display() // Mach-O adds an underscore.
	})
}

func (p *pane) assembly(line string, marked bool) string {
	kind, word, rest := inspect.ReadStatement(text.Safe(line))
	if !p.view.mangled {
		word, rest = demangleLine(word), demangleLine(rest)
	}
	rest = strings.Join(strings.FieldsFunc(rest, func(r rune) bool { return r == '\t' }), " ")
	const mnemonicWidth = 7
	switch {
	case kind == inspect.Label:
		return theme.Bold.Render(word+":") + " " + theme.Dim.Render(strings.TrimSpace(rest))
	case kind != inspect.Instruction:
		return "  " + theme.Dim.Render(word+" "+rest)
	case marked:
		return "  " + theme.Title.Render(fmt.Sprintf("%-*s %s", mnemonicWidth, word, rest))
	}
	return "  " + theme.Keyword.Render(fmt.Sprintf("%-*s", mnemonicWidth, word)) + " " + rest
}

func (p *pane) symbol(s objfile.Symbol, marked bool) string {
	ink := theme.Plain
	if _, added := p.view.pipeline.Product.Added(s); added {
		ink = theme.Dim
	} else if marked {
		ink = theme.Title
	}
	return theme.Dim.Render(fmt.Sprintf("%-8s %c ", s.Role, s.Letter)) + ink.Render(draw.SymbolName(s, p.view.mangled))
}

// openComments reports, for each line of a source, whether it starts inside a comment.
func openComments(lines []string) []bool {
	open := make([]bool, len(lines)+1)
	for i, line := range lines {
		open[i+1] = open[i]
		if strings.Contains(line, "/*") || strings.Contains(line, "*/") {
			_, open[i+1] = draw.HighlightC(line, open[i])
		}
	}
	return open
}
