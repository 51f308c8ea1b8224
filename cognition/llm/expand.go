package llm

import (
	"context"
	"fmt"
	"slices"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/npc/memory"
	"hearsay/tilemaps"
)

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
	cast      npc.Cast
}

func choicesAmong(in *cognition.Setting, s *cognition.Self, options []tilemaps.PlaceID) stepChoices {
	return stepChoices{spots(in, s.ID, options), needs(in), lines(buildings(in, s), mostBuildings, func(id tilemaps.PlaceID) string { return in.Map.Place(id).Name }), in.Cast}
}

// fields has the spot first, so that what is done there is written to suit it.
func (c *stepChoices) fields() fields {
	return fields{{"at", c.places.shape()}, {"doing", activity()}, {"emoji", emoji()}, {"need", c.needs.shape()}, {"is", weights().shape()}}
}

func (c *stepChoices) read(f stepForm) (npc.Step, error) {
	meets, _ := c.needs.find(f.Need)
	weight, _ := weights().find(f.Is)
	place, err := c.places.choose("places", f.At)
	return npc.Step{Doing: doing(noStrangers(c.cast, f.Doing), append([]string{f.At}, c.buildings...)...), Emoji: f.Emoji, Place: place, Importance: max(weight, 1), Meets: meets}, err
}

// mostSteps is as many as a small model keeps to one activity for. A longer block goes round them again.
const mostSteps = 6

// Expand implements cognition.Mind.
func (m *Mind) Expand(ctx context.Context, q *cognition.ExpandQuestion) ([]npc.Step, error) {
	c, self := choicesAmong(&q.Setting, &q.Self, fitting(q)), onlyAbout(&q.Setting, q.Self, q.Block.Doing)
	// The rest of the day's plan would only draw the steps away from this part of it.
	self.Memories = slices.DeleteFunc(self.Memories, func(r cognition.Recalled) bool { return r.Kind == memory.Plan || r.Routine })
	if q.Block.Activity == npc.Attend { // having looked forward to it, a small model has them getting ready
		self.Summary, self.Memories, self.Knows = "", nil, nil
	}
	told := allowance{biography: 1, knows: 2, memories: 2}
	if everyday(q.Block.Activity) { // where their life story would take the place of the meal
		told = allowance{}
	}
	p := pageOf(&q.Setting, self, told)
	p.Dish = dish(q)
	p.Matter, p.Sort = brief(blockWords(q)), string(q.Block.Activity)
	p.Steps, p.Places, p.Needs = min(q.Wanted(), mostSteps), c.places.labels, c.needs.labels
	p.Notes = lines(tasks(q), mostTasks, func(t npc.Task) string {
		spot, _ := spotFor(q.Map, t, q.Options)
		return fmt.Sprintf("%s: %s %s", q.Map.Place(spot).Name, t.Doing, t.Emoji)
	})
	query := query{cognition.KindExpand, m.chat, &q.Setting, p, 60 + 70*p.Steps, sampling{temperature: 0.5}}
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

// dish is what a meal is of. With none named, a small model forgets the meal and goes back to their work.
func dish(q *cognition.ExpandQuestion) string {
	dice := q.Dice(q.ID, "dish").With(int64(q.Block.From))
	switch q.Block.Activity {
	case npc.Rising:
		return npc.Pick(&dice, []string{"porridge", "scrambled eggs", "toast and marmalade", "kippers", "pancakes", "mushrooms on toast"})
	case npc.Meal:
		return npc.Pick(&dice, []string{"tomato soup", "an omelette", "a baked potato", "fish pie", "vegetable stew", "macaroni cheese", "lentil curry", "a toasted sandwich"})
	}
	return ""
}

func atTable(a npc.Activity) bool { return a == npc.Meal || a == npc.Rising }

func everyday(a npc.Activity) bool { return atTable(a) || a == npc.Retiring }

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
	if b.With != npc.Nobody && !mentions(b.Doing, q.Cast.Of(b.With).FirstName()) {
		text += " with " + q.Cast.Name(b.With)
	}
	text += fmt.Sprintf(", on a %s %s", b.From.Std().Month(), b.From.PartOfDay())
	if b.Activity == npc.Attend {
		text += ", and it is in full swing"
	} else if !q.Opens {
		text += ", and is in the middle of it"
	}
	return text
}
