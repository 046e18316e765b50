package exercise

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"

	"linktutor/exercises"
	"linktutor/lessons/progress"
)

type verdictMsg struct {
	verdict exercises.Verdict
	err     error
	early   bool               // the search for its cause is still going on
	unasked bool               // it is on the project as it was found, so the page stays where it is
	saved   *progress.Progress // with a pass, which is on the disk before it is on the screen
}

// check grades an attempt, in place of any check under way. One that the learner did not ask for
// counts only if it is their first pass.
func (p *Pane) check(answer string, asked bool) {
	if p.busy { // One that has given its verdict may still have progress to report.
		p.checking.Stop()
	}
	p.checking, p.busy, p.notice = p.host.Fork(), true, ""
	running, interrupt := context.WithCancel(p.checking.WithTerminal(p.checking.Context()))
	p.interrupt = interrupt
	t, task, passedBefore := p.tutor, p.task, p.record.Passed()
	p.checking.Stream(func(_ context.Context, send func(tea.Msg)) {
		defer interrupt()
		early := func(verdict exercises.Verdict) { send(verdictMsg{verdict: verdict, early: true, unasked: !asked}) }
		verdict, err := task.Check(running, exercises.Attempt{Answer: answer, Early: early})
		result := verdictMsg{verdict: verdict, err: err, unasked: !asked}
		switch {
		case err != nil || !asked && (passedBefore || !verdict.Passed):
			send(result)
		case verdict.Passed:
			saved, err := t.Record(task, verdict)
			if err == nil {
				result.saved = &saved
			}
			send(result)
			send(noticeOf(err))
		default: // A miss need not wait for the disk.
			send(result)
			saved, err := t.Record(task, verdict)
			if send(noticeOf(err)); err == nil {
				send(progressMsg(saved))
			}
		}
	})
}

func (p *Pane) judged(msg verdictMsg) {
	if p.busy = msg.early; msg.saved != nil {
		p.Update(progressMsg(*msg.saved))
	}
	if prompt, ok := p.input.(*command); ok {
		prompt.ran(msg.verdict, !msg.early)
		msg.verdict.Steps = nil // They are in its log.
		defer prompt.startNext()
	}
	if msg.err != nil {
		if unreadable := (*exercises.UnreadableError)(nil); !errors.As(msg.err, &unreadable) {
			p.verdict = nil
		}
		if p.notice = msg.err.Error(); errors.Is(msg.err, context.Canceled) {
			p.notice = "Stopped."
		}
		p.layOut(noticePart)
		return
	}
	if field, ok := p.input.(*answer); ok && msg.verdict.Passed {
		field.field.Set("", "") // So that Enter goes on.
	}
	if p.verdict, p.unasked = &msg.verdict, msg.unasked; msg.unasked {
		p.layOut(nowhere)
	} else {
		p.layOut(verdictPart)
	}
}
