package exercises

import (
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/csource"
)

const whySilenced = " is not the fix. That tells the linker to keep quiet about the problem, which is still there for whoever runs the program."

// shortcutIn finds, in what a build did or planned, a way to make a linker's error go away that
// leaves its cause in place. It returns "" if there is none. What the author's own solution does is
// never a shortcut.
func shortcutIn(did build.Record, planned []ccargs.Line, authors build.Record) string {
	if source := pastedSource(did); source != "" && pastedSource(authors) == "" {
		return "Including " + code(source) + " is not the fix. That pastes one source file into another, so the linker has nothing left to match. " +
			"It breaks as soon as a second file does the same. Each source is a unit of its own."
	}
	if option := silencer(did, planned); option != "" && silencer(authors, nil) == "" {
		return code(option) + whySilenced
	}
	return ""
}

func pastedSource(record build.Record) string {
	for _, action := range record {
		if at := slices.IndexFunc(action.Headers, func(f build.File) bool { return toolchain.IsSource(f.Path) }); at >= 0 {
			return action.Headers[at].Path
		}
	}
	return ""
}

func silencer(record build.Record, lines []ccargs.Line) string {
	for _, action := range record {
		if action.Driver != nil {
			lines = append(lines, action.Line())
		}
	}
	for _, line := range lines {
		if option := line.Silencer(); option != "" && line.Last == toolchain.Link {
			return option
		}
	}
	return ""
}

// weakening is matched in a source's tokens, with a space between each. A symbol table cannot tell it
// from C++'s own mergeable definitions.
var weakening = regexp.MustCompile(`(?:pragma|Pragma \( ") ?weak|(?:__attribute__ \( \(|\[ \[ gnu ::)[^;{]*? _*(?:weak|weakref|weak_import|common)_*\b|\.weak\b`)

// weakensIn reports whether any file that a build read marks a name as weak.
func weakensIn(files toolchain.Files, record build.Record) bool {
	for _, action := range record {
		for _, read := range slices.Concat(action.Inputs, action.Headers) {
			if source := files[read.Path]; weakening.MatchString(strings.Join(csource.Code(source), " ")) {
				return true
			}
		}
	}
	return false
}
