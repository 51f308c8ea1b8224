package instinct

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hearsay/cognition"
	"hearsay/cognition/instinct/english"
	"hearsay/cognition/instinct/phrase"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

// outingTitle is what to call going somewhere with someone. Like a walk, it cannot be held at home.
const outingTitle = "outing"

// gathering reads words that get people together at some time and place.
func (r *reader) gathering(u *utterance) (cognition.Interpretation, bool) {
	b := r.book
	at, end := r.title(u)
	title := r.titleText(u, at, end)
	p, timed := r.time(u, at, end)
	_, hosts := u.Find(b.Hosts)
	// "Having" counts only just before the title: having a party, but not having seen one.
	had := slices.ContainsFunc([]int{at, at - 1}, func(end int) bool { return end > 0 && u.Words[:end].Ends(b.Has) })
	convened := u.has(b.Invites) || u.has(b.Meets)
	romantic := u.has("date romantic") || u.has("ask take") && u.has("out")
	switch {
	case u.has(b.Past) || u.Starts("do_not never avoid boycott skip") > 0:
		return cognition.Interpretation{}, false
	case romantic && timed && (u.person(r.i) != npc.Nobody || u.has("with_me with_you take_you")):
		title = "date"
	case timed && u.has("getting_married"):
		title = "wedding"
	case title == "" && p.HasHour && u.Starts("go") > 0 && u.has("with") && u.person() != npc.Nobody:
		title = outingTitle
	case romantic:
		return cognition.Interpretation{}, false
	case title != "" && hosts > 0 && hosts <= at:
	case title != "" && (convened || had) && (timed || b.Gatherings.In(title) && r.slant(u) == 0):
	case title != "" && timed && u.place() != 0 && r.slant(u) >= 0:
	case convened && u.has(b.Everyone) && u.place() != 0, convened && timed && (u.place() != 0 || u.has(b.Meets) || u.has("invite over round")):
		title = "get-together"
	default:
		return cognition.Interpretation{}, false
	}

	if english.List("drink pint beer").Has(title) {
		title = "night out"
	}
	n := npc.Notion{Kind: npc.Gathering, Title: title, Owner: r.host(u), Where: u.place(), Romantic: romantic, Juice: 6}
	if u.has("party wedding festival ball feast fireworks concert free") {
		n.Juice = 8
	}
	r.guests(u, &n)
	n.Text = r.gatheringText(&n) + when(title == "get-together", r.purpose(u))
	if timed {
		n.When = npc.Span{From: p.From, To: p.To}
	}
	if strange := r.strangePlace(p.Rest); n.Where == 0 && strange != "" {
		return r.unclear(n, b.Unclear.Where, phrase.Slots{phrase.Thing: title, phrase.Place: strange}), true
	}
	if n.Where == 0 && r.Cast.Has(n.Owner) && !english.List(outingTitle+" walk hike trip").In(title) {
		n.Where = r.ownVenue(r.Cast.Of(n.Owner), n.When.From)
	}
	if !timed && p.Doubt != "" {
		return r.unclear(n, b.Unclear.When, phrase.Slots{phrase.Thing: title, phrase.Why: p.Doubt}), true
	}
	return r.settle(cognition.Interpretation{Notion: n}), true
}

// settle asks for whatever a gathering still lacks.
func (r *reader) settle(a cognition.Interpretation) cognition.Interpretation {
	n, err := r.CheckNotion(a.Notion)
	if err != nil {
		a.Unclear = err.Error()
	} else {
		a.Notion = n
	}
	return a
}

