package progress_test

import (
	"fmt"
	"testing"
	"time"

	"linktutor/lessons/progress"
)

const oneDay = 24 * time.Hour

// history is a learner with a clock, who works on one topic.
type history struct {
	progress.Progress
	now    time.Time
	drills int
}

func newHistory() *history {
	return &history{Progress: progress.Empty(), now: time.Date(2030, 1, 1, 9, 0, 0, 0, time.UTC)}
}

func (h *history) try(id string, right bool) {
	h.Edit(id, func(r *progress.Record) { r.Topic = "linking" })
	if right {
		h.Pass(id, h.now)
	} else {
		h.Miss(id, h.now)
	}
}

func (h *history) freshDrill() string {
	h.drills++
	return fmt.Sprint("drill/stage/", h.drills)
}

func (h *history) wait() time.Duration {
	return max(h.Schedules(h.now)["linking"].Next.Sub(h.now), 0).Round(time.Minute)
}

func TestIntervalsGrowAndAMissStartsThemAgain(t *testing.T) {
	h := newHistory()
	h.try("linking/a", false)
	h.try("linking/a", true)
	if s, ok := h.Schedules(h.now)["linking"]; !ok || !s.Due(h.now) {
		t.Fatalf("a miss is not due at once: %+v", s)
	}
	for _, days := range []time.Duration{1, 3, 7, 21, 60, 60} {
		h.try(h.freshDrill(), true)
		h.try(h.freshDrill(), true) // Ahead of time, so it does not count.
		if h.wait() != days*oneDay {
			t.Fatalf("the wait is %v, want %d days", h.wait(), days)
		}
		h.now = h.now.Add(days*oneDay + time.Second)
	}
	stumbled := h.freshDrill()
	if h.try(stumbled, false); h.wait() != 0 {
		t.Errorf("after a miss the wait is %v", h.wait())
	}
	if h.try(stumbled, true); h.wait() != time.Hour {
		t.Errorf("after a pass at the second try the wait is %v", h.wait())
	}
}

func TestOneSittingIsOneMiss(t *testing.T) {
	h := newHistory()
	for _, gap := range []time.Duration{0, time.Second, 20 * time.Minute, oneDay, time.Minute} {
		h.now = h.now.Add(gap)
		h.try("linking/a", false)
	}
	h.try("linking/a", true)
	h.now = h.now.Add(oneDay)
	if h.try("linking/a", false); h.Exercises["linking/a"].Misses != 2 {
		t.Errorf("two sittings before the pass are %d misses", h.Exercises["linking/a"].Misses)
	}
}

func TestAMissFromAFastClockCanBeReviewed(t *testing.T) {
	h := newHistory()
	h.try("linking/a", false)
	h.now = h.now.Add(-2 * time.Hour)
	if h.try(h.freshDrill(), true); h.Schedules(h.now)["linking"].Streak != 1 {
		t.Errorf("the review did not count: %+v", h.Schedules(h.now))
	}
}

func TestAMissDatedYearsAheadMovesNothingElse(t *testing.T) {
	h := newHistory()
	h.Edit("linking/a", func(r *progress.Record) { r.Topic, r.Misses, r.MissedAt = "linking", 1, h.now.AddDate(10, 0, 0) })
	h.Edit("drill/stage/77", func(r *progress.Record) { r.Topic, r.PassedAt = "linking", h.now.AddDate(10, 0, 1) })
	if !h.Schedules(h.now)["linking"].Due(h.now) {
		t.Error("the miss is not due")
	}
	id := h.freshDrill()
	h.try(id, true)
	if passed, next := h.Exercises[id].PassedAt, h.Schedules(h.now)["linking"].Next; !passed.Equal(h.now) || !next.Equal(h.now.AddDate(0, 0, 1)) {
		t.Errorf("passed at %v, and due again at %v", passed, next)
	}
}
