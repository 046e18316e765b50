package course

import (
	"context"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"linktutor/lessons/progress"
	"linktutor/lessons/tutor"
	"linktutor/tui/screen"
)

// saver writes the learner's place in the background, in order. While they scroll, it writes only
// the newest place every so often.
type saver struct {
	tutor *tutor.Tutor
	wake  chan struct{}

	writing sync.Mutex
	mu      sync.Mutex
	latest  progress.Position
	read    []string
	pending bool
}

const savePause = 100 * time.Millisecond

func startSaver(jobs screen.Jobs, t *tutor.Tutor) *saver {
	s := &saver{tutor: t, wake: make(chan struct{}, 1)}
	jobs.Stream(func(ctx context.Context, send func(tea.Msg)) {
		for {
			select {
			case <-ctx.Done():
				return
			case <-s.wake:
			}
			if err := s.flush(); err != nil {
				send(noticeMsg(err.Error()))
			}
			select {
			case <-ctx.Done():
			case <-time.After(savePause):
			}
		}
	})
	return s
}

// save notes the place, and a page that has been read unless that is "". It never waits for the disk.
func (s *saver) save(position progress.Position, read string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if position == s.latest && read == "" {
		return
	}
	s.latest, s.pending = position, true
	if read != "" {
		s.read = append(s.read, read)
	}
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *saver) flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	position, read, pending := s.latest, s.read, s.pending
	s.read, s.pending = nil, false
	s.mu.Unlock()
	if !pending {
		return nil
	}
	_, err := s.tutor.Visit(position, read...)
	if err != nil { // Kept for the next try.
		s.mu.Lock()
		s.read, s.pending = append(s.read, read...), true
		s.mu.Unlock()
	}
	return err
}
