package llm

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/npc/memory"
	"hearsay/tilemaps"
)

// outlineForm has the keys of the day's slots.
type outlineForm map[string]struct{ Doing, Kind, At, With string }

// Outline implements cognition.Mind.
func (m *Mind) Outline(ctx context.Context, q *cognition.OutlineQuestion) (cognition.Outline, error) {
	var places menu[tilemaps.PlaceID]
	known := buildings(&q.Setting, &q.Self)
	addBuildings(&places, q.Map, known)
	names := people(&q.Setting, acquaintances(&q.Self))
	p := pageOf(&q.Setting, &q.Self, allowance{biography: 6, ties: 5, knows: 5, memories: 8})
	p.Now = q.Day.From.Std().Format("Monday 2 January")
	p.Places, p.Names, p.Notes = lines(known, mostBuildings, func(id tilemaps.PlaceID) string { return buildingWords(q, id) }), names.labels, shifts(q)
	fixed := map[npc.Activity]string{npc.Rising: "getting up and having breakfast", npc.Retiring: "getting ready for bed"}
	kinds := slices.DeleteFunc(npc.PlannedActivities(), func(a npc.Activity) bool { return fixed[a] != "" })
	slots := timetable(q.Day, &q.Routine)
	var form fields
	for _, s := range slots {
		if fixed[s.usually] != "" {
			continue
		}
		var offered menu[tilemaps.PlaceID]
		addBuildings(&offered, q.Map, suitable(q, known, s))
		block := fields{{"doing", activity()}, {"kind", oneOf(kinds...)}, {"at", offered.shape()}}
		if s.usually != npc.Work {
			block = append(block, field{"with", names.shape()})
		}
		p.Keys, form = append(p.Keys, s.key()), append(form, field{s.key(), object(block...)})
	}
	query := query{cognition.KindOutline, m.chat, &q.Setting, p, 60 + 70*len(form), 0.7}
	return ask(ctx, m, query, object(form...), func(f outlineForm) (day cognition.Outline, err error) {
		for _, s := range slots {
			block := npc.Block{From: s.from, Doing: fixed[s.usually], Activity: s.usually, Place: q.Home}
			if b, answered := f[s.key()]; block.Doing == "" {
				if !answered {
					return day, errNoAnswer
				}
				if block.Place, err = places.choose("places", b.At); err != nil {
					return day, err
				}
				if block.With, err = names.optional("people", b.With); err != nil {
					return day, err
				}
				block.Doing, block.Activity = doing(b.Doing, q.Map.Place(block.Place).Name), npc.Activity(strings.ToLower(b.Kind))
			}
			day.Blocks = append(day.Blocks, block)
		}
		return q.Check(day)
	})
}

// suitable are the buildings that are open for a slot and, for a meal, have somewhere to eat.
func suitable(q *cognition.OutlineQuestion, known []tilemaps.PlaceID, s slot) []tilemaps.PlaceID {
	table := func(id tilemaps.PlaceID) bool { return q.Map.Place(id).Offers(tilemaps.UseEat) }
	return slices.DeleteFunc(slices.Clone(known), func(id tilemaps.PlaceID) bool {
		shut := !q.Belongs(id) && !q.Map.Place(id).Hours.OpenAt(s.from.MinuteOfDay())
		return id != q.Home && (shut || s.usually == npc.Meal && !slices.ContainsFunc(q.Map.Objects(id), table))
	})
}

func buildingWords(q *cognition.OutlineQuestion, id tilemaps.PlaceID) string {
	p := q.Map.Place(id)
	switch {
	case id == q.Home:
		return p.Name + " (home)"
	case p.Private && id != q.Work:
		return p.Name + " (someone's home)"
	case p.Hours != tilemaps.Hours{}:
		return fmt.Sprintf("%s (%s, open %s-%s)", p.Name, p.Kind, q.Now.At(p.Hours.Opens).Clock(), q.Now.At(p.Hours.Closes).Clock())
	}
	return fmt.Sprintf("%s (%s)", p.Name, p.Kind)
}

func shifts(q *cognition.OutlineQuestion) []string {
	return lines(q.Routine.Shifts, 4, func(s npc.Shift) string {
		if !s.FallsOn(q.Day.From) {
			return ""
		}
		return fmt.Sprintf("%s-%s %s at %s", q.Now.At(s.From).Clock(), q.Now.At(s.To).Clock(), s.Doing, q.Map.Place(q.Work).Name)
	})
}

type stepForm struct{ Doing, Emoji, At, Need, Is string }

const notable = 4

// weights are words, since a small model that is asked for a number rates some chores as life-changing.
func weights() *menu[uint8] {
	return &menu[uint8]{labels: []string{"routine", "notable", "momentous"}, values: []uint8{1, notable, 8}}
}

// stepChoices are what a step may be made of.
type stepChoices struct {
	places menu[tilemaps.PlaceID]
	needs  menu[[]int8]
	// buildings are those that a model may name in what is done, where the spot already says it.
	buildings []string
}

func choicesAmong(in *cognition.Setting, s *cognition.Self, options []tilemaps.PlaceID) stepChoices {
	return stepChoices{spots(in, s.ID, options), needs(in), lines(buildings(in, s), mostBuildings, func(id tilemaps.PlaceID) string { return in.Map.Place(id).Name })}
}

func (c *stepChoices) fields() fields {
	return fields{{"doing", activity()}, {"emoji", emoji()}, {"at", c.places.shape()}, {"need", c.needs.shape()}, {"is", weights().shape()}}
}

