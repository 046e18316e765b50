package screen

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	tea "charm.land/bubbletea/v2"

	"linktutor/toolchain/build"
	"linktutor/toolchain/proc"
)

// Jobs runs slow work off the UI's goroutine, and brings the results back as messages. The program
// waits for every job before it ends, so none leaves a process or a folder behind.
type Jobs struct {
	ctx     context.Context //nolint:containedctx // It is the lifetime of a screen, not of a call.
	stop    context.CancelFunc
	running *sync.WaitGroup
	send    func(tea.Msg)
	deliver func(tea.Msg)
}

// jobMsg is a job's message on its way to the job's owner.
type jobMsg struct {
	from Jobs
	msg  tea.Msg
}

type panicMsg struct{ err error }

// For returns jobs whose messages go to update. They stop with j, or on their own Stop.
func (j Jobs) For(update func(tea.Msg)) Jobs {
	j.ctx, j.stop = context.WithCancel(j.ctx)
	j.deliver = update
	return j
}

// Fork returns jobs with the same owner that can be stopped by themselves.
func (j Jobs) Fork() Jobs { return j.For(j.deliver) }

// Stop cancels the jobs. No message of theirs is delivered after it, so a result is never stale.
func (j Jobs) Stop() {
	if j.stop != nil {
		j.stop()
	}
}

// Context ends when the jobs are stopped.
func (j Jobs) Context() context.Context { return j.ctx }

// Do starts work, and delivers what it returns unless that is nil.
func (j Jobs) Do(work func(ctx context.Context) tea.Msg) {
	j.Stream(func(ctx context.Context, send func(tea.Msg)) { send(work(ctx)) })
}

// Stream starts work that sends several messages. A nil one is dropped.
func (j Jobs) Stream(work func(ctx context.Context, send func(tea.Msg))) {
	j.running.Go(func() {
		defer func() {
			if cause := recover(); cause != nil { // Through the program, which gives the terminal back.
				j.send(panicMsg{fmt.Errorf("a bug in linktutor: %v\n%s", cause, debug.Stack())})
			}
		}()
		work(j.ctx, func(msg tea.Msg) {
			if msg != nil {
				j.send(jobMsg{j, msg})
			}
		})
	})
}

// Command is Stream for what the learner runs, which may open an editor. Unlike Stop, interrupt
// lets the work report what was printed so far.
func (j Jobs) Command(work func(ctx context.Context, send func(tea.Msg))) (interrupt func()) {
	terminal := func(editor proc.Interactive) error { return j.Foreground(j.ctx, editor) }
	ctx, cancel := context.WithCancel(build.WithTerminal(j.ctx, terminal))
	j.Stream(func(_ context.Context, send func(tea.Msg)) {
		defer cancel()
		work(ctx, send)
	})
	return cancel
}

type execMsg struct{ start tea.Cmd }

// Foreground hands the terminal to a program, and waits for it to end. Only a job may call it.
func (j Jobs) Foreground(ctx context.Context, program proc.Interactive) error {
	ended := make(chan error, 1)
	j.send(execMsg{tea.Exec(program, func(err error) tea.Msg {
		ended <- err
		return nil
	})})
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
