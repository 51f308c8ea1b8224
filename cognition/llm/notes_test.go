package llm_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearsay/cognition"
	"hearsay/cognition/llm/stub"
	"hearsay/game/town/sim"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

func TestAReplysNotesAnswerWhatWasAsked(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	me, friend, stranger := state.Cast.Of(host), state.Cast.Of(guest), state.Cast.Of(guest+1)
	for line, want := range map[string]string{
		"What are you up to at 9pm?":      "At 9pm my plan is to be counting stars at ",
		"Tell me about " + friend.Name:    friend.Name + " is a " + friend.Occupation + " at " + state.Map.Place(friend.Work).Name + " and my cousin.",
		"Have you seen " + stranger.Name:  "I have never met " + stranger.Name + ".",
		"Whatever became of that teapot?": "I broke my teapot\n\n",
	} {
		q := replyTo(state, host, line)
		q.Ties, q.Plan = npc.Ties{{To: guest, Label: "cousin"}}, nil
		for hour := range 15 {
			from := q.Now + calendar.Time(hour)*calendar.Hour
			q.Plan = append(q.Plan, npc.Block{Span: npc.Span{From: from, To: from + calendar.Hour}, Doing: "dusting", Place: me.Home})
			q.Memories = append(q.Memories, cognition.Recalled{Text: "It rained"})
		}
		q.Plan[14].Doing, q.Memories[0].Text = "counting stars", me.Name+" broke "+me.Pronoun.Possessive()+" teapot"
		must(m.Reply(t.Context(), q, func(string) {}))(t)
		if sent := s.Requests(); !strings.Contains(sent[len(sent)-1].Prompt(), want) {
			t.Errorf("for %q the prompt is %s", line, sent[len(sent)-1].Prompt())
		}
	}
}

func TestAConversationIsToldOnlyOfItsOwnSubjects(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	for reason, sour := range map[string]bool{"": false, "I have to work then": true} {
		q := invitation(state, reason)
		q.Speakers[0].Ties, q.Speakers[1].Ties = npc.Ties{{To: guest, Closeness: npc.Close}}, npc.Ties{{To: host, Closeness: npc.Close}}
		q.Speakers[0].Memories = []cognition.Recalled{{Text: "Somebody else was juggling", About: guest + 1}}
		must(m.Converse(t.Context(), q))(t)
		sent := s.Requests()
		if r := sent[len(sent)-1]; strings.Contains(r.Prompt(), "juggling") || strings.Contains(string(r.Schema), "disgusted") != sour {
			t.Errorf("with the reason %q: %s%s", reason, r.Prompt(), r.Schema)
		}
	}
}

func TestSmallTalkInventsNoRomanceWithKin(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := invitation(state, "")
	q.Speakers[1].Ties = npc.Ties{{To: guest + 1, Kin: true}}
	smitten := stub.Rewrite(func(a string) string {
		return strings.Replace(a, `_greets_1":"`, `_greets_1":"I am in love with `+state.Cast.Name(guest+1)+". ", 1)
	})
	s.Fail(stub.When(func(r *stub.Request) bool { return r.Number == 1 }, smitten))
	if d := must(m.Converse(t.Context(), q))(t); len(s.Requests()) != 2 || strings.Contains(d.Lines[0].Text, "love") {
		t.Errorf("%d requests gave %+v", len(s.Requests()), d.Lines)
	}
}

func TestBreakingOffForANeedMeetsIt(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	self := sim.SelfOf(state, host)
	self.Doing = "dusting"
	s.Fail(stub.Rewrite(func(a string) string {
		return regexp.MustCompile(`"doing":"[^"]*"`).ReplaceAllString(a, `"doing":"dusting"`)
	}))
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

func TestAQuestionAboutWhatNeverHappenedIsNeitherKnownNorAdvice(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	q := replyTo(morning(t), host, "Were you there when the bishop's balloon burst?")
	speech := must(m.Reply(t.Context(), q, func(string) {}))(t)
	must(m.Review(t.Context(), &cognition.ReviewQuestion{ReplyQuestion: *q, Speech: speech}))(t)
	if sent := s.Requests(); !strings.Contains(sent[0].Prompt(), `nothing about "bishop balloon burst`) || strings.Contains(string(sent[1].Schema), "advice") {
		t.Errorf("%s\n%s", sent[0].Prompt(), sent[1].Schema)
	}
}
