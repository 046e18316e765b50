// Package build runs shell lines on a toolchain, and keeps the record of what they did.
package build

import (
	"context"
	"runtime"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/folder"

	"golang.org/x/sync/errgroup"
)

// Build is what came of a project's commands.
type Build struct {
	Steps  []Step // what ran, up to and including the first line that failed
	Reused int    // how many compiles were answered from the cache

	tools *toolchain.Toolchain
	dir   string
}

// OK reports whether every line succeeded.
func (b Build) OK() bool { return len(b.Steps) == 0 || b.Last().OK() }

// Last returns the line that failed, or else the final one.
func (b Build) Last() Step { return b.Steps[len(b.Steps)-1] }

// Run runs localized lines in dir until one fails. Compiles that follow one another run in
// parallel, and a unit is not compiled again if all that it could read is unchanged.
func Run(ctx context.Context, t *toolchain.Toolchain, dir string, lines []string) (Build, error) {
	build := Build{tools: t, dir: dir}
	shell, err := NewShell(t, dir)
	if err != nil {
		return build, err
	}
	for len(lines) > 0 && build.OK() {
		// After another kind of line, a cd or an export may be in force, which only that shell knows.
		var steps []Step
		if units := leadingUnits(t, lines); len(units) > 0 && !slices.ContainsFunc(build.Steps, changesShell) {
			steps, err = compileAll(ctx, t, &build, units)
		} else {
			steps = make([]Step, 1)
			steps[0], err = shell.Run(ctx, lines[0])
		}
		if err != nil {
			return build, err
		}
		build.Steps, lines = append(build.Steps, steps...), lines[len(steps):]
	}
	return build, nil
}

func changesShell(step Step) bool {
	return strings.Contains(step.Command, "cd ") || strings.Contains(step.Command, "export ")
}

// Transcript runs every line in dir, whether or not those before it failed.
func Transcript(ctx context.Context, t *toolchain.Toolchain, dir string, lines []string) ([]Step, error) {
	shell, err := NewShell(t, dir)
	if err != nil {
		return nil, err
	}
	steps := make([]Step, len(lines))
	for i, line := range lines {
		if steps[i], err = shell.Run(ctx, line); err != nil {
			return nil, err
		}
	}
	return steps, nil
}

// unit is a line that compiles one source to one object.
type unit struct {
	line, object string
	ccargs.Line
}

func leadingUnits(t *toolchain.Toolchain, lines []string) []unit {
	var units []unit
	for _, line := range lines {
		in, _ := CompilerLine(t, line)
		object, ok := in.Object()
		if !ok || slices.ContainsFunc(units, func(u unit) bool { return u.object == object }) {
			break
		}
		units = append(units, unit{line, object, in})
	}
	return units
}

// compileAll returns the units' steps in order, up to the first that failed.
func compileAll(ctx context.Context, t *toolchain.Toolchain, build *Build, units []unit) ([]Step, error) {
	steps, reused := make([]Step, len(units)), make([]bool, len(units))
	paths := folder.Files(build.dir)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for i, u := range units {
		group.Go(func() (err error) {
			steps[i], reused[i], err = compile(ctx, t, build.dir, paths, u)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i, step := range steps {
		if reused[i] {
			build.Reused++
		}
		if !step.OK() {
			return steps[:i+1], nil
		}
	}
	return steps, nil
}
