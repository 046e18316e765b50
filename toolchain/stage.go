package toolchain

import (
	"slices"
)

// Stage is a step on the way from source text to a running program.
type Stage string

// The stages, and None for a build that no stage stops.
const (
	Preprocess Stage = "preprocess"
	Compile    Stage = "compile"
	Assemble   Stage = "assemble"
	Link       Stage = "link"
	Load       Stage = "load"
	None       Stage = "none"
)

// Stages lists them in order, None last.
var Stages = []Stage{Preprocess, Compile, Assemble, Link, Load, None}

// Before reports whether s comes earlier than other.
func (s Stage) Before(other Stage) bool { return slices.Index(Stages, s) < slices.Index(Stages, other) }
