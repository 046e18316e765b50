package diagnose

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/proc"
)

// newOutput returns a fresh path in the scratch folder.
func (q *inquiry) newOutput(extension string) string {
	q.outputs++
	return filepath.Join(q.scratch, strconv.Itoa(q.outputs)+extension)
}

// envOf is the environment for running c again.
func (q *inquiry) envOf(c command.Command) []string {
	if c.Env == nil {
		c.Env = q.Env
	}
	return append(toolchain.OwnEnv(c.Env), "PWD="+c.Dir)
}

// run is the only way that a command is run again: if it is trusted, and into the scratch folder.
func (q *inquiry) run(c command.Command, output string) proc.Result {
	if !c.Trusted() {
		return proc.Result{Status: -1}
	}
	if c.Last == toolchain.Link {
		c = withoutHeaders(c)
	}
	run := proc.Command{Args: c.Line.Into(output).Argv(), Dir: c.Dir, Env: q.envOf(c)}
	if !strings.Contains(c.Driver[0], "/") { // The build may have set a PATH of its own.
		if folder, ok := first(foldersIn(c.Call, "PATH"), func(folder string) bool { return isFile(filepath.Join(folder, c.Driver[0])) }); ok {
			run.Path = filepath.Join(folder, c.Driver[0])
		}
	}
	result, err := proc.Run(q.ctx, run)
	if err != nil {
		return proc.Result{Status: -1, Output: err.Error()}
	}
	return result
}

// replay replaces messages that are translated or hidden. It runs the last few commands that left
// no product, and reads what the first to fail prints.
func (q *inquiry) replay() {
	const most = 3
	tried := 0
	for _, c := range q.commands {
		sources := c.Sources()
		if !c.Trusted() || c.BadOutput() != "" || tried == most || len(sources) > maxProofSources {
			continue
		}
		units := []command.Command{c}
		if c.Last != toolchain.Link { // One output can take only one unit.
			units = nil
			for _, source := range sources {
				if !isNewer(c.Product(source), c.Abs(source)) {
					units = append(units, c.With(c.Driver, slices.Concat(c.Flags, []string{"-c", source})))
				}
			}
		} else if tried > 0 && exists(c.Product("")) {
			continue
		}
		for _, unit := range units {
			if result := q.run(unit, q.newOutput("")); result.Status > 0 {
				q.log.Messages = buildlog.Parse(result.Output).Messages
				return
			}
		}
		tried += min(1, len(units))
	}
}

// withoutHeaders drops the headers among a link's inputs, each of which would be precompiled beside itself.
func withoutHeaders(c command.Command) command.Command {
	return c.With(c.Driver, filter(c.Words, func(word string) bool { return !toolchain.IsHeader(word) || !slices.Contains(c.Inputs, word) }))
}
