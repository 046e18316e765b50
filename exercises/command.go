package exercises

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/objfile"
	"linktutor/toolchain/text"
)

// Command is the kind of a CommandSpec.
var Command = register("command", func() Spec { return new(CommandSpec) })

// CommandSpec asks for the commands that make some files.
type CommandSpec struct {
	Common
	Makes    []string `toml:"makes"`
	Solution string   `toml:"solution"`
	Expect   string   `toml:"expect"`
	Goals    []Goal   `toml:"goal"`
}

// Input implements Spec.
func (*CommandSpec) Input() Input { return ByCommands }

func (s *CommandSpec) lint(toolchain.Files) []Fault {
	faults := slices.Concat(lintGoals(s.Goals, false), lintScript("solution", s.Solution), s.lintHasWrong())
	if len(s.Makes) == 0 || slices.ContainsFunc(s.Makes, func(name string) bool { return !filepath.IsLocal(name) }) {
		faults = append(faults, faultf("makes", "`makes` must list the files to make, inside the workspace"))
	}
	if strings.TrimSpace(s.Solution) == "" {
		faults = append(faults, faultf("solution", "`solution` is missing"))
	}
	return faults
}

// runGoals returns the goals that run something: the author's, or else one for each program.
func (s *CommandSpec) runGoals() []Goal {
	goals := slices.DeleteFunc(slices.Clone(s.Goals), func(g Goal) bool { return g.Run == "" })
	if len(goals) > 0 {
		return goals
	}
	for _, name := range s.Makes {
		if ext := filepath.Ext(name); ext == "" || ext == ".out" {
			goals = append(goals, Goal{Text: code("./"+name) + " prints the right result", Run: "./" + name})
		}
	}
	return goals
}

func (s *CommandSpec) plan(toolchain.Files) (commands, further []string) {
	further = []string{s.Solution}
	for _, goal := range s.runGoals() {
		further = append(further, goal.Run)
	}
	return s.Commands, further
}

func (s *CommandSpec) runs(seen bool) bool { return seen || len(s.runGoals()) > 0 }

func (s *CommandSpec) pose(q *Question) { q.Form = "Type shell commands, as you would at a prompt." }

// product is what the author's solution makes on this toolchain.
type product struct {
	Likenesses []likeness  // of each file in Makes
	Runs       []behaviour // of each run goal, if programs can run here
}

func (s *CommandSpec) prepare(ctx context.Context, t *Task) (grader, error) {
	want, err := experiment(t, "command", func(dir string) (product, error) {
		var want product
		if err := t.mustBuild(ctx, dir, slices.Concat(t.commands, t.localizeScript(s.Solution))); err != nil {
			return want, err
		}
		var provided []string
		isOwn := t.ownName(1)
		for _, name := range folder.Files(dir) {
			if made, why := readArtifact(dir, name); why == "" && made.kind() != string(objfile.Program) {
				provided = append(provided, made.names(objfile.Provides, isOwn)...)
			}
		}
		for _, name := range s.Makes {
			made, kind, why, err := t.examine(ctx, dir, name)
			if err == nil && why != "" {
				err = faultf("makes", "the solution of %s does not make %s. %s", t.ID, code(name), why)
			}
			if err != nil {
				return want, err
			}
			like, err := t.likenessOf(made, kind, filepath.Join(dir, name), provided)
			if err != nil {
				return want, err
			}
			want.Likenesses = append(want.Likenesses, like)
		}
		for _, goal := range t.runnable(s.runGoals()) {
			steps, err := build.Transcript(ctx, t.tools, dir, t.localizeScript(goal.Run))
			if err = cmp.Or(err, settled(steps...)); err != nil {
				return want, err
			}
			want.Runs = append(want.Runs, behaviourOf(steps))
		}
		want.noteComputed(dir, s.Makes)
		return want, nil
	})
	return &commandGrader{spec: s, task: t, want: want}, err
}

// noteComputed finds the lines that the programs print and do not hold ready-made.
func (p *product) noteComputed(dir string, makes []string) {
	const telling = 6 // bytes; a shorter line could be in a C library by chance
	for i, name := range makes {
		program, _ := os.ReadFile(filepath.Join(dir, name))
		for _, run := range p.Runs {
			for _, line := range text.Lines(run.Output) {
				if p.Likenesses[i].Kind == string(objfile.Program) && len(line) >= telling && strings.ContainsAny(line, "0123456789") && !bytes.Contains(program, []byte(line)) {
					p.Likenesses[i].Computed = append(p.Likenesses[i].Computed, line)
				}
			}
		}
	}
}

// runnable drops the goals that a cross compiler cannot meet. The exercise is then unavailable, and
// Verify checks what is left of it.
func (t *Task) runnable(goals []Goal) []Goal {
	if t.tools.Has(toolchain.CanRun) {
		return goals
	}
	return slices.DeleteFunc(slices.Clone(goals), func(g Goal) bool { return g.Run != "" || !g.asksOfBuild() })
}
