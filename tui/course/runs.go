package course

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"linktutor/lessons"
	"linktutor/tui/screen"
)

// chapterRun is a chapter's live blocks, as far as they have run.
type chapterRun struct {
	results       map[int]*lessons.Result // by the block's index
	jobs          screen.Jobs
	started, done bool
	err           error
}

type (
	resultMsg struct {
		run    *chapterRun
		index  int
		result lessons.Result
	}
	chapterDoneMsg struct {
		run *chapterRun
		err error
	}
)

// runOf returns the run of the chapter being read, starting it if it can. Other chapters that are
// still running give way to it.
func (m *model) runOf(chapter *lessons.Chapter) *chapterRun {
	for other, run := range m.chapters {
		if other != chapter && (!run.done || run.err != nil) {
			run.jobs.Stop()
			delete(m.chapters, other)
		}
	}
	run := m.startRun(chapter)
	if run.done {
		m.runAhead()
	}
	return run
}

func (m *model) startRun(chapter *lessons.Chapter) *chapterRun {
	run := m.chapters[chapter]
	if run == nil {
		run = &chapterRun{results: map[int]*lessons.Result{}}
		m.chapters[chapter] = run
	}
	if tools := m.standing.Tools; tools != nil && !run.started {
		run.started, run.jobs = true, m.host.Fork()
		run.jobs.Stream(func(ctx context.Context, send func(tea.Msg)) {
			err := chapter.Run(ctx, tools, func(index int, result lessons.Result) { send(resultMsg{run, index, result}) })
			send(chapterDoneMsg{run, err})
		})
	}
	return run
}

// runAhead runs the next chapter while the learner reads this one's recap, when no exercise is
// waiting for the compiler.
func (m *model) runAhead() {
	if page, all := m.page(), m.tutor.Course.Chapters; page.IsRecap() && page.Chapter.Number < len(all) {
		m.startRun(all[page.Chapter.Number])
	}
}

func (m *model) blockRan(msg resultMsg) {
	msg.run.results[msg.index] = &msg.result
	if msg.run == m.lesson.run {
		m.lesson.filled(msg.index, m.focus == lessonPane)
	}
}

func (m *model) chapterRan(msg chapterDoneMsg) {
	msg.run.done, msg.run.err = true, msg.err
	if msg.run != m.lesson.run {
		return
	}
	if msg.err != nil {
		m.lesson.redraw()
	}
	m.runAhead()
}
