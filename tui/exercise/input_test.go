package exercise

import (
	"testing"

	"linktutor/exercises"
)

func TestEveryKindHasAnInput(t *testing.T) {
	for _, kind := range exercises.Kinds() {
		if inputs[exercises.NewSpec(kind).Input()] == nil {
			t.Errorf("no widget answers a %s exercise", kind)
		}
	}
}
