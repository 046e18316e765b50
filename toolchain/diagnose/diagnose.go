// Package diagnose says why a build failed: the stage, the cause, and the file to open.
//
// A message is only a lead. Each is handed to a short list of rules (rules.go), one for each cause,
// which look at symbol tables and sources. The first rule that the evidence satisfies gives the
// finding, and if none does the cause is Unknown.
package diagnose

import (
	"context"
	"fmt"
	"path/filepath"

	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/scratch"
)

// Failure is a build that has failed.
type Failure struct {
	Dir string
	// Commands are shell lines known to have been run in Dir, in order, the failed one last.
	Commands []string
	Watched  []command.Call // the compiler calls that package observe saw
	Output   string
	Env      []string // for the tools that are started; nil inherits
	// Compiler and CXX are used where no command shows a compiler. They default to cc and c++.
	Compiler, CXX []string
	SkipProof     bool // do not try fixes
	// Progress, if set, is told what is being done, often and from any goroutine.
	Progress func(doing string)
}

// Explain returns at least one finding, the root cause first. It writes nothing in f.Dir, and runs
// no program that only f.Output names.
func Explain(ctx context.Context, f Failure) ([]Finding, error) {
	findings, _, err := explain(ctx, f)
	return findings, err
}

// explain also returns how many units it compiled.
func explain(ctx context.Context, f Failure) ([]Finding, int, error) {
	dir, err := filepath.Abs(f.Dir)
	if err == nil {
		f.Dir, err = filepath.EvalSymlinks(dir) // As the build's own processes report it.
	}
	if err != nil {
		return nil, 0, fmt.Errorf("cannot look in the build's folder: %w", err)
	}
	out, err := scratch.Dir()
	if err != nil {
		return nil, 0, err
	}
	defer scratch.Remove(out)

	q := newInquiry(ctx, f, out)
	findings := q.present(q.findings())
	if ctx.Err() != nil {
		return nil, 0, context.Cause(ctx)
	}
	return findings, len(q.compiled), nil
}
