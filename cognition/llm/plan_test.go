package llm_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearsay/cognition"
	"hearsay/cognition/llm/stub"
	"hearsay/game/town"
	"hearsay/game/town/sim"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

// answering has the stub give these values, each after its key, wherever the key occurs.
func answering(pairs ...string) stub.Fault {
	return stub.Rewrite(func(a string) string {
		for p := range slices.Chunk(pairs, 2) {
			a = regexp.MustCompile(`"`+p[0]+`":"[^"]*"`).ReplaceAllLiteralString(a, fmt.Sprintf("%q:%q", p[0], p[1]))
		}
		return a
	})
}

func hourAtHome(s *town.State, activity npc.Activity, doing string) *cognition.ExpandQuestion {
	self := sim.SelfOf(s, host)
	options := slices.Insert(slices.Clone(s.Map.Objects(self.Home)), 0, s.Map.Place(self.Home).Children[0])
	return &cognition.ExpandQuestion{Setting: sim.Setting(s), Self: self, Options: options,
		Block: npc.Block{Span: npc.Span{To: calendar.Hour}, Activity: activity, Doing: doing, Place: self.Home}}
}

func TestBreakingOffForANeedMeetsIt(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	self := sim.SelfOf(state, host)
	self.Doing = "dusting"
	s.Fail(answering("doing", "dusting"))
	hunger := slices.IndexFunc(state.Needs, func(n npc.Need) bool { return n.Low == "hungry" })
	uses := append(slices.Clone(state.Needs[hunger].Uses), state.Needs[hunger].Remedy.Use)
	for i := range 10 {
		pang := cognition.Stimulus{Trigger: cognition.LowNeed, Need: hunger, Text: strings.Repeat("very ", i) + "hungry"}
		r := must(m.React(t.Context(), &cognition.ReactQuestion{Setting: sim.Setting(state), Self: self, Stimulus: pang, Options: state.Map.Objects(self.Home)}))(t)
		if !slices.Equal(r.Step.Meets, []int8{int8(hunger)}) || !slices.ContainsFunc(uses, state.Map.Place(r.Step.Place).Offers) || r.Step.Doing == self.Doing {
			t.Errorf("got %+v", r)
		}
	}
}

func TestNobodyIsFedByDusting(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	self := sim.SelfOf(state, host)
	s.Fail(stub.Say(`{"steps":[{"doing":"dusting","emoji":"🧹","at":"bed","need":"fullness","is":"momentous"}]}`))
	q := &cognition.ExpandQuestion{Setting: sim.Setting(state), Self: self, Options: []tilemaps.PlaceID{self.Bed},
		Block: npc.Block{Span: npc.Span{To: 10 * calendar.Minute}, Activity: npc.Chores}}
	if step := must(m.Expand(t.Context(), q))(t)[0]; len(step.Meets) > 0 || step.Importance > 4 {
		t.Errorf("got %+v", step)
	}
}

func TestPlansAreOfferedOnlyPlacesThatSuit(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	for _, who := range state.Villagers() {
		for _, b := range must(m.Outline(t.Context(), outlineFor(state, who.ID)))(t).Blocks {
			if p := state.Map.Place(b.Place); !who.Belongs(b.Place) && !p.Hours.OpenAt(b.From.MinuteOfDay()) {
				t.Errorf("%s goes to %s at %s, when it is shut", who.Name, p.Name, b.From)
			}
		}
	}
	self := sim.SelfOf(state, host)
	for activity, washes := range map[npc.Activity]bool{npc.Rising: true, npc.Attend: false} {
		must(m.Expand(t.Context(), &cognition.ExpandQuestion{Setting: sim.Setting(state), Self: self, Options: state.Map.Objects(self.Home),
			Block: npc.Block{Span: npc.Span{To: calendar.Hour}, Activity: activity}}))(t)
		if sent := s.Requests(); strings.Contains(string(sent[len(sent)-1].Schema), "basin") != washes {
			t.Errorf("%s is offered %s", activity, sent[len(sent)-1].Schema)
		}
	}
}

func TestStepsAreOfferedOnlyTheFurnitureThatTheyCallFor(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	for _, c := range []struct {
		activity     npc.Activity
		doing, spots string
	}{
		{npc.Meal, "having supper", "fridge; stove; (chair|stool)"},
		{npc.Retiring, "getting ready for bed", "basin; wardrobe; bed"},
		{npc.Leisure, "knitting", "knitting basket; sofa"},
		{npc.Chores, "sorting out the larder", "larder; stove; .*"},
		{npc.Leisure, "passing the time", "sofa"},
	} {
		must(m.Expand(t.Context(), hourAtHome(state, c.activity, c.doing)))(t)
		sent := s.Requests()
		prompt := sent[len(sent)-1].Prompt()
		if _, spots, _ := strings.CutLast(prompt, "Spots: "); !regexp.MustCompile(`^` + c.spots + `\.\n`).MatchString(spots) {
			t.Errorf("%s is offered %s", c.doing, spots)
		}
	}
}

