package exercise

import (
	"errors"
	"testing"

	tea "charm.land/bubbletea/v2"

	"linktutor/exercises"
)

func TestEveryKindHasAnInput(t *testing.T) {
	for _, kind := range exercises.Kinds() {
		if inputs[exercises.NewSpec(kind).Input()] == nil {
			t.Errorf("no widget answers a %s exercise", kind)
		}
	}
}

func TestEnterSkipsAnExerciseOnlyOnceItHasFailedToOpen(t *testing.T) {
	p := New(nil, "one/words")
	skips := func() bool {
		answering, _ := p.Keys()
		return answering.Press(tea.KeyPressMsg{Code: tea.KeyEnter})
	}
	p.Update(noticeMsg("Waiting for another linktutor."))
	if skips() {
		t.Error("Enter skipped an exercise that was still opening")
	}
	p.Update(openedMsg{err: errors.New("unavailable")})
	if !skips() {
		t.Error("an unavailable exercise blocks the way")
	}
}
