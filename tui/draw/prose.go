package draw

import (
	"regexp"
	"strings"
	"sync"

	"charm.land/glamour/v2"
	markdown "charm.land/glamour/v2/ansi"
	"github.com/charmbracelet/x/ansi"

	"linktutor/lessons"
	"linktutor/toolchain/text"
	"linktutor/tui/theme"
)

// Measure is the widest that prose is set, since longer lines are tiring to read.
const Measure = 88

// Markdown draws a prompt, hint or debrief: its prose wrapped, and its code left as it is.
func Markdown(source string, width int) Lines {
	var pieces []Lines
	for _, block := range lessons.Blocks(source) {
		if block.Kind == lessons.Code {
			pieces = append(pieces, Listing(block.Text, block.Language))
		} else {
			pieces = append(pieces, prose(block.Text, width))
		}
	}
	return Stack(pieces...)
}

// proseStyle leaves the text's own colour alone, which suits any background and keeps the output small.
var proseStyle = markdown.StyleConfig{
	Heading: markdown.StyleBlock{StylePrimitive: markdown.StylePrimitive{Bold: new(true), Color: new(theme.Blue), BlockSuffix: "\n"}},
	Strong:  markdown.StylePrimitive{Bold: new(true)},
	Emph:    markdown.StylePrimitive{Italic: new(true)},
	Code:    markdown.StyleBlock{StylePrimitive: markdown.StylePrimitive{Color: new(theme.Teal)}},
	Link:    markdown.StylePrimitive{Underline: new(true)},
}

// markdownCache is the one renderer, and its results, so that a resize only has to wrap.
var markdownCache = struct {
	sync.Mutex
	renderer func() (*glamour.TermRenderer, error)
	rendered map[string]string
}{rendered: map[string]string{}, renderer: sync.OnceValues(func() (*glamour.TermRenderer, error) {
	return glamour.NewTermRenderer(glamour.WithStyles(proseStyle), glamour.WithWordWrap(0))
})}

var listItem = regexp.MustCompile(`^(\s*)([-*+]|\d+\.) +`)

// prose draws Markdown that has no fenced code. Glamour sets each paragraph on one line, and the
// wrapping is done here, because Glamour's would break `-fPIC` at its hyphen and hang no list.
func prose(source string, width int) Lines {
	var pieces []Lines
	for paragraph := range strings.SplitSeq(text.Safe(source), "\n\n") {
		paragraph = strings.Trim(paragraph, "\n")
		switch {
		case paragraph == "":
		case strings.HasPrefix(paragraph, "|"):
			pieces = append(pieces, proseTable(paragraph, width))
		case strings.HasPrefix(paragraph, ">"):
			quoted := strings.ReplaceAll(paragraph[1:], "\n>", "\n")
			pieces = append(pieces, items(quoted, width-2).Hang("  "))
		default:
			pieces = append(pieces, items(paragraph, width))
		}
	}
	return Stack(pieces...)
}

// items draws a paragraph, a list, or a paragraph that leads into a list.
func items(paragraph string, width int) Lines {
	var lines Lines
	var marker, item string
	flush := func() {
		if item != "" {
			lines = append(lines, Wrap(render(item), width-ansi.StringWidth(marker)).Hang(marker)...)
		}
	}
	for _, row := range text.Lines(paragraph) {
		match := listItem.FindStringSubmatch(row)
		// Inside a sentence, only "1." starts a list: a line may well begin with the end of "status 127."
		if match == nil || item != "" && marker == "" && len(match[2]) > 1 && match[2] != "1." {
			item = strings.TrimSpace(item + " " + strings.TrimSpace(row))
			continue
		}
		flush()
		marker = match[2]
		if len(marker) == 1 {
			marker = "•"
		}
		marker, item = match[1]+theme.Accent.Render(marker)+" ", row[len(match[0]):]
	}
	flush()
	return lines
}

// render sets one paragraph or table cell on one line.
func render(source string) string {
	markdownCache.Lock()
	defer markdownCache.Unlock()
	const most = 1000 // paragraphs; many pages' worth
	if _, known := markdownCache.rendered[source]; !known {
		if len(markdownCache.rendered) == most {
			clear(markdownCache.rendered)
		}
		markdownCache.rendered[source] = runGlamour(source)
	}
	return markdownCache.rendered[source]
}

func runGlamour(source string) string {
	renderer, err := markdownCache.renderer()
	if err != nil {
		return source
	}
	rendered, err := renderer.Render(source)
	if err != nil {
		return source
	}
	// Glamour decodes entities, and "&#27;" must not become an escape of the author's choosing.
	if strings.Contains(source, "&#") {
		rendered = text.Safe(rendered)
	}
	return strings.TrimSpace(strings.ReplaceAll(rendered, "\n", " "))
}
