package llm

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/cognition/instinct/english"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

// utterance is words to be understood as an idea.
type utterance struct {
	*cognition.Setting
	// self hears the words, which are the author's. A gathering or goal in them is the holder's, unless they
	// say that it is someone else's.
	self           *cognition.Self
	author, holder npc.ID
	text           string
	// kinds are what the words may be, if that is already known.
	kinds   []npc.IdeaKind
	whisper bool

	names  menu[npc.ID]
	places menu[tilemaps.PlaceID]
	hosted menu[npc.IdeaID]
}

type ideaForm struct {
	Kind, Text, Title, Whose, About, At, When, Tone, Aim, Doing, Emoji, Changes string
	Guests                                                                      []string
	Juice                                                                       number
	Romantic, Cancels                                                           flag
}

// Interpret implements cognition.Mind.
func (m *Mind) Interpret(ctx context.Context, q *cognition.InterpretQuestion) (cognition.Interpretation, error) {
	return m.understand(ctx, &utterance{Setting: &q.Setting, self: &q.Self, author: q.ID, holder: q.ID, text: q.Text, whisper: q.Channel == npc.Whispered})
}

func (m *Mind) understand(ctx context.Context, u *utterance) (cognition.Interpretation, error) {
	u.text = cognition.Tidy(u.text, mostHeard)
	u.offerChoices(m.language != "")
	kin := slices.DeleteFunc(slices.Clone(u.names.values), func(id npc.ID) bool { return id == npc.Nobody || id == u.self.ID || id == u.author })
	p := pageOf(u.Setting, u.self, allowance{ties: len(kin)}, kin...)
	p.Matter, p.Names, p.Places = u.text, u.names.labels, u.places.labels
	if !u.whisper {
		p.Partner = brief(u.Cast.Name(u.author))
	}
	for _, kind := range u.kinds {
		p.Notes = append(p.Notes, string(kind))
	}
	form := fields{{"kind", oneOf(u.kinds...)}, {"text", words(longestThought)}, {"about", u.names.shape()}, {"at", u.places.shape()},
		{"tone", oneOf("neutral", "good", "bad")}, {"juice", between(1, 10)}}
	if slices.Contains(u.kinds, npc.Gathering) {
		form = append(form, fields{{"title", wordsIfAny(30)}, {"when", wordsIfAny(60)}, {"whose", u.names.shape()},
			{"guests", listOf(0, 4, u.names.shape())}, {"romantic", yesOrNo()}}...)
	}
	if slices.Contains(u.kinds, npc.Goal) {
		form = append(form, fields{{"aim", oneOf(append(npc.Aims(), "other")...)}, {"doing", wordsIfAny(60)}, {"emoji", emoji()}}...)
	}
	if len(u.hosted.labels) > 1 {
		p.Ideas, form = u.hosted.labels, append(form, field{"changes", u.hosted.shape()}, field{"cancels", yesOrNo()})
	}
	check := &cognition.InterpretQuestion{Setting: *u.Setting, Self: *u.self}
	query := query{cognition.KindInterpret, m.talk, u.Setting, p, 320, sampling{temperature: 0.1}}
	return ask(ctx, m, query, object(form...), func(f ideaForm) (cognition.Interpretation, error) {
		if m.language == "" {
			f.temper(u)
		}
		meant, err := u.read(&f, m.language != "")
		if err != nil {
			return meant, err
		}
		return check.Check(meant)
	})
}

// offerChoices keeps to the people and places that the words name, so that a model cannot bring in others.
// Words in another language may name them in ways that only the model can follow.
func (u *utterance) offerChoices(foreign bool) {
	if len(u.kinds) == 0 && !foreign {
		u.kinds = kindsOf(u)
	}
	if len(u.kinds) == 0 {
		u.kinds = []npc.IdeaKind{npc.Gathering, npc.Goal, npc.Rumour, npc.Opinion}
	}
	named := append(namedPeople(u.Setting, u.self, u.text), u.holder, u.author, u.self.ID)
	if foreign {
		named = append(named, acquaintances(u.self)...)
	}
	u.names = people(u.Setting, named)
	u.places.add("nowhere", tilemaps.Outdoors)
	venues := namedBuildings(u.Setting, u.self, u.text)
	_, timed := calendar.FindPhrase(u.text, u.Now)
	if len(venues) == 0 && (foreign || u.whisper && (timed || festive.MatchString(u.text))) { // a host may choose a venue
		venues = buildings(u.Setting, u.self)
	}
	addBuildings(&u.places, u.Map, venues)
	if u.Cast.Has(u.author) && (mentions(u.text, "my place") || mentions(u.text, "my house")) {
		addBuildings(&u.places, u.Map, []tilemaps.PlaceID{u.Cast.Of(u.author).Home})
	}
	u.hosted.add("none", 0)
	for _, k := range u.self.Knows {
		if u.author == u.self.ID && k.Kind == npc.Gathering && k.Owner == u.author && k.When.To > u.Now && len(u.hosted.labels) <= mostIdeas {
			u.hosted.add(notionWords(u.Setting, &k.Notion), k.Idea)
		}
	}
}

