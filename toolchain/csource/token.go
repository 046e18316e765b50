package csource

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
)

// Class is what a token is.
type Class int

// The classes. Every byte of a source is in a token of one of them.
const (
	Space Class = iota
	Comment
	Word // an identifier or a keyword
	Number
	Literal // a string or a character
	Punctuation
)

// Token is a piece of C or C++ text.
type Token struct {
	Class Class
	Text  string
	Line  int // where it starts
}

// Tokens goes through source as the preprocessor cuts it up. Joined, their texts give source again.
func Tokens(source string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for line := 1; source != ""; {
			class, length := next(source)
			if !yield(Token{class, source[:length], line}) {
				return
			}
			line, source = line+strings.Count(source[:length], "\n"), source[length:]
		}
	}
}

// next returns the class and length of the token that starts s.
func next(s string) (Class, int) {
	n := 1
	switch c := s[0]; {
	case c == '\\' && strings.HasPrefix(s[1:], "\n"):
		return Space, 2
	case c <= ' ' || c == '\\':
		return Space, 1
	case strings.HasPrefix(s, "//"):
		return Comment, len(strings.TrimSuffix(s[:through(s, 2, "\n")], "\n"))
	case strings.HasPrefix(s, "/*"):
		return Comment, through(s, 2, "*/")
	case strings.HasPrefix(s, `R"`):
		delimiter, _, _ := strings.Cut(s[2:min(len(s), 20)], "(")
		return Literal, through(s, 2, ")"+delimiter+`"`)
	case c == '"' || c == '\'':
		return Literal, literalLength(s)
	case '0' <= c && c <= '9':
		for n < len(s) && (isWordByte(s[n]) || s[n] == '\'') {
			n++
		}
		return Number, n
	case isWordByte(c):
		for n < len(s) && isWordByte(s[n]) {
			n++
		}
		return Word, n
	case strings.HasPrefix(s, "::") || strings.HasPrefix(s, "->"):
		n = 2
	}
	return Punctuation, n
}

// Code returns the texts of the tokens that are neither space nor comment.
func Code(source string) []string {
	var code []string
	for token := range Tokens(source) {
		if token.Class != Space && token.Class != Comment {
			code = append(code, token.Text)
		}
	}
	return code
}

// CodeOn returns what is on a line of source, without its comments and literals.
func CodeOn(source string, line int) string {
	var code strings.Builder
	for token := range Tokens(source) {
		if token.Line > line {
			break
		}
		if token.Line == line && token.Class != Comment && token.Class != Literal {
			code.WriteString(token.Text)
		}
	}
	return code.String()
}

// Marker is a line of preprocessed text that says where the following lines come from.
type Marker struct {
	Line           int
	File           string
	Enters, Leaves bool // an included file
	System         bool
}

var lineMarker = regexp.MustCompile(`^# (\d+) (".*")((?: \d)*)\s*$`)

// ParseMarker reads a line, if it is a marker.
func ParseMarker(line string) (Marker, bool) {
	if !strings.HasPrefix(line, "# ") {
		return Marker{}, false
	}
	m := lineMarker.FindStringSubmatch(line)
	if m == nil {
		return Marker{}, false
	}
	number, _ := strconv.Atoi(m[1])
	file, err := strconv.Unquote(m[2])
	if err != nil {
		file = strings.Trim(m[2], `"`)
	}
	return Marker{number, file, strings.Contains(m[3], "1"), strings.Contains(m[3], "2"), strings.Contains(m[3], "3")}, true
}

// literalLength ends an unclosed literal at the end of its line.
func literalLength(s string) int {
	n, c := 1, s[0]
	for ; n < len(s) && s[n] != c && s[n] != '\n'; n++ {
		if s[n] == '\\' {
			n++
		}
	}
	if n < len(s) && s[n] == c {
		n++
	}
	return min(n, len(s))
}