func (c *stepChoices) read(f stepForm) (npc.Step, error) {
	meets, _ := c.needs.find(f.Need)
	weight, _ := weights().find(f.Is)
	place, err := c.places.choose("places", f.At)
	return npc.Step{Doing: doing(f.Doing, append([]string{f.At}, c.buildings...)...), Emoji: f.Emoji, Place: place, Importance: max(weight, 1), Meets: meets}, err
}

// mostSteps is as many as a small model keeps to one activity for. A longer block goes round them again.
const mostSteps = 8

// Expand implements cognition.Mind.
func (m *Mind) Expand(ctx context.Context, q *cognition.ExpandQuestion) ([]npc.Step, error) {
	c, self := choicesAmong(&q.Setting, &q.Self, fitting(q)), onlyAbout(&q.Setting, q.Self, q.Block.Doing)
	// The rest of the day's plan would only draw the steps away from this part of it.
	self.Memories = slices.DeleteFunc(self.Memories, func(r cognition.Recalled) bool { return r.Kind == memory.Plan || r.Routine })
	if q.Block.Activity == npc.Attend { // having looked forward to it, a small model has them getting ready
		self.Summary, self.Memories, self.Knows = "", nil, nil
	}
	p := pageOf(&q.Setting, self, allowance{biography: 2, knows: 2, memories: 2})
	p.Matter = brief(blockWords(q))
	p.Steps, p.Places, p.Needs = min(q.Wanted(), mostSteps), c.places.labels, c.needs.labels
	if q.Block.Activity == npc.Work {
		p.Notes = lines(q.Routine.Tasks, 6, func(t npc.Task) string {
			if i := slices.IndexFunc(c.places.values, func(id tilemaps.PlaceID) bool { return q.Map.Place(id).Offers(t.Use) }); i >= 0 {
				return fmt.Sprintf("%s %s (%s)", t.Doing, t.Emoji, c.places.labels[i])
			}
			return t.Doing + " " + t.Emoji
		})
	}
	query := query{cognition.KindExpand, m.chat, &q.Setting, p, 60 + 70*p.Steps, 0.7}
	steps := object(field{"steps", listOf(p.Steps, p.Steps, object(c.fields()...))})
	return ask(ctx, m, query, steps, func(f struct{ Steps []stepForm }) (steps []npc.Step, err error) {
		for _, form := range f.Steps {
			step, err := c.read(form)
			if err != nil {
				return nil, err
			}
			if !atTable(q.Block.Activity) { // a small model has people filled by whatever they are doing
				step.Meets = slices.DeleteFunc(slices.Clone(step.Meets), func(need int8) bool { return !feeds(&q.Setting, step.Place, need) })
			}
			// A book is fun and a rest is restful, whether or not the model says so.
			if len(step.Meets) == 0 && q.Block.Activity != npc.Work && q.Block.Activity != npc.Chores {
				step.Meets = usesMeet(&q.Setting, step.Place)
			}
			if q.Block.Activity != npc.Attend { // nothing momentous is planned into an ordinary day
				step.Importance = min(step.Importance, notable)
			}
			steps = append(steps, step)
		}
		if q.Closes && atTable(q.Block.Activity) {
			fill(steps, q.NeedsMet(tilemaps.UseEat))
		}
		return q.Check(steps)
	})
}

// fitting leaves out the bathroom where the block has no call for it, since a small model uses any spot that is listed.
func fitting(q *cognition.ExpandQuestion) []tilemaps.PlaceID {
	washing := slices.Contains([]npc.Activity{npc.Rising, npc.Retiring, npc.Chores, npc.Rest, npc.Work}, q.Block.Activity)
	return slices.DeleteFunc(slices.Clone(q.Options), func(id tilemaps.PlaceID) bool {
		p := q.Map.Place(id)
		return id != q.Options[0] && !mentions(q.Block.Doing, p.Name) && (p.Offers(tilemaps.UseToilet) || p.Offers(tilemaps.UseWash) && !washing)
	})
}

func atTable(a npc.Activity) bool { return a == npc.Meal || a == npc.Rising }

// feeds reports whether a need can be met at a spot, which for one that eating meets takes somewhere to eat.
func feeds(in *cognition.Setting, spot tilemaps.PlaceID, need int8) bool {
	uses := in.Needs[need].Uses
	return !slices.Contains(uses, tilemaps.UseEat) || slices.ContainsFunc(uses, in.Map.Place(spot).Offers)
}

// fill has the last two steps of a meal meet these needs, whatever the model says, so that nobody leaves hungry.
func fill(steps []npc.Step, needs []int8) {
	for i := max(len(steps)-2, 0); i < len(steps); i++ {
		steps[i].Meets = slices.Compact(slices.Sorted(slices.Values(slices.Concat(steps[i].Meets, needs))))
	}
}

func usesMeet(in *cognition.Setting, place tilemaps.PlaceID) []int8 {
	if uses := in.Map.Place(place).Uses; len(uses) > 0 {
		return in.NeedsMet(uses[0])
	}
	return nil
}

func blockWords(q *cognition.ExpandQuestion) string {
	b := q.Block
	text := fmt.Sprintf("%s at %s", b.Doing, q.Map.Place(b.Place).Name)
	if b.With != npc.Nobody {
		text += " with " + q.Cast.Name(b.With)
	}
	text += fmt.Sprintf(", from %s to %s", b.From.SpokenClock(), b.To.SpokenClock())
	if b.Activity == npc.Attend {
		text += ", and is already there, among the guests"
	} else if !q.Opens {
		text += ", already under way"
	}
	if !q.Closes {
		text += ", to be continued afterwards"
	}
	return text
}
