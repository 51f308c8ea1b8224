package llm_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearsay/cognition"
	"hearsay/cognition/llm"
	"hearsay/cognition/llm/server"
	"hearsay/cognition/llm/stub"
	"hearsay/game/town/sim"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

func TestATownRunsOnAModelAndTheMeterAgrees(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	world := newTown(t, smallTown, 3, sim.Options{Mind: m})
	seed := must(world.Whisper(t.Context(), host, "Throw a party at the pub tomorrow at 5pm"))(t)
	night := world.Now().Midnight() + calendar.Day + calendar.Hour
	check(t, world.RunUntil(t.Context(), night))
	state := world.State()
	if spread := state.Spread(npc.IdeaID(slices.IndexFunc(state.Ideas, seeded) + 1)); seed.When != party(morning(t)).When || spread.Invited == 0 {
		t.Errorf("%+v spread as %+v", seed.Notion, spread)
	}
	if state.Tally.Fallbacks > 0 || state.Tally.Conversations == 0 || m.Spent().Usage != s.Usage() {
		t.Errorf("%+v; the meter has %+v and the server %+v", state.Tally, m.Spent(), s.Usage())
	}
	if got := s.Requests()[0].Header.Get(server.VillagerHeader); got != fmt.Sprint(host) {
		t.Errorf("the whisper was for villager %q", got)
	}
	asked := s.Usage().Calls
	if check(t, world.RunUntil(t.Context(), night+2*calendar.Hour)); s.Usage().Calls != asked {
		t.Errorf("%d calls while everyone slept", s.Usage().Calls-asked)
	}
}

func TestOnlySpeechIsSpoken(t *testing.T) {
	state := morning(t)
	me, you := state.Cast.Of(host), state.Cast.Name(npc.Player)
	for written, want := range map[string]string{
		me.Name + ": *wipes the counter* Good morning!\n" + you + ": Thanks!": "Good morning!",
		"**" + me.FirstName() + ":** (smiling) I *do* like it.":               "I do like it.",
		`"Well," she says, frowning, "I suppose so."`:                         "Well, I suppose so.",
		`I must be off.",`:           "I must be off.",
		"Listen: it starts at 5:30.": "Listen: it starts at 5:30.",
		"Tea?\x1b[2J":                "Tea?",
	} {
		s, m := stubbed(t, stub.Options{})
		s.Fail(stub.Say(written))
		var drafts []string
		got := must(m.Reply(t.Context(), replyTo(state, host, "Hello"), func(d string) { drafts = append(drafts, d) }))(t)
		if got != want || len(drafts) == 0 || slices.ContainsFunc(drafts, func(d string) bool { return !strings.HasPrefix(want, d) }) {
			t.Errorf("%q became %q, by way of %q", written, got, drafts)
		}
	}
}

func TestAReplyDropsAnEchoAndLeavesNoConnectionToReuse(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state, asked := morning(t), "What should I cook tonight?"
	s.Fail(stub.Say(asked + " " + state.Cast.Name(host) + " : A stew."))
	if got := must(m.Reply(t.Context(), replyTo(state, host, asked), func(string) {}))(t); got != "A stew." {
		t.Errorf("got %q", got)
	}
	if got := s.Requests()[0].Header.Get("Connection"); got != "close" {
		t.Errorf("the stream's connection is %q", got)
	}
}

func TestThePlayersLineEndsAPromptThatFits(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	q, long := replyTo(morning(t), host, "A drink, please."), strings.Repeat("長い話 ", 200)
	for i := range 50 {
		q.Lines = slices.Insert(q.Lines, 0, npc.Line{Speaker: []npc.ID{host, npc.Player}[i%2], Text: long})
		q.Memories = append(q.Memories, cognition.Recalled{Text: long})
	}
	must(m.Reply(t.Context(), q, func(string) {}))(t)
	if prompt := s.Requests()[0].Prompt(); !strings.HasSuffix(prompt, ": A drink, please.\n") || server.Tokens(server.Message{Text: prompt}) > 4096 {
		t.Errorf("the prompt is %d bytes and ends %q", len(prompt), prompt[len(prompt)-40:])
	}
}

