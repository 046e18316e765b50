package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"linktutor/toolchain/libsearch"
	"linktutor/toolchain/objfile"
	"linktutor/toolchain/phrase"
	"linktutor/toolchain/text"
	"linktutor/tui/draw"
	"linktutor/tui/theme"
)

type listedSymbol struct {
	File    string       `json:"file"`
	Member  string       `json:"member"`
	Name    string       `json:"name"`
	Display string       `json:"display"`
	Letter  string       `json:"letter"`
	Role    objfile.Role `json:"role"`
	Arch    string       `json:"arch,omitempty"` // tells the slices of a universal file apart
	Flag    string       `json:"flag,omitempty"`
	Link    []string     `json:"link,omitempty"` // the arguments that give a link this definition
}

func listSymbol(path, member string, s objfile.Symbol) listedSymbol {
	return listedSymbol{File: path, Member: member, Name: s.Name, Display: s.Display(), Letter: string(s.Letter), Role: s.Role}
}

// naming is how a listing spells a symbol.
type naming func(objfile.Symbol) string

func symbolsCommand(app *app) *cobra.Command {
	var defines string
	var mangled bool
	cmd := &cobra.Command{
		Use:   "symbols FILE...",
		Short: "List what objects and libraries need and provide, or find who defines a name",
		Example: `  linktutor symbols main.o libtally.a
  linktutor symbols --defines cos
  linktutor symbols --defines 'geo::area(int)' build`,
		RunE: func(cmd *cobra.Command, args []string) error {
			name := objfile.Symbol.Display
			if mangled {
				name = func(s objfile.Symbol) string { return s.Name }
			}
			if cmd.Flags().Changed("defines") {
				return app.findDefinitions(cmd.Context(), defines, args, name)
			}
			if len(args) == 0 {
				return errors.New("usage: linktutor symbols FILE..., or linktutor symbols --defines NAME [PATH...]")
			}
			return app.listSymbols(cmd.Context(), args, name)
		},
	}
	cmd.Flags().StringVar(&defines, "defines", "", "find who provides `NAME`, in the files and folders given or on the linker's search path")
	cmd.Flags().BoolVar(&mangled, "mangled", false, "show names as they are stored")
	return cmd
}

func (a *app) listSymbols(ctx context.Context, paths []string, name naming) error {
	var files []objfile.File
	var problems []error
	for _, path := range paths {
		read, err := objfile.Search(ctx, path, nil)
		switch {
		case ctx.Err() != nil:
			return err
		case errors.Is(err, objfile.ErrScript):
			problems = append(problems, withScriptInputs(err, path))
		case err != nil:
			problems = append(problems, err)
		case len(read) == 0:
			a.warn(text.Line(path) + " is an archive with no members")
		}
		files = append(files, read...)
	}

	var rows []listedSymbol
	var tables []draw.Lines
	found := false
	for _, file := range files {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if file.Stripped() {
			a.warn(strippedNote(file))
		}
		found = found || len(shownSymbols(file)) > 0
		if !a.json {
			tables = append(tables, drawSymbolTable(file, name))
			continue
		}
		for _, s := range shownSymbols(file) {
			row := listSymbol(file.Path, file.Member, s)
			row.Arch = file.Arch
			rows = append(rows, row)
		}
	}
	return a.finishSymbols(rows, append(tables, drawLetters(files)), found, problems)
}

// finishSymbols prints a result in the form asked for, then a line for each file that was not read.
func (a *app) finishSymbols(rows []listedSymbol, drawn []draw.Lines, found bool, problems []error) error {
	var err error
	if a.json {
		err = a.printJSON(map[string]any{"symbols": orEmpty(rows)})
	} else {
		err = a.print(drawn...)
	}
	if err != nil || len(problems) == 0 && found {
		return err
	}
	if len(problems) == 0 {
		return errNo
	}
	last := len(problems) - 1
	for _, problem := range problems[:last] {
		a.warn(problem.Error())
	}
	return problems[last]
}

func withScriptInputs(err error, script string) error {
	inputs := libsearch.Follow(script, nil)
	if len(inputs) == 0 || inputs[0] == script {
		return err
	}
	return fmt.Errorf("%w; it stands for %s", err, text.Line(phrase.List(inputs)))
}

func strippedNote(file objfile.File) string {
	label := text.Line(objfile.Label(file.Path, file.Member))
	switch {
	case file.Kind == objfile.Object:
		return label + " has no symbol table: it is stripped, or its source defined nothing"
	case len(file.Dynamic) == 0:
		return fmt.Sprintf("%s is a stripped %s: no names are left", label, file.Kind)
	}
	return fmt.Sprintf("%s is a stripped %s: only the names that the loader uses are left", label, file.Kind)
}

func shownSymbols(file objfile.File) []objfile.Symbol {
	if file.Stripped() {
		return file.Dynamic
	}
	return file.Symbols
}

func drawSymbolTable(file objfile.File, name naming) draw.Lines {
	lines := draw.Row(theme.Bold.Render(text.Line(objfile.Label(file.Path, file.Member))) +
		theme.Dim.Render(fmt.Sprintf(": %s %s for %s", file.Format, file.Kind, file.Arch)))
	for _, role := range []objfile.Role{objfile.Needs, objfile.Provides, objfile.Private} {
		for _, s := range shownSymbols(file) {
			if s.Role != role {
				continue
			}
			row := fmt.Sprintf("  %-8s %c %s", role, s.Letter, text.Line(name(s)))
			if reason, added := objfile.Added(s); added {
				row = theme.Dim.Render(row + "  (added: " + reason + ")")
			} else if s.Retired {
				row = theme.Dim.Render(row + "  (an old version, which a new link cannot use)")
			}
			lines = append(lines, draw.Line{Code: row})
		}
	}
	if len(lines) == 1 {
		lines = append(lines, draw.Row("  no symbols")...)
	}
	return lines
}

// drawLetters explains the letters that a listing used.
func drawLetters(files []objfile.File) draw.Lines {
	meanings := map[string]bool{}
	for _, file := range files {
		for _, s := range shownSymbols(file) {
			meanings[string(s.Letter)+"  "+objfile.Meaning(s)] = true
		}
	}
	var lines draw.Lines
	for _, meaning := range slices.Sorted(maps.Keys(meanings)) {
		lines = append(lines, draw.Row(theme.Dim.Render(meaning))...)
	}
	return lines
}
