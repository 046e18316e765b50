package exercises

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/phrase"
	"linktutor/toolchain/text"
)

type repairGrader struct {
	spec  *RepairSpec
	task  *Task
	fixed toolchain.Files
	goals []Goal
	build []string // the lines that build it
	run   string   // the line that runs it, or ""
	want  mended
}

const buildsText = "it builds"

func (g *repairGrader) solution() Solution { return Solution{Files: changed(g.task.Files, g.fixed)} }

func (g *repairGrader) grade(ctx context.Context, attempt Attempt) (Verdict, error) {
	if attempt.Answer != "" {
		return Verdict{}, unreadable("A repair takes no answer.")
	}
	files, err := g.task.Workspace.Snapshot()
	if err != nil {
		return Verdict{}, err
	}
	list := checklist{Verdict{Unfinished: maps.Equal(files, g.task.Files)}}
	if goal, intact := g.task.integrity(files, g.spec.Editable); !intact {
		list.Goals = append(list.Goals, goal)
		return list.Verdict, nil
	}
	if why := shortcutIn(codeOf(g.task.inUse(files)), codeOf(g.fixed)); why != "" {
		list.add(noShortcuts, why)
	}
	results, err := g.try(ctx, files)
	defer results.discard()
	if err != nil {
		return Verdict{}, err
	}

	main := results.main
	steps := slices.Concat(main.build.Steps, main.ran)
	last := steps[len(steps)-1]
	if list.Stopped, err = last.StoppedAt(ctx); err != nil {
		return Verdict{}, err
	}
	if list.Stopped == toolchain.None && len(main.ran) == 0 {
		list.Stopped = "" // Nothing was loaded, so there is no whole pipeline to show.
	}
	list.Steps = slices.DeleteFunc(slices.Clone(steps), func(s build.Step) bool { return s.Output == "" && s.OK() })
	if !g.spec.mustFail() {
		list.Goals = append(list.Goals, GoalResult{Text: buildsText, State: map[bool]GoalState{true: Met, false: Unmet}[main.build.OK()]})
	}
	for i := range g.goals {
		if err := g.judge(ctx, &list, i, results); err != nil {
			return Verdict{}, err
		}
	}
	if list.Passed = list.allMet(); list.Passed {
		list.Feedback = allGoalsMet
	} else if !g.spec.mustFail() && (!main.build.OK() || list.Stopped == toolchain.Load) {
		list.Feedback = stoppedFeedback(list.Stopped, last)
		if attempt.Early != nil {
			attempt.Early(list.Verdict)
		}
		g.task.explain(ctx, &list.Verdict, main.dir, steps)
	}
	return list.Verdict, ctx.Err()
}

// judge adds the result of one goal to the checklist.
func (g *repairGrader) judge(ctx context.Context, list *checklist, i int, results outings) error {
	goal, result := g.goals[i], results.of(i)
	built := results.main.build.OK() || g.spec.mustFail()
	// Symbols can be read as soon as the objects exist, which is when they explain most.
	inspectable := goal.Change == nil && goal.Run == "" && (goal.Once != "" || strings.HasSuffix(goal.File, ".o")) && list.Stopped == toolchain.Link
	if !built && !inspectable || goal.isTwist && !list.allMet() {
		list.wait(goal.Text)
		return nil
	}
	why := result.problem
	switch {
	case why != "":
	case goal.Stops != "":
		var err error
		if why, err = g.judgeStop(ctx, goal, result); err != nil {
			return err
		}
	case !result.build.OK() && !inspectable:
		why = "With " + describe(goal.Change) + ", it does not build: " + code(firstError(result.build.Last().Output))
	case goal.asksOfBuild():
		why = goal.inspect(result.dir)
		if at := slices.IndexFunc(result.build.Steps, func(s build.Step) bool { return strings.Contains(s.Output, "warning") }); goal.Quiet && at >= 0 {
			why = code(result.build.Steps[at].Command) + " still prints a warning."
		}
	}
	if why == "" && len(result.ran) > 0 && (goal.Run != "" || !goal.asksOfBuild()) {
		why = g.judgeRun(ctx, list, i, result)
	}
	list.add(goal.Text, why)
	return nil
}

func (g *repairGrader) judgeRun(ctx context.Context, list *checklist, i int, result *outing) string {
	goal := g.goals[i]
	if goal.isTwist {
		list = &checklist{} // The twisted output is no use to the learner.
	}
	before := list.Difference
	why := g.task.judgeRun(ctx, list, g.want.Runs[i], result.ran)
	if list.Difference != before && goal.Change != nil {
		list.Difference.After = describe(goal.Change)
	}
	switch {
	case why == "":
		return ""
	case goal.isTwist:
		why = "With " + describe(goal.Change) + ", the output does not follow. The program has to get its result from that code: printing the answer, or a stand-in, is not the fix."
	case goal.Change != nil:
		why = "With " + describe(goal.Change) + ", " + why
	}
	if goal.Run != "" { // Its lines may have built something else.
		return why
	}
	return why + g.droppedUse(result.dir)
}

// droppedUse points out a name that an object has stopped using altogether, if there is one.
func (g *repairGrader) droppedUse(dir string) string {
	for _, object := range slices.Sorted(maps.Keys(g.want.Needs)) {
		made, why := readArtifact(dir, object)
		for _, name := range g.want.Needs[object] {
			if why == "" && made.rolesOf(name) == nil {
				return fmt.Sprintf(" %s does not use %s. Dropping a use quiets the linker, but the program then does less.", code(object), readable(name))
			}
		}
	}
	return ""
}

func (g *repairGrader) judgeStop(ctx context.Context, goal Goal, result *outing) (string, error) {
	steps := slices.Concat(result.build.Steps, result.ran)
	last := steps[len(steps)-1]
	stage, err := last.StoppedAt(ctx)
	var why string
	switch {
	case last.CutShort:
		why = code(last.Command) + " was " + last.Ending + "."
	case stage == toolchain.None:
		why = "no stage objects."
	case stage != goal.Stops:
		why = "it stops, but not at the " + string(goal.Stops) + " stage."
	case !strings.Contains(last.Output, goal.Mentions):
		why = "it stops at that stage, but not over " + code(goal.Mentions) + "."
	default:
		return "", err
	}
	if goal.Change != nil {
		return "With " + describe(goal.Change) + ", " + why, err
	}
	return "As it stands, " + why, err
}

// describe words a check's edits to follow "With".
func describe(edits []Edit) string {
	var parts []string
	for _, edit := range edits {
		if edit.Find == "" {
			parts = append(parts, code(edit.File)+" replaced")
		} else {
			parts = append(parts, fmt.Sprintf("%s changed to %s in %s", code(edit.Find), code(edit.Replace), code(edit.File)))
		}
	}
	if parts == nil {
		return "a fresh copy"
	}
	return phrase.List(parts)
}

func firstError(output string) string {
	lines := append(text.Lines(output), "")
	return lines[max(slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error") }), 0)]
}
