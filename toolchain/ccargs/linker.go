package ccargs

import (
	"slices"
	"strings"

	"linktutor/toolchain"
)

// passed returns, for each of Args, what it passes on to the linker, cut to the words that it holds
// itself. An option's value may be passed by the next.
func (l Line) passed() map[int][]Arg {
	passed := map[int][]Arg{}
	l.eachPassed(func(arg Arg, owners []int) {
		words := arg.Words
		for i, owner := range owners {
			arg.Words = words[i : i+1]
			passed[owner] = append(passed[owner], arg)
		}
	})
	return passed
}

// eachPassed visits what -Wl, and -Xlinker pass on, with the index in Args that each word comes from.
func (l Line) eachPassed(visit func(arg Arg, owners []int)) {
	var words []string
	var owners []int
	for i, arg := range l.Args {
		switch arg.Name {
		case "-Wl,":
			words = append(words, strings.Split(arg.Value, ",")...)
		case "-Xlinker":
			words = append(words, arg.Value)
		}
		for len(owners) < len(words) {
			owners = append(owners, i)
		}
	}
	for len(words) > 0 {
		arg := Arg{Words: words[:1], Value: words[0]}
		if isOption(words[0]) {
			arg = linkerOptions.read("-"+strings.TrimLeft(words[0], "-"), words)
		}
		n := len(arg.Words)
		visit(arg, owners[:n])
		words, owners = words[n:], owners[n:]
	}
}

// Linker returns the files and options that reach the linker, in order, with -Wl, and -Xlinker
// opened up. Their names have one dash.
func (l Line) Linker() []Arg {
	opened := map[int][]Arg{}
	l.eachPassed(func(arg Arg, owners []int) { opened[owners[0]] = append(opened[owners[0]], arg) })
	var args []Arg
	for i, arg := range l.Args {
		if arg.Name == "-Wl," || arg.Name == "-Xlinker" {
			args = append(args, opened[i]...)
		} else if arg.Name == "" || arg.option.stage == toolchain.Link {
			args = append(args, arg)
		}
	}
	return args
}

// LinkerChoices returns the options that choose the linker, or the libraries that every link is given.
func (l Line) LinkerChoices() []string {
	choices := wordsOf(l.Args, func(a Arg) bool { return a.is(choosesLinker) })
	l.eachPassed(func(arg Arg, _ []int) {
		if arg.is(choosesLinker) {
			choices = append(choices, "-Wl,"+arg.Words[0])
		}
	})
	return choices
}

// Silencer returns the first option that has the linker overlook a missing or repeated name, or "".
func (l Line) Silencer() string {
	for _, arg := range l.Linker() {
		if arg.is(silences) || slices.Contains(silencingValues[arg.Name], arg.Value) {
			return strings.Join(arg.Words, " ")
		}
	}
	return ""
}
