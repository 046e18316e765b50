package diagnose

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/text"
)

// pastedCharacter: the line has a dash, quote or space from formatted text.
func pastedCharacter(r *rejection) *verdict {
	found, ok := text.FindLookalike(csource.CodeOn(r.text(r.spot.file), r.spot.line))
	if !ok {
		return nil
	}
	return r.blame(Syntax, r.spot, "That line has %s.", found.Name).fix("%s Look for more of them in the file.", found.Advice())
}

// pastedArgument: an argument has such a character, and the build took it for the name of a file.
func (q *inquiry) pastedArgument() *verdict {
	for _, c := range q.commands {
		for _, word := range c.Words {
			found, ok := text.FindLookalike(word)
			if !ok || exists(c.Abs(word)) || !strings.Contains(q.Output, word) || strings.HasPrefix(word, "-D") || !c.Trusted() && !slices.Contains(c.Inputs, word) {
				continue
			}
			recipe := q.recipeOf(c)
			v := blame(Unknown, recipe, "The argument `%s` has %s, so it was not read as it looks.", word, found.Name)
			v.Stage, v.Symbol, v.Why = UnknownStage, word, "The command itself is at fault."
			return v.fix("%s", found.Advice())
		}
	}
	return nil
}

func isUTF16(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, 2)
	n, _ := file.Read(start)
	return n == len(start) && (string(start) == "\xff\xfe" || string(start) == "\xfe\xff" || slices.Contains(start, 0))
}

func savedAsUTF16(v *verdict) *verdict {
	return v.note("It is saved as UTF-16, which the compiler cannot read.").
		fix("Save it as UTF-8. Notepad calls UTF-16 \"Unicode\", and `>` in Windows PowerShell writes it too.")
}

// utf16Source: the file has two bytes to a character.
func utf16Source(r *rejection) *verdict {
	for _, file := range r.seenBy(cmp.Or(r.unit, r.spot.file)) {
		if isUTF16(file) {
			return savedAsUTF16(r.blame(Syntax, spot{file: file}, "The fault is in %s.", r.rel(file)))
		}
	}
	return nil
}

var utf16Message = regexp.MustCompile(`UTF-16 \(\w+\) byte order mark detected in '(.+?)'`)

// utf16Input is utf16Source for clang, whose message has no line.
func (q *inquiry) utf16Input() *verdict {
	m := utf16Message.FindStringSubmatch(q.Output)
	if m == nil {
		return nil
	}
	v := blame(Syntax, spot{file: cmp.Or(q.locate(m[1], ""), m[1])}, "The compiler refuses %s.", m[1])
	v.Stage = toolchain.Preprocess
	return savedAsUTF16(v)
}
