package llm

import (
	"cmp"
	"context"
	"slices"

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
	c := choicesAmong(&q.Setting, &q.Self, q.Options)
	p := pageOf(&q.Setting, onlyAbout(&q.Setting, q.Self, q.Text), allowance{biography: 1, plan: 1, knows: 2, memories: 2})
	if q.Trigger == cognition.LowNeed {
		c, p.Notes = remedies(q)
	}
	p.Matter, p.Places, p.Needs = brief(q.Text), c.places.labels, c.needs.labels
	form := slices.Concat(fields{{"say", wordsIfAny(cognition.MaxPhrase)}, {"feels", emotions()}, {"act", yesOrNo()}},
		c.fields(), fields{{"minutes", between(cognition.ShortestStep, 60)}, {"fixes", yesOrNo()}})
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

// remedies narrows the choices to those that meet the need, and says how it is usually met.
func remedies(q *cognition.ReactQuestion) (c stepChoices, notes []string) {
	need := q.Needs[q.Need]
	options := slices.DeleteFunc(slices.Clone(q.Options), func(id tilemaps.PlaceID) bool {
		return !slices.ContainsFunc(append([]tilemaps.Use{need.Remedy.Use}, need.Uses...), q.Map.Place(id).Offers)
	})
	if len(options) == 0 {
		options = q.Options
	}
	c = choicesAmong(&q.Setting, &q.Self, options)
	c.needs = menu[[]int8]{labels: []string{need.Name}, values: [][]int8{{int8(q.Need)}}}
	if need.Remedy.Doing != "" {
		notes = []string{brief("Something like " + need.Remedy.Doing + " would help.")}
	}
	return c, notes
}
