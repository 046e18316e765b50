package buildsystem

import (
	"cmp"
	"context"

	"linktutor/toolchain/diagnose/command"
)

type ninjaRun struct {
	command.Call
	file string // from -f
}

func (n ninjaRun) Start() command.Call { return n.Call }

// EchoesExactly is true because Ninja prints a failed command whole, whatever its rule's description.
func (n ninjaRun) EchoesExactly() bool { return true }

// Calls uses a tool that Ninja runs before it would regenerate its files or open its logs.
func (n ninjaRun) Calls(ctx context.Context) []command.Call {
	return callsIn(ctx, n.Call, ask(ctx, n.Call, "-f", cmp.Or(n.file, "build.ninja"), "-t", "commands"))
}
