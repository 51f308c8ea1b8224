package instinct

import (
	"cmp"
	"strings"

	"hearsay/cognition/instinct/english"
	"hearsay/cognition/instinct/phrase"
	"hearsay/npc"
	"hearsay/tilemaps"
)

// courtesy answers what is said to them rather than asked or told: thanks, insults, farewells.
func (h *hearing) courtesy() string {
	a, u := &h.answers, h.u
	if text := h.first(rule{&a.Unreal, h.always}, rule{&a.Love, h.wooed}, rule{&a.Joke, h.always}, rule{&a.Help, h.helped}, rule{&a.Order, h.ordered}, rule{&a.Round, func(*cue) string { return h.ordered(&a.Order) }},
		rule{&a.Befriend, h.befriended}, rule{&a.Observed, func(*cue) string { return when(!u.has(h.words.Praise), h.because(&a.Because)) }}); text != "" || asks(u) {
		return text
	}
	personal := u.person(h.self.ID) == npc.Nobody && u.Starts(h.words.Hearsay+" "+h.words.Urges) == 0 &&
		(u.has("you your") && u.place() == 0 || len(u.Words) == 1 && u.has(h.words.Blame))
	slant := when(personal && (u.has(h.words.Praise) || u.has(h.words.Blame) || u.has("like love admire hate dislike stand")), h.r.slant(u))
	switch {
	case u.has(a.Threat.Words):
		h.Warmth, h.Emotion, h.Importance, h.Ends = -2, cmp.Or(when(h.self.Temper.Bold > 6, npc.Angry), npc.Afraid), 8, true
		return h.always(&a.Threat)
	case u.has(a.Insult.Words) || slant < 0:
		h.Warmth, h.Emotion, h.Importance = -2, cmp.Or(when(h.self.Temper.Bold < 4, npc.Sad), npc.Angry), 7
		h.Ends = h.tie().Grudge != "" || h.self.Temper.Kind < 5
		return join(h.always(&a.Insult), when(h.Ends, h.plain(h.chat.Curt)))
	case u.has(a.Goodbye.Words) && len(u.Words) < 10 || u.Ends("see_you") && !u.has("to_see_you"):
		h.Ends = true
		return h.stock(h.self.Voice.Farewells, 60, h.chat.Goodbye, phrase.Slots{})
	case u.Starts(a.Thanks.Words) > 0:
		return h.always(&a.Thanks)
	case u.has(a.Compliment.Words) || slant > 0 && !u.has("to_meet_you to_see_you"):
		// Flattery works once.
		welcome := h.tie().Grudge == "" && !h.flattered()
		h.Warmth, h.Emotion, h.Importance = when[int8](welcome, 1), when(welcome, npc.Happy), 4
		return h.either(&a.Compliment, welcome, phrase.Slots{})
	}
	return h.first(rule{&a.Sorry, h.apologised}, rule{&a.Welcome, h.always}, rule{&a.Admire, h.always}, rule{&a.Eager, h.briefly}, rule{&a.Spread, h.spread},
		rule{&a.Introduced, h.introduced}, rule{&a.Shared, h.shared})
}

// commonplace answers the remarks that are the whole of a sentence, give or take a word or two, and name nobody.
func (h *hearing) commonplace() string {
	if h.u.person(h.self.ID) != npc.Nobody {
		return ""
	}
	for _, c := range h.answers.Stock {
		if at, end := h.u.Find(c.Words); at >= 0 && at < 2 && len(h.u.Words)-(end-at) <= min(end-at, 3)-when(end-at == 1, 1) {
			return h.say(c.Say, phrase.Slots{phrase.Thing: h.pastimeOf(h.self.ID)})
		}
	}
	return ""
}

func (h *hearing) flattered() bool {
	_, ok := find(h.earlier(), func(l npc.Line) bool {
		plain := english.Plain(l.Text)
		return l.Speaker == h.to && h.words.Praise.In(plain) && english.List("you your").In(plain) && !strings.Contains(plain, " to ")
	})
	return ok
}