func TestAConversationStartsFromTheLeaningsAndMayDepartFromThem(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	q := invitation(morning(t), "I have to work then")
	q.Speakers[1].Guarded = []string{"evasive about money"}
	answer := func() npc.Line {
		d := must(m.Converse(t.Context(), q))(t)
		asking := slices.IndexFunc(d.Lines, func(l npc.Line) bool { return l.Move == npc.Raise })
		if !strings.Contains(d.Lines[asking].Text, "tomorrow at 5pm") {
			t.Errorf("the invitation is %q", d.Lines[asking].Text)
		}
		return d.Lines[asking+1]
	}
	if l := answer(); l.Speaker != guest || l.Move != npc.Refuse || l.Detail != "I have to work then" {
		t.Errorf("got %+v", l)
	}
	for _, want := range []string{"I have to work then", "evasive about money", "tomorrow at 5pm"} {
		if !strings.Contains(s.Requests()[0].Prompt(), want) {
			t.Errorf("the prompt lacks %q", want)
		}
	}
	declining := regexp.MustCompile(`(_declines_3"):.*"verdict_3":"declines"`)
	s.Fail(stub.Rewrite(func(a string) string { return declining.ReplaceAllString(a, `$1:"Yes, gladly!","verdict_3":"accepts"`) }))
	if l := answer(); l.Move != npc.Agree {
		t.Errorf("got %+v", l)
	}
	s.Fail(stub.Rewrite(func(a string) string { return declining.ReplaceAllString(a, `$1:"I can't.","verdict_3":"accepts"`) }))
	if l := answer(); l.Move != npc.Refuse {
		t.Errorf("a verdict that the words belie gave %+v", l)
	}
}

func TestAnInvitationForTheWrongDayIsAskedForAgain(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	misdated := stub.Rewrite(func(a string) string { return strings.Replace(a, `_5pm_2":"`, `_5pm_2":"The party is tonight. `, 1) })
	s.Fail(stub.When(func(r *stub.Request) bool { return r.Number == 1 }, misdated))
	d := must(m.Converse(t.Context(), invitation(morning(t), "")))(t)
	if said := fmt.Sprint(d.Lines); len(s.Requests()) != 2 || strings.Contains(said, "tonight") {
		t.Errorf("%d requests gave %s", len(s.Requests()), said)
	}
}

func TestOnlyAnElectionMakesACandidate(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	for words, want := range map[string]npc.Aim{"Stand for mayor": npc.Campaign, "Boycott the library": npc.Avoid, "Save the whales": ""} {
		s.Fail(stub.Rewrite(func(a string) string {
			a = regexp.MustCompile(`"aim":"\w+"`).ReplaceAllString(a, `"aim":"campaign"`)
			return regexp.MustCompile(`"kind":"\w+"`).ReplaceAllString(a, `"kind":"goal"`)
		}))
		if got := must(m.Interpret(t.Context(), whisper(morning(t), host, words)))(t); got.Aim != want {
			t.Errorf("%q has the aim %q", words, got.Aim)
		}
	}
}

func TestAPastGatheringIsNotToldAsComing(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := replyTo(state, host, "Hello")
	q.Knows, q.Now = []cognition.Known{{Notion: party(state)}}, party(state).When.To
	q.Summary = q.Name + " is throwing herself into preparing for the party."
	must(m.Reply(t.Context(), q, func(string) {}))(t)
	if prompt := s.Requests()[0].Prompt(); strings.Contains(prompt, "is throwing") || !strings.Contains(prompt, "today is over") {
		t.Error(prompt)
	}
}

func TestAModelNeverGuessesADate(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	s.Fail(stub.Say(`{"kind":"gathering","text":"A party","title":"party","when":"tomorrow at 9pm"}`))
	state := morning(t)
	if got := must(m.Interpret(t.Context(), whisper(state, host, "Throw a party at the pub")))(t); !strings.HasPrefix(got.Unclear, "When") {
		t.Errorf("got %+v", got)
	}
	if got := must(m.Interpret(t.Context(), whisper(state, host, "Party at the pub tomorrow at 5")))(t); got.When != party(state).When || got.Where != party(state).Where {
		t.Errorf("got %+v", got)
	}
}

