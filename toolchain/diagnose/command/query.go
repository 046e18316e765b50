package command

import (
	"context"
	"io"
	"path/filepath"
	"regexp"
	"slices"

	"mvdan.cc/sh/v3/interp"

	"linktutor/toolchain/proc"
)

// queries are the system's programs that only read and print, and from which builds commonly take
// file names and flags. They are the only programs that reading a script runs.
var queries = []string{"pkg-config", "pkgconf", "uname", "which", "nproc", "dirname", "basename", "realpath", "readlink", "find", "ls", "cat"}

// acting matches the options with which find and pkgconf would do more than print.
var acting = regexp.MustCompile(`^-(?:exec|ok|delete|fprint|fls|-log)`)

func isQuery(call Call) bool {
	return slices.Contains(queries, filepath.Base(call.Argv[0])) && !slices.ContainsFunc(call.Argv, acting.MatchString) &&
		!slices.ContainsFunc(call.Argv, IsUnknown) && call.IsInstalled()
}

// runQuery gives the script the program's real output and status.
func runQuery(ctx context.Context, call Call) error {
	handler := interp.HandlerCtx(ctx)
	result, err := proc.Run(ctx, proc.Command{
		Args: call.Argv, Dir: call.Dir, Env: call.Env, Stdin: handler.Stdin, Stdout: handler.Stdout, Stderr: io.Discard,
	})
	switch {
	case err != nil || result.Stopped != "":
		_, err = io.WriteString(handler.Stdout, Unknown)
		return err
	case result.Status != 0:
		return interp.ExitStatus(result.Status)
	}
	return nil
}
