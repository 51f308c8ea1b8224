package llm

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/tilemaps"
)

type reactionForm struct {
	Say, Feels string
	Act, Fixes flag
	Minutes    number
	stepForm
}

// React implements cognition.Mind.
func (m *Mind) React(ctx context.Context, q *cognition.ReactQuestion) (cognition.Reaction, error) {
	options := atHand(q)
	c := choicesAmong(&q.Setting, &q.Self, options)
	p, shortest := reactionPage(q, cmp.Or(options...)), cognition.ShortestStep
	if q.Trigger == cognition.LowNeed {
		c.needs, shortest = menu[[]int8]{labels: []string{q.Needs[q.Need].Name}, values: [][]int8{{int8(q.Need)}}}, cognition.LongestStep
	}
	p.Places, p.Needs = c.places.labels, c.needs.labels
	form := slices.Concat(fields{{"say", wordsIfAny(cognition.MaxPhrase)}, {"feels", emotions()}, {"act", yesOrNo()}},
		c.fields(), fields{{"minutes", between(shortest, 60)}, {"fixes", yesOrNo()}})
	query := query{cognition.KindReact, m.chat, &q.Setting, p, 220, sampling{temperature: 0.2}}
	return ask(ctx, m, query, object(form...), func(f reactionForm) (r cognition.Reaction, err error) {
		if f.Feels == "" && f.Doing == "" {
			return r, errNoAnswer
		}
		r = cognition.Reaction{Act: bool(f.Act) || bool(f.Fixes) && q.Trigger == cognition.OddObject, Mends: bool(f.Fixes), Emotion: emotion(f.Feels)}
		if q.Trigger == cognition.LowNeed {
			r.Emotion = "" // a small model is made happy by hunger
		}
		r.Remark = spoken(within(f.Say, cognition.MaxPhrase), []string{q.Name})
		if r.Act {
			if r.Step, err = c.read(f.stepForm); err != nil {
				return r, err
			}
			r.Step.Minutes = int(f.Minutes)
			if q.Trigger == cognition.LowNeed && r.Step.Doing == q.Doing { // a small model breaks off for what it was doing
				r.Step.Doing = cmp.Or(q.Needs[q.Need].Remedy.Doing, r.Step.Doing)
			}
		}
		return q.Check(r)
	})
}

func reactionPage(q *cognition.ReactQuestion, spot tilemaps.PlaceID) *page {
	self := onlyAbout(&q.Setting, q.Self, q.Text)
	self.Memories = slices.DeleteFunc(self.Memories, func(r cognition.Recalled) bool { return r.Routine || strings.Contains(r.Text, q.Text) })
	p := pageOf(&q.Setting, self, allowance{biography: 1, knows: 2, memories: 2})
	p.Matter, p.Sort = brief(q.Text), string(q.Trigger)
	if q.Trigger != cognition.StrongEmotion { // a small model that is told of a good mood greets any trouble with it
		p.Me.Feelings = nil
	}
	switch there := q.Map.Place(q.Map.BuildingOf(spot)).Name; {
	case q.Trigger == cognition.LowNeed && q.Needs[q.Need].Remedy.Doing != "":
		p.Me.Doing = "" // or they carry on with it at the new spot
		p.Notes = []string{brief("Something like " + q.Needs[q.Need].Remedy.Doing + " at " + there + " would help, so that is what " + q.FirstName() + " would break off for.")}
	case q.Trigger == cognition.ClosedPlace:
		p.Me.Doing, p.Me.Where = "", "at the door"
		p.Notes = []string{brief(q.FirstName() + " goes to " + there + " instead.")}
	}
	return p
}

// atHand narrows the options to those that bear on the matter, in the nearest building that has any.
func atHand(q *cognition.ReactQuestion) []tilemaps.PlaceID {
	options := slices.DeleteFunc(slices.Clone(q.Options), func(id tilemaps.PlaceID) bool {
		switch p := q.Map.Place(id); q.Trigger {
		case cognition.LowNeed:
			return !slices.ContainsFunc(append([]tilemaps.Use{q.Needs[q.Need].Remedy.Use}, q.Needs[q.Need].Uses...), p.Offers)
		case cognition.OddObject:
			return id != q.Place && p.Level == tilemaps.Object
		}
		return false
	})
	if len(options) == 0 {
		return q.Options
	}
	nearest := q.Map.BuildingOf(options[0])
	options = slices.DeleteFunc(options, func(id tilemaps.PlaceID) bool { return q.Map.BuildingOf(id) != nearest })
	if q.Trigger == cognition.LowNeed {
		spot, _ := spotFor(q.Map, q.Needs[q.Need].Remedy, options)
		return []tilemaps.PlaceID{spot}
	}
	return options
}
