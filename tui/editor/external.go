// Package editor opens a workspace's files: in the learner's own editor, or else in a simple one.
package editor

import (
	"context"
	"fmt"
	"path/filepath"

	tea "charm.land/bubbletea/v2"

	"linktutor/exercises"
	"linktutor/toolchain/proc"
	"linktutor/toolchain/text"
)

// External returns the command that opens place in $VISUAL or $EDITOR, or nil if neither is set.
// failed is told, on another goroutine, if the editor could not be run.
func External(ctx context.Context, dir string, place exercises.Place, failed func(error)) (tea.Cmd, error) {
	words, err := proc.Editor()
	if err != nil {
		return nil, fmt.Errorf("your editor setting: %w", err)
	} else if words == nil {
		return nil, nil //nolint:nilnil // No editor is no error.
	}
	setting := text.Quote(words...)
	words = append(words, proc.EditorArguments(words[0], filepath.Join(dir, place.File), max(place.Line, 1))...)
	return tea.Exec(proc.NewInteractive(ctx, dir, words), func(err error) tea.Msg {
		if err != nil {
			failed(fmt.Errorf("`%s`: %w. Set VISUAL or EDITOR to an editor that works, or unset both for the built-in one", text.Line(setting), err))
		}
		return nil
	}), nil
}
