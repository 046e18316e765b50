package text

import (
	"fmt"
	"strings"
	"unicode"
)

// Lookalike is a character that a word processor or a web page puts in place of a plain one.
type Lookalike struct {
	Char  rune
	Name  string // "an en dash (U+2013)"
	Plain string // what was meant; empty for one that takes no room
}

var lookalikes = []struct{ chars, name, plain string }{
	{"\u2013", "an en dash", "-"},
	{"\u2014", "an em dash", "-"},
	{"\u2010\u2011\u2012\u2212", "a typesetter's hyphen", "-"},
	{"\u201c\u201d\u201e\u2033", "a curly quote", `"`},
	{"\u2018\u2019\u201a\u2032", "a curly quote", "'"},
	{"\u00a0\u202f\u2007", "a no-break space", " "},
	{"\u2002\u2003\u2009\u3000", "a typesetter's space", " "},
	{"\u200b\u2060\u00ad\ufeff", "an invisible character", ""},
	{"\u2026", "an ellipsis", "..."},
	{"\u00d7", "a multiplication sign", "*"},
	{"\u037e\uff1b", "a look-alike of a semicolon", ";"},
}

// FindLookalike returns the first in s.
func FindLookalike(s string) (Lookalike, bool) {
	for _, char := range s {
		for _, kind := range lookalikes {
			if char > unicode.MaxASCII && strings.ContainsRune(kind.chars, char) {
				return Lookalike{char, fmt.Sprintf("%s (%U)", kind.name, char), kind.plain}, true
			}
		}
	}
	return Lookalike{}, false
}

// Advice says how to mend it.
func (l Lookalike) Advice() string {
	switch l.Plain {
	case "":
		return "That comes from pasting formatted text: delete it, or type the line again."
	case " ":
		return "That comes from pasting formatted text: type an ordinary space in its place."
	}
	return "That comes from pasting formatted text: type a plain `" + l.Plain + "` in its place."
}