// time finds when a gathering is. Where no hour is given, its title may suggest one: a coffee morning.
func (r *reader) time(u *utterance, at, end int) (calendar.Phrase, bool) {
	ws := slices.Clone(u.Words)
	for i := range ws {
		if u.names(i) {
			ws[i].Text = "_"
		}
	}
	title := english.Plain(ws[at:end].String())
	for i := at; i < end; i++ {
		ws[i].Text = "_"
	}
	p, ok := calendar.FindPhrase(ws.String(), r.Now)
	// An hour is not taken for today's while some word for a day is left unread.
	if day, unread := find(english.Split(p.Rest), func(w english.Word) bool {
		return r.book.Days.Has(w.Lower) || strings.HasSuffix(w.Lower, "day") && !r.book.Gatherings.Has(w.Lower)
	}); ok && !p.HasDay && unread {
		return calendar.Phrase{Rest: p.Rest, Doubt: "“" + day.Text + "” could be any day"}, false
	}
	if usual, found := find(r.book.Hours, func(h usualHour) bool { return h.Words.In(title) }); ok && found && !p.HasHour {
		vague := !english.List("morning afternoon evening night noon").In(english.Plain(ws.String()))
		if from := p.From.At(usual.Hour * 60); vague && from > r.Now && (usual.Hour > 17 || !u.has("tonight")) {
			p.From, p.To = from, when(p.To > 0, p.To+from-p.From)
		}
	}
	return p, ok && (p.HasDay || p.HasHour || p.From > r.Now)
}

// usualHour is when some sorts of gathering are held.
type usualHour struct {
	Words english.List
	Hour  int
}

// title finds the words for what sort of gathering it is: whatever is hosted, or else a noun known to be one.
func (r *reader) title(u *utterance) (at, end int) {
	b := r.book
	noun := func(i int) bool { return r.noun(u, i) }
	extend := func(at, end int) (int, int) {
		for end < at+4 && (noun(end) || end > at && u.At(end) == "of" && noun(end+1)) && (end == at || u.Words[end-1].After == "") {
			end++
		}
		return at, end
	}
	object := func(verbs english.List) (int, int) {
		_, i := u.Find(verbs)
		if i < 0 || !english.Determiner(u.At(i)) && !b.Gatherings.Has(u.At(i)) {
			return 0, 0
		}
		for english.Determiner(u.At(i)) {
			i++
		}
		return extend(i, i)
	}
	if at, end = object(b.Hosts); end > at && (u.At(at-2) != "throw" && u.At(at-2) != "hold" || b.Gatherings.In(u.plain) || u.has(b.Times)) {
		return at, end
	}
	for i := range u.Words {
		if !b.Gatherings.Has(u.At(i)) || u.names(i) || u.At(i-1) == "to" && english.Verb(u.At(i)) && !u.has("invite ask come") {
			continue
		}
		for at = i; at > max(i-2, 0) && noun(at-1) && u.Words[at-1].After == "" && !(b.Hosts + " " + b.Has + " " + b.Invites + " want fancy").Has(u.At(at-1)); {
			at--
		}
		return extend(at, i+1)
	}
	if u.has(b.Times) && (u.place() != 0 || u.has("invite invited")) {
		return object(b.Has)
	}
	return 0, 0
}

// noun reports whether the word at i could be part of a title.
func (r *reader) noun(u *utterance, i int) bool {
	w := u.At(i)
	return w != "" && !english.Common(w) && !u.names(i) && !r.book.Times.Has(w) && !strings.ContainsFunc(w[:1], unicode.IsDigit)
}

func (r *reader) titleText(u *utterance, at, end int) string {
	words := make([]string, 0, end-at)
	for i, w := range u.Words[at:end] {
		// A capital in the middle of a sentence marks a name, such as a feast day's.
		if at+i > 0 && w.Capitalised() && w.Text != strings.ToUpper(w.Text) && !r.book.Gatherings.Has(w.Lower) {
			words = append(words, w.Text)
		} else {
			words = append(words, strings.ToLower(w.Text))
		}
	}
	return strings.Join(words, " ")
}

