package screen

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"linktutor/tui/draw"
	"linktutor/tui/keys"
	"linktutor/tui/theme"
)

// helpView draws bindings in the theme's colours.
func helpView(width int) help.Model {
	accent, dim := lipgloss.NewStyle().Foreground(lipgloss.Color(theme.Blue)), lipgloss.NewStyle().Foreground(lipgloss.Color(theme.Grey))
	view := help.Model{ShortSeparator: " · ", Styles: help.Styles{ShortKey: accent, ShortDesc: dim, ShortSeparator: dim, FullKey: accent.PaddingRight(1)}}
	view.SetWidth(width)
	return view
}

// footer is the line of keys. It is kept until they change, since styling it is slow.
type footer struct {
	shown []key.Help
	width int
	line  string
}

// view shows as many of the screen's own keys as fit, and ends with the help key if that works.
func (f *footer) view(active keys.Set, width int) string {
	var own, last []key.Binding
	var shown []key.Help
	for _, b := range active {
		shown = append(shown, b.Help())
		if b.Help() == keys.Help.Help() {
			last = append(last, b.Binding)
		} else if !b.IsGlobal() {
			own = append(own, b.Binding)
		}
	}
	if width != f.width || !slices.Equal(shown, f.shown) {
		view := helpView(0)
		end := view.ShortHelpView(last)
		if own != nil && last != nil {
			end = theme.Dim.Render(view.ShortSeparator) + end
		}
		view.SetWidth(width - 1 - ansi.StringWidth(end))
		*f = footer{shown, width, " " + strings.TrimRight(view.ShortHelpView(own), " ") + end}
	}
	return f.line
}

// helpCard lists every active binding: the screen's own, and those that work everywhere.
func helpCard(active keys.Set) *Card {
	var own, global []key.Binding
	for _, b := range active {
		if b.IsGlobal() {
			global = append(global, b.Spelt())
		} else {
			own = append(own, b.Spelt())
		}
	}
	column := func(title string, bindings []key.Binding) string {
		return theme.Title.Render(title) + "\n" + helpView(0).FullHelpView([][]key.Binding{bindings})
	}
	left := column("Here", own)
	right := column("Everywhere", global) + "\n\n" + theme.Dim.Render("The wheel scrolls.") + "\n" + theme.Dim.Render("Shift+drag selects text.")
	body := func(width int) (lines draw.Lines) {
		columns := lipgloss.JoinHorizontal(lipgloss.Top, left, "    ", right)
		if lipgloss.Width(columns) > width {
			columns = left + "\n\n" + right
		}
		for row := range strings.SplitSeq(columns, "\n") {
			lines = append(lines, draw.Line{Fixed: row})
		}
		return lines
	}
	return &Card{Title: "Keys", Body: body, Dismiss: keys.CloseHelp}
}
