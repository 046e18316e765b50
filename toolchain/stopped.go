package toolchain

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain/proc"
	"linktutor/toolchain/text"
)

// StoppedAt says which stage stopped a line whose folder is still there. It is None if the program
// started, however it then ended, and "" if a line failed that is no one stage, such as make.
func (t *Toolchain) StoppedAt(ctx context.Context, step Step) (Stage, error) {
	if step.OK() || step.CutShort && step.failed.command.Program {
		return None, nil
	}
	if step.CutShort || step.failed == nil || !step.failed.ran {
		return "", nil
	}
	command, result := step.failed.command, step.failed.result
	in, isCompiler := t.invocationOf(command.Args)
	// A learner may type gcc where the lesson showed cc, and its stages are the same.
	if name := command.Args[0]; !isCompiler && slices.Contains(slices.Concat(lookups[CC].names, lookups[CXX].names), name) {
		in, isCompiler = ParseInvocation(command.Args[:1], command.Args[1:]), true
	}
	if isCompiler {
		if refusal.MatchString(step.Output) && driverRefuses(ctx, command) {
			return "", nil
		}
		return FailingStage(ctx, in, command.Dir, command.Env)
	}
	switch {
	case slices.Equal(command.Args[:1], t.Commands[LD]):
		return Link, nil
	case loadFailed(command, result):
		return Load, nil
	case command.Program:
		return None, nil
	}
	return "", nil
}

// refusal is only a lead, which spares most failures a further process.
var refusal = regexp.MustCompile(`unrecognized|unknown argument|unsupported option|no input files|no such file or directory|missing (argument|filename)`)

// driverRefuses reports whether a command line fails before any stage starts, as with a mistyped flag.
func driverRefuses(ctx context.Context, command proc.Command) bool {
	result, err := proc.Run(ctx, proc.Command{Args: append(slices.Clone(command.Args), "-###"), Path: command.Path, Dir: command.Dir, Env: command.Env})
	return err == nil && (!result.OK() || strings.Contains(result.Output, ": error: "))
}

// WarnedAt returns the first compiler line that printed anything, and the first stage that does.
func (t *Toolchain) WarnedAt(ctx context.Context, b Build) (Step, Stage, error) {
	for _, step := range b.Steps {
		if in, ok := t.Invocation(step.Command); ok && step.Output != "" {
			stage, err := firstStage(ctx, in, b.dir, t.Env(), func(r proc.Result) bool {
				// A compiler told to stop early may only remark on the flags that it then has no use for.
				return slices.ContainsFunc(text.Lines(text.Safe(r.Output)), func(line string) bool {
					return strings.Contains(line, "warning") && strings.Contains(step.Output, line)
				})
			})
			return step, stage, err
		}
	}
	return Step{}, None, nil
}
