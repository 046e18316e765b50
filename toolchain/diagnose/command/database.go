package command

import (
	"encoding/json"
	"os"
	"path/filepath"

	"mvdan.cc/sh/v3/shell"
)

// InDatabase returns the calls in a compile_commands.json.
func InDatabase(path string) []Call {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	var entries []struct {
		Directory, Command string
		Arguments          []string
	}
	_ = json.Unmarshal(data, &entries) // A damaged database tells nothing, and other sources remain.
	var calls []Call
	for _, entry := range entries {
		if entry.Arguments == nil {
			entry.Arguments, _ = shell.Fields(entry.Command, func(string) string { return "" })
		}
		calls = append(calls, Call{Argv: entry.Arguments, Dir: Call{Dir: filepath.Dir(path)}.Abs(entry.Directory)})
	}
	return calls
}
