// Package screen runs a stack of full-window screens, and holds the parts that they are made of.
package screen

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"linktutor/tui/keys"
)

// Screen is all that is between the header and the footer. Its methods run on the UI's goroutine, so
// anything slow goes through Jobs.
type Screen interface {
	// Start is called once, after the first Resize. The host's jobs stop when the screen closes.
	Start(host Host)
	Resize(width, height int)
	// Keys returns the screen's bindings as they are now. They handle its keys and make its help.
	Keys() keys.Set
	// Typing reports whether a text field has the focus.
	Typing() bool
	// Update gets the messages of the screen's jobs. On top, it also gets the mouse, counted from the
	// screen's corner, and while Typing, pastes and the keys that no binding takes.
	Update(msg tea.Msg)
	// View returns exactly as many lines as the height, none wider than the width.
	View() []string
	Header() (left, right string)
}

// Closer is a Screen with something to save when it closes, or when the program ends.
type Closer interface {
	Close() error
}

// Remark is what a Closer returns when it succeeded and has a message for the learner.
type Remark string

func (r Remark) Error() string { return string(r) }

// UncoveredMsg tells a screen that the one above it has closed, and with what result.
type UncoveredMsg struct{ Result tea.Msg }

// Host is what a screen can ask of the program. Opening and closing happen at once, not by message,
// so that keys typed ahead reach the screen that they were meant for.
type Host struct {
	Jobs
	root *Root
}

// Push opens s above the current screen.
func (h Host) Push(s Screen) { h.root.push(s, nil) }

// Close closes the current screen. Closing the last one quits.
func (h Host) Close() { h.root.close(nil) }

// CloseWith is Close with a result for the screen below.
func (h Host) CloseWith(result tea.Msg) { h.root.close(result) }

// Part returns a Host for a part of a screen that has its own Update, and jobs that can be stopped
// by themselves.
func (h Host) Part(update func(tea.Msg)) Host { return Host{h.For(update), h.root} }

// HelpKey lets the help key work in a field for as long as that is empty.
func (h Host) HelpKey(f *Field) keys.Binding {
	return keys.Help.OverField().Do(h.root.showHelp).If(f.Focused && f.Value() == "")
}

// Cycle returns the item that is step places from current, going round. If current is not one of
// the items, it counts from the first.
func Cycle[T comparable](items []T, current T, step int) T {
	return items[(max(slices.Index(items, current), 0)+step+len(items))%len(items)]
}
