package llm_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hearsay/cognition"
	"hearsay/cognition/instinct"
	"hearsay/cognition/llm"
	"hearsay/cognition/llm/stub"
	"hearsay/game/town"
	"hearsay/game/town/sim"
	"hearsay/npc/calendar"
)

// plainAndStreamed runs a test on a question of each sort.
func plainAndStreamed(t *testing.T, s *town.State, name string, test func(*testing.T, cognition.Question)) {
	t.Run(name+"/plain", func(t *testing.T) { test(t, outlineFor(s, host)) })
	t.Run(name+"/streamed", func(t *testing.T) { test(t, replyTo(s, host, "Hello")) })
}

func TestEachFaultIsNamedBoundedAndRecoveredFrom(t *testing.T) {
	state := morning(t)
	for _, c := range []struct {
		name, notice string
		fault        stub.Fault
		halts        bool
	}{
		{"401", "wants a key", stub.Unauthorised, true},
		{"404", `has no model "stub"`, stub.NoModel, true},
		{"no credit", "no credit left", stub.NoCredit, true},
		{"429", "limiting the rate", stub.RateLimited(20 * time.Millisecond), false},
		{"500", "error 500", stub.Broken, false},
		{"503", "loading the model", stub.Loading, false},
		{"inside a 200", "an error in place of an answer", stub.ErrorInside, false},
		{"hang", "did not answer within", stub.Hang, false},
		{"cut", "broke off", stub.Cut, false},
		{"small context", "4096 tokens", stub.Refuse(400, "exceed_context_size_error", "too long"), false},
	} {
		plainAndStreamed(t, state, c.name, func(t *testing.T, q cognition.Question) {
			s, _ := stubbed(t, stub.Options{})
			config := s.Config()
			if c.name == "hang" {
				config.Chat.Timeout = 300 * time.Millisecond
			}
			minds := cognition.NewScheduler(newMind(t, config), instinct.New())
			defer minds.Close()
			s.Fail(c.fault)
			r, err := minds.Ask(t.Context(), q, nil)
			if status := minds.Status(); !strings.Contains(status.Notice, c.notice) || (status.Halt != nil) != c.halts {
				t.Errorf("status: %+v", status)
			}
			if (err != nil) != c.halts || r.Fallback == c.halts || len(s.Requests()) > 2 || strings.Contains(fmt.Sprint(r.Answer), stub.Marker) {
				t.Errorf("after %d requests: %+v, %v", len(s.Requests()), r, err)
			}
			s.Fail(nil)
			if r, err := minds.Ask(t.Context(), q, nil); err != nil || r.Mind != stub.Model || minds.Status().Notice != "" {
				t.Errorf("after recovery: %+v, %v", r, err)
			}
		})
	}
}

func TestAServerThatIsDownFailsAtOnce(t *testing.T) {
	plainAndStreamed(t, morning(t), "down", func(t *testing.T, q cognition.Question) {
		s, m := stubbed(t, stub.Options{})
		s.Close()
		_, err := q.Put(t.Context(), m, nil)
		for _, err := range []error{err, m.Ping(t.Context())} {
			if !errors.As(err, new(*cognition.Fault)) || !strings.Contains(err.Error(), "cannot connect") {
				t.Errorf("got %v", err)
			}
		}
		if m.Spent().Calls != 0 {
			t.Errorf("spent %+v", m.Spent())
		}
	})
}

func TestWrappedAnswersAreReadFirstTime(t *testing.T) {
	state := morning(t)
	for name, form := range map[string]string{"thinking": "<think>{SECRET}</think>\n%s", "half a tag": "{SECRET}</think>%s", "a fence": "Here it is:\n```json\n%s\n```\nEnjoy!"} {
		plainAndStreamed(t, state, name, func(t *testing.T, q cognition.Question) {
			s, m := stubbed(t, stub.Options{})
			s.Fail(stub.When(func(r *stub.Request) bool { return name != "a fence" || !r.Stream }, stub.Rewrite(func(a string) string { return fmt.Sprintf(form, a) })))
			drafts := ""
			a, err := q.Put(t.Context(), m, func(d string) { drafts += d })
			if shown := fmt.Sprint(a, drafts); err != nil || len(s.Requests()) != 1 || strings.Contains(shown, "SECRET") || strings.Contains(drafts, "<") {
				t.Errorf("got %s, %v", shown, err)
			}
		})
	}
}

