package exercises

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/scratch"
)

// outing is one build of a project in a scratch folder, and the run that followed it.
type outing struct {
	dir     string
	build   build.Build
	ran     []build.Step
	problem string // why it could not even be set up
}

// outings holds the plain build, and one of its own for each goal that edits or runs something else.
type outings struct {
	main *outing
	own  map[int]*outing // by the goal's index
}

func (o outings) of(goal int) *outing {
	if own := o.own[goal]; own != nil {
		return own
	}
	return o.main
}

func (o outings) discard() {
	scratch.Remove(o.main.dir)
	for _, own := range o.own {
		scratch.Remove(own.dir)
	}
}

// try builds files for every goal, side by side. Nothing is built in the workspace, where a stale
// object could be lying.
func (g *repairGrader) try(ctx context.Context, files toolchain.Files) (outings, error) {
	results := outings{main: &outing{}, own: map[int]*outing{}}
	others, cancel := context.WithCancel(ctx)
	defer cancel()
	failures := make([]error, len(g.goals))
	var running sync.WaitGroup
	for i, goal := range g.goals {
		if goal.Change != nil || goal.Run != "" {
			own := &outing{}
			results.own[i] = own
			running.Go(func() { failures[i] = g.goOut(others, own, files, goal) })
		}
	}
	err := g.goOut(ctx, results.main, files, Goal{})
	if err != nil || !results.main.build.OK() && !g.spec.mustFail() {
		cancel() // Those goals wait until it builds.
		running.Wait()
		return results, err
	}
	running.Wait()
	return results, errors.Join(failures...)
}

func (g *repairGrader) goOut(ctx context.Context, result *outing, files toolchain.Files, goal Goal) error {
	tools := g.task.tools
	files, err := Apply(files, goal.Change)
	if err != nil {
		result.problem = fmt.Sprintf("This check alters the code to see the result follow, but %v any more. Put it back: the fault is not there.", err)
		return nil // It is the learner's to mend, so it is a result.
	}
	if result.dir, err = files.Scratch(); err != nil {
		return err
	}
	if result.build, err = build.Run(ctx, tools, result.dir, g.build); err != nil || !result.build.OK() {
		return err
	}
	switch {
	case !tools.Has(toolchain.CanRun):
	case goal.Run != "":
		result.ran, err = build.Transcript(ctx, tools, result.dir, g.task.localizeScript(goal.Run))
	case g.run != "":
		result.ran, err = build.Transcript(ctx, tools, result.dir, []string{g.run})
	}
	return err
}
