package draw

import (
	"fmt"
	"regexp"
	"strings"

	"linktutor/toolchain/build"
	"linktutor/toolchain/text"
	"linktutor/tui/theme"
)

// foldAt is how many lines of one command's output are shown before the rest is folded.
const foldAt = 10

// Transcript draws commands with what they printed. If unfold is not "", long output is folded, and
// unfold names the key that opens it.
func Transcript(steps []build.Step, unfold string) Lines {
	var lines Lines
	for _, step := range steps {
		lines = append(lines, Commands(step.Command)...)
		output := text.Lines(text.Safe(step.Output))
		hidden := 0
		if unfold != "" && len(output) > foldAt+1 { // The note takes a line itself.
			output, hidden = output[:foldAt], len(output)-foldAt
		}
		for _, row := range output {
			lines = append(lines, Line{gutter, highlightMessage(ExpandTabs(row))})
		}
		if hidden > 0 {
			lines = append(lines, foldNote(hidden, unfold))
		}
		if step.Ending != "" {
			lines = append(lines, Line{gutter, theme.Bad.Render("✗ " + text.Line(step.Ending))})
		} else if !step.OK() {
			lines = append(lines, Line{Fixed: gutter + theme.Bad.Render("✗") + theme.Dim.Render(fmt.Sprintf(" exit status %d", step.Status))})
		}
	}
	return lines
}

// Commands draws shell lines after a prompt.
func Commands(commands ...string) Lines {
	var lines Lines
	for _, command := range commands {
		prompt := theme.Accent.Render("$") + " "
		for _, row := range text.Lines(text.Safe(command)) {
			lines = append(lines, Line{gutter + prompt, theme.Bold.Render(ExpandTabs(row))})
			prompt = "  "
		}
	}
	return lines
}

var severity = regexp.MustCompile(`\b(?:fatal error|error|warning):|undefined reference|undefined symbol|Undefined symbols|multiple definition|duplicate symbol`)

func highlightMessage(row string) string {
	return severity.ReplaceAllStringFunc(row, func(word string) string {
		if strings.HasPrefix(word, "warning") {
			return theme.Caution.Render(word)
		}
		return theme.Bad.Render(word)
	})
}

// Captioned puts a dim caption above a block.
func Captioned(caption string, block Lines) Lines {
	if len(block) == 0 {
		return nil
	}
	return append(Row(theme.Dim.Render("╭ "+text.Line(caption))), block...)
}
