package draw

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

var styleCode = regexp.MustCompile(`\x1b\[[\d;:]*m`)

// Wrap breaks one styled line at spaces only, so that no flag or name is split unless it is wider
// than a line. Each line carries its own styling.
func Wrap(s string, width int) Lines {
	width = max(width, 1)
	var rows []string
	row, used := "", 0
	for i, word := range strings.Split(s, " ") {
		length := ansi.StringWidth(word)
		switch {
		case i == 0:
			row, used = word, length
		case used+1+length <= width:
			row, used = row+" "+word, used+1+length
		default:
			rows = append(rows, row)
			row, used = word, length
		}
		if used > width {
			parts := strings.Split(ansi.Hardwrap(row, width, true), "\n")
			rows, row = append(rows, parts[:len(parts)-1]...), parts[len(parts)-1]
			used = ansi.StringWidth(row)
		}
	}
	lines := make(Lines, 0, len(rows)+1)
	open := ""
	for _, row := range append(rows, row) {
		carried := open
		for _, code := range styleCode.FindAllString(row, -1) {
			open += code
			if code == ansi.ResetStyle || code == "\x1b[0m" {
				open = ""
			}
		}
		if open != "" {
			row += ansi.ResetStyle
		}
		lines = append(lines, Line{Fixed: carried + row})
	}
	return lines
}
