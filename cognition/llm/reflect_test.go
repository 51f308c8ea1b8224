package llm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearsay/cognition"
	"hearsay/cognition/llm/stub"
	"hearsay/game/town/sim"
	"hearsay/npc"
	"hearsay/npc/memory"
)

func TestReflectionNeverSeesAKeptSecret(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := &cognition.ReflectQuestion{Setting: sim.Setting(state), Self: sim.SelfOf(state, host)}
	q.Knows, q.Memories = nil, []cognition.Recalled{{ID: 4, Text: "She buried the spoons", Idea: 3}, {ID: 9, Text: "It rained"}}
	r := must(m.Reflect(t.Context(), q))(t)
	if strings.Contains(s.Requests()[0].Prompt(), "spoons") || !slices.Equal(r.Insights[0].Evidence, []memory.ID{9}) {
		t.Errorf("%+v came of %s", r, s.Requests()[0].Prompt())
	}
}

func TestReflectionInventsNoRomanceWithKin(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := &cognition.ReflectQuestion{Setting: sim.Setting(state), Self: sim.SelfOf(state, host)}
	q.Memories = []cognition.Recalled{{ID: 9, Text: "She has been flirting with " + state.Cast.Name(guest)}}
	claim := "She is in love with " + state.Cast.Name(guest) + "."
	s.Fail(stub.Say(fmt.Sprintf(`{"%s_cares_about":%q,"summary":%[2]q}`, q.FirstName(), claim)))
	for _, kin := range []bool{false, true} {
		q.Ties = npc.Ties{{To: guest, Kin: kin}}
		if r := must(m.Reflect(t.Context(), q))(t); (len(r.Insights) == 0) != kin || (r.Summary == "") != kin {
			t.Errorf("with kin %t: %+v", kin, r)
		}
	}
}

func TestAnInsightKeepsToItsEvidence(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := &cognition.ReflectQuestion{Setting: sim.Setting(state), Self: sim.SelfOf(state, host)}
	me, other, absent := q.FirstName(), state.Cast.Of(guest), state.Cast.Of(guest+1).FirstName()
	q.Ties, q.Knows = nil, []cognition.Known{{Notion: party(state)}}
	q.Memories = []cognition.Recalled{{ID: 7, Text: other.Name + " talked about the party", About: guest, Importance: 5}, {ID: 9, Text: "It rained"}}
	for claim, founded := range map[string]bool{
		me + " is glad of " + other.FirstName() + "'s company.":     true,
		other.FirstName() + " is keen on " + me + "'s party.":       true,
		me + " is excited about " + other.FirstName() + "'s party.": false,
		me + " thinks that " + absent + " is jealous.":              false,
		me + " is in love with " + other.FirstName() + ".":          false,
		other.FirstName() + " is hiding something.":                 false,
	} {
		s.Fail(stub.Say(fmt.Sprintf(`{"%s_on_%s":%q,"summary":%[3]q}`, me, strings.ReplaceAll(other.Name, " ", "_"), claim)))
		r := must(m.Reflect(t.Context(), q))(t)
		if (len(r.Insights) == 1) != founded || (r.Summary != "") != founded {
			t.Errorf("%q gave %+v", claim, r)
		} else if founded && (r.Insights[0].About != guest || !slices.Equal(r.Insights[0].Evidence, []memory.ID{7})) {
			t.Errorf("%q rests on %+v", claim, r.Insights[0])
		}
	}
}

func TestReflectionKnowsThatAGatheringIsOver(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := &cognition.ReflectQuestion{Setting: sim.Setting(state), Self: sim.SelfOf(state, host)}
	q.Now, q.Knows = party(state).When.To, []cognition.Known{{Idea: 3, Notion: party(state)}}
	q.Memories = []cognition.Recalled{{ID: 1, Idea: 3, Text: party(state).Text}}
	s.Fail(stub.Say(fmt.Sprintf(`{"%s_cares_about":"She is looking forward to the party.","summary":"She enjoyed the party."}`, q.FirstName())))
	r := must(m.Reflect(t.Context(), q))(t)
	if prompt := s.Requests()[0].Prompt(); strings.Contains(prompt, "is throwing") || len(r.Insights) > 0 || r.Summary == "" {
		t.Errorf("%+v came of %s", r, prompt)
	}
}