func TestAStepBringsInNobodyFromOutsideTheTown(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	_, surname, _ := strings.Cut(state.Cast.Name(guest), " ")
	for written, want := range map[string]string{"waving to Mrs. Quillfeather": "waving to a neighbour", "waving to Mr " + surname: "waving to Mr " + surname} {
		s.Fail(answering("doing", written))
		if got := must(m.Expand(t.Context(), hourAtHome(state, npc.Social, "chatting")))(t)[0].Doing; got != want {
			t.Errorf("%q became %q", written, got)
		}
	}
}

func TestWorkIsSuggestedAtTheSpotsThatItUses(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	q := hourAtHome(morning(t), npc.Work, "working")
	q.Persona = new(*q.Persona)
	q.Routine.Tasks = []npc.Task{{Doing: "baking buns", Use: tilemaps.UseCook}, {Doing: "making coffee", Use: tilemaps.UseCook}, {Doing: "humming"}}
	must(m.Expand(t.Context(), q))(t)
	for _, want := range []string{"stove: baking buns", "coffee machine: making coffee", "cafe: humming"} {
		if prompt := s.Requests()[0].Prompt(); !strings.Contains(prompt, want) {
			t.Errorf("no %q in %s", want, prompt)
		}
	}
}

func TestAnOutlineSpeaksFromTheDayThatItPlans(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := outlineFor(state, host)
	q.Day, q.Knows = npc.Span{From: q.Day.From + calendar.Day, To: q.Day.To + calendar.Day}, []cognition.Known{{Notion: party(state)}}
	must(m.Outline(t.Context(), q))(t)
	_, prompt, _ := strings.CutLast(s.Requests()[0].Prompt(), q.Name+" (")
	ideas := regexp.MustCompile(`perhaps .* at`).FindAllString(prompt, -1)
	if slices.Sort(ideas); !strings.Contains(prompt, "today at 5pm") || len(ideas) < 2 || len(slices.Compact(slices.Clone(ideas))) < len(ideas) {
		t.Error(prompt)
	}
}

func TestAnOutlineKeepsPastimesAndCompanionsWhereTheyAre(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q, friend := outlineFor(state, host), state.Cast.Of(guest)
	q.Persona, q.Ties = new(*q.Persona), npc.Ties{{To: guest}}
	q.Pastimes = []npc.Pastime{{Topic: "angling", Use: tilemaps.UseFish}}
	for _, at := range []tilemaps.PlaceID{q.Home, friend.Work} {
		s.Fail(answering("at", state.Map.Place(at).Name, "with", friend.Name, "doing", "chatting"))
		met := slices.ContainsFunc(must(m.Outline(t.Context(), q))(t).Blocks, func(b npc.Block) bool { return b.With == guest })
		if met != (at == friend.Work) {
			t.Errorf("at %s, with %s is %t", state.Map.Place(at).Name, friend.Name, met)
		}
	}
	s.Fail(answering("at", state.Map.Place(q.Home).Name, "doing", "angling"))
	if day := must(m.Outline(t.Context(), q))(t); !slices.ContainsFunc(day.Blocks, func(b npc.Block) bool { return state.Map.Provides(b.Place, tilemaps.UseFish, false) }) {
		t.Errorf("nobody reaches the water in %+v", day)
	}
	q.Pastimes[0].Use = tilemaps.UseAdmire
	if day := must(m.Outline(t.Context(), q))(t); !slices.ContainsFunc(day.Blocks, func(b npc.Block) bool { return state.Map.Place(b.Place).OpenAir }) {
		t.Errorf("the sights are all indoors in %+v", day)
	}
}

func TestAShiftThatAModelCallsLeisureIsStillWork(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := outlineFor(state, host)
	for doing, want := range map[string]npc.Activity{q.Routine.Shifts[0].Doing: npc.Work, "playing truant": npc.Leisure} {
		s.Fail(answering("at", state.Map.Place(q.Work).Name, "doing", doing, "kind", "leisure"))
		if first := must(m.Outline(t.Context(), q))(t).Blocks[0]; first.Activity != want {
			t.Errorf("%s is %s", doing, first.Activity)
		}
	}
}
