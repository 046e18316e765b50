// Package screen runs a stack of full-window screens, and holds the parts that they are made of.
package screen

import tea "charm.land/bubbletea/v2"

// Screen is all that is between the header and the line of keys. Its methods run on the UI's
// goroutine, so anything slow goes through Jobs.
type Screen interface {
	// Start is called once, after the first Resize. The host's jobs stop when the screen closes.
	Start(host Host)
	Resize(width, height int)
	// Update gets keys, pastes and the mouse while the screen is on top, with the mouse's position
	// counted from the screen's corner. It always gets its own jobs' messages.
	Update(msg tea.Msg) tea.Cmd
	// View returns exactly as many lines as the height, none wider than the width.
	View() []string
	Header() (left, right string)
	// Keys lists what can be pressed now, the most useful first. The rest are shown by "?".
	Keys() []Key
	// Typing reports whether letters are text now.
	Typing() bool
}

// Interrupter is a Screen that may have a command for Ctrl-C to stop, in place of quitting.
type Interrupter interface {
	Interrupt() (stopped bool)
}

// Closer is a Screen with something to save when it closes, or when the program ends.
type Closer interface {
	Close() error
}

// Remark is what a Closer returns when all went well, and the learner must still be told something.
type Remark string

func (r Remark) Error() string { return string(r) }

// Key is a key and what it does.
type Key struct{ Name, Does string }

// UncoveredMsg tells a screen that the one above it has closed, and with what result.
type UncoveredMsg struct{ Result tea.Msg }

// Host is what a screen can ask of the program. Opening and closing happen at once, not by message,
// so that keys typed ahead reach the screen that they were meant for.
type Host struct {
	Jobs
	model *model
}

// Push opens s above the current screen.
func (h Host) Push(s Screen) { h.model.push(s, "") }

// Close closes the current screen, and returns the command for Update to return. Closing the last
// one quits.
func (h Host) Close(result tea.Msg) tea.Cmd { return h.model.close(result) }

// Part returns a Host for a part of a screen that has its own Update, and jobs that can be stopped
// by themselves.
func (h Host) Part(update func(tea.Msg) tea.Cmd) Host { return Host{h.For(update), h.model} }

// Help lists the current screen's keys, as "?" does when no text is being typed.
func (h Host) Help() { h.Push(newHelp(h.model.top().Keys(), h.model.shortcuts)) }
