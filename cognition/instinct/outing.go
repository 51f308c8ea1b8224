package instinct

import (
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/cognition/instinct/english"
	"hearsay/cognition/instinct/phrase"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

// outing is a way to spend free time.
type outing struct {
	Name     string
	Activity npc.Activity
	Doing    phrase.Bank
	// It is done at Home, or at a public building that has the Use or is OpenAir.
	Home    bool
	OpenAir bool
	Use     tilemaps.Use
	// Kinds of building are much preferred, where there are any.
	Kinds english.List
	// Odds are its weight in the morning, afternoon and evening.
	Odds [3]int
	// Meets is a use whose needs, when low, make it likelier, as do Moods.
	Meets tilemaps.Use
	Moods []npc.Emotion

	pastime *npc.Pastime
}

// brief reports whether it is something that nobody does for hours.
func (o *outing) brief() bool {
	return o.Activity == npc.Rest || o.Activity == npc.Errand || o.Activity == npc.Exercise
}

// outgoing is the chance in a hundred of choosing company.
func (p *planner) outgoing() int {
	chance := 10 + 7*p.Temper.Sociable + when(lacks(&p.Setting, &p.Self, tilemaps.UseDrink), 25)
	switch p.Emotion {
	case npc.Happy:
		chance += 10
	case npc.Sad, npc.Afraid:
		chance -= 25
	}
	return max(chance, 5)
}

// spend adds one block of free time.
func (p *planner) spend(until calendar.Time) {
	if p.joinIn(until) {
		return
	}
	choices := slices.Clone(p.book.Outings)
	for i := range p.Pastimes {
		pastime := &p.Pastimes[i]
		o := outing{Name: pastime.Topic, Activity: npc.Leisure, Use: pastime.Use, Odds: [3]int{14, 18, 12}, Meets: tilemaps.UsePlay, pastime: pastime}
		if pastime.Use != "" {
			choices = append(choices, o)
		}
		if o.Home = true; pastime.Use == "" || p.Map.Provides(p.home, pastime.Use, true) {
			choices = append(choices, o)
		}
	}
	for range 5 {
		o, ok := weighted(&p.dice, choices, func(o outing) int { return p.odds(o, until) })
		if !ok {
			break
		}
		p.done = append(p.done, o.Name)
		end := until
		if short := p.now() + p.span(45, 75); o.brief() && until-short >= calendar.Hour {
			end = short - short%quarterHour
		}
		if place, ok := p.venue(o, end); ok {
			p.add(end, p.word(o, place))
			return
		}
	}
	p.add(until, npc.Block{Activity: npc.Leisure, Doing: p.say(p.book.Idling, phrase.Slots{}), Place: p.home})
}

func (p *planner) odds(o outing, until calendar.Time) int {
	middle := (p.now() + until) / 2
	odds := o.Odds[slices.Index([]phrase.Tags{phrase.Morning, phrase.Afternoon, phrase.Evening}, daypart(middle))]
	if slices.Contains(p.done, o.Name) || o.brief() && until-p.now() > 105*calendar.Minute && len(p.blocks) > 4 {
		return 0
	}
	odds *= 1 + when(lacks(&p.Setting, &p.Self, o.Meets), 2) + when(slices.Contains(o.Moods, p.Emotion), 2)
	if o.Activity == npc.Social {
		return odds * p.outgoing() / 40
	}
	return odds
}

func (p *planner) word(o outing, place tilemaps.PlaceID) npc.Block {
	b := npc.Block{Activity: o.Activity, Place: place, Doing: p.say(o.Doing, phrase.Slots{})}
	whys := &p.book.Whys
	switch {
	case o.pastime != nil:
		b.Doing, b.Why = o.pastime.Doing, p.say(whys.Pastime, phrase.Slots{phrase.Thing: o.pastime.Topic})
		if b.Doing == "" {
			b.Doing = p.say(p.book.Idling, phrase.Slots{})
		}
	case slices.Contains(o.Moods, p.Emotion):
		b.Why = p.say(whys.Mood, phrase.Slots{phrase.What: string(p.Emotion)})
	case lacks(&p.Setting, &p.Self, o.Meets):
		b.Why = p.say(whys.Need, phrase.Slots{phrase.What: p.Needs[p.NeedsMet(o.Meets)[0]].Low})
	case slices.Contains(p.Haunts, place):
		b.Why = p.say(whys.Haunt, phrase.Slots{})
	}
	return b
}

// venue finds somewhere for an outing that stays open for it, favouring haunts and what is near home.
func (p *planner) venue(o outing, until calendar.Time) (tilemaps.PlaceID, bool) {
	if o.Home {
		return p.home, true
	}
	return weighted(&p.dice, p.Places, func(id tilemaps.PlaceID) int {
		b := p.Map.Place(id)
		dark := b.OpenAir && o.pastime == nil && until > p.Day.From.At(20*60+30)
		if dark || !p.open(b, until) || o.OpenAir && !b.OpenAir || o.Use != "" && !p.Map.Provides(id, o.Use, false) {
			return 0
		}
		far := distance(p.Map, p.home, id) / 60
		weight := 600 / (1 + far*far*far) * (1 + when(slices.Contains(p.Haunts, id), 2)) * (1 + when(o.Kinds.Has(b.Kind), 50))
		return 1 + weight/(1+when(id == p.Work, 5)+when(len(p.blocks) > 0 && p.blocks[len(p.blocks)-1].Place == id, 1))
	})
}

func (p *planner) open(b *tilemaps.Place, until calendar.Time) bool {
	shunned := slices.ContainsFunc(p.Knows, func(k cognition.Known) bool { return k.Where == b.ID && k.Shuns(p.ID) })
	return !b.Private && !shunned && b.Hours.OpenAt(p.now().MinuteOfDay()) && b.Hours.OpenAt((until - calendar.Minute).MinuteOfDay())
}

// joinIn may spend the time at a place that the day's events name.
func (p *planner) joinIn(until calendar.Time) bool {
	for _, event := range p.Today {
		plain := english.Plain(event)
		if slices.Contains(p.done, event) || daypart(p.now()) != eventTime(plain, p.now()) {
			continue
		}
		id, ok := find(p.Places, func(id tilemaps.PlaceID) bool {
			b := p.Map.Place(id)
			return p.open(b, until) && slices.ContainsFunc(callings(b), func(c string) bool { return strings.Contains(" "+plain+" ", " "+c+" ") })
		})
		if p.done = append(p.done, event); ok && !english.List("closed shut avoid").In(plain) && p.dice.Chance(15+p.outgoing()) {
			p.add(until, npc.Block{Activity: npc.Social, Place: id, Why: english.Clause(event), Doing: p.say(p.book.Whys.Event, phrase.Slots{})})
			return true
		}
	}
	return false
}

// eventTime is the part of the day that an event names, or else the present one, in daylight.
func eventTime(plain string, now calendar.Time) phrase.Tags {
	switch {
	case english.List("tonight evening night").In(plain):
		return phrase.Evening
	case english.List("morning").In(plain):
		return phrase.Morning
	case english.List("afternoon").In(plain) || daypart(now) == phrase.Evening:
		return phrase.Afternoon
	}
	return daypart(now)
}

// callings are the plain words by which a building is known, the most particular first.
func callings(b *tilemaps.Place) (names []string) {
	for _, name := range slices.Concat([]string{b.Name}, b.Aliases, when(!b.Private, []string{b.Kind})) {
		if name = strings.TrimPrefix(english.Plain(name), "the "); name != "" {
			names = append(names, name)
		}
	}
	return names
}
