package exercises

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
)

// behaviour is how a run went.
type behaviour struct {
	Output string
	Status int
}

func behaviourOf(steps []build.Step) behaviour {
	last := steps[len(steps)-1]
	return behaviour{last.Raw, last.Status}
}

// judgeRun holds the last of steps against the solution's run. It returns "" if they agree, and
// otherwise why not, with the evidence in list.
func (t *Task) judgeRun(ctx context.Context, list *checklist, want behaviour, steps []build.Step) string {
	got := steps[len(steps)-1]
	if behaviourOf(steps) == want && got.Ending == "" {
		return ""
	}
	if stage, _ := got.StoppedAt(ctx); stage == toolchain.Load {
		if list.Stopped != stage {
			list.Stopped, list.Steps = stage, append(list.Steps, got)
		}
		return fmt.Sprintf("%s fails before `main`: the loader cannot start it.", code(got.Command))
	}
	if at := slices.IndexFunc(steps[:len(steps)-1], func(s build.Step) bool { return !s.OK() }); at >= 0 {
		list.Steps = append(list.Steps, steps[at])
		return fmt.Sprintf("The check runs %s, and that fails.", code(steps[at].Command))
	}
	switch {
	case got.Ending != "":
		return fmt.Sprintf("%s was %s.", code(got.Command), got.Ending)
	case got.Raw == want.Output:
		return fmt.Sprintf("%s ended with status %d, and should end with %d.", code(got.Command), got.Status, want.Status)
	}
	difference := firstDifference(want.Output, got.Raw)
	where := ""
	if list.Difference == nil {
		list.Difference, where = difference, " (see below)"
	}
	return fmt.Sprintf("%s prints something else, from line %d%s.", code(got.Command), difference.Line, where)
}

func firstDifference(want, got string) *Difference {
	wantLines, gotLines := append(strings.SplitAfter(want, "\n"), ""), append(strings.SplitAfter(got, "\n"), "")
	i := 0
	for wantLines[i] == gotLines[i] {
		i++
	}
	return &Difference{Line: i + 1, Want: wantLines[i], Got: gotLines[i]}
}
