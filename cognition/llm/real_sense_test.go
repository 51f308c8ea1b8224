package llm_test

import (
	"cmp"
	"context"
	"math/rand/v2"
	"os"
	"strconv"
	"sync"
	"testing"

	"hearsay/cognition"
	"hearsay/cognition/instinct"
	"hearsay/game/town/sim"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// eavesdropper is instinct, and keeps the questions that it is asked.
type eavesdropper struct {
	cognition.Mind
	mu    sync.Mutex
	asked map[cognition.Kind][]cognition.Question
}

func (e *eavesdropper) keep(q cognition.Question) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.asked[q.Kind()] = append(e.asked[q.Kind()], q)
}

func (e *eavesdropper) Converse(ctx context.Context, q *cognition.ConverseQuestion) (npc.Dialogue, error) {
	e.keep(q)
	return e.Mind.Converse(ctx, q)
}

func (e *eavesdropper) Reflect(ctx context.Context, q *cognition.ReflectQuestion) (cognition.Reflection, error) {
	e.keep(q)
	return e.Mind.Reflect(ctx, q)
}

func (e *eavesdropper) Outline(ctx context.Context, q *cognition.OutlineQuestion) (cognition.Outline, error) {
	e.keep(q)
	return e.Mind.Outline(ctx, q)
}

func (e *eavesdropper) Expand(ctx context.Context, q *cognition.ExpandQuestion) ([]npc.Step, error) {
	e.keep(q)
	return e.Mind.Expand(ctx, q)
}

func (e *eavesdropper) React(ctx context.Context, q *cognition.ReactQuestion) (cognition.Reaction, error) {
	e.keep(q)
	return e.Mind.React(ctx, q)
}

// TestRealSample asks four questions of each kind from two days that instinct has lived in the full town, which
// is far quicker than living them. HEARSAY_TEST_DRAW picks others, and HEARSAY_TEST_SAMPLE how many.
func TestRealSample(t *testing.T) {
	realConfig(t)
	e := &eavesdropper{Mind: instinct.New(), asked: map[cognition.Kind][]cognition.Question{}}
	world := newTown(t, "tattlecombe", 0, sim.Options{Mind: e})
	must(world.Whisper(t.Context(), host, "Throw a party at the cafe tomorrow at noon"))(t)
	check(t, world.RunUntil(t.Context(), world.Now().Midnight()+2*calendar.Day))
	draw, _ := strconv.ParseUint(os.Getenv("HEARSAY_TEST_DRAW"), 10, 64)
	for _, kind := range []cognition.Kind{cognition.KindConverse, cognition.KindReflect, cognition.KindOutline, cognition.KindExpand, cognition.KindReact} {
		t.Run(string(kind), func(t *testing.T) {
			m, dice := realMind(t), rand.New(rand.NewPCG(draw, 0))
			size, _ := strconv.Atoi(os.Getenv("HEARSAY_TEST_SAMPLE"))
			for range cmp.Or(size, 4) {
				a, err := e.asked[kind][dice.IntN(len(e.asked[kind]))].Put(t.Context(), m, nil)
				if err != nil {
					t.Error(err)
				}
				for _, l := range a.Dialogue.Lines {
					t.Logf("%s: %s", world.State().Cast.Name(l.Speaker), l.Text)
				}
				if kind != cognition.KindConverse {
					t.Logf("%v %v %v %v", a.Reflection, a.Outline, a.Steps, a.Reaction)
				}
			}
		})
	}
}
