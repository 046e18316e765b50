package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain/objfile"
	"linktutor/toolchain/scratch"
	"linktutor/toolchain/text"
)

// Authorship tells the names that a unit's source asked for from those that the compiler added.
type Authorship struct {
	Authored []string // the symbols, by stored name, that the source asked for
	Replaced []string // functions that the source calls and the compiler did without, as printf for puts
}

const renameSuffix = "_renamed"

var (
	lineMarker = regexp.MustCompile(`^# \d+ "([^"]*)"(.*)`)
	// A literal or a number is matched whole, so that no identifier is found inside one.
	cToken = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+`)
)

// Authorship studies the object that in, a compile of one source in dir, made. A name is the
// author's if renaming that token in the preprocessed source renames it in the object.
func (t *Toolchain) Authorship(ctx context.Context, dir string, in Invocation, object objfile.File) (Authorship, error) {
	out, err := scratch.Dir()
	if err != nil {
		return Authorship{}, err
	}
	defer scratch.Remove(out)
	source := in.Inputs[0]
	preprocessed := filepath.Join(out, "unit.i")
	if IsCXXSource(source) {
		preprocessed += "i"
	}
	if err := t.runTool(ctx, dir, in.Through(Preprocess, source, preprocessed)); err != nil {
		return Authorship{}, err
	}
	unitText, err := os.ReadFile(preprocessed)
	if err != nil {
		return Authorship{}, err
	}
	own := ownTokens(string(unitText))

	// The compiler makes up plain names only. A mangled one needs no proof, which is as well:
	// renaming "begin" or "size" throughout the standard library would break it.
	var result Authorship
	suspects := map[string]bool{}
	for _, symbol := range object.Symbols {
		switch {
		case !own[symbol.Ident()]:
		case symbol.Display() != symbol.Bare:
			result.Authored = append(result.Authored, symbol.Name)
		default:
			suspects[symbol.Bare] = true
		}
	}
	renamed := cToken.ReplaceAllStringFunc(string(unitText), func(token string) string {
		if suspects[token] {
			return token + renameSuffix
		}
		return token
	})
	if err := os.WriteFile(preprocessed, []byte(renamed), 0o600); err != nil {
		return Authorship{}, err
	}
	// Without built-ins, the calls that the compiler replaced come back.
	in.Flags = slices.Concat(in.Flags, []string{"-w", "-fno-builtin"})
	if err := t.runTool(ctx, dir, in.Through(Assemble, preprocessed, filepath.Join(out, "unit.o"))); err != nil {
		return Authorship{}, err
	}
	after, err := objfile.Read(filepath.Join(out, "unit.o"))
	if err != nil {
		return Authorship{}, err
	}
	result.compare(object.Symbols, after[0].Symbols, own)
	return result, nil
}

// libraryAlias matches the names under which a C library's headers redirect a call.
var libraryAlias = regexp.MustCompile(`^__isoc\d+_(\w+)$|^__(\w+)_chk$|^(\w+)\$\w+$`)

func (a *Authorship) compare(before, after []objfile.Symbol, own map[string]bool) {
	named := func(symbols []objfile.Symbol, ident string) bool {
		return slices.ContainsFunc(symbols, func(s objfile.Symbol) bool { return s.Ident() == ident })
	}
	for _, symbol := range before {
		if named(after, symbol.Bare+renameSuffix) {
			a.Authored = append(a.Authored, symbol.Name)
		}
		if alias := libraryAlias.FindStringSubmatch(symbol.Bare); alias != nil && own[alias[1]+alias[2]+alias[3]] {
			a.Replaced = append(a.Replaced, alias[1]+alias[2]+alias[3])
		}
	}
	for _, symbol := range after {
		if symbol.Role == objfile.Needs && own[symbol.Bare] && !named(before, symbol.Bare) {
			a.Replaced = append(a.Replaced, symbol.Bare)
		}
	}
}

// ownTokens collects the words on the project's own lines of preprocessed text.
func ownTokens(preprocessed string) map[string]bool {
	tokens := map[string]bool{}
	own := false
	for line := range strings.Lines(preprocessed) {
		if marker := lineMarker.FindStringSubmatch(line); marker != nil {
			own = !filepath.IsAbs(marker[1]) && !strings.HasPrefix(marker[1], "<") && !strings.Contains(marker[2], "3")
		} else if own {
			for _, token := range cToken.FindAllString(line, -1) {
				tokens[token] = true
			}
		}
	}
	return tokens
}

// runTool runs a command that has no reason to fail.
func (t *Toolchain) runTool(ctx context.Context, dir string, args []string) error {
	result, err := runCompiler(ctx, args, dir, t.Env())
	if err == nil && !result.OK() {
		err = fmt.Errorf("`%s` should succeed, and failed:\n%s", text.Quote(args...), text.Safe(result.Output))
	}
	return err
}
