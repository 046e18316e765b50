package build

import (
	"cmp"
	"context"

	"linktutor/toolchain"
	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/proc"
)

// RunCompiler runs a compiler outside any shell. A rejected project is a Result, and all other
// trouble an error.
func RunCompiler(ctx context.Context, line ccargs.Line, dir string, env []string) (proc.Result, error) {
	result, err := proc.Run(ctx, proc.Command{Args: line.Argv(), Dir: dir, Env: env})
	return result, cmp.Or(err, proc.CompilerError(line.Argv(), result))
}

// CompilerLine reads a localized line that is one compiler command and nothing more: no pipe,
// variable, wildcard or redirection.
func CompilerLine(tools *toolchain.Toolchain, script string) (ccargs.Line, bool) {
	line, ok := lineOf(tools, toolchain.PlainWords(script), "")
	return line, ok && !line.IsBareLinker()
}

func lineOf(tools *toolchain.Toolchain, argv []string, dir string) (ccargs.Line, bool) {
	return ccargs.Of(argv, dir, tools.Commands[toolchain.CXX], tools.Commands[toolchain.CC])
}
