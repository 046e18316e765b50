package screen

import (
	"os"
	"path/filepath"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"mvdan.cc/sh/v3/syntax"

	"linktutor/exercises"
	"linktutor/toolchain/text"
)

// Prompt is a Field for shell commands, with history and file completion. A Console runs them.
type Prompt struct {
	Field
	dir     string   // where files are completed from
	matches []string // the files that the last completion could not choose between
	history []string // oldest first
	back    int      // how many lines back in the history the field is
	draft   string   // what was typed before going back
}

func newPrompt(history []string) Prompt {
	return Prompt{Field: NewField("$ ", "type a command"), history: history}
}

// enter moves the prompt to dir, which is at or below the folder top, and shows it with name for top.
func (p *Prompt) enter(name, top, dir string) {
	const longest = 28
	place := text.Line(name + filepath.ToSlash(strings.TrimPrefix(dir, top)))
	if excess := ansi.StringWidth(place) - longest; excess > 0 {
		place = ansi.TruncateLeft(place, excess+1, "…")
	}
	p.dir, p.prompt = dir, place+" $ "
}

// submit clears the prompt, and returns what was typed.
func (p *Prompt) submit() string {
	line := strings.TrimPrefix(strings.TrimSpace(p.Value()), "$ ")
	if last := len(p.history) - 1; line != "" && (last < 0 || p.history[last] != line) {
		p.history = append(p.history, line)
	}
	p.back, p.matches = 0, nil
	p.Set("", "")
	return line
}

// Update edits the line by a key or a paste.
func (p *Prompt) Update(msg tea.Msg) {
	if paste, ok := msg.(tea.PasteMsg); ok {
		msg = tea.PasteMsg{Content: oneLine(paste.Content)}
	}
	p.matches = nil
	p.Field.Update(msg)
}

// oneLine joins pasted lines into one command, without their prompts and comments.
func oneLine(pasted string) string {
	pasted = strings.TrimSpace(text.PlainLineEnds(pasted))
	lines, err := exercises.ReadCommands(pasted)
	if err != nil || !strings.Contains(pasted, "\n") { // It may be part of a command.
		return pasted
	}
	script, err := syntax.NewParser().Parse(strings.NewReader(strings.Join(lines, "\n")), "")
	var joined strings.Builder
	if err != nil || syntax.NewPrinter(syntax.SingleLine(true)).Print(&joined, script) != nil {
		return pasted
	}
	return strings.TrimSpace(joined.String())
}

// recall shows an older line of the history for a step of -1, and a newer one for 1.
func (p *Prompt) recall(step int) {
	back := p.back - step
	if back < 0 || back > len(p.history) {
		return
	}
	if p.back == 0 {
		p.draft = p.Value()
	}
	p.back, p.matches = back, nil
	if back == 0 {
		p.Set(p.draft, "")
	} else {
		p.Set(oneLine(p.history[len(p.history)-back]), "")
	}
}

// complete extends the word before the cursor as far as the files that start with it agree.
func (p *Prompt) complete() {
	p.matches = nil
	runes := []rune(p.Value())
	before, after := string(runes[:p.Cursor()]), string(runes[p.Cursor():])
	word := before[strings.LastIndexAny(before, " =,<>")+1:]
	word = strings.TrimPrefix(strings.TrimPrefix(word, "-I"), "-L")
	folder, stem := filepath.Split(word)
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(p.dir, folder)
	}
	entries, _ := os.ReadDir(folder)
	var matches []string
	for _, entry := range entries {
		// A name that needs quoting is left to be typed, so that it cannot become part of the command.
		if name := entry.Name(); strings.HasPrefix(name, stem) && text.Quote(name) == name && (stem != "" || name[0] != '.') {
			end := " "
			if entry.IsDir() {
				end = "/"
			}
			matches = append(matches, name+end)
		}
	}
	if matches == nil {
		return
	}
	common := []rune(matches[0])
	for _, match := range matches {
		for !strings.HasPrefix(match, string(common)) {
			common = common[:len(common)-1]
		}
	}
	p.Set(before+strings.TrimPrefix(string(common), stem), after)
	if len(matches) > 1 {
		p.matches = matches
	}
}