func (r *reader) host(u *utterance) npc.ID {
	switch {
	case len(u.people) > 0 && u.people[0].at == 0 && (english.Finite(u.At(u.people[0].end)) || u.Words[u.people[0].end-1].Possessive):
		return u.people[0].id
	case r.i == r.you:
		return r.i
	case r.you != npc.Nobody && u.Starts(r.book.Urges+" "+r.book.Hosts) > 0 && !u.has(r.book.Invites):
		return r.you
	case u.has("i my we our me us") || u.Starts("there") == 0 && r.you != npc.Nobody:
		return r.i
	}
	return npc.Nobody
}

// guests takes those who are named as the only ones asked, unless it is in their honour or open to all.
func (r *reader) guests(u *utterance, n *npc.Notion) {
	for _, m := range u.people {
		honoured := u.At(m.at-1) == "for" && len(u.people) == 1 || u.Words[m.end-1].Possessive || u.At(m.at-1) == "of"
		switch {
		case m.id == n.Owner || m.id == r.you || slices.Contains(n.Guests, m.id):
		case honoured && !n.Romantic:
			n.About = m.id
		case !u.has(r.book.Everyone):
			n.Guests = append(n.Guests, m.id)
		}
	}
	if n.Romantic && r.you != n.Owner && r.you != npc.Nobody {
		n.Guests = append(n.Guests, r.you)
	}
	if n.Title == "wedding" {
		n.Guests = nil
	}
	if n.Romantic && len(n.Guests) > 0 {
		n.Guests, n.About = n.Guests[:1], n.Guests[0]
	}
	if len(n.Guests) > 0 && r.you != n.Owner && r.you != npc.Nobody && !n.Romantic {
		n.Guests = append(n.Guests, r.you)
	}
}

func (r *reader) gatheringText(n *npc.Notion) string {
	what := english.A(n.Title)
	if english.List("dinner lunch breakfast supper brunch tea coffee drinks karaoke cards darts games fireworks").Has(n.Title) || english.Split(n.Title).Ends("drinks games fireworks") {
		what = n.Title
	}
	if r.Cast.Has(n.About) {
		what += cmp.Or(when(n.Romantic, " with "), " for ") + r.Cast.Name(n.About)
	}
	switch {
	case !r.Cast.Has(n.Owner):
		return "there will be " + what
	case n.Romantic:
		return r.Cast.Name(n.Owner) + " is going on " + what
	case strings.HasSuffix(n.Title, "party"):
		return r.Cast.Name(n.Owner) + " is throwing " + what
	}
	return r.Cast.Name(n.Owner) + " is hosting " + what
}

// purpose is what people are got together for, as " for ghost stories", or nothing.
func (r *reader) purpose(u *utterance) string {
	_, at := u.Find("together_for over_for round_for meet_for gather_for")
	end := at
	for end > 0 && end < min(at+4, len(u.Words)) && r.noun(u, end) && (end == at || u.Words[end-1].After == "") {
		end++
	}
	if end == at {
		return ""
	}
	return " for " + r.titleText(u, at, end)
}

// strangePlace is a place that the words name and the town does not have.
func (r *reader) strangePlace(rest string) string {
	ws := english.Split(rest)
	for i := range ws {
		next := i + 1 + when(ws.At(i+1) == "the", 1)
		if w := ws.At(next); english.List("at in").Has(ws.At(i)) && w != "" && !english.Common(w) && !english.List("honour town celebration memory aid").Has(w) {
			return strings.TrimRight(ws[i+1:next+1].String(), ".,!?")
		}
	}
	return ""
}

// ownVenue is where someone entertains: the cafe or pub that they keep, if it is open then, or else their home.
func (r *reader) ownVenue(host *npc.Persona, at calendar.Time) tilemaps.PlaceID {
	if work := r.Map.Place(host.Work); host.Work != 0 && r.Map.Provides(host.Work, tilemaps.UseDrink, false) && work.Hours.OpenAt(at.MinuteOfDay()) {
		return host.Work
	}
	return host.Home
}
