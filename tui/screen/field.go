package screen

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"linktutor/toolchain/text"
	"linktutor/tui/theme"
)

// MaxField is the most characters that a Field takes. Past it, typing and pasting add nothing.
const MaxField = 4000

// Field is one line of text input. Its cursor does not blink, so an idle screen does no work.
type Field struct {
	// Focused is false once the learner has left the field, so that letters are keys again.
	Focused bool

	input               textinput.Model
	prompt, placeholder string
}

// NewField returns an empty field with the focus.
func NewField(prompt, placeholder string) Field {
	input := textinput.New()
	input.CharLimit = MaxField
	input.KeyMap.Paste.SetEnabled(false) // It would start a clipboard program; the terminal pastes.
	input.SetVirtualCursor(false)
	input.Focus()
	return Field{true, input, prompt, placeholder}
}

// Update edits the text by a key or a paste.
func (f *Field) Update(msg tea.Msg) {
	if paste, ok := msg.(tea.PasteMsg); ok {
		msg = tea.PasteMsg{Content: text.Line(strings.TrimSpace(strings.ReplaceAll(paste.Content, "\r", " ")))}
	}
	f.input, _ = f.input.Update(msg) // Its commands only blink the cursor.
}

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Cursor returns how many characters are before the cursor.
func (f *Field) Cursor() int { return f.input.Position() }

// Set replaces the text, and puts the cursor between before and after.
func (f *Field) Set(before, after string) {
	f.input.SetValue(before + after)
	f.input.SetCursor(len([]rune(before)))
}

// View draws the field within width, scrolled so that the cursor shows.
func (f *Field) View(width int, paneFocused bool) string {
	focused := paneFocused && f.Focused
	prompt := theme.Accent.Render(f.prompt)
	runes := []rune(text.Line(f.Value()) + " ")
	if !focused {
		prompt = theme.Dim.Render(f.prompt)
	}
	width -= ansi.StringWidth(f.prompt)
	at := min(f.Cursor(), len(runes)-1)
	before, under, after := string(runes[:at]), string(runes[at]), string(runes[at+1:])
	if excess := ansi.StringWidth(before+under) - width; excess > 0 {
		before = ansi.TruncateLeft(before, excess+1, "…")
	}
	if focused {
		under = theme.Selected.Render(under)
	}
	if f.Value() == "" {
		after = theme.Dim.Render(f.placeholder)
	}
	return prompt + ansi.Truncate(before+under+after, width, "")
}
