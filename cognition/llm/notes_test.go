package llm_test

import (
	"strings"
	"testing"

	"hearsay/cognition"
	"hearsay/cognition/llm/stub"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/npc/memory"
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

func TestAQuestionAboutWhatNeverHappenedIsNeitherKnownNorAdvice(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	q := replyTo(morning(t), host, "Were you there when the bishop's balloon burst?")
	speech := must(m.Reply(t.Context(), q, func(string) {}))(t)
	must(m.Review(t.Context(), &cognition.ReviewQuestion{ReplyQuestion: *q, Speech: speech}))(t)
	if sent := s.Requests(); !strings.Contains(sent[0].Prompt(), `nothing about "bishop balloon burst`) || strings.Contains(string(sent[1].Schema), "advice") {
		t.Errorf("%s\n%s", sent[0].Prompt(), sent[1].Schema)
	}
}

func TestARememberedInvitationSaysWhoIsInvited(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := replyTo(state, host, "Are you invited?")
	told := state.Cast.Name(guest) + " told " + q.Name + " that there is a dance, and invited " + q.Pronoun.Object()
	q.Memories = []cognition.Recalled{{Kind: memory.Conversation, Text: told, At: q.Now}}
	must(m.Reply(t.Context(), q, func(string) {}))(t)
	if prompt := s.Requests()[0].Prompt(); !strings.Contains(prompt, "there is a dance, and that I am invited") {
		t.Error(prompt)
	}
}

func TestAGatheringUnderWayIsNotToldAsNextAndAReplyDoesNotLoop(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q, event := replyTo(state, host, "And after this?"), party(state)
	q.Now, q.Knows = event.When.From+calendar.Hour, []cognition.Known{{Notion: event}}
	q.Plan = []npc.Block{{Span: event.When, Doing: "hosting", Place: event.Where}}
	const once = "I shall go and feed the hens."
	s.Fail(stub.Say(once + " Then " + once + " Then " + once))
	got := must(m.Reply(t.Context(), q, func(string) {}))(t)
	if prompt := s.Requests()[0].Prompt(); got != once || strings.Count(prompt, "now, until "+event.When.To.SpokenClock()) != 2 {
		t.Errorf("%q came of %s", got, prompt)
	}
}

func TestAStrangerIsAskedNothingThatTakesKnowingThem(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	q := invitation(morning(t), "")
	q.Topics, q.Speakers[0].Ties, q.Speakers[1].Ties = nil, nil, nil
	for range 8 {
		q.Now += calendar.Minute
		must(m.Converse(t.Context(), q))(t)
		sent := s.Requests()
		if _, scene, _ := strings.CutLast(sent[len(sent)-1].Prompt(), "They meet"); !strings.Contains(strings.ToLower(scene), "what do you do") {
			t.Error(scene)
		}
	}
}
