package instinct

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/cognition/instinct/english"
	"hearsay/cognition/instinct/phrase"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

// fromGrudges offers what lies between them, and reports whether anything does: nothing else gets said.
func (o *openings) fromGrudges() bool {
	mine, theirs := o.a.tie().Grudge, o.b.tie().Grudge
	if o.Impressions[o.seat(o.a.self.ID)].Warmth > 0 {
		return false
	}
	o.offerIf(mine != "", &o.chat.Grudge, phrase.Slots{phrase.What: o.a.grievance(mine)})
	o.offerIf(theirs != "", &o.chat.Resented, phrase.Slots{phrase.What: o.b.grievance(theirs)})
	return mine != "" || theirs != ""
}

// fromOccasion offers the gathering that they are at, and reports whether it is all that they talk of: a date
// always is, and anything else as a rule until it has come up.
func (o *openings) fromOccasion() bool {
	c, n, a, b := &o.chat, o.q.Occasion, o.a.self.ID, o.b.self.ID
	switch {
	case n == nil:
		return false
	case n.Romantic:
		o.offerIf(involves(n, a) && involves(n, b), &c.Courting, phrase.Slots{})
		return len(o.all) > 0
	}
	slots := func() phrase.Slots { return phrase.Slots{phrase.Thing: n.Title} }
	o.offer(cmp.Or(when(n.Owner == a, &c.Hosting), when(n.Owner == b, &c.Guesting), &c.Enjoying), n.Owner, slots)
	for i := range c.Occasions {
		if sort := &c.Occasions[i]; n.Owner != a && n.Owner != b && sort.Words.In(english.Plain(n.Text)) {
			o.offer(&sort.Talk, n.Owner, slots)
			break
		}
	}
	return len(o.covered) == 0 && o.dice.Chance(75)
}

// personal reports whether a tie is one that they would introduce someone by.
func (c *chatBook) personal(t npc.Tie) bool {
	return t.Label != "" && (t.Kin || t.Partner || c.Intimates.In(t.Label))
}

// fromTies offers what they are to one another, and the people whom they both know.
func (o *openings) fromTies() {
	c, a, b, tie := &o.chat, o.a.self, o.b.self, o.a.tie()
	if !o.a.knows(b.ID) {
		o.offerIf(b.Home != o.b.building().ID, &c.Newcomer, phrase.Slots{phrase.Place: o.Map.Place(b.Home).Name})
		o.offerIf(b.Occupation != "" && len(b.Routine.Tasks) > 0 && !c.Unpaid.In(b.Occupation), &c.Trade, phrase.Slots{phrase.Label: english.A(b.Occupation), phrase.What: o.b.anyTask()})
		if mutual, ok := weighted(&o.dice, b.Ties, func(t npc.Tie) int {
			return when(o.seat(t.To) < 0 && o.a.knows(t.To) && c.personal(t) && t.Grudge == "", 1)
		}); ok {
			o.offer(&c.Mutual, mutual.To, func() phrase.Slots { return phrase.Slots{phrase.Label: mutual.Label} })
		}
		return
	}
	none := phrase.Slots{}
	o.offerIf(true, &c.Idle, phrase.Slots{phrase.When: o.Now.Weekday().String()})
	o.fromPlans()
	o.offerIf(tie.Partner, &c.Partner, none)
	o.offerIf(tie.Attraction >= npc.Smitten && !tie.Partner && !tie.Kin, &c.Crush, none)
	o.offerIf(tie.Kin && !tie.Partner, &c.Family, none)
	o.offerIf(a.Home == b.Home, &c.Housemate, none)
	o.offerIf(a.Work == b.Work && a.Home != b.Home && !o.Map.Place(a.Work).OpenAir && a.Work != 0 && !c.Unpaid.In(a.Occupation+" "+b.Occupation), &c.Colleague, phrase.Slots{phrase.Place: o.a.place(a.Work)})
	o.offerIf(tie.Closeness >= npc.VeryClose && !tie.Kin && !tie.Partner, &c.Friend, none)
	o.offerIf(len(b.Guarded) > 0, &c.Guarded, none)
	if len(a.Ties) > 0 {
		// One of b's own people, if a knows them too.
		theirs, ok := weighted(&o.dice, b.Ties, func(t npc.Tie) int {
			mine, met := a.Ties.To(t.To)
			return when(o.seat(t.To) < 0 && met && !mine.Kin && mine.Closeness < npc.VeryClose && mine.Grudge == "" && (t.Label != "" || t.Grudge != ""), 1)
		})
		if ok {
			o.offer(c.Asks.of(o.b, theirs.To), theirs.To, func() phrase.Slots {
				return phrase.Slots{phrase.Label: when(theirs.Kin, theirs.Label), phrase.Thing: o.b.wrong(theirs.Grudge), phrase.What: o.b.pastimeOf(theirs.To)}
			})
		}
	}
}

