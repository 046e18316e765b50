package proc

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
)

// inForeground is set while an Interactive or Foreground program has the terminal.
var inForeground atomic.Bool

// UntilSignal returns a context that ends when this process is asked to stop, so that it can end its
// children first. A Ctrl-C inside an editor reaches this process too, and is not meant for it.
func UntilSignal(parent context.Context) context.Context {
	ctx, stop := context.WithCancel(parent)
	signals := make(chan os.Signal, 8)
	// Caught, a closed pipe is an error from a write, and the clean-up still runs.
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	go func() {
		for received := range signals {
			if received != syscall.SIGPIPE && (received != os.Interrupt || !inForeground.Load()) {
				stop()
			}
		}
	}()
	return ctx
}
