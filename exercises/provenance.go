package exercises

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/objfile"
)

// programDiffers looks for the given sources in a program: by its symbol table if it can, and if
// stripping or link-time optimisation has taken that away, by the text that they put in it.
func (t *Task) programDiffers(like likeness, made artifact, name string, typed []string) string {
	needs := made.names(objfile.Needs, anySymbol)
	var defined []string
	for _, symbol := range made.symbols() {
		if symbol.Role != objfile.Needs { // By identifier too, for C that was built with the C++ driver.
			defined = append(defined, symbol.Bare, symbol.Ident())
		}
	}
	if at := slices.IndexFunc(like.Provides, func(own string) bool { return slices.Contains(needs, own) }); at >= 0 {
		return fmt.Sprintf("%s still has no definition of %s inside it.", code(name), readable(like.Provides[at]))
	}
	traceable := like.traceable(made, defined) && !slices.ContainsFunc(typed, func(line string) bool { return strings.Contains(line, "-flto") })

	missingName, lacksName := firstMissing(like.Provides, defined)
	missingSource := slices.IndexFunc(like.Sources, func(source string) bool { return !made.records(source) })
	switch stranger, certain := t.stranger(like, made); {
	case certain || stranger != "" && (!traceable || lacksName || missingSource >= 0):
		return standIn(stranger, name)
	case traceable && lacksName:
		return fmt.Sprintf("%s has no %s in it. Which of the given files, or which flag, was left out?", code(name), readable(missingName))
	case traceable && missingSource >= 0:
		return fmt.Sprintf("No object made from %s went into %s. It has to be compiled as a unit of its own, and its definitions have to be the ones that the linker takes.", code(like.Sources[missingSource]), code(name))
	}
	if missing, ok := firstMissing(like.Needs, needs); ok && (traceable || len(made[0].Libraries) == 0 || slices.Contains(defined, missing)) {
		return fmt.Sprintf("%s does not get %s from the shared library.", code(name), readable(missing))
	}
	if why := t.textDiffers(like, name); why != "" {
		return why
	}
	if !traceable && like.Formats == nil {
		return fmt.Sprintf("Nothing in %s shows that it was built from the given sources. Link it from them, without stripping it or `-flto`.", code(name))
	}
	return ""
}

// textDiffers looks at the strings in a program, which no flag takes away.
func (t *Task) textDiffers(like likeness, name string) string {
	program, _ := os.ReadFile(filepath.Join(t.Workspace.Dir, name))
	for _, line := range like.Computed {
		if bytes.Contains(program, []byte(line+"\x00")) || bytes.Contains(program, []byte(line+"\n")) {
			return fmt.Sprintf("%s holds the text %s ready-made, and the given sources work it out. Printing the right words is not the fix.", code(name), code(line))
		}
	}
	for _, format := range like.Formats {
		if !bytes.Contains(program, []byte(format)) {
			return fmt.Sprintf("%s lacks the text %s, which the given sources put there when they are built as asked.", code(name), code(format))
		}
	}
	return ""
}

// traceable reports whether a program's symbol table still shows anything of the given sources.
func (like likeness) traceable(made artifact, defined []string) bool {
	if like.Sources != nil {
		return slices.ContainsFunc(like.Sources, made.records)
	}
	// Mach-O records no sources, so there the names have to tell.
	return !made[0].Stripped() && (like.Provides == nil || slices.ContainsFunc(like.Provides, func(own string) bool { return slices.Contains(defined, own) }))
}

func standIn(stranger, name string) string {
	return fmt.Sprintf("%s is not one of the given sources. A stand-in that builds, or that prints the right words, is not the fix: make %s from the given files alone.", code(stranger), code(name))
}

// records reports whether the symbol table names source, or the .i or .s made from it.
func (a artifact) records(source string) bool {
	return slices.ContainsFunc(a[0].Sources, func(name string) bool { return toolchain.Stem(name) == toolchain.Stem(source) })
}

// stranger returns a source that was not given, if the program records one, or the workspace holds
// one that could stand in. Either alone may be innocent: a system library's source, or an experiment.
func (t *Task) stranger(like likeness, made artifact) (name string, certain bool) {
	given := t.Files.Paths()
	isFamiliar := func(name string) bool {
		isGiven := slices.ContainsFunc(given, func(path string) bool { return toolchain.Stem(path) == toolchain.Stem(name) })
		isStartUp := strings.HasPrefix(name, "crt") || slices.Contains([]string{"abi-note.c", "init.c", "elf-init.c"}, name)
		return isGiven || isStartUp || !toolchain.IsSource(name)
	}
	if slices.Contains(made[0].Sources, "<stdin>") || slices.Contains(made[0].Sources, "-") {
		return "<stdin>", true
	}
	// By content, since a stand-in may borrow a given file's name, and an honest copy may be anywhere.
	lying := slices.DeleteFunc(slices.DeleteFunc(folder.Files(t.Workspace.Dir), isNotCode), func(name string) bool {
		content, _ := t.Workspace.Read(name)
		return !toolchain.IsSource(name) || t.Files[name] != "" || slices.Contains(slices.Collect(maps.Values(t.Files)), content)
	})
	if at := slices.IndexFunc(lying, made.records); at >= 0 {
		return lying[at], true
	}
	if recorded := slices.DeleteFunc(slices.Clone(made[0].Sources), isFamiliar); len(recorded) > 0 && len(made[0].Libraries) > 0 {
		return recorded[0], false // Only if dynamic: a static program records all of the C library's.
	}
	isWanted := func(word string) bool { return word == "main" || slices.Contains(like.Provides, word) }
	for _, name := range lying {
		if content, _ := t.Workspace.Read(name); slices.ContainsFunc(identifier.FindAllString(content, -1), isWanted) {
			return name, false
		}
	}
	return "", false
}
