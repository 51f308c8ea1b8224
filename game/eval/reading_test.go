package eval

import (
	"testing"

	"hearsay/cognition/instinct"
	"hearsay/game/charter"
	"hearsay/game/town/sim"
	"hearsay/game/townfile"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/npc/memory"
)

func TestDenialsAreToldFromClaims(t *testing.T) {
	for text, want := range map[string]bool{
		"No.":                          true,
		"A party? Nobody has told me.": true,
		"Oh dear. I’m afraid I haven’t heard of it.": true,
		"This is the first I have heard of it.":      true,
		"That would be Ada, but we've never spoken.": true,
		"I don't think I've met her.":                true,
		"Yes, though I don't know her well.":         false,
		"Yes. I couldn't say what time.":             false,
		"Ada is the baker. I don't know her sister.": false,
		"Ada's party was at the cafe. I didn't go.":  false,
		"Norman is standing for mayor.":              false,
	} {
		if denies(text) != want {
			t.Errorf("denies(%q) should be %v", text, want)
		}
	}
}

func newGame(t *testing.T) (*charter.Town, *sim.Sim) {
	charter, err := townfile.Open("", townfile.Options{Villagers: 10})
	if err != nil {
		t.Fatal(err)
	}
	game, err := sim.New(sim.Game{Town: charter, Seed: 1}, sim.Options{StandIn: instinct.New()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = game.Close() })
	return charter, game
}

func TestNamingTheWrongCandidateIsCaughtAfterABareYes(t *testing.T) {
	_, game := newGame(t)
	const candidate, other = npc.FirstVillager, npc.FirstVillager + 1
	if _, err := game.Whisper(t.Context(), candidate, "Stand for mayor"); err != nil {
		t.Fatal(err)
	}
	s := game.State()
	idea := &s.Ideas[len(s.Ideas)-1]
	for text, want := range map[string]claim{
		"Yes, I do know. " + s.Cast.Name(other) + " is standing for mayor.": wrong,
		"Yes, I do know. I am standing for mayor.":                          exact,
		"Yes, I do know. " + s.Cast.Name(other) + " asked me that too.":     vague,
	} {
		if got := claimOf(s, s.Person(candidate), idea, text); got != want {
			t.Errorf("%q is claim %d, not %d", text, got, want)
		}
	}
}

func TestAnAblationHidesWhatCameOfItsMemories(t *testing.T) {
	charter, game := newGame(t)
	l := &lab{Days: 2, first: charter}
	if err := l.plant(t.Context(), game); err != nil {
		t.Fatal(err)
	}
	if err := game.RunUntil(t.Context(), game.Now()+calendar.Day); err != nil {
		t.Fatal(err)
	}
	s := game.State()
	for i, a := range ablations() {
		q, err := sim.Interview{Who: npc.FirstVillager, Question: "What is your plan, and what have you realised?", Kinds: a.kinds}.Prepare(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		recalled := map[memory.Kind]bool{}
		for _, m := range q.Memories {
			recalled[m.Kind] = true
		}
		reflects, plans := q.Summary != "" || recalled[memory.Reflection], len(q.Plan) > 0 || recalled[memory.Plan]
		remembers := len(q.Knows) > 0 || len(q.Ties) > len(charter.People[q.ID-1].Ties) || recalled[memory.Observation] || recalled[memory.Conversation]
		if reflects != (i < 1) || plans != (i < 2) || remembers != (i < 3) {
			t.Errorf("%s: reflects %v, plans %v, remembers %v", a.name, reflects, plans, remembers)
		}
	}
}