func TestAGatheringIsMovedByWhatWasSaid(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := whisper(state, host, "Move the party to 8pm")
	q.Knows = []cognition.Known{{Idea: 7, Notion: party(state)}}
	s.Fail(stub.Say(`{"kind":"gathering","text":"moved","when":"8pm","changes":"throwing a party"}`))
	if got := must(m.Interpret(t.Context(), q))(t); got.Revises != 7 || got.When.From != party(state).When.From+3*calendar.Hour || got.Where != party(state).Where {
		t.Errorf("got %+v", got)
	}
}

func TestThePlayersInvitationBecomesAnIdea(t *testing.T) {
	_, m := stubbed(t, stub.Options{})
	state := morning(t)
	q := &cognition.ReviewQuestion{ReplyQuestion: *replyTo(state, guest, "Come to my party at the pub tomorrow at 5pm!"), Speech: "I would love to."}
	u := must(m.Review(t.Context(), q))(t)
	if n := u.Notion; n == nil || !u.Invites || u.Response != npc.Agree || n.Owner != npc.Player || n.When != party(state).When || n.Where != party(state).Where {
		t.Errorf("got %+v, %+v", u, n)
	}
}

func TestEachServerSeesOnlyItsOwnKeyAndQuestions(t *testing.T) {
	chat, _ := stubbed(t, stub.Options{Key: "chat"})
	talk, _ := stubbed(t, stub.Options{Key: "talk"})
	vectors, _ := stubbed(t, stub.Options{})
	m := newMind(t, llm.Config{Chat: chat.Config().Chat, Talk: talk.Config().Chat, Embeddings: vectors.Config().Chat, Language: "Welsh"})
	if keys := slices.Concat(chat.Keys(), talk.Keys(), vectors.Keys()); len(keys) > 0 {
		t.Error("a server was contacted before anything was asked")
	}
	state := morning(t)
	must(m.Outline(t.Context(), outlineFor(state, host)))(t)
	must(m.Reply(t.Context(), replyTo(state, host, "Bore da"), func(string) {}))(t)
	embedded := must(m.Embedder().Embed(t.Context(), make([]string, 70)))(t)
	if keys := slices.Concat(chat.Keys(), talk.Keys(), vectors.Keys()); !slices.Equal(keys, []string{"chat", "talk", ""}) || len(embedded) != 70 {
		t.Errorf("keys %q, and %d vectors", keys, len(embedded))
	}
	if r := talk.Requests(); len(r) != 1 || !strings.Contains(r[0].Prompt(), "Welsh") {
		t.Errorf("the player's model got %+v", r)
	}
}

func TestATownsOwnPrompts(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	q := replyTo(morning(t), host, "{{.Me}}")
	q.Prompts = tilemaps.Files{{Name: "prompts/reply.tmpl", Data: []byte("\uFEFFBe {{.Me.First}}.\r\n---\r\n{{.Heard}}\r\n")}}
	must(m.Reply(t.Context(), q, func(string) {}))(t)
	if got := s.Requests()[0].Prompt(); got != "Be "+q.FirstName()+".\n{{.Me}}\n" {
		t.Errorf("the prompt is %q", got)
	}
	check(t, llm.CheckPrompts(llm.Prompts()))
	for _, c := range [][3]string{
		{"repyl.tmpl", "x", "not the name of a prompt"},
		{"reply.tmpl", "a\n---\n{{.Mee}}", "reply.tmpl:3"},
		{"reply.tmpl", "no divider", "---"},
		{"reply.tmpl", "{{range 99999999999}}{{end}}", "over 64 KB"},
		{"reply.tmpl", `{{printf "%999999d" 1}}`, "cannot use"},
	} {
		if err := llm.CheckPrompts(tilemaps.Files{{Name: c[0], Data: []byte(c[1])}}); !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("%q gave %v", c[1], err)
		}
	}
}