// ordered answers a request for food or drink.
func (h *hearing) ordered(c *cue) string {
	here := h.building().ID
	switch {
	case h.u.Starts(c.Words) == 0 && (h.u.Starts("a one two some") == 0 || len(h.u.Words) > 4 || claims(h.u)):
		return ""
	case !h.u.has("drink coffee tea pint beer ale wine water cake bun bread sandwich food eat menu"):
		return when(h.u.has("buy sell much need"), h.either(&h.answers.Buy, here != 0 && here == h.self.Work && h.Map.Provides(here, tilemaps.UseServe, true), phrase.Slots{}))
	}
	return h.served(c)
}

// served gives one answer where they serve food and drink, and elsewhere sends the partner to where it is.
func (h *hearing) served(c *cue) string {
	here := h.building().ID
	return h.either(c, here != 0 && here == h.self.Work && h.Map.Provides(here, tilemaps.UseDrink, false), phrase.Slots{phrase.Place: h.eateries()})
}

// eateries names the places that they know for food and drink.
func (h *hearing) eateries() string {
	var names []string
	for _, id := range h.self.Places {
		if len(names) < 2 && !h.Map.Place(id).Private && h.Map.Provides(id, tilemaps.UseDrink, false) {
			names = append(names, h.place(id))
		}
	}
	return npc.List(names, "or")
}

func (h *hearing) befriended(c *cue) string {
	willing := h.tie().Grudge == ""
	h.Warmth = when[int8](willing, 1)
	return h.either(c, willing, phrase.Slots{})
}

// briefly answers a cue only where it is all that the sentence says.
func (h *hearing) briefly(c *cue) string {
	at, end := h.u.Find(c.Words)
	return when(len(h.u.Words)-(end-at) < 4+when(h.u.Ends("for_you"), 2) && h.u.person() == npc.Nobody, h.always(c))
}

// spread answers being asked to pass something on, which only a gossip will promise.
func (h *hearing) spread(c *cue) string {
	return when(len(h.u.Words) < 6, h.either(c, h.self.Temper.Gossip > 4, phrase.Slots{}))
}

func (h *hearing) helped(c *cue) string {
	return when(len(h.u.Words) < 7 && !h.u.has("with to you"), h.always(c))
}

func (h *hearing) wooed(c *cue) string {
	if h.self.Minor() {
		h.Warmth, h.Importance, h.Ends = -2, 7, true
		return h.plain(h.answers.Underage)
	}
	date := npc.Notion{Kind: npc.Gathering, Romantic: true, Owner: h.r.i}
	lean := h.self.Lean(h.Setting, npc.AskOut, h.r.i, &date)
	h.Importance, h.Warmth, h.Emotion = 7, when[int8](lean.Yes, 2), cmp.Or(when(lean.Yes, npc.Happy), npc.Surprised)
	return h.either(c, lean.Yes, phrase.Slots{phrase.Why: h.spoken(lean.Reason)})
}

func (h *hearing) apologised(c *cue) string {
	if h.tie().Grudge == "" && h.self.Emotion != npc.Angry {
		return when(len(h.u.Words) < 8, h.always(c))
	}
	lean := h.self.Lean(h.Setting, npc.Apologise, h.r.i, &npc.Notion{})
	h.Importance, h.Warmth, h.Emotion = 6, when[int8](lean.Yes, 1), when(lean.Yes, npc.Neutral)
	return h.say(when(lean.Yes, c.Else), phrase.Slots{}) + h.say(when(!lean.Yes, h.topics.Apology.No), phrase.Slots{phrase.Why: h.spoken(lean.Reason)})
}

// introduced takes "I am Sam" or "my name is Sam", but not "I am hungry".
func (h *hearing) introduced(c *cue) string {
	u := h.u
	_, end := u.Find(c.Words)
	switch {
	case u.has("meet_you see_you"):
		return join(h.plain(c.Else), h.introduceOnce())
	case end < 0 || end >= len(u.Words) || english.Common(u.At(end)):
		return ""
	case u.At(end-1) == "am" && !u.Words[end].Capitalised() && u.person() != h.to:
		return ""
	}
	h.Importance = 5
	hello := h.say(c.Say, phrase.Slots{phrase.What: english.Capital(u.Words[end].Text)})
	return join(hello, h.introduceOnce())
}
