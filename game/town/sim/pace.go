package sim

import (
	"image"
	"slices"
	"time"

	"hearsay/cognition"
	"hearsay/game/town"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// A late answer is waited for this long, in game time, before instinct stands in. On screen the clock
// crawls meanwhile, so that is a minute and a half of real time, and everyone else keeps walking.
const (
	graceOffScreen = 3 * calendar.Minute
	graceOnScreen  = 15 * calendar.Minute
	crawl          = town.Speed(10)
	realTime       = town.Speed(1)
)

// pace is how a session's clock runs.
type pace struct {
	status  Status
	clock   float64
	watched image.Rectangle
	patient bool
	mind    cognition.Mind
}

func (s *Session) setPaused(paused bool) {
	s.status.Paused = paused
	s.t.minds.Hold(paused)
	s.t.options.Vectors.Hold(paused)
}

func (s *Session) setSkip(skip *Skip) {
	s.status.Skip = skip
	s.setPaused(false)
	s.useMind()
}

func (s *Session) useMind() {
	if skip := s.status.Skip; skip != nil && skip.Instinct {
		s.t.minds.SetMind(nil)
	} else {
		s.t.minds.SetMind(s.mind)
	}
}

// advance moves the clock on by some real time, but spends no more than a tick on it.
func (s *Session) advance(elapsed time.Duration) {
	t, skip := s.t, s.status.Skip
	t.approachable = skip == nil && s.status.Speed <= town.Fast
	s.hurry()
	s.status.Awaited = s.collect(t.s.Now)
	if len(t.answers) > 0 {
		t.crowd.trackAll()
		t.applyAnswers()
	}
	if s.status.Paused {
		s.status.Slowed = ""
		return
	}
	var rate town.Speed
	rate, s.status.Slowed = s.rate()
	target := s.clock + elapsed.Seconds()*float64(rate)
	if skip != nil {
		target = float64(skip.To)
	}
	for began := time.Now(); float64(t.nextBeat()) <= target; t.beat() {
		late := s.collect(t.nextBeat())
		if waits := len(late) > 0 && (s.patient || skip != nil); waits || time.Since(began) > tick {
			if target = max(s.clock, float64(t.s.Now)); waits {
				s.status.Awaited, s.status.Slowed = late, "waiting for the model"
			}
			break
		}
	}
	s.clock = max(target, s.clock)
	t.s.Now = max(t.s.Now, calendar.Time(s.clock))
	if skip != nil && t.s.Now >= skip.To {
		s.setSkip(nil)
	}
}

// hurry puts what the player can see ahead of the rest.
func (s *Session) hurry() {
	for i := range s.t.s.Pending {
		if a := &s.t.s.Pending[i]; s.watching(a) {
			s.t.minds.Promote(a.Ticket, cognition.OnScreen)
		}
	}
}

// watching reports whether the player would see someone wait for this answer.
func (s *Session) watching(a *town.Asked) bool {
	shows := a.Kind == cognition.KindConverse || a.Kind == cognition.KindReact && a.Wait == reactionTime
	if !shows || s.status.Speed > town.Fast || s.status.Skip != nil {
		return false
	}
	seen := func(id npc.ID) bool { return s.t.s.Tile(id).In(s.watched) }
	talk := s.t.s.OpenTalk(a.Talk)
	return seen(a.Who) || talk != nil && (talk.Tile.In(s.watched) || slices.ContainsFunc(talk.Members, seen))
}

// collect gathers the answers due by then, has instinct stand in for those too late, and lists the rest.
func (s *Session) collect(by calendar.Time) []town.Asked {
	return slices.DeleteFunc(s.t.late(by), func(a town.Asked) bool {
		grace := graceOffScreen
		if s.watching(&a) {
			grace = graceOnScreen
		}
		if a.Wait == 0 || s.patient || s.status.Skip != nil || by-a.Due() < grace {
			return false
		}
		s.t.answers[a.Ticket] = s.t.minds.GiveUp(a.Ticket)
		return true
	})
}

// rate is the clock's speed at present, and why if it is not the one chosen.
func (s *Session) rate() (town.Speed, string) {
	state := s.t.s
	if state.Avatar != npc.Nobody && state.Person(state.Avatar).Talk != 0 {
		return realTime, "real time while you talk"
	}
	for i := range s.status.Awaited {
		if a := &s.status.Awaited[i]; s.watching(a) {
			return crawl, "slowed while " + state.Cast.Of(a.Who).FirstName() + " thinks"
		}
	}
	if s.status.Speed == town.Fast && slices.ContainsFunc(state.Open, func(t town.Talk) bool { return t.Tile.In(s.watched) }) {
		return town.Normal, "slowed for a conversation"
	}
	return s.status.Speed, ""
}
