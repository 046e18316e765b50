package exercises

import (
	"context"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/diagnose"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/objfile"
)

// explain adds to a verdict the evidence for why the last of steps failed in dir. The verdict stands
// without it, so a diagnosis that goes wrong adds nothing.
func (t *Task) explain(ctx context.Context, verdict *Verdict, dir string, steps []build.Step) {
	if t.terse {
		return
	}
	failed := steps[len(steps)-1]
	failure := diagnose.Failure{
		Dir: dir, Output: failed.Output, Env: t.tools.Env(), SkipProof: true,
		Compiler: t.tools.Commands[toolchain.CC], CXX: t.tools.Commands[toolchain.CXX],
	}
	for _, step := range steps {
		failure.Commands = append(failure.Commands, step.Expanded())
	}
	mapped := make(chan *linkmap.Map)
	go func() {
		m, _ := linkMap(ctx, failed, t.tools.Env())
		mapped <- m
	}()
	findings, _ := diagnose.Explain(ctx, failure)
	verdict.Map = <-mapped
	if len(findings) == 0 {
		return
	}
	root := findings[0]
	if verdict.Stopped == "" && slices.Contains(toolchain.Stages, root.Stage) {
		verdict.Stopped = root.Stage
	}
	if root.Cause == diagnose.Unknown {
		return
	}
	verdict.Open, verdict.fix = Place{root.Open, root.Line}, root.Fix
	// Where an author hides a file, finding what is in it is the exercise.
	if !slices.ContainsFunc(t.Files.Paths(), func(name string) bool {
		return t.hides(name) && strings.Contains(root.Evidence, name)
	}) {
		verdict.Feedback = strings.TrimSpace(verdict.Feedback + " " + root.Evidence)
	}
}

// linkMap returns the map of a failed link of objects, if it shows what is wrong.
func linkMap(ctx context.Context, step build.Step, env []string) (*linkmap.Map, error) {
	link, dir, ok := step.Failed()
	if !ok || link.Last != toolchain.Link || len(link.Sources()) > 0 || link.IsBareLinker() {
		return nil, nil //nolint:nilnil // No map is no error.
	}
	m, err := build.LinkMap(ctx, link, dir, env)
	if err != nil || m.OK() || len(m.Units) == 0 {
		return nil, err
	}
	return &m, nil
}

// unmetIn returns the needs that the map finds unmet and the real linker named.
func unmetIn(m *linkmap.Map, step build.Step) []objfile.Symbol {
	if m == nil {
		return nil
	}
	var unmet []objfile.Symbol
	for _, need := range m.Failing() {
		if strings.Contains(step.Output, need.Symbol.Qualified()) || strings.Contains(step.Output, need.Symbol.Bare) {
			unmet = append(unmet, need.Symbol)
		}
	}
	return unmet
}

// stoppedFeedback opens the feedback on a line that failed.
func stoppedFeedback(stage toolchain.Stage, step build.Step) string {
	switch {
	case step.Ending != "":
		return code(step.Command) + " was " + step.Ending + "."
	case stage == toolchain.Load:
		return "The loader could not start the program."
	case stage == "" || stage == toolchain.None:
		return code(step.Command) + " failed."
	}
	return "The " + string(stage) + " stage stopped the build."
}