func (u *utterance) read(f *ideaForm, foreign bool) (meant cognition.Interpretation, err error) {
	n := npc.Notion{Kind: npc.IdeaKind(strings.ToLower(f.Kind)), Text: within(f.Text, longestThought), Juice: int8(f.Juice.rating()),
		Slant: map[string]int8{"good": 1, "bad": -1}[strings.ToLower(f.Tone)]}
	if n.About, err = u.names.optional("people", f.About); err != nil {
		return meant, err
	}
	if n.Where, err = u.places.optional("places", f.At); err != nil {
		return meant, err
	}
	when, doubt := u.when(f.When, foreign)
	if id, _ := u.hosted.find(f.Changes); id != 0 && (n.Kind == npc.Gathering || f.Cancels) {
		return u.revise(id, when, n.Where, bool(f.Cancels)), nil
	}
	switch n.Kind {
	case npc.Gathering:
		err = u.readGathering(f, &n, when)
		if n.When.From == 0 && doubt != "" {
			meant.Unclear = fmt.Sprintf("When is it? I ask because %s.", doubt)
		}
	case npc.Goal:
		n.Owner, n.Task = u.holder, npc.Task{Doing: doing(f.Doing, ""), Emoji: f.Emoji}
		if aim := npc.Aim(strings.ToLower(f.Aim)); slices.Contains(npc.Aims(), aim) {
			n.Aim = aim
		}
		if n.About == n.Owner {
			n.About = npc.Nobody
		}
	}
	meant.Notion = n
	return meant, err
}

func (u *utterance) readGathering(f *ideaForm, n *npc.Notion, when calendar.Phrase) error {
	host, err := u.names.optional("people", f.Whose)
	n.Owner, n.Title, n.About, n.Slant = cmp.Or(host, u.holder), strings.TrimSuffix(uncapitalised(f.Title), " invitation"), npc.Nobody, 0
	if !strings.Contains(u.text, n.Title) { // the capitals are the model's own
		n.Title = strings.ToLower(n.Title)
	}
	n.When = npc.Span{From: when.From, To: when.To}
	// The town says where and when wherever it tells of a gathering, and either may change.
	n.Text = u.bare(n.Text, n.Where)
	if n.Where == tilemaps.Outdoors && len(u.places.values) == 2 {
		n.Where = u.places.values[1]
	}
	for _, name := range f.Guests {
		if id, _ := u.names.find(name); id != npc.Nobody && id != n.Owner && !slices.Contains(n.Guests, id) {
			n.Guests = append(n.Guests, id)
		}
	}
	n.Romantic = bool(f.Romantic) && len(n.Guests) == 1
	if len(n.Guests) == 0 && n.Title != "" && inviteWord.MatchString(n.Text) { // what travels is the event, not one invitation to it
		n.Text = fmt.Sprintf("%s is holding %s", u.Cast.Name(n.Owner), english.A(n.Title))
	}
	return err
}

// bare cuts the time and the venue from a gathering's text.
func (u *utterance) bare(text string, venue tilemaps.PlaceID) string {
	if p, ok := calendar.FindPhrase(text, u.Now); ok {
		text = p.Rest
	}
	for _, word := range []string{" at ", " in ", " on "} {
		if before, after, ok := strings.Cut(text, word); ok && slices.Contains(namedBuildings(u.Setting, u.self, after), venue) {
			return before
		}
	}
	return text
}

// when reads the time that the model quoted, or else the one in the words themselves. A quotation that is
// not in the words is a guess, unless the model was translating.
func (u *utterance) when(quote string, foreign bool) (when calendar.Phrase, doubt string) {
	when, ok := calendar.FindPhrase(u.text, u.Now)
	part, found := calendar.FindPhrase(quote, u.Now)
	whole := (part.HasDay || !when.HasDay) && (part.HasHour || !when.HasHour) && (part.To != 0 || when.To == 0)
	switch {
	case found && (foreign || whole && mentions(u.text, quote)):
		return part, ""
	case !ok:
		return calendar.Phrase{}, when.Doubt
	}
	return when, ""
}

// revise moves or calls off a gathering, keeping whatever the words leave unsaid.
func (u *utterance) revise(id npc.IdeaID, when calendar.Phrase, where tilemaps.PlaceID, off bool) cognition.Interpretation {
	k, _ := u.self.Known(id)
	n := k.Notion
	if n.Off = off; off {
		return cognition.Interpretation{Notion: n, Revises: id}
	}
	if when.From != 0 {
		from := when.From
		if !when.HasDay {
			from = n.When.From.At(from.MinuteOfDay())
		} else if !when.HasHour {
			from = from.At(n.When.From.MinuteOfDay())
		}
		n.When = npc.Span{From: from, To: from + cmp.Or(max(when.To-when.From, 0), n.When.Length())}
	}
	n.Where = cmp.Or(where, n.Where)
	return cognition.Interpretation{Notion: n, Revises: id}
}
