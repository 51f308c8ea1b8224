package sim_test

import (
	"context"
	"image"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hearsay/cognition"
	"hearsay/game/town"
	"hearsay/game/town/sim"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// play starts a session. These tests run under synctest, whose clock only moves when everything waits.
func play(t *testing.T, mind cognition.Mind) (*sim.Session, string) {
	t.Helper()
	charter, err := defaultTown()
	check(t, err)
	path := filepath.Join(t.TempDir(), "game.hearsay")
	game, err := sim.New(sim.Game{Town: charter, Seed: 1, Save: path}, options(mind))
	check(t, err)
	s := sim.Play(game)
	t.Cleanup(func() { check(t, s.Close()) })
	s.Watch(image.Rectangle{Max: charter.Map.Size})
	return s, path
}

func silent(asked *atomic.Int32) cognition.Mind {
	mind := newPuppet()
	mind.converse = func(ctx context.Context, _ *cognition.ConverseQuestion) (npc.Dialogue, error) {
		asked.Add(1)
		<-ctx.Done()
		return npc.Dialogue{}, ctx.Err()
	}
	return mind
}

func TestTheTownGoesOnWhileAModelNeverAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, path := play(t, silent(new(atomic.Int32)))
		for i := 0; s.Frame().Slowed == ""; i++ {
			if time.Sleep(time.Second); i > 120 {
				t.Fatal("nothing was ever awaited")
			}
		}
		before := s.Frame()
		check(t, <-s.Do(sim.Join{}))
		from := s.Frame().Tile(npc.Player)
		check(t, <-s.Do(sim.Step{To: before.Map.NearestWalkable(from.Add(image.Pt(0, 1))), Millis: 150}))
		time.Sleep(30 * time.Second)
		after := s.Frame()
		if len(after.Awaited) == 0 || after.Tile(npc.Player) == from || after.Tally.Actions <= before.Tally.Actions {
			t.Errorf("awaited %v; or the player or the town stood still", after.Awaited)
		}
		saved, err := town.Load(path)
		check(t, err)
		if lost := after.Now - saved.Now; lost > 5*calendar.Time(town.Normal) {
			t.Errorf("a crash now would lose %d game seconds", lost)
		}
		time.Sleep(2 * time.Minute)
		if !slices.ContainsFunc(slices.Concat(s.Frame().Past, s.Frame().Open), func(talk town.Talk) bool { return talk.Mind == "instinct" }) || s.Frame().Tally.Fallbacks == 0 {
			t.Error("instinct never stood in")
		}
	})
}

func TestPauseStopsTheClockAndTheQuestions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var asked atomic.Int32
		s, _ := play(t, silent(&asked))
		time.Sleep(40 * time.Second)
		s.SetPaused(true)
		time.Sleep(time.Second)
		now, calls := s.Frame().Clock, asked.Load()
		time.Sleep(time.Minute)
		if s.Frame().Clock != now || asked.Load() != calls {
			t.Error("the town went on")
		}
	})
}

func TestAPatientClockWaitsForTheModel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := play(t, silent(new(atomic.Int32)))
		s.SetPatient(true)
		time.Sleep(3 * time.Minute)
		now := s.Frame().Now
		time.Sleep(time.Minute)
		if f := s.Frame(); f.Now != now || f.Tally.Fallbacks != 0 || f.Slowed == "" {
			t.Errorf("%d fallbacks, and the clock says %q", f.Tally.Fallbacks, f.Slowed)
		}
	})
}

func TestSpeedsAndSkips(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := play(t, nil)
		start := s.Frame().Now
		time.Sleep(10 * time.Second)
		if got := s.Frame().Now - start; got < 295 || got > 300 {
			t.Errorf("ten seconds were %d game seconds", got)
		}
		s.SkipTo(start+2*calendar.Hour, true)
		time.Sleep(time.Second)
		if f := s.Frame(); f.Skip != nil || f.Now < start+2*calendar.Hour || f.Now > start+2*calendar.Hour+calendar.Minute {
			t.Errorf("the skip ended at %s", f.Now)
		}
	})
}

// brooder replies at once, and never finishes a review.
type brooder struct{ *puppet }

func (brooder) Reply(_ context.Context, q *cognition.ReplyQuestion, _ func(string)) (string, error) {
	return "You said: " + q.Heard(), nil
}

func (brooder) Review(ctx context.Context, _ *cognition.ReviewQuestion) (cognition.Upshot, error) {
	<-ctx.Done()
	return cognition.Upshot{}, ctx.Err()
}

func TestAReplyShowsWhileTheLineBeforeIsStillBeingTakenIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := play(t, brooder{newPuppet()})
		time.Sleep(10 * time.Second)
		s.SetPaused(true)
		people := s.Frame().Villagers()
		who := people[slices.IndexFunc(people, func(v npc.Villager) bool { return !v.Asleep() && v.Talk == 0 })].ID
		for _, c := range []sim.Command{sim.Join{}, sim.Teleport{To: who}, sim.Hail{Who: who}, sim.Say{Text: "One."}, sim.Say{Text: "Two."}} {
			check(t, <-s.Do(c))
			time.Sleep(time.Second)
		}
		if got := s.Frame().Draft; got != "You said: Two." {
			t.Errorf("the screen has %q", got)
		}
	})
}
