package sim_test

import (
	"context"
	"slices"
	"testing"

	"hearsay/cognition"
	"hearsay/cognition/instinct"
	"hearsay/game/town/sim"
	"hearsay/game/townfile"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// ascetic plans nothing that meets a need, and shrugs off every pang.
type ascetic struct{ cognition.Mind }

func (m ascetic) Expand(ctx context.Context, q *cognition.ExpandQuestion) ([]npc.Step, error) {
	steps, err := m.Mind.Expand(ctx, q)
	for i := range steps {
		steps[i].Meets = nil
	}
	return steps, err
}

func (ascetic) React(context.Context, *cognition.ReactQuestion) (cognition.Reaction, error) {
	return cognition.Reaction{}, nil
}

func TestNobodyStarvesForAMindThatIgnoresHunger(t *testing.T) {
	charter, err := townfile.Open("household", townfile.Options{Conditions: []string{"fullness=0"}})
	check(t, err)
	game, err := sim.New(sim.Game{Town: charter, Seed: 1}, sim.Options{StandIn: ascetic{instinct.New()}})
	check(t, err)
	defer game.Close()
	check(t, game.RunUntil(t.Context(), game.Now()+4*calendar.Hour))
	for _, v := range game.State().Villagers() {
		if !slices.ContainsFunc(v.History, func(s npc.Sample) bool { return s.Needs[0] > 0 }) {
			t.Errorf("%s has not eaten", v.Name)
		}
	}
}

func TestAnEmptyStomachDoesNotWaitOutTheLastChangeOfPlan(t *testing.T) {
	charter, err := townfile.Open("household", townfile.Options{Conditions: []string{"fullness=0"}})
	check(t, err)
	charter.Needs[0].Decay = 100 // so that the first bite is as good as lost
	game, err := sim.New(sim.Game{Town: charter, Seed: 1}, sim.Options{StandIn: ascetic{instinct.New()}})
	check(t, err)
	defer game.Close()
	began := game.Now()
	check(t, game.RunUntil(t.Context(), began+3*calendar.Hour))
	again := slices.ContainsFunc(game.State().Villagers(), func(v npc.Villager) bool { return v.Reacted > began+2*calendar.Hour })
	if !again {
		t.Error("nobody thought again in the third hour")
	}
}
