package exercises

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"linktutor/toolchain/build"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/objfile"
)

type commandGrader struct {
	spec  *CommandSpec
	task  *Task
	want  product
	shell *build.Shell // lasts between attempts, as a terminal's does
}

func (g *commandGrader) solution() Solution {
	return Solution{Answer: strings.Join(g.task.localizeScript(g.spec.Solution), "\n")}
}

func (g *commandGrader) grade(ctx context.Context, attempt Attempt) (verdict Verdict, err error) {
	lines, err := ReadCommands(attempt.Answer)
	if err != nil {
		return verdict, err
	}
	w := g.task.Workspace
	err = w.locked(ctx, func(n notes) error {
		did, err := g.run(ctx, lines)
		list := checklist{Verdict{Steps: did.steps, Stopped: did.stopped}}
		verdict = list.Verdict
		if g.shell != nil {
			defer func() { verdict.Folder = g.shell.Dir() }()
		}
		if len(lines) > 0 { // One of them may have been a reset.
			n = w.notes()
		}
		files, readErr := w.Snapshot()
		damage, intact := g.task.integrity(files, nil)
		if !intact {
			list.Goals = append(list.Goals, damage)
		}
		if did.shortcut != nil {
			n.Shortcut = did.shortcut
		} else if did.madeAny && readErr == nil && !intact { // So that putting the source back does not pass them.
			n.Shortcut = &takenShortcut{"What is here was built while a given file was changed. Build it again from the files as given.", stamps(w.Dir, g.spec.Makes)}
		}
		if err = cmp.Or(err, readErr); err == nil {
			err = g.judge(ctx, &list, n)
		}
		if err == nil {
			verdict = g.conclude(ctx, list, did, attempt.Early)
		}
		if len(lines) == 0 {
			return err
		}
		const longestHistory = 200
		n.History = slices.Compact(append(n.History, lines...))
		n.History = n.History[max(len(n.History)-longestHistory, 0):]
		if !verdict.Aside {
			n.Remedy = verdict.fix
		}
		if saveErr := w.save(n); err == nil {
			err = saveErr
		}
		return err
	})
	return verdict, err
}

// judge fills the checklist from the workspace as it stands.
func (g *commandGrader) judge(ctx context.Context, list *checklist, n notes) error {
	t, dir := g.task, g.task.Workspace.Dir
	typed := slices.Clone(n.History[max(len(n.History)-1, 0):])
	for _, step := range list.Steps {
		typed = append(typed, step.Command)
	}
	if n.Shortcut != nil && maps.Equal(n.Shortcut.Files, stamps(dir, g.spec.Makes)) {
		list.add(noShortcuts, n.Shortcut.Why)
	}
	for i, name := range g.spec.Makes {
		like := g.want.Likenesses[i]
		made, kind, why, err := t.examine(ctx, dir, name)
		if err != nil {
			return err
		}
		goal := fmt.Sprintf("make the %s %s", like.Kind, code(name))
		switch {
		case why == "":
			list.add(goal, t.differs(like, made, kind, name, typed))
		case why != absent(name):
			list.add(goal, why)
		case like.Kind == string(objfile.Program) && hasDefaultProgram(dir):
			list.add(goal, why+" There is an `a.out`, the name that a program gets without `-o`.")
		default:
			list.wait(goal)
		}
	}
	for _, goal := range g.spec.Goals {
		if why := goal.inspect(dir); why == absent(goal.File) {
			list.wait(goal.Text)
		} else if goal.asksOfBuild() {
			list.add(goal.Text, why)
		}
	}
	ready := list.allMet()
	for i, goal := range t.runnable(g.spec.runGoals()) {
		if !ready {
			list.wait(goal.Text)
			continue
		}
		steps, err := build.Transcript(ctx, t.tools, dir, t.localizeScript(goal.Run))
		if err != nil {
			return err
		}
		list.add(goal.Text, t.judgeRun(ctx, list, g.want.Runs[i], steps))
	}
	return nil
}

func hasDefaultProgram(dir string) bool {
	_, why := readArtifact(dir, "a.out")
	return why == ""
}

func (g *commandGrader) conclude(ctx context.Context, list checklist, did deeds, early func(Verdict)) Verdict {
	verdict := list.Verdict
	verdict.Passed = did.spoiler == nil && list.allMet()
	wrong := slices.ContainsFunc(list.Goals, func(goal GoalResult) bool { return goal.State == Unmet })
	lookedAround, stepOnTheWay := !did.madeAny, !verdict.Passed && !wrong
	verdict.Aside = len(did.steps) > 0 && !did.brokeAny && (lookedAround || stepOnTheWay)
	missing, incomplete := firstMissing(g.spec.Makes, folder.Files(g.task.Workspace.Dir))
	verdict.Unfinished = incomplete && !slices.ContainsFunc(did.steps, func(step build.Step) bool { return !step.OK() })
	switch {
	case verdict.Passed:
		verdict.Feedback = allGoalsMet
	case did.spoiler != nil:
		verdict.Feedback = stoppedFeedback(verdict.Stopped, did.spoiler[len(did.spoiler)-1])
		if early != nil {
			early(verdict)
		}
		g.task.explain(ctx, &verdict, g.shell.Dir(), did.spoiler)
	case !wrong && incomplete:
		verdict.Feedback = absent(missing)
	}
	return verdict
}

const (
	allGoalsMet = "Every goal is met."
	noShortcuts = "the cause is mended, not hidden"
)