func TestUnusableAnswersGetOneRetry(t *testing.T) {
	state := morning(t)
	for name, fault := range map[string]stub.Fault{
		"empty": stub.Say(""), "huge": stub.Say(strings.Repeat("lalalala", 9000)), "only thinking": stub.Say("<think>hmm"),
		"cut-off JSON": stub.Say(`{"07:00_work":{"doing":"ser`), "the wrong JSON": stub.Say("```json\n{\"error\":\"x\"}\n```"),
	} {
		plainAndStreamed(t, state, name, func(t *testing.T, q cognition.Question) {
			s, m := stubbed(t, stub.Options{})
			s.Fail(fault)
			if _, err := q.Put(t.Context(), m, nil); err == nil || errors.As(err, new(*cognition.Fault)) || len(s.Requests()) != 2 {
				t.Errorf("after %d requests: %v", len(s.Requests()), err)
			}
		})
	}
}

func TestTheRetryShowsWhatWasWrong(t *testing.T) {
	state := morning(t)
	for complaint, fault := range map[string]stub.Fault{
		`"Atlantis" is not one of the places`: answering("at", "Atlantis"),
		`"Zebedee" is not one of the people`:  answering("with", "Zebedee"),
		"spent resting":                       answering("kind", "rest"),
		"cut off":                             stub.Truncate,
	} {
		s, m := stubbed(t, stub.Options{})
		s.Fail(stub.When(func(r *stub.Request) bool { return r.Number == 1 }, fault))
		must(m.Outline(t.Context(), outlineFor(state, host)))(t)
		if sent := s.Requests(); len(sent) != 2 || !strings.Contains(sent[1].Prompt(), complaint) {
			t.Errorf("%d requests, and no complaint that %s", len(sent), complaint)
		}
	}
}

func TestErrorsReachNoMemoryAndNoPrompt(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	faults := []stub.Fault{stub.Broken, stub.ErrorInside, stub.Cut, stub.RateLimited(time.Millisecond)}
	for i, fault := range faults {
		s.Fail(stub.When(func(r *stub.Request) bool { return r.Number%(9+i) == 0 }, fault))
		world := newTown(t, smallTown, 0, sim.Options{Mind: m})
		check(t, world.RunUntil(t.Context(), world.Now()+2*calendar.Hour))
		if state := world.State(); strings.Contains(fmt.Sprint(state.People, state.Past, state.Feed), stub.Marker) || state.Tally.Fallbacks > 0 {
			t.Errorf("fault %d: error text in the town, or %d fallbacks", i, state.Tally.Fallbacks)
		}
	}
	if slices.ContainsFunc(s.Requests(), func(r stub.Request) bool { return strings.Contains(r.Prompt(), stub.Marker) }) {
		t.Error("error text is in a prompt")
	}
}

func TestADayEndsThoughEveryAnswerIsEmpty(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	s.Fail(stub.Say(""))
	world := newTown(t, smallTown, 2, sim.Options{Mind: m})
	check(t, world.RunUntil(t.Context(), world.Now().Midnight()+calendar.Day))
	if tally := world.State().Tally; tally.Fallbacks == 0 || tally.Actions < 50 || !strings.Contains(world.Minds().Status().Notice, "empty") {
		t.Errorf("%+v, %+v", tally, world.Minds().Status())
	}
}

func TestARunStopsAtTheCapAndGoesOnOnceItIsRaised(t *testing.T) {
	s, _ := stubbed(t, stub.Options{})
	config := s.Config()
	config.Cap = 12_000
	m := newMind(t, config)
	world := newTown(t, smallTown, 0, sim.Options{Mind: m})
	err := world.RunUntil(t.Context(), world.Now()+calendar.Day)
	stopped, u := world.Now(), s.Usage()
	if !llm.AtCap(err) || u.PromptTokens+u.CompletionTokens > config.Cap || world.State().Tally.Fallbacks > 0 {
		t.Fatalf("spent %+v, then %v", u, err)
	}
	m.RaiseCap()
	world.Minds().SetMind(m)
	if err := world.RunUntil(t.Context(), world.Now()+calendar.Day); !llm.AtCap(err) || world.Now() <= stopped {
		t.Errorf("from %s to %s, then %v", stopped, world.Now(), err)
	}
}

func TestNoRetryIsSentWhilePaused(t *testing.T) {
	s, m := stubbed(t, stub.Options{})
	minds := cognition.NewScheduler(m, instinct.New())
	defer minds.Close()
	s.Fail(stub.Rewrite(func(string) string { minds.Hold(true); return "" }))
	minds.Submit(cognition.Job{Ticket: 1, Question: outlineFor(morning(t), host), Priority: cognition.Background})
	for minds.Status().InFlight > 0 {
		time.Sleep(time.Millisecond)
	}
	if st := minds.Status(); len(s.Requests()) != 1 || st.Queued != 1 {
		t.Errorf("%d requests, %+v", len(s.Requests()), st)
	}
}
