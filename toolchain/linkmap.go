package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain/libsearch"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/objfile"
)

// LinkMap reads the objects and libraries that a link command names in dir, and matches their needs
// with their provides.
func (t *Toolchain) LinkMap(ctx context.Context, dir string, link Invocation) (linkmap.Map, error) {
	var inputs []linkmap.Input
	var systemLibraries []string
	operands, _ := link.Operands()
	for _, name := range operands {
		if strings.HasPrefix(name, "-l") {
			path, found := link.FindLibrary(dir, name)
			if !found {
				systemLibraries = append(systemLibraries, name)
				continue
			}
			name = path
		}
		files, err := objfile.Read(Under(dir, name))
		if err != nil {
			return linkmap.Map{}, err
		}
		for i := range files {
			files[i].Path = name
		}
		inputs = append(inputs, linkmap.Input{Path: name, Files: files})
	}
	options, err := link.LinkOptions(ctx, systemLibraries, t.Env())
	return linkmap.Resolve(inputs, options), err
}

// Operands splits a link's arguments into those whose order matters, which are its files and -l
// flags, and the other flags.
func (in Invocation) Operands() (operands, flags []string) {
	for words := range Arguments(in.Words) {
		switch _, stops := stageOfFlag(words[0]); {
		case stops || strings.HasPrefix(words[0], "-o"):
		case strings.HasPrefix(words[0], "-l") || !strings.HasPrefix(words[0], "-"):
			operands = append(operands, strings.Join(words, ""))
		default:
			flags = append(flags, words...)
		}
	}
	return operands, flags
}

// LibraryFolders returns what the -L flags name, in order.
func (in Invocation) LibraryFolders() []string {
	var folders []string
	for flag := range Arguments(in.Flags) {
		if folder, ok := strings.CutPrefix(strings.Join(flag, ""), "-L"); ok {
			folders = append(folders, folder)
		}
	}
	return folders
}

// FindLibrary returns the file that an -l flag picks from the -L folders of a link run in dir.
func (in Invocation) FindLibrary(dir, flag string) (string, bool) {
	for _, folder := range in.LibraryFolders() {
		if path, found := libsearch.Find(flag, []string{Under(dir, folder)}); found {
			return filepath.Join(folder, filepath.Base(path)), true
		}
	}
	return "", false
}

// LinkOptions describes the linker that a link would run, and what it is given from the system.
func (in Invocation) LinkOptions(ctx context.Context, systemLibraries, env []string) (linkmap.Options, error) {
	choices := slices.DeleteFunc(slices.Clone(in.Flags), func(flag string) bool {
		return !hasAnyPrefix(flag, "-fuse-ld=", "--ld-path=", "-nostdlib", "-nodefaultlibs", "-static", "-stdlib=", "-pthread",
			"-fopenmp", "-fsanitize=", "--coverage", "--target=", "--sysroot=", "-m32", "-Wl,--as-needed", "-Wl,--no-as-needed")
	})
	options, err := libsearch.LinkOptions(ctx, slices.Concat(in.Driver, choices, systemLibraries), env)
	options.NoMain = in.MakesLibrary()
	return options, err
}

// MakesLibrary reports whether a link makes a shared library, and not a program.
func (in Invocation) MakesLibrary() bool {
	return slices.Contains(in.Flags, "-shared") || slices.Contains(in.Flags, "-dynamiclib")
}

// Under returns the file that path names for a command run in dir.
func Under(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// IsUnder reports whether path is dir or lies inside it. Both must be clean and absolute.
func IsUnder(dir, path string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && (rest == "" || os.IsPathSeparator(rest[0]) || os.IsPathSeparator(dir[len(dir)-1]))
}
