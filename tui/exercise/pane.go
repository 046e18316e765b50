// Package exercise is the pane in which one exercise is read and answered, in the course or in practice.
package exercise

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"linktutor/exercises"
	"linktutor/lessons/progress"
	"linktutor/lessons/tutor"
	"linktutor/toolchain/build"
	"linktutor/tui/screen"
)

// Pane is one exercise. Its owner gives it keys while it has the focus, and may keep Esc for itself
// when the pane is not Typing.
type Pane struct {
	ID string
	// OnProgress is told of each change to the learner's progress.
	OnProgress func(progress.Progress)
	// OnNext is called when the learner, having passed, asks to go on.
	OnNext func()

	tutor     *tutor.Tutor
	host      screen.Host
	checking  screen.Jobs        // the check under way, if busy
	interrupt context.CancelFunc // stops it too, but lets it report what was printed
	busy      bool

	task     *exercises.Task // nil until it is open
	question exercises.Question
	input    input
	record   progress.Record

	exhibit  []build.Step
	hints    []string
	solution *exercises.Solution
	verdict  *exercises.Verdict
	unasked  bool   // the verdict is on the project as it was found
	notice   string // a message that is not a verdict
	unfolded bool

	scroll        screen.Scroll
	width, height int
	spans         map[part][2]int // where each part of the page starts and ends
}

// input is the part of a pane that differs by kind.
type input interface {
	// update takes a key or a paste, and reports whether it was one of its own.
	update(msg tea.Msg) (tea.Cmd, bool)
	// dock returns the rows at the foot of the pane.
	dock(width int, focused bool) []string
	keys() []screen.Key
	// typing is the state of its text field: nil if it has none.
	typing() *bool
}

type (
	openedMsg struct {
		exercise *exercises.Exercise
		task     *exercises.Task
		saved    *progress.Progress // nil if it cannot be read
		err      error
	}
	exhibitMsg  []build.Step
	progressMsg progress.Progress
	noticeMsg   string
)

// New returns a pane for the exercise or drill with that ID.
func New(t *tutor.Tutor, id string) *Pane {
	return &Pane{ID: id, tutor: t, OnProgress: func(progress.Progress) {}, OnNext: func() {}}
}

// Start opens the exercise, and builds its answer while the learner reads.
func (p *Pane) Start(host screen.Host) {
	p.host = host.Part(p.Update)
	p.open()
}

func (p *Pane) open() {
	t, id := p.tutor, p.ID
	p.host.Stream(func(ctx context.Context, send func(tea.Msg)) {
		var opened openedMsg
		opened.exercise, _ = t.Exercise(id) // Task gives the same error.
		opened.task, opened.err = t.Task(ctx, id, func(message string) { send(noticeMsg(message)) })
		if saved, err := t.Progress.Load(); err == nil { // Otherwise saving will say what is wrong.
			opened.saved = &saved
		}
		if send(opened); opened.err != nil {
			return
		}
		exhibit, err := opened.task.Exhibit(ctx)
		send(exhibitMsg(exhibit))
		if err == nil {
			err = opened.task.Prepare(ctx)
		}
		send(noticeOf(err))
	})
}

// noticeOf returns nil for no error, so that nothing is sent.
func noticeOf(err error) tea.Msg {
	if err == nil {
		return nil
	}
	return noticeMsg(err.Error())
}

// Stop ends the pane's work.
func (p *Pane) Stop() { p.host.Stop() }

// Passed reports whether the exercise has been passed, now or before.
func (p *Pane) Passed() bool { return p.record.Passed() || p.justPassed() }

func (p *Pane) justPassed() bool { return p.verdict != nil && p.verdict.Passed }

// Typing reports whether letters are text now.
func (p *Pane) Typing() bool { return p.input != nil && p.input.typing() != nil && *p.input.typing() }

func (p *Pane) setTyping(on bool) {
	if p.input != nil && p.input.typing() != nil {
		*p.input.typing() = on
	}
}

// Interrupt stops the learner's command or program, and reports whether one was running.
func (p *Pane) Interrupt() bool {
	if !p.busy || p.question.Input != exercises.ByCommands && p.question.Input != exercises.ByEdits {
		return false
	}
	if prompt, ok := p.input.(*command); ok {
		prompt.Queue = nil
	}
	p.interrupt()
	return true
}

// Update takes the learner's input and the results of the pane's jobs.
func (p *Pane) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case openedMsg:
		p.opened(msg)
	case exhibitMsg:
		p.exhibit = msg
		p.layOut(nowhere)
	case verdictMsg:
		p.judged(msg)
	case progressMsg:
		p.record = msg.Exercises[p.ID]
		p.OnProgress(progress.Progress(msg))
	case noticeMsg:
		p.notice = string(msg)
		p.layOut(noticePart)
	case hintsMsg, solutionMsg, resetMsg:
		p.assisted(msg)
	default:
		return p.handleInput(msg)
	}
	return nil
}

func (p *Pane) opened(msg openedMsg) {
	if msg.saved != nil {
		p.Update(progressMsg(*msg.saved))
	}
	if msg.err != nil {
		if p.notice = msg.err.Error(); msg.exercise != nil {
			p.question.Title, p.question.Prompt = msg.exercise.Base().Title, msg.exercise.Base().Prompt
		}
	} else {
		p.task, p.question = msg.task, msg.task.Question()
		all := p.task.Base().Hints
		p.hints = all[:min(max(p.record.Hints, 0), len(all))]
		switch p.question.Input {
		case exercises.ByEdits:
			p.input = newRepair(p)
		case exercises.ByCommands:
			p.input = newCommand(p)
		default:
			p.input = newAnswer(p)
		}
	}
	p.layOut(nowhere)
}
