package screentest

import (
	"slices"
	"testing"
)

// EveryKeyActs checks that each binding that the help shows changes the frame or gives a command. It
// presses each in a new window from open, which should return once the screen has loaded.
func EveryKeyActs(t *testing.T, open func(t *testing.T) *Window) {
	t.Helper()
	for _, b := range open(t).root.Keys() {
		t.Run(b.Help().Desc, func(t *testing.T) {
			w := open(t)
			before := w.Frame()
			// At the top of a list only "down" can act, so it is enough that one of the keys does.
			acted := slices.ContainsFunc(b.Keys(), func(name string) bool {
				w.Press(name)
				return w.commanded || w.Frame() != before
			})
			if !acted {
				w.Until(b.Name()+" to act", func(string) bool { return w.Frame() != before })
			}
		})
	}
}
