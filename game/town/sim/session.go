package sim

import (
	"cmp"
	"errors"
	"image"
	"sync"
	"sync/atomic"
	"time"

	"hearsay/cognition"
	"hearsay/game/town"
	"hearsay/npc/calendar"
)

// tick is how often a session advances its clock and publishes a frame.
const tick = time.Second / 60

// Session runs a town in real time, on a goroutine of its own. Its methods are safe to call from any
// other, and only Close waits for anything.
type Session struct {
	t     *Sim
	frame atomic.Pointer[Frame]
	wake  chan struct{}
	done  chan struct{}
	close func() error

	mu     sync.Mutex
	queue  []func()
	closed bool

	pace // the goroutine's own
}

// Frame is the latest view of a session. Nothing in it changes.
type Frame struct {
	town.View
	Status
}

// Status is what the screen says about the clock and the minds.
type Status struct {
	Speed  town.Speed
	Paused bool
	// Slowed says why the clock is running below its speed, if it is.
	Slowed string
	// Awaited are the questions that are late, or that the player is waiting on.
	Awaited []town.Asked
	// Draft is as much of the reply to the player as has come.
	Draft string
	Minds cognition.Status
	// Embeddings is why memories are being ranked by their words although a server was chosen for that.
	Embeddings error
	// Skip is the stretch being skipped, if any.
	Skip *Skip
	// Unsaved is why the game cannot be saved at present. Nothing is lost while it stays open.
	Unsaved error
}

// Skip is a stretch of time being run as fast as possible.
type Skip struct {
	From, To calendar.Time
	// Instinct is set if the model sits it out.
	Instinct bool
}

// Play hands a town to a new session, which runs at normal speed until it is closed.
func Play(t *Sim) *Session {
	s := &Session{t: t, wake: make(chan struct{}, 1), done: make(chan struct{})}
	s.pace = pace{status: Status{Speed: town.Normal}, clock: float64(t.s.Now), mind: t.options.Mind}
	s.close = sync.OnceValue(func() error {
		s.mu.Lock()
		s.closed = true
		s.mu.Unlock()
		s.nudge()
		<-s.done
		return t.Close()
	})
	s.publish()
	go s.run()
	return s
}

// Frame is the latest view.
func (s *Session) Frame() *Frame { return s.frame.Load() }

// Minds is the scheduler to hand to Understand and Interview.Ask.
func (s *Session) Minds() *cognition.Scheduler { return s.t.minds }

// Path is the save.
func (s *Session) Path() string { return s.t.journal.path }

// Close stops the town and every question, and closes the save.
func (s *Session) Close() error { return s.close() }

// Do queues a command. Its outcome arrives once Frame shows it, and need not be read.
func (s *Session) Do(c Command) <-chan error {
	return s.call(func() error { return s.t.Do(c) })
}

// Flush writes everything so far to the save.
func (s *Session) Flush() <-chan error { return s.call(s.t.Flush) }

func (s *Session) call(f func() error) <-chan error {
	outcome := make(chan error, 1)
	if !s.post(func() {
		err := f()
		s.publish()
		outcome <- err
	}) {
		outcome <- errors.New("the game has been closed")
	}
	return outcome
}

// SetSpeed sets the clock's speed, and unpauses.
func (s *Session) SetSpeed(speed town.Speed) {
	s.post(func() { s.status.Speed = speed; s.setPaused(false) })
}

// SetPaused stops or starts the clock. While it is stopped, only the player's own talk is asked of a mind.
func (s *Session) SetPaused(paused bool) { s.post(func() { s.setPaused(paused) }) }

// SetPatient makes the clock wait for the model everywhere, so that instinct never stands in for a late answer.
func (s *Session) SetPatient(patient bool) { s.post(func() { s.patient = patient }) }

// Watch says which tiles are on screen. The model is spent there first.
func (s *Session) Watch(tiles image.Rectangle) { s.post(func() { s.watched = tiles }) }

// SetMind changes the model, or with nil goes on with instinct alone.
func (s *Session) SetMind(m cognition.Mind) {
	s.post(func() { s.mind = m; s.useMind() })
}

// SkipTo runs on to a time as fast as the chosen mind allows.
func (s *Session) SkipTo(at calendar.Time, instinct bool) {
	s.post(func() {
		_ = s.t.Do(Leave{}) // someone who is only watching has no talk to leave
		s.setSkip(&Skip{From: s.t.s.Now, To: at, Instinct: instinct})
	})
}

// CancelSkip stops skipping where the clock has got to.
func (s *Session) CancelSkip() { s.post(func() { s.setSkip(nil) }) }

func (s *Session) post(f func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.queue = append(s.queue, f)
		s.nudge()
	}
	return !s.closed
}

func (s *Session) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Session) run() {
	defer close(s.done)
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for last := time.Now(); ; {
		select {
		case <-ticker.C:
		case <-s.wake:
		case <-s.t.minds.Ready():
		}
		s.mu.Lock()
		queue, closed := s.queue, s.closed
		s.queue = nil
		s.mu.Unlock()
		for _, f := range queue {
			f()
		}
		if closed {
			return
		}
		now := time.Now()
		s.advance(min(now.Sub(last), time.Second/4))
		last = now
		if s.t.journal.due() {
			s.status.Unsaved = s.t.Flush()
		}
		s.publish()
	}
}

// publish copies the state only when an event has changed it.
func (s *Session) publish() {
	frame := &Frame{Clock: s.clock, Stride: 1, Status: s.status}
	switch old := s.frame.Load(); {
	case old == nil || old.Applied != s.t.s.Applied:
		frame.State = s.t.s.Snapshot()
	case old.Now != s.t.s.Now:
		later := *old.State
		later.Now, frame.State = s.t.s.Now, &later
	default:
		frame.State = old.State
	}
	frame.Minds, frame.Embeddings = s.t.minds.Status(), s.t.options.Vectors.Err()
	for _, a := range s.t.s.Pending {
		if a.Kind == cognition.KindReply {
			// One that is in hand may still be waiting for the review of the one before.
			frame.Draft = cmp.Or(s.t.answers[a.Ticket].Speech, s.t.minds.Draft(a.Ticket))
		}
	}
	s.frame.Store(frame)
}
