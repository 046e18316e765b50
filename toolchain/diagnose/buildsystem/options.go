package buildsystem

import (
	"strings"
	"unicode"
)

// options is a command line of make's, of which Ninja's and Meson's are near enough a part.
type options struct {
	values   map[byte][]string // by letter; "" for each use of one that takes no value
	operands []string          // goals, and variables to set
}

const (
	needsValue   = "CfIoWE"
	mayHaveValue = "jlO"
)

var longOptions = map[string]string{
	"--directory": "-C", "--file": "-f", "--makefile": "-f", "--include-dir": "-I", "--old-file": "-o", "--what-if": "-W", "--eval": "-E",
	"--environment-overrides": "-e", "--no-builtin-rules": "-r", "--no-builtin-variables": "-R",
}

func parseOptions(words []string) options {
	o := options{values: map[byte][]string{}}
	for ; len(words) > 0; words = words[1:] {
		word := words[0]
		if strings.HasPrefix(word, "--") {
			name, value, _ := strings.Cut(word, "=")
			if longOptions[name] == "" {
				continue
			}
			word = longOptions[name] + value
		}
		if !strings.HasPrefix(word, "-") {
			if strings.TrimFunc(word, unicode.IsDigit) != "" { // A number belongs to the -j before it.
				o.operands = append(o.operands, word)
			}
			continue
		}
		for letters := word[1:]; letters != ""; {
			letter, value := letters[0], ""
			letters = letters[1:]
			if strings.IndexByte(needsValue+mayHaveValue, letter) >= 0 {
				value, letters = letters, ""
			}
			if strings.IndexByte(needsValue, letter) >= 0 && value == "" && len(words) > 1 {
				value, words = words[1], words[1:]
			}
			o.values[letter] = append(o.values[letter], value)
		}
	}
	return o
}

// last returns the value that an option was last given, or "".
func (o options) last(letter byte) string {
	if values := o.values[letter]; len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}
