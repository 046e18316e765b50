package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"linktutor/exercises"
	"linktutor/exercises/drill"
	"linktutor/lessons/tutor"
	"linktutor/toolchain/build"
	"linktutor/toolchain/proc"
	"linktutor/tui/draw"
)

func checkCommand(a *app) *cobra.Command {
	var answer string
	command := a.exerciseCommand("check ID [--answer TEXT]", "Grade an attempt", func(ctx context.Context, t *tutor.Tutor, task *exercises.Task) error {
		return a.check(ctx, t, task, answer)
	})
	command.Long = `Grade an attempt, whether or not you have passed the exercise before.

For a command exercise the answer is shell lines, which are run in its workspace
first. Without one, a command or repair workspace is graded as it stands.`
	command.Flags().StringVarP(&answer, "answer", "a", "", "your answer, as `TEXT`; - reads it from standard input")
	return command
}

func (a *app) check(ctx context.Context, t *tutor.Tutor, task *exercises.Task, answer string) error {
	q := task.Question()
	if answer == "-" {
		data, err := readInput(ctx, "-", exercises.MaxAnswer+1)
		if err != nil {
			return err
		}
		answer = string(data)
	}
	if strings.TrimSpace(answer) == "" && !q.Input.InWorkspace() {
		return fmt.Errorf("give your answer with --answer. %s", q.Form)
	}
	if isTerminal(os.Stdin) && isTerminal(os.Stdout) {
		ctx = build.WithTerminal(ctx, func(editor proc.Interactive) error {
			editor.SetStdin(os.Stdin)
			editor.SetStdout(os.Stdout)
			editor.SetStderr(os.Stderr)
			return editor.Run()
		})
	}
	verdict, err := task.Check(ctx, exercises.Attempt{Answer: answer})
	if err != nil {
		return err
	}
	saved, saveErr := t.Record(task, verdict)

	if a.json {
		const unwrapped = 1 << 20
		debrief := verdict.Debrief
		verdict.Debrief = ""
		err = a.printJSON(struct {
			Passed   bool   `json:"passed"`
			Feedback string `json:"feedback"`
		}{verdict.Passed, strings.TrimSpace(draw.Verdict(verdict, unwrapped, "").Plain() + "\n" + debrief)})
	} else {
		var next draw.Lines
		switch {
		case !verdict.Passed:
			next = a.suggest("Stuck? Try", "hint "+q.ID)
		case drill.Is(q.ID):
			next = a.suggest("Next", "review")
		case saveErr == nil:
			tools, _ := t.Tools(ctx) // The task could not have been made without them.
			saved.Position.Page = q.ID
			next = a.suggest("Next", nextCommand(t.Course, tutor.Standing{Catalogue: t.Catalogue(), Progress: saved, Tools: tools}))
		}
		err = a.print(draw.Verdict(verdict, a.width(), ""), next)
	}
	err = errors.Join(saveErr, err)
	if err == nil && !verdict.Passed {
		return errNo
	}
	return err
}
