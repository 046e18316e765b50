//go:build unix

package practice_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"linktutor/exercises"
	"linktutor/exercises/drill"
	"linktutor/toolchain/testenv"
	"linktutor/tui/termtest"
)

func TestMain(m *testing.M) { termtest.Main(m) }

var drillID = regexp.MustCompile(`drill/\w+/\d+`)

// drillOtherThan waits for a new drill to be open, and returns its ID.
func drillOtherThan(term *termtest.Terminal, old string) (id string) {
	term.Until("another drill", func(screen string) bool {
		id = drillID.FindString(screen)
		return id != "" && id != old && strings.Contains(screen, "This program")
	})
	return id
}

func TestAReviewComesFirstAndThenDrillsOfTheChosenKind(t *testing.T) {
	testenv.Need(t, "c++") // The drill that comes up depends on it.
	learner := termtest.NewLearner(t)
	learner.Run(1, "check", "stages/name-the-stage-1", "--answer", "none")
	term := learner.Open(80, 24)
	term.Expect("Welcome")
	term.Type(termtest.Enter)
	term.Expect("Due for review: 1 topic")
	term.Type("%")
	term.Expect("Strength by topic", "shaky", "review now")
	term.Type(termtest.Enter)

	review := drillOtherThan(term, "")
	term.Expect("Review: One command")
	e, err := drill.New(review)
	if err != nil {
		t.Fatal(err)
	}
	spec, ok := e.Spec.(*exercises.StageSpec)
	if !ok {
		t.Fatalf("%s is not the stage drill that this history gives", review)
	}
	term.Type(spec.Expect, termtest.Enter)
	term.Expect("✓ passed", "1 passed")
	term.Type(termtest.Enter)
	free := drillOtherThan(term, review)
	term.Expect("· Practice")

	term.Type(termtest.ShiftTab)
	repair := drillOtherThan(term, free)
	if term.Expect("[repair]"); !strings.HasPrefix(repair, "drill/repair/") {
		t.Errorf("the repair tab shows %s", repair)
	}
	if opened, _ := filepath.Glob(filepath.Join(learner.Home, "workspaces", "drill", "*", "[0-9]*")); len(opened) != 3 {
		t.Errorf("three drills were shown, and these have workspaces: %q", opened)
	}
	term.Type("p")
	if back := drillOtherThan(term, repair); back != free {
		t.Errorf("going back shows %s, want %s", back, free)
	}
	term.Type(termtest.Esc)
	if !strings.HasPrefix(free, "drill/repair/") { // The first only left the text field.
		term.Type(termtest.Esc)
	}
	term.Expect("review in 1 day")
}

func TestWithNoCompilerPracticeSaysSo(t *testing.T) {
	learner := termtest.NewLearner(t)
	learner.Env = []string{"CC=" + os.DevNull}
	term := learner.Open(140, 30)
	term.Expect("Welcome")
	term.Type(termtest.Enter, "P")
	term.Expect("No drill", "no working C compiler", "not started")
}