func TestTheSpeedTestAdvisesBySpeed(t *testing.T) {
	_, m := stubbed(t, stub.Options{})
	if speed := must(m.Test(t.Context()))(t); !speed.Structured || speed.Villagers < 25 || !strings.Contains(speed.Advice(), "full town") {
		t.Errorf("got %+v", speed)
	}
	if advice := (llm.Speed{Structured: true, Villagers: 3}).Advice(); !strings.Contains(advice, "five villagers") {
		t.Error(advice)
	}
}

func FuzzAnswers(f *testing.F) {
	for _, seed := range []string{"", "{}", "null", `{"day":[{}],"steps":[null],"insights":[{"evidence":[9]}],"liking":[],"raised":[1,2]}`, `{"line":"invitation","kind":"goal","act":"yes","imp":"NaN"}`, "<think>", "```"} {
		f.Add(seed)
	}
	s, m := stubbed(f, stub.Options{})
	state := morning(f)
	reply := replyTo(state, host, "Hello")
	rooms := state.Map.Place(reply.Home).Children
	questions := []cognition.Question{
		outlineFor(state, host), reply, invitation(state, ""), whisper(state, host, "Sing"), &cognition.ReviewQuestion{ReplyQuestion: *reply, Speech: "Hi"},
		&cognition.ExpandQuestion{Setting: reply.Setting, Self: reply.Self, Options: rooms, Block: npc.Block{Span: npc.Span{To: calendar.Hour}}},
		&cognition.ReactQuestion{Setting: reply.Setting, Self: reply.Self, Options: rooms}, &cognition.ReflectQuestion{Setting: reply.Setting, Self: reply.Self},
	}
	f.Fuzz(func(t *testing.T, answer string) {
		s.Fail(stub.Say(answer))
		for _, q := range questions {
			if a, err := q.Put(t.Context(), m, nil); err == nil && strings.ContainsAny(fmt.Sprint(a), "\x1b\n") {
				t.Errorf("%s let through %+v", q.Kind(), a)
			}
		}
	})
}

func TestAVillagerIsToldWhatTheyHaveNotHeardOf(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	for line, strange := range map[string]bool{
		"Have you heard about the fireworks on Friday?": true, "Are you going to the regatta?": true,
		"Have you heard about the party?": false, "What is your favourite colour?": false, "Do you know " + state.Cast.Name(guest) + "?": false,
		"Who is Perpetua Strange?": true, "Who is " + state.Cast.Name(guest) + "?": false, "Who is your favourite painter?": false,
	} {
		q := replyTo(state, host, line)
		q.Knows = []cognition.Known{{Notion: party(state)}}
		must(m.Reply(t.Context(), q, func(string) {}))(t)
		if sent := s.Requests(); strings.Contains(sent[len(sent)-1].Prompt(), "You know nothing about") != strange {
			t.Errorf("for %q the prompt is %s", line, sent[len(sent)-1].Prompt())
		}
	}
}

func TestAReviewOffersOnlyWhatTheLineCouldBe(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	state := morning(t)
	for line, want := range map[string]string{
		"Hello there! What do you do here?": `["chat"]`, "I have just moved in.": `["chat","news"]`,
		"Why don't you learn to paint?": `["chat","advice"]`, "Boycott the pub.": `["chat","news","advice"]`,
		"Tea tomorrow at 4?": `["chat","invitation","news"]`, "A picnic tomorrow at 7pm. Will you come?": `["invitation"]`,
	} {
		asked := len(s.Requests())
		must(m.Review(t.Context(), &cognition.ReviewQuestion{ReplyQuestion: *replyTo(state, host, line), Speech: "Hm."}))(t)
		if schema := string(s.Requests()[asked].Schema); !strings.Contains(schema, want) {
			t.Errorf("%q has the schema %s", line, schema[:100])
		}
	}
}

func TestAnInvitationSaysWhatItIsTo(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	q := invitation(morning(t), "")
	s.Fail(stub.Rewrite(func(a string) string {
		return regexp.MustCompile(`(_5pm_2"):"[^"]*"`).ReplaceAllString(a, `$1:"Come along tomorrow at 5pm."`)
	}))
	if said := must(m.Converse(t.Context(), q))(t).Lines[1].Text; !strings.HasPrefix(said, "Come along") || !strings.Contains(said, q.Topics[0].Notion.Title) {
		t.Errorf("got %q", said)
	}
}
