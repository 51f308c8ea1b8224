package llm

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/npc/memory"
	"hearsay/tilemaps"
)

type blockForm struct{ At, Doing, Kind, With string }

// outlineForm has the keys of the day's slots.
type outlineForm map[string]blockForm

// planner asks for one day, and reads the answer.
type planner struct {
	*cognition.OutlineQuestion
	known []tilemaps.PlaceID
	names menu[npc.ID]
}

// Outline implements cognition.Mind.
func (m *Mind) Outline(ctx context.Context, q *cognition.OutlineQuestion) (cognition.Outline, error) {
	d := planner{q, buildings(&q.Setting, &q.Self), people(&q.Setting, acquaintances(&q.Self))}
	p, slots := d.page(), timetable(q.Day, &q.Routine)
	var form fields
	ideas := d.suggestions()
	for _, s := range slots {
		if s.open() {
			p.Keys, form = append(p.Keys, d.slotWords(s, &ideas)), append(form, field{s.key(), object(d.form(s)...)})
		}
	}
	query := query{cognition.KindOutline, m.chat, &q.Setting, p, 60 + 70*len(form), sampling{temperature: 0.6}}
	return ask(ctx, m, query, object(form...), func(f outlineForm) (day cognition.Outline, err error) {
		for _, s := range slots {
			block := npc.Block{From: s.from, Doing: s.doing(), Activity: s.usually, Place: q.Home}
			if s.open() {
				answer, answered := f[s.key()]
				if !answered {
					return day, errNoAnswer
				}
				if err := d.read(&block, s, answer); err != nil {
					return day, err
				}
			}
			day.Blocks = append(day.Blocks, block)
		}
		return q.Check(day)
	})
}

// page speaks from the morning of the day, though that is planned the night before.
func (d *planner) page() *page {
	in, self := d.Setting, d.Self
	in.Now = max(in.Now, d.Day.From)
	self.Memories = slices.DeleteFunc(slices.Clone(self.Memories), func(r cognition.Recalled) bool { return r.Routine || r.Kind == memory.Plan })
	p := pageOf(&in, &self, allowance{biography: 6, ties: 5, knows: 5, memories: 6})
	p.Now, p.Names, p.Places = in.Now.Std().Format("Monday 2 January"), d.names.labels, lines(d.known, mostBuildings, d.buildingWords)
	return p
}

// form is what the model decides about a slot. It has the place first, so that what is done is written to suit it.
func (d *planner) form(s slot) fields {
	places := d.menu(d.suitable(s))
	at, free := field{"at", places.shape()}, []npc.Activity{npc.Leisure, npc.Social, npc.Errand, npc.Chores, npc.Exercise, npc.Rest}
	switch s.usually {
	case npc.Meal:
		return fields{at}
	case npc.Work:
		return fields{at, {"doing", activity()}, {"kind", oneOf(append([]npc.Activity{npc.Work}, free...)...)}}
	}
	return fields{at, {"doing", activity()}, {"kind", oneOf(free...)}, {"with", d.names.shape()}}
}

func (d *planner) menu(ids []tilemaps.PlaceID) (places menu[tilemaps.PlaceID]) {
	addBuildings(&places, d.Map, ids)
	return places
}

func (d *planner) read(b *npc.Block, s slot, f blockForm) (err error) {
	places := d.menu(d.known)
	if b.Place, err = places.choose("places", f.At); err != nil || s.usually == npc.Meal {
		return err
	}
	if b.With, err = d.names.optional("people", f.With); err != nil {
		return err
	}
	b.Doing, b.Activity = doing(noStrangers(d.Cast, f.Doing), places.labels...), npc.Activity(strings.ToLower(f.Kind))
	if both, _ := shared(b.Doing, d.shift(s)); both > 0 && b.Place == d.Work { // a small model calls pleasant work leisure
		b.Activity = npc.Work
	}
	if t, ok := pastime(d.Persona, b.Doing); ok && s.usually == npc.Leisure {
		b.Place = cmp.Or(d.venue(t, slices.Insert(d.suitable(s), 0, b.Place)), b.Place)
	}
	// Nobody else is bound by this plan, so a companion has to be there anyway.
	if b.With != npc.Nobody && haunt(d.Cast.Of(b.With), s.from) != b.Place {
		b.With = npc.Nobody
	}
	return nil
}

// haunt is where someone's routine has them.
func haunt(p *npc.Persona, at calendar.Time) tilemaps.PlaceID {
	if p.Routine.Working(at) {
		return p.Work
	}
	return p.Home
}

// suitable are the buildings that are open for the whole of a slot and, for a meal, have somewhere to eat.
func (d *planner) suitable(s slot) []tilemaps.PlaceID {
	return slices.DeleteFunc(slices.Clone(d.known), func(id tilemaps.PlaceID) bool {
		p := d.Map.Place(id)
		shut := !d.Admits(p, s.from) || !d.Admits(p, s.to-calendar.Minute) || p.OpenAir && s.usually != npc.Work && s.from.PartOfDay() == "evening"
		return id != d.Home && (shut || s.usually == npc.Meal && !d.eatery(p))
	})
}

func (d *planner) eatery(p *tilemaps.Place) bool {
	return d.Map.Provides(p.ID, tilemaps.UseEat, false) && (p.OpenAir || d.Map.Provides(p.ID, tilemaps.UseDrink, false))
}

func (d *planner) buildingWords(id tilemaps.PlaceID) string {
	p := d.Map.Place(id)
	if id == d.Home {
		return p.Name + " (home)"
	}
	about := lines(d.names.values[1:], 2, func(who npc.ID) string {
		if other := d.Cast.Of(who); other.Work == id {
			return other.FirstName()
		}
		return ""
	})
	if len(about) == 0 {
		return fmt.Sprintf("%s (%s)", p.Name, p.Kind)
	}
	return fmt.Sprintf("%s (%s, workplace of %s)", p.Name, p.Kind, npc.List(about, "and"))
}

func (d *planner) slotWords(s slot, ideas *[]suggestion) string {
	usual := s.doing()
	switch s.usually {
	case npc.Leisure:
		usual = "free in the " + s.from.PartOfDay() + d.suggest(s, ideas)
	case npc.Work:
		usual = d.shift(s) + " at " + d.Map.Place(d.Work).Name
	}
	return brief(s.key() + ": " + usual)
}

// shift is what they are employed to do in a slot, if anything.
func (d *planner) shift(s slot) string {
	if i := slices.IndexFunc(d.Routine.Shifts, func(shift npc.Shift) bool { return shift.Holds(s.from) }); i >= 0 {
		return d.Routine.Shifts[i].Doing
	}
	return ""
}
