package exercises

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/objfile"
	"linktutor/toolchain/scratch"
)

// likeness is what any honest route to a file has in common with the solution's. It leaves out
// what flags, linkers and the order of steps may change.
type likeness struct {
	Kind     string
	Provides []string // the project's own names
	Needs    []string // those of them that it gets from another file
	Sources  []string // a program's given sources, where its symbol table records them
	Formats  []string // a program's printf formats, which survive when its symbols do not
	Computed []string // lines that a program works out as it runs
}

// The kinds of text file that a stage leaves.
const (
	preprocessedKind = "preprocessed source"
	assemblyKind     = "assembly file"
	otherTextKind    = "text file"
)

var (
	directive     = regexp.MustCompile(`(?m)^\s*#\s*(include|define|if|ifdef|ifndef)\b`)
	formatLiteral = regexp.MustCompile(`"((?:\\.|[^"\\\n])*)"`)
	formatRun     = regexp.MustCompile(`[^\\]*%[^\\]+`)
)

// examine reads the file that a command made. One that is text is first compiled: it is what it
// claims to be if the remaining stages accept it and give the right symbols.
func (t *Task) examine(ctx context.Context, dir, name string) (made artifact, kind, why string, err error) {
	switch path.Ext(name) {
	case ".i", ".ii":
		kind = preprocessedKind
	case ".s":
		kind = assemblyKind
	case ".d", ".txt":
		_, why = readText(dir, name)
		return nil, otherTextKind, why, nil
	default:
		if made, why = readArtifact(dir, name); why == "" {
			kind = made.kind()
		}
		return made, kind, why, nil
	}
	content, why := readText(dir, name)
	if why == "" && kind == preprocessedKind && directive.MatchString(withoutComments(content)) {
		why = fmt.Sprintf("%s still has directives in it, so the preprocessor has not been over it.", code(name))
	}
	if why != "" {
		return nil, kind, why, nil
	}
	unit := "unit" + path.Ext(name)
	out, err := toolchain.Files{unit: content}.Scratch()
	if err != nil {
		return nil, kind, "", err
	}
	defer scratch.Remove(out)
	// One compiler may reject another's text, and the learner may have typed any that is installed.
	drivers := []string{t.tools.Localize("cc"), "cc", "gcc", "clang"}
	if toolchain.IsCXXSource(unit) {
		drivers = []string{t.tools.Localize("c++"), "c++", "g++", "clang++"}
	}
	shell, err := build.NewPrompt(t.tools, out)
	if err != nil {
		return nil, kind, "", err
	}
	step, err := shell.Run(ctx, strings.Join(drivers, " -c "+unit+" || ")+" -c "+unit)
	if err != nil || !step.OK() {
		return nil, kind, fmt.Sprintf("%s is no %s: the next stage does not accept it.", code(name), kind), err
	}
	made, why = readArtifact(out, "unit.o")
	return made, kind, why, nil
}

// ownName reports whether the given sources, in at least so many translation units, ask for a
// symbol. Mergeable definitions do not count, because the optimiser may drop them.
func (t *Task) ownName(units int) func(objfile.Symbol) bool {
	mentions := map[string]int{}
	for name, content := range t.Files {
		words := identifier.FindAllString(withoutComments(content), -1)
		slices.Sort(words)
		for _, word := range slices.Compact(words) {
			if toolchain.IsSource(name) || units == 1 {
				mentions[word]++
			}
		}
	}
	return func(s objfile.Symbol) bool {
		_, added := objfile.Added(s)
		return !added && !s.Weak && mentions[s.Ident()] >= units
	}
}

// likenessOf describes a file of the solution's. provided holds every name that its build defined.
func (t *Task) likenessOf(made artifact, kind, full string, provided []string) (likeness, error) {
	like := likeness{Kind: kind, Provides: made.names(objfile.Provides, t.ownName(1))}
	like.Needs = made.names(objfile.Needs, func(s objfile.Symbol) bool {
		return slices.Contains(provided, s.Bare) && !slices.Contains(like.Provides, s.Bare)
	})
	if kind != string(objfile.Program) {
		return like, nil
	}
	// A linker may drop what no other unit uses, and copies a library's variables into the program.
	shared := t.ownName(2)
	like.Provides = made.names(objfile.Provides, func(s objfile.Symbol) bool {
		return shared(s) && (s.Code || !slices.ContainsFunc(made[0].Dynamic, func(d objfile.Symbol) bool { return d.Bare == s.Bare }))
	})
	program, err := os.ReadFile(full)
	for _, name := range t.Files.Paths() {
		if toolchain.IsSource(name) && made.records(name) {
			like.Sources = append(like.Sources, name)
		}
		for _, literal := range formatLiteral.FindAllStringSubmatch(t.Files[name], -1) {
			for _, format := range formatRun.FindAllString(literal[1], -1) {
				if format = strings.TrimPrefix(format, "n"); len(format) > len("%s") && bytes.Contains(program, []byte(format)) {
					like.Formats = append(like.Formats, format)
				}
			}
		}
	}
	return like, err
}

// differs holds the learner's file against like. It returns "" if they agree, and otherwise why not.
// typed is the commands that are known to have been run in the workspace.
func (t *Task) differs(like likeness, made artifact, kind, name string, typed []string) string {
	if kind != like.Kind {
		return fmt.Sprintf("%s is %s, and should be %s.", code(name), withArticle(kind), withArticle(like.Kind))
	}
	if kind == string(objfile.Program) {
		return t.programDiffers(like, made, name, typed)
	}
	if len(made) > 0 {
		if stranger, certain := t.stranger(like, made); certain {
			return standIn(stranger, name)
		}
	}
	provides := made.names(objfile.Provides, t.ownName(1))
	if missing, ok := firstMissing(like.Provides, provides); ok {
		return fmt.Sprintf("%s does not provide %s.", code(name), readable(missing))
	}
	if extra, ok := firstMissing(provides, like.Provides); ok {
		return fmt.Sprintf("%s also provides %s, which does not belong in it.", code(name), readable(extra))
	}
	if missing, ok := firstMissing(like.Needs, made.names(objfile.Needs, anySymbol)); ok {
		return fmt.Sprintf("%s does not use %s, so it was not made from the given source with the right flags.", code(name), readable(missing))
	}
	return ""
}

func withArticle(noun string) string {
	if strings.ContainsRune("aeiou", rune(noun[0])) {
		return "an " + noun
	}
	return "a " + noun
}
