package toolchain

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"syscall"

	"linktutor/toolchain/loader"
	"linktutor/toolchain/proc"
	"linktutor/toolchain/scratch"
)

// Stage is a step on the way from source text to a running program.
type Stage string

// The stages, and None for a build that no stage stops.
const (
	Preprocess Stage = "preprocess"
	Compile    Stage = "compile"
	Assemble   Stage = "assemble"
	Link       Stage = "link"
	Load       Stage = "load"
	None       Stage = "none"
)

// Stages lists them in order, None last.
var Stages = []Stage{Preprocess, Compile, Assemble, Link, Load, None}

// Before reports whether s comes earlier than other.
func (s Stage) Before(other Stage) bool { return slices.Index(Stages, s) < slices.Index(Stages, other) }

var stageFlags = map[Stage]string{Preprocess: "-E", Compile: "-S", Assemble: "-c"}

func stageOfFlag(flag string) (Stage, bool) {
	for stage, stageFlag := range stageFlags {
		if flag == stageFlag {
			return stage, true
		}
	}
	return "", false
}

// FailingStage says which stage stops a compiler command that is known to fail in dir. It writes
// nothing there.
func FailingStage(ctx context.Context, in Invocation, dir string, env []string) (Stage, error) {
	return firstStage(ctx, in, dir, env, func(r proc.Result) bool { return !r.OK() })
}

// firstStage runs each stage from the original source, and returns the first whose result is
// notable, or else the command's last. Chaining .i to .s to .o would reject sound programs, and a
// message's shape proves nothing.
func firstStage(ctx context.Context, in Invocation, dir string, env []string, notable func(proc.Result) bool) (Stage, error) {
	out, err := scratch.Dir()
	if err != nil {
		return "", err
	}
	defer scratch.Remove(out)
	for _, stage := range []Stage{Preprocess, Compile, Assemble} {
		if !stage.Before(in.Last) {
			break
		}
		for _, source := range in.Sources() {
			result, err := runCompiler(ctx, in.Through(stage, source, out+"/out"), dir, env)
			if err != nil || notable(result) {
				return stage, err
			}
		}
	}
	return in.Last, nil
}

var loaderMessage = regexp.MustCompile(`error while loading shared libraries|symbol lookup error|relocation error|` +
	"version `[^']+' not found" + `|Error loading shared library|Error relocating|(?m)^dyld(\[\d+\])?: `)

// loadFailed reports whether the loader, and not the program, ended a run. Status 127 is no proof,
// and a program can print anything, so its files must bear the message out.
func loadFailed(run proc.Command, result proc.Result) bool {
	if result.OK() || !loaderMessage.MatchString(result.Said) {
		return false
	}
	if result.Signal == syscall.SIGABRT { // How dyld gives up.
		return true
	}
	image, err := loader.Load(Under(run.Dir, cmp.Or(run.Path, run.Args[0])), run.Dir, run.Env)
	return err == nil && !image.OK()
}
