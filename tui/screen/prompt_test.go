package screen

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"linktutor/toolchain"
)

func TestPastedLinesBecomeOneCommandThatDoesTheSame(t *testing.T) {
	for pasted, want := range map[string]string{
		"# compile\r\n$ cc -c main.c\r\n$ cc main.o \\\r\n  -o app\r\n": "cc -c main.c; cc main.o -o app",
		"for f in *.c; do\n  cc -c $f &&\n  nm -u\ndone":                "for f in *.c; do cc -c $f && nm -u; done",
		"echo 'half": "echo 'half",
	} {
		p := newPrompt(nil)
		p.Update(tea.PasteMsg{Content: pasted})
		if p.Value() != want {
			t.Errorf("%q became %q, want %q", pasted, p.Value(), want)
		}
	}
}

func TestTabCompletesAsFarAsTheFilesAgree(t *testing.T) {
	p := newPrompt(nil)
	p.dir = t.TempDir()
	if err := (toolchain.Files{"src/tally.c": "", "src/tally.h": "", "$(touch x).c": ""}).Write(p.dir); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{"cc s": "cc src/", "cc -Isr": "cc -Isrc/", "cc src/t": "cc src/tally.", "cc src/tally.c": "cc src/tally.c ", "cc $": "cc $"} {
		p.Set(typed, "")
		p.complete()
		if p.Value() != want {
			t.Errorf("%q became %q, want %q", typed, p.Value(), want)
		}
	}
}
