package inspect

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/objfile"
)

// StatementKind is what a line of assembly is.
type StatementKind int

// The kinds of line.
const (
	Remark StatementKind = iota // a comment, or blank
	Directive
	Label
	Instruction
)

// ReadStatement splits a line of assembly into its first word, less a label's colon, and the rest.
func ReadStatement(line string) (kind StatementKind, word, rest string) {
	line = strings.TrimSpace(line)
	word = line
	if end := strings.IndexAny(line, " \t"); end >= 0 {
		word, rest = line[:end], strings.TrimSpace(line[end:])
	}
	switch {
	case word == "" || strings.ContainsRune("#;@/", rune(word[0])):
		return Remark, word, rest
	case strings.HasSuffix(word, ":"):
		return Label, strings.TrimSuffix(word, ":"), rest
	case word[0] == '.':
		return Directive, word, rest
	}
	return Instruction, word, rest
}

// operandNames returns the words among an instruction's operands that could be names.
func operandNames(operands string) []string {
	for _, comment := range []string{"# ", ";", "//"} {
		operands, _, _ = strings.Cut(operands, comment)
	}
	return strings.FieldsFunc(operands, func(r rune) bool { return strings.ContainsRune(" \t,()[]+-*$@:#!", r) })
}

var (
	dataDirectives = strings.Fields(".ascii .asciz .string .byte .short .value .hword .word .long .quad .xword .zero .space")
	// commonDirectives define a variable with no label.
	commonDirectives = strings.Fields(".comm .lcomm .zerofill")
	localLabel       = regexp.MustCompile(`^(\.L|L[A-Za-z_]*\d|L(func|tmp|sec|set|debug|info|line|cu|names|exception|ttbase|cst|loh))`)
)

// readAssembly keeps for the reader the instructions, the labels that they can reach, and the data there.
func readAssembly(output string) Listing {
	l := newListing(output)
	used := map[string]bool{}
	for _, line := range l.Lines {
		if kind, _, rest := ReadStatement(line); kind == Instruction {
			for _, name := range operandNames(rest) {
				used[name] = true
			}
		}
	}
	wanted := false
	for i, line := range l.Lines {
		switch kind, word, _ := ReadStatement(line); {
		case kind == Label:
			wanted = used[word] || !localLabel.MatchString(word)
			l.Minor[i] = !wanted
		case kind == Directive && slices.Contains(dataDirectives, word):
			l.Minor[i] = !wanted
		case kind == Directive:
			wanted = wanted && word != ".section"
			l.Minor[i] = !slices.Contains(commonDirectives, word)
		default:
			l.Minor[i] = kind == Remark
		}
	}
	return l
}

// function is the instructions under one name, each with its place in the listing and in the source.
type function struct {
	label     int
	mnemonics []string
	at, from  []int
}

// readFunctions follows the .loc directives in assembly compiled in dir from the file at source.
func readFunctions(lines []string, dir, source string) map[string]*function {
	functions := map[string]*function{}
	current, from := new(function), 0
	isSource := map[string]bool{}
	for i, line := range lines {
		switch kind, word, rest := ReadStatement(line); {
		case kind == Label && !localLabel.MatchString(word):
			current, from = &function{label: i}, 0
			functions[word] = current
		case kind == Instruction:
			current.mnemonics, current.at, current.from = append(current.mnemonics, word), append(current.at, i), append(current.from, from)
		case word == ".file" && rest != "" && rest[0] != '"':
			path := dir
			for _, token := range csource.Code(rest) { // A folder, if there is one, and then the file.
				if part, err := strconv.Unquote(token); err == nil {
					path = toolchain.Under(path, part)
				}
			}
			isSource[strings.Fields(rest)[0]] = filepath.Base(path) == filepath.Base(source) && folder.Real(path) == folder.Real(source)
		case word == ".loc":
			if fields := strings.Fields(rest); len(fields) > 1 && isSource[fields[0]] {
				from, _ = strconv.Atoi(fields[1])
			} else {
				from = 0
			}
		}
	}
	return functions
}

// trace carries source lines over from the same assembly made with -g. That flag is not meant to
// change the code, but it can, so a function whose instructions differ is left unmarked.
func (l *Listing) trace(withLines []string, dir, source string, last int) {
	traced := readFunctions(withLines, dir, source)
	for name, f := range readFunctions(l.Lines, dir, source) {
		twin := traced[name]
		if twin == nil || len(f.at) == 0 || !slices.Equal(f.mnemonics, twin.mnemonics) {
			continue
		}
		for i, line := range twin.from {
			if line <= last {
				l.From[f.at[i]] = line
			}
		}
		l.From[f.label] = l.From[f.at[0]]
	}
}

// traceData ties each variable to its definition, which no .loc records. That is the one line of the
// source that names it and makes no code; where there are several, it is left unmarked.
func (l *Listing) traceData(preprocessed Listing, symbols []objfile.Symbol) {
	hasCode := map[int]bool{}
	for _, line := range l.From {
		hasCode[line] = true
	}
	namedOn := map[string]int{}
	for i, line := range preprocessed.Lines {
		if from := preprocessed.From[i]; from > 0 && !hasCode[from] && preprocessed.HeaderAt(i) == nil {
			for _, word := range csource.Code(line) {
				if earlier, seen := namedOn[word]; seen && earlier != from {
					namedOn[word] = 0
				} else {
					namedOn[word] = from
				}
			}
		}
	}
	definedOn := map[string]int{}
	for _, s := range symbols {
		if s.Role != objfile.Needs && !s.Code {
			definedOn[s.Name] = namedOn[s.Ident()]
		}
	}
	from := 0
	for i, line := range l.Lines {
		switch kind, word, rest := ReadStatement(line); {
		case kind == Label:
			from = definedOn[word]
		case slices.Contains(commonDirectives, word):
			from = 0
			for _, name := range operandNames(rest) {
				from = max(from, definedOn[name])
			}
		case !slices.Contains(dataDirectives, word):
			from = 0
		}
		if from > 0 {
			l.From[i] = from
		}
	}
}

// mentions returns, for each symbol, the source lines whose assembly defines or uses it. Its
// definition's comes first.
func (l *Listing) mentions(symbols []objfile.Symbol) [][]int {
	index := make(map[string]int, len(symbols))
	for i, s := range symbols {
		index[s.Name] = i
	}
	lines := make([][]int, len(symbols))
	for i, line := range l.Lines {
		if l.From[i] == 0 {
			continue
		}
		kind, word, rest := ReadStatement(line)
		if s, ok := index[word]; ok && kind == Label {
			lines[s] = slices.Insert(lines[s], 0, l.From[i])
		}
		for _, name := range operandNames(rest) {
			if s, ok := index[name]; ok {
				lines[s] = append(lines[s], l.From[i])
			}
		}
	}
	return lines
}