// anyTask is one of the things that their work consists of, or nothing.
func (v voice) anyTask() string {
	if tasks := v.self.Routine.Tasks; len(tasks) > 0 {
		return v.own(npc.Pick(&v.dice, tasks).Doing)
	}
	return ""
}

// pastimeOf is one of someone's interests, or nothing.
func (v voice) pastimeOf(id npc.ID) string {
	if pastimes := v.Cast.Of(id).Pastimes; len(pastimes) > 0 {
		return npc.Pick(&v.dice, pastimes).Topic
	}
	return ""
}

// fromPresent offers where they are, how they feel and what they are doing.
func (o *openings) fromPresent() {
	c, a, b := &o.chat, o.a.self, o.b.self
	here := o.a.building()
	o.offerIf(!a.Belongs(here.ID) && !b.Belongs(here.ID) && o.q.Occasion == nil, c.Places[here.Kind], phrase.Slots{phrase.Place: here.Name})
	o.offerIf(b.Emotion != npc.Neutral && o.a.knows(b.ID), c.Moods[b.Emotion], phrase.Slots{})
	for i, level := range a.Levels[:min(len(a.Levels), len(o.Needs))] {
		o.offerIf(level <= npc.Wanting-10, cmp.Or(c.Needs[o.Needs[i].Name], &c.Need), phrase.Slots{phrase.What: o.Needs[i].Low})
	}
	if len(o.Today) > 0 {
		o.offerIf(true, &c.Today, phrase.Slots{phrase.What: english.Clause(npc.Pick(&o.dice, o.Today))})
	}
	if o.q.Occasion != nil {
		return
	}
	mine, _ := npc.During(a.Plan, o.Now)
	theirs, _ := npc.During(b.Plan, o.Now)
	if busy := theirs.Place == here.ID && theirs.Idea == 0; busy && o.remarkable(b.Doing) && b.Doing != theirs.Doing {
		e := cmp.Or(when(theirs.Activity == npc.Work, &c.Working), when(theirs.Activity != npc.Social && theirs.Activity != npc.Meal, &c.Doing))
		o.offer(e, npc.Nobody, func() phrase.Slots { return phrase.Slots{phrase.What: o.b.own(b.Doing), phrase.Thing: b.Doing} })
	}
	o.offerIf(mine.Activity == npc.Work && !c.Unpaid.In(a.Occupation) && mine.Place == here.ID && !b.Belongs(here.ID) && o.Map.Provides(here.ID, tilemaps.UseServe, true), &c.Serving, phrase.Slots{})
}

// fromPlans offers what b has done today, and will do.
func (o *openings) fromPlans() {
	c, a, b, here := &o.chat, o.a.self, o.b.self, o.a.building()
	if last, ok := weighted(&o.dice, b.Plan, func(p npc.Block) int {
		return when(p.To <= o.Now && p.Place != here.ID && p.Activity != npc.Work && mentionable(p), 1)
	}); ok {
		o.offer(&c.Earlier, npc.Nobody, func() phrase.Slots {
			return phrase.Slots{phrase.What: o.b.own(last.Doing), phrase.Place: o.b.at(last.Place), phrase.When: ago(last.From, o.Now)}
		})
	}
	if next, ok := find(b.Plan, func(p npc.Block) bool {
		return p.From > o.Now && p.From.Midnight() == o.Now.Midnight() && p.Place != here.ID && p.Activity != npc.Work && mentionable(p)
	}); ok {
		ours, _ := npc.During(a.Plan, next.From+next.Length()/2)
		e := cmp.Or(when(ours.Place == next.Place && ours.Idea == 0 && next.Place != b.Home && next.Place != here.ID, &c.SamePlans), &c.Plans)
		o.offer(e, npc.Nobody, func() phrase.Slots {
			return phrase.Slots{phrase.What: o.b.own(next.Doing), phrase.Place: o.b.at(next.Place), phrase.When: roughly(next.From)}
		})
	}
}

func (s *scene) remarkable(doing string) bool {
	first, _, _ := strings.Cut(doing, " ")
	return strings.HasSuffix(first, "ing") && !s.chat.Unremarkable.In(doing)
}

// mentionable reports whether a block is worth a word. One that would give an idea away is not.
func mentionable(b npc.Block) bool {
	return b.Idea == 0 && b.With == npc.Nobody && b.Length() >= shortestBlock &&
		slices.Contains([]npc.Activity{npc.Work, npc.Errand, npc.Chores, npc.Leisure, npc.Social, npc.Exercise}, b.Activity)
}

// roughly is a time to the nearest half hour.
func roughly(t calendar.Time) string {
	const half = 30 * calendar.Minute
	return ((t + half/2) / half * half).SpokenClock()
}
