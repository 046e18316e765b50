// Package drill makes fresh exercises from a seed. A drill is an ordinary exercise, so the course's
// graders and the real toolchain settle its answer.
//
// An ID gives the same drill on every machine and in every release. Any change to the tables here,
// or to the order in which the dice are rolled, changes them all; a golden test holds that.
package drill

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"linktutor/exercises"
	"linktutor/toolchain/phrase"
)

const prefix = "drill"

// maxDigits keeps a seed short enough to name a folder.
const maxDigits = 200

// Kinds lists the kinds of drill.
var Kinds = []exercises.Kind{exercises.Stage, exercises.Symbols, exercises.Command, exercises.Repair}

var recipes = map[exercises.Kind]func(dice) recipe{
	exercises.Stage: stageRecipe, exercises.Symbols: symbolsRecipe, exercises.Command: commandRecipe, exercises.Repair: repairRecipe,
}

// recipe is a question that is waiting for a project.
type recipe struct {
	name  string
	topic exercises.Topic
	// spec returns nil if the project does not suit the question.
	spec func(*project) exercises.Spec
}

func split(id string) []string {
	return strings.Split(strings.Trim(strings.ToLower(strings.TrimSpace(id)), "/"), "/")
}

// Is reports whether id, as a person types it, is meant as a drill's.
func Is(id string) bool { return split(id)[0] == prefix }

// ID names a drill.
func ID(kind exercises.Kind, seed uint64) string { return join(kind, strconv.FormatUint(seed, 10)) }

func join(kind exercises.Kind, seed string) string { return prefix + "/" + string(kind) + "/" + seed }

// New makes the drill with that ID, as a person types it.
func New(id string) (*exercises.Exercise, error) {
	parts := split(id)
	if len(parts) != 3 || parts[0] != prefix {
		kinds := phrase.List(each(Kinds, func(kind exercises.Kind) string { return string(kind) }))
		return nil, fmt.Errorf("a drill's ID is drill/KIND/SEED, such as drill/stage/1. The kinds are %s", kinds)
	}
	kind, seed := exercises.Kind(parts[1]), parts[2]
	if err := phrase.OneOf(kind, Kinds); err != nil {
		return nil, fmt.Errorf("there is no such kind of drill: %w", err)
	}
	if seed == "" || strings.Trim(seed, "0123456789") != "" || len(seed) > maxDigits {
		return nil, fmt.Errorf("a drill's seed is a whole number from 0 up, of at most %d digits, as in %s", maxDigits, ID(kind, 7))
	}
	last := len(seed) - 1
	exercise, _ := draft(kind, join(kind, strings.TrimLeft(seed[:last], "0")+seed[last:])).finish()
	return exercise, nil
}

// sketch is a drill whose question is chosen, which is cheap, and whose project is not yet made.
type sketch struct {
	recipe
	id   string
	kind exercises.Kind
	dice dice
}

func draft(kind exercises.Kind, id string) sketch {
	d := newDice(id)
	return sketch{recipes[kind](d), id, kind, d}
}

// finish makes projects until one suits the question, and also returns the topics that it draws on.
// Faults go into ordinary projects, so a project's shape gives nothing away.
func (s sketch) finish() (*exercises.Exercise, []exercises.Topic) {
	for {
		p := newProject(s.dice)
		spec := s.spec(p)
		if spec == nil {
			continue
		}
		base := spec.Base()
		base.Kind, base.Topic, base.Title = s.kind, s.topic, p.title
		base.Prompt = "This program " + p.purpose + ". " + base.Prompt
		return &exercises.Exercise{ID: s.id, Files: p.files, Spec: spec}, append(p.topics(), s.topic)
	}
}

// Filter narrows a search for drills. What is left empty allows anything.
type Filter struct {
	Kind  exercises.Kind
	Topic exercises.Topic
	Known []exercises.Topic // all that the fault and the project may draw on, beyond the stages themselves
}

// patience is how many seeds in a row may fail a filter before it is taken to allow none. The rarest
// that can be met takes a few thousand.
const patience = 50_000

// Search yields the drills that pass the filter, from a seed upwards.
func Search(from uint64, filter Filter) iter.Seq[*exercises.Exercise] {
	unknown := func(topic exercises.Topic) bool {
		return filter.Known != nil && topic != exercises.OnStages && !slices.Contains(filter.Known, topic)
	}
	return func(yield func(*exercises.Exercise) bool) {
		for seed, end := from, from+patience; seed != end; seed++ {
			kind := filter.Kind
			if kind == "" {
				kind = Kinds[seed%uint64(len(Kinds))]
			}
			s := draft(kind, ID(kind, seed))
			if filter.Topic != "" && s.topic != filter.Topic || unknown(s.topic) {
				continue
			}
			if exercise, topics := s.finish(); !slices.ContainsFunc(topics, unknown) {
				end = seed + 1 + patience
				if !yield(exercise) {
					return
				}
			}
		}
	}
}
