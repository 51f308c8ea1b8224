package llm_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/viterin/vek/vek32"

	"hearsay/cognition"
	"hearsay/cognition/llm"
	"hearsay/cognition/llm/server"
	"hearsay/game/town/sim"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/npc/memory"
	"hearsay/tilemaps"
)

// These tests run only against a server that HEARSAY_TEST_URL and HEARSAY_TEST_MODEL name. They require
// answers to be accepted. How sensible those are depends on the model, so that is logged for reading.

func realConfig(t *testing.T) llm.Config {
	url, model := os.Getenv("HEARSAY_TEST_URL"), os.Getenv("HEARSAY_TEST_MODEL")
	if url == "" || model == "" {
		t.Skip("opt in with HEARSAY_TEST_URL and HEARSAY_TEST_MODEL: see docs/models.md")
	}
	return llm.Config{Chat: server.Endpoint{URL: url, Model: model, Key: server.Key(os.Getenv(server.KeyVariable)), Timeout: 20 * time.Minute}}
}

// realMind reports on its trace when the test ends. HEARSAY_TEST_TRACES names a folder to keep that in.
func realMind(t *testing.T) *llm.Mind {
	c, dir := realConfig(t), os.Getenv("HEARSAY_TEST_TRACES")
	if dir == "" {
		dir = t.TempDir()
	}
	c.Trace = filepath.Join(dir, fmt.Sprintf("%s-%s.jsonl", filepath.Base(t.Name()), time.Now().Format("150405")))
	t.Cleanup(func() { reportTrace(t, c.Trace) })
	return newMind(t, c)
}

