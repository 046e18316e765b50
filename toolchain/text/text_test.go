package text_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"mvdan.cc/sh/v3/shell"

	"linktutor/toolchain/text"
)

func TestDecodeReadsFilesAsEditorsSaveThem(t *testing.T) {
	for _, saved := range []string{"é\nb", "\xef\xbb\xbfé\r\nb", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b"} {
		if got := text.Decode([]byte(saved)); got != "é\nb" {
			t.Errorf("Decode(%q) = %q", saved, got)
		}
	}
}

func TestSafeKeepsTheTextAroundAnEscape(t *testing.T) {
	for in, want := range map[string]string{
		"\x1b[1;31merror\x1b[0m:\tx": "error:\tx",
		"\x1b]0;unfinished\nnext":    "\nnext",
		"a\r\nb\x07\xff":             "a\nb\ufffd\ufffd",
	} {
		if got := text.Safe(in); got != want {
			t.Errorf("Safe(%q) = %q, want %q", in, got, want)
		}
	}
}

func FuzzSafe(f *testing.F) {
	for _, seed := range []string{"\x1b]52;c;aGk=\x07", "\u009b2J", "\x9b2J", "\x1b\x1b[[0m2J", "\u202eevil", "a\rb"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, in string) {
		out := text.Safe(in)
		if !utf8.ValidString(out) || strings.ContainsFunc(out, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
			t.Errorf("Safe(%q) = %q", in, out)
		}
	})
}

func TestQuoteGivesTheSameWordsBack(t *testing.T) {
	words := []string{"cc", "-std=c11", "my file.c", "$(rm x)", "it's", "", "*.o", "a=b c", "~", "é"}
	line := text.Quote(words...)
	if got, err := shell.Fields(line, nil); err != nil || !slices.Equal(got, words) || !strings.HasPrefix(line, "cc -std=c11 ") {
		t.Errorf("%s gives %q, %v", line, got, err)
	}
}

func TestAStreamShowsTheSameHoweverItIsCut(t *testing.T) {
	const printed = "é \x1b[31mred\x1b[0m\r\n50%\r100%\x1b]0;title\a\nname? "
	for size := 1; size <= len(printed); size++ {
		var shown strings.Builder
		stream := text.Stream{To: &shown}
		for piece := range slices.Chunk([]byte(printed), size) {
			_, _ = stream.Write(piece)
		}
		if want := "é red\n50%\n100%\nname? "; shown.String() != want {
			t.Errorf("in pieces of %d: %q", size, shown.String())
		}
	}
}
