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

// Prompt is a Field for shell commands, with history and file completion.
type Prompt struct {
	Field
	History []string // oldest first
	Queue   []string // submitted and not yet run, so that nothing typed ahead is lost
	// Offers holds the files that the last Tab could not choose between.
	Offers []string

	dir   string // where files are completed from
	back  int    // how far into the history the arrows have gone
	draft string // what was typed before they did
}

// NewPrompt returns an empty prompt.
func NewPrompt() Prompt { return Prompt{Field: NewField("$ ", "type a command")} }

// Enter moves the prompt to dir, which is at or below the folder top, and shows it with name for top.
func (p *Prompt) Enter(name, top, dir string) {
	const longest = 28
	place := text.Line(name + filepath.ToSlash(strings.TrimPrefix(dir, top)))
	if excess := ansi.StringWidth(place) - longest; excess > 0 {
		place = ansi.TruncateLeft(place, excess+1, "…")
	}
	p.dir, p.prompt = dir, place+" $ "
}

// Submit puts what was typed in line to be run, and clears the prompt.
func (p *Prompt) Submit() {
	line := strings.TrimPrefix(strings.TrimSpace(p.Value()), "$ ")
	if last := len(p.History) - 1; line != "" && (last < 0 || p.History[last] != line) {
		p.History = append(p.History, line)
	}
	if line != "" {
		p.Queue = append(p.Queue, line)
	}
	p.back, p.Offers = 0, nil
	p.Set("", "")
}

// Next takes the oldest line that is waiting to be run.
func (p *Prompt) Next() (line string, ok bool) {
	if ok = len(p.Queue) > 0; ok {
		line, p.Queue = p.Queue[0], p.Queue[1:]
	}
	return line, ok
}

// Update edits the line by a key or a paste.
func (p *Prompt) Update(msg tea.Msg) {
	p.Offers = nil
	switch msg := msg.(type) {
	case tea.PasteMsg:
		p.Field.Update(tea.PasteMsg{Content: oneLine(msg.Content)})
		return
	case tea.KeyPressMsg:
		switch msg.String() {
		case "up":
			p.recall(p.back + 1)
		case "down":
			p.recall(p.back - 1)
		case "tab":
			p.complete()
		default:
			p.Field.Update(msg)
		}
	}
}

// oneLine joins pasted lines into one command, without their prompts and comments.
func oneLine(pasted string) string {
	pasted = strings.TrimSpace(text.PlainLineEnds(pasted))
	lines, err := exercises.ReadCommands(pasted)
	if err != nil || !strings.Contains(pasted, "\n") { // Part of a command, perhaps, to be typed on from.
		return pasted
	}
	script, err := syntax.NewParser().Parse(strings.NewReader(strings.Join(lines, "\n")), "")
	var joined strings.Builder
	if err != nil || syntax.NewPrinter(syntax.SingleLine(true)).Print(&joined, script) != nil {
		return pasted
	}
	return strings.TrimSpace(joined.String())
}

func (p *Prompt) recall(back int) {
	if back < 0 || back > len(p.History) {
		return
	}
	if p.back == 0 {
		p.draft = p.Value()
	}
	if p.back = back; back == 0 {
		p.Set(p.draft, "")
	} else {
		p.Set(oneLine(p.History[len(p.History)-back]), "")
	}
}

// complete extends the word before the cursor as far as the files that start with it agree.
func (p *Prompt) complete() {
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
			matches = append(matches, name+map[bool]string{true: "/", false: " "}[entry.IsDir()])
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
	if p.Set(before+strings.TrimPrefix(string(common), stem), after); len(matches) > 1 {
		p.Offers = matches
	}
}
