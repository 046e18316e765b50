package tutor

import (
	"slices"
	"time"

	"linktutor/exercises"
	"linktutor/exercises/drill"
	"linktutor/lessons"
	"linktutor/lessons/progress"
)

// Review is a topic that the learner missed, and that drills can bring back.
type Review struct {
	Topic exercises.Topic
	Title string
	progress.Schedule
	// Early means that it was missed in a drill, and waits until its chapter has been met.
	Early bool
}

// IsDue reports whether the review should be offered now.
func (r Review) IsDue() bool { return !r.Early && r.Due(time.Now()) }

// Reviews lists them, the soonest first.
func (t *Tutor) Reviews(p progress.Progress) []Review {
	schedules, met := p.Schedules(time.Now()), t.met(p)
	var reviews []Review
	for _, topic := range exercises.Topics {
		if schedule, missed := schedules[string(topic)]; missed {
			reviews = append(reviews, Review{topic, t.topicTitle(string(topic)), schedule, !slices.Contains(met, topic)})
		}
	}
	slices.SortStableFunc(reviews, func(a, b Review) int { return a.Next.Compare(b.Next) })
	return reviews
}

// Due counts the topics that are due for review. It runs nothing.
func (t *Tutor) Due(p progress.Progress) int {
	return len(slices.DeleteFunc(t.Reviews(p), func(r Review) bool { return !r.IsDue() }))
}

func (t *Tutor) chapterFor(topic string) *lessons.Chapter {
	if at := slices.IndexFunc(t.Course.Chapters, func(c *lessons.Chapter) bool { return c.ID == topic }); at >= 0 {
		return t.Course.Chapters[at]
	}
	return nil
}

func (t *Tutor) topicTitle(topic string) string {
	if chapter := t.chapterFor(topic); chapter != nil {
		return chapter.Title
	}
	return topic
}

// met lists the topics whose chapter the learner has read to its end, or tried an exercise of. Where
// the course has no such chapter to wait for, a drill will do.
func (t *Tutor) met(p progress.Progress) []exercises.Topic {
	seen := map[string]bool{}
	for id, record := range p.Exercises {
		switch tried := record.Passed() || record.Attempts > 0 || record.SolutionSeen; {
		case tried && !drill.Is(id):
			seen[lessons.ChapterOf(id)], seen[record.Topic] = true, true
		case tried && t.chapterFor(record.Topic) == nil:
			seen[record.Topic] = true
		}
	}
	for _, page := range t.Course.Pages {
		if page.IsRecap() && p.Read[page.ID()] {
			seen[page.Chapter.ID] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(exercises.Topics), func(topic exercises.Topic) bool { return !seen[string(topic)] })
}