func reportTrace(t *testing.T, path string) {
	kinds, asked, accepted := map[string][]server.Entry{}, 0, 0
	for line := range strings.Lines(string(must(os.ReadFile(path))(t))) {
		var e server.Entry
		if check(t, json.Unmarshal([]byte(line), &e)); e.Error == "context canceled" {
			continue
		}
		kinds[e.Kind] = append(kinds[e.Kind], e)
		if asked++; e.Error == "" {
			accepted++
		} else {
			t.Logf("rejected %s: %s", e.Kind, e.Error)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		mean := func(of func(server.Entry) int) (sum int) {
			for _, e := range kinds[kind] {
				sum += of(e)
			}
			return sum / len(kinds[kind])
		}
		t.Logf("%-9s %3d calls; on average %4d prompt tokens (%d cached), %3d completion tokens, %d ms (first word %d)", kind, len(kinds[kind]),
			mean(func(e server.Entry) int { return e.PromptTokens }), mean(func(e server.Entry) int { return e.CachedTokens }),
			mean(func(e server.Entry) int { return e.CompletionTokens }), mean(func(e server.Entry) int { return int(e.Millis) }),
			mean(func(e server.Entry) int { return int(e.FirstWordMillis) }))
	}
	if t.Logf("%d of %d answers accepted", accepted, asked); 100*accepted < 95*asked {
		t.Error("fewer than 95% were accepted")
	}
}

func TestRealGathering(t *testing.T) {
	world := newTown(t, smallTown, 0, sim.Options{Mind: realMind(t)})
	seed := must(world.Whisper(t.Context(), host, "Throw a tea party at the cafe today at 9am"))(t)
	t.Logf("understood as %+v", seed.Interpretation)
	check(t, world.RunUntil(t.Context(), world.Now().At(9*60+30)))
	s := world.State()
	for _, talk := range s.Past {
		for _, l := range talk.Lines {
			t.Logf("%s %s: %s [%s]", l.At.Clock(), s.Cast.Name(l.Speaker), l.Text, l.Move)
		}
	}
	t.Logf("%+v, %+v", s.Spread(npc.IdeaID(slices.IndexFunc(s.Ideas, seeded)+1)), s.Tally)
}

func TestRealPlayer(t *testing.T) {
	world := newTown(t, smallTown, 0, sim.Options{})
	check(t, world.RunUntil(t.Context(), world.Now()+30*calendar.Minute))
	world.Minds().Hold(true)
	world.Minds().SetMind(realMind(t))
	for _, c := range []sim.Command{sim.Join{Name: "Robin"}, sim.Teleport{To: host}, sim.Hail{Who: host}} {
		check(t, world.Do(c))
	}
	for _, line := range []string{"Have you heard about the mayor's fireworks on Friday?", "I'm having a picnic in the park tomorrow at 7pm. Will you come?"} {
		check(t, world.Do(sim.Say{Text: line}))
		check(t, world.Settle(t.Context()))
	}
	s := world.State()
	for _, l := range s.Talk(s.Person(npc.Player).Talk).Lines {
		t.Logf("%s: %s", s.Cast.Name(l.Speaker), l.Text)
	}
	for _, k := range sim.SelfOf(s, host).Knows {
		t.Logf("knows: %s (%s, %q)", k.Describe(s.Map), k.Source.How, k.Reply)
	}
}

func TestRealInvitations(t *testing.T) {
	m, s := realMind(t), morning(t)
	for _, reason := range []string{"I have to work then", ""} {
		for _, l := range must(m.Converse(t.Context(), invitation(s, reason)))(t).Lines {
			t.Logf("%s: %s [%s]", s.Cast.Name(l.Speaker), l.Text, l.Move)
		}
	}
}

// TestRealSubjects checks that a villager does not drag every question back to their own past.
func TestRealSubjects(t *testing.T) {
	m, s := realMind(t), morning(t)
	pet, dragged := regexp.MustCompile(`(?i)flight|flying|steward|cabin|turbulence|plane|airline|long-haul`), 0
	for _, line := range []string{"Do you think it will rain?", "What should I cook tonight?", "Do you like dogs?", "I slept very badly.",
		"What is your favourite colour?", "How do I get a stain out of a shirt?", "Are you fond of music?", "My knee hurts.",
		"Is it too early to plant beans?", "What makes a good neighbour?"} {
		speech := must(m.Reply(t.Context(), replyTo(s, host, line), func(string) {}))(t)
		if t.Logf("%s → %s", line, speech); pet.MatchString(speech) {
			dragged++
		}
	}
	if t.Logf("%d of 10 replies are about flying", dragged); dragged > 3 {
		t.Error("more than three is a hobby-horse")
	}
}

// TestRealChoices checks that where someone goes follows from the trouble, not from the order of the options.
func TestRealChoices(t *testing.T) {
	m, s := realMind(t), morning(t)
	self := sim.SelfOf(s, host)
	things := s.Map.Objects(self.Home)
	stove := things[slices.IndexFunc(things, func(id tilemaps.PlaceID) bool { return s.Map.Place(id).Name == "stove" })]
	fire := cognition.Stimulus{Trigger: cognition.OddObject, Text: "the stove has been left on", Place: stove}
	for seed := range uint64(6) {
		options := slices.Clone(things)
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
		r := must(m.React(t.Context(), &cognition.ReactQuestion{Setting: sim.Setting(s), Self: self, Stimulus: fire, Options: options}))(t)
		if at := s.Map.Place(r.Step.Place).Name; at != "stove" {
			t.Errorf("order %d: %q at the %s", seed, r.Step.Doing, at)
		}
	}
}

func TestRealReviews(t *testing.T) {
	m, s := realMind(t), morning(t)
	for _, c := range [][3]string{
		{"chat", "I've just moved in. What do you do here?", "I keep the tea room, dear."},
		{"chat", "Have you heard about the fireworks?", "No, that is news to me."},
		{"accepted", "Come to my picnic in the park tomorrow at 3pm.", "How lovely! I shall be there."},
		{"refused", "Will you come to my quiz at the pub on Friday at 8pm?", "I'm afraid I can't, I have the baking to do."},
		{"rumour", "They say " + s.Cast.Of(guest).FirstName() + " is selling up.", "Never! Well, that explains a lot."},
		{"insult", "Your scones are vile and so are you.", "How dare you! Get out."},
	} {
		u := must(m.Review(t.Context(), &cognition.ReviewQuestion{ReplyQuestion: *replyTo(s, host, c[1]), Speech: c[2]}))(t)
		t.Logf("%s: %+v, %+v", c[0], u, u.Notion)
	}
}

func TestRealWhispers(t *testing.T) {
	m, s := realMind(t), morning(t)
	other := s.Cast.Of(guest).FirstName()
	for text, kind := range map[string]npc.IdeaKind{"Throw a party at the pub tomorrow at 5pm": npc.Gathering, "Make up with " + other: npc.Goal,
		other + " waters down the beer": npc.Rumour, "Boycott the library": npc.Goal, "Learn to paint": npc.Goal} {
		got := must(m.Interpret(t.Context(), whisper(s, host, text)))(t)
		if got.Kind != kind {
			t.Errorf("%q is not a %s", text, kind)
		}
		t.Logf("%q: %s %s, about %s: %s %s", text, got.Kind, got.Aim, s.Cast.Name(got.About), got.Describe(s.Map), got.Unclear)
	}
}

// TestRealJuice checks that dull news is rated below a scandal, since the rating decides how far it travels.
func TestRealJuice(t *testing.T) {
	m, s := realMind(t), morning(t)
	other := s.Cast.Of(guest).FirstName()
	for text, dull := range map[string]bool{"The gutters have been cleared": true, other + " had toast for breakfast": true,
		other + " is wanted by the police": false} {
		got := must(m.Interpret(t.Context(), whisper(s, host, text)))(t)
		if t.Logf("%q: %d", text, got.Juice); dull != (got.Juice <= 4) {
			t.Error("that is misjudged")
		}
	}
}

// TestRealPlans asks one question of each remaining kind, from a morning that instinct has lived.
func TestRealPlans(t *testing.T) {
	m, world := realMind(t), newTown(t, smallTown, 0, sim.Options{})
	outline := outlineFor(world.State(), host)
	check(t, world.RunUntil(t.Context(), world.Now()+5*calendar.Hour))
	s := world.State()
	in, self := sim.Setting(s), sim.SelfOf(s, host)
	block, _ := npc.During(self.Plan, s.Now)
	block.To = block.From + calendar.Hour
	things, thinker := s.Map.Objects(block.Place), self
	for i, r := range s.Person(host).Memory.Memories {
		if r.Importance > 2 && len(thinker.Memories) < 12 && r.At > s.Start {
			thinker.Memories = append(thinker.Memories, cognition.Recalled{ID: memory.ID(i), Memory: r})
		}
	}
	t.Logf("%+v", must(m.Outline(t.Context(), outline))(t))
	t.Logf("%+v", must(m.Expand(t.Context(), &cognition.ExpandQuestion{Setting: in, Self: self, Block: block, Opens: true, Closes: true, Options: things}))(t))
	fire := cognition.Stimulus{Trigger: cognition.OddObject, Text: "the " + s.Map.Place(things[0]).Name + " is on fire", Place: things[0]}
	t.Logf("%+v", must(m.React(t.Context(), &cognition.ReactQuestion{Setting: in, Self: self, Stimulus: fire, Options: things}))(t))
	t.Logf("%+v", must(m.Reflect(t.Context(), &cognition.ReflectQuestion{Setting: in, Self: thinker}))(t))
}

func TestRealEmbeddings(t *testing.T) {
	c := realConfig(t)
	if c.Embeddings.Model = os.Getenv("HEARSAY_TEST_EMBEDDINGS"); c.Embeddings.Model == "" {
		t.Skip("opt in with HEARSAY_TEST_EMBEDDINGS")
	}
	v := must(newMind(t, c).Embedder().Embed(t.Context(), []string{"a celebration", "Agnes is throwing a party", "Ivo is mending the drain"}))(t)
	if near, far := vek32.CosineSimilarity(v[0], v[1]), vek32.CosineSimilarity(v[0], v[2]); near <= far {
		t.Errorf("a celebration is %.2f like a party and %.2f like a drain", near, far)
	}
}
