package progress

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"linktutor/exercises/drill"
)

const day = 24 * time.Hour

// sitting is how long further mistakes on one exercise are part of the same miss.
const sitting = 4 * time.Hour

// gaps is the wait for the next review, by how many in a row have been passed with no mistake.
var gaps = []time.Duration{time.Hour, day, 3 * day, 7 * day, 21 * day, 60 * day}

// Miss notes a wrong answer, or a look at the solution. After a pass, either is only curiosity.
func (p *Progress) Miss(id string, now time.Time) {
	record := p.Exercises[id]
	if record.Passed() || now.Sub(record.MissedAt).Abs() < sitting {
		return
	}
	record.Misses++
	record.MissedAt = p.afterAll(record.Topic, now)
	p.Exercises[id] = record
}

// Pass notes a right answer.
func (p *Progress) Pass(id string, now time.Time) {
	if record := p.Exercises[id]; !record.Passed() {
		record.PassedAt = p.afterAll(record.Topic, now)
		p.Exercises[id] = record
	}
}

// isAhead reports whether a time has yet to come, and so was written by a clock that was wrong.
func isAhead(t, now time.Time) bool { return t.After(now.Add(time.Minute)) }

// afterAll returns now, or else the moment after the last that a topic's records hold. The schedule
// rests on their order, which a quick script may not upset.
func (p *Progress) afterAll(topic string, now time.Time) time.Time {
	next := now
	for _, record := range p.Exercises {
		for _, t := range []time.Time{record.MissedAt, record.PassedAt} {
			if record.Topic == topic && !t.Before(next) && !isAhead(t, now) {
				next = t.Add(time.Millisecond)
			}
		}
	}
	return next
}

// Schedule is when a topic that was missed comes back.
type Schedule struct {
	Missed []string  // the exercises and drills, the latest first
	Streak int       // the reviews passed with no mistake since then
	Next   time.Time // zero until a drill is passed: a miss is due at once
}

// Due reports whether it is time for a review.
func (s Schedule) Due(now time.Time) bool { return !s.Next.After(now) }

// Schedules returns that of each topic with a miss. They are worked out from the records and never
// stored, so two machines' records merge into one true history.
func (p Progress) Schedules(now time.Time) map[string]Schedule {
	byTopic := map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(p.Exercises)) {
		topic := p.Exercises[id].Topic
		byTopic[topic] = append(byTopic[topic], id)
	}
	schedules := map[string]Schedule{}
	for topic, ids := range byTopic {
		if schedule := p.scheduleOf(ids, now); len(schedule.Missed) > 0 {
			schedules[topic] = schedule
		}
	}
	return schedules
}

// scheduleOf takes a miss from a wrong clock as long past, and leaves a pass from one out.
func (p Progress) scheduleOf(ids []string, now time.Time) Schedule {
	var s Schedule
	var passes []Record
	var lastMiss time.Time
	for _, id := range ids {
		record := p.Exercises[id]
		if !isAhead(record.MissedAt, now) {
			lastMiss = later(lastMiss, record.MissedAt)
		}
		if !record.MissedAt.IsZero() {
			s.Missed = append(s.Missed, id)
		}
		if record.Passed() && drill.Is(id) && !isAhead(record.PassedAt, now) {
			passes = append(passes, record)
		}
	}
	slices.SortStableFunc(s.Missed, func(a, b string) int { return p.Exercises[b].MissedAt.Compare(p.Exercises[a].MissedAt) })
	slices.SortStableFunc(passes, func(a, b Record) int { return cmp.Or(a.PassedAt.Compare(b.PassedAt), a.Misses-b.Misses) })
	for _, pass := range passes {
		// Practice ahead of time is welcome, but shows nothing of what lasts.
		if !pass.PassedAt.After(lastMiss) || !s.Due(pass.PassedAt) {
			continue
		}
		if pass.MissedAt.IsZero() {
			s.Streak++
		}
		s.Next = pass.PassedAt.Add(gaps[min(s.Streak, len(gaps)-1)])
	}
	return s
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
