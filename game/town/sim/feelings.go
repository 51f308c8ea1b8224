package sim

import (
	"slices"

	"hearsay/cognition"
	"hearsay/game/town"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

const (
	moodLasts = 2 * calendar.Hour
	// rethinkEvery spaces out changes of plan for the sake of a need or a mood.
	rethinkEvery = 3 * calendar.Hour
	// A need at or below pressing cannot wait for the plan to get round to it.
	pressing npc.Level = 20
)

// needsAfter is someone's needs now, with those met by what they are starting on.
func (t *Sim) needsAfter(v *npc.Villager, met []int8) []npc.Level {
	// Whole hours' worth are counted from the epoch, so that rounding does not add up over short steps.
	over := func(perHour int, s npc.Span) int {
		return int(calendar.Time(perHour)*s.To/calendar.Hour - calendar.Time(perHour)*s.From/calendar.Hour)
	}
	since := npc.Span{From: v.NeedsAt, To: t.s.Now}
	levels := make([]npc.Level, len(v.Needs))
	for i, need := range t.s.Needs {
		change := -over(need.Decay, since)
		for _, b := range v.Plan {
			if b.Activity == npc.Sleep && b.Overlaps(since) {
				change += over(need.Sleep+need.Decay, npc.Span{From: max(b.From, since.From), To: min(b.To, since.To)})
			}
		}
		levels[i] = v.Needs[i].Add(change)
		if slices.Contains(met, int8(i)) {
			levels[i] = levels[i].Add(need.Gain())
		}
	}
	return levels
}

func (t *Sim) needsAfterTalk(v *npc.Villager) []npc.Level {
	levels := t.needsAfter(v, nil)
	for i, need := range t.s.Needs {
		levels[i] = levels[i].Add(need.Talk)
	}
	return levels
}

// feel changes an emotion, unless an experiment has locked it.
func (t *Sim) feel(v *npc.Villager, e npc.Emotion, why string) {
	if e != "" && e != v.Emotion && t.s.Condition.Emotion == "" && v.ID != npc.Player {
		t.emit(&town.Felt{Who: v.ID, Emotion: e, Why: why})
	}
}

func (t *Sim) calmDown(v *npc.Villager) {
	if t.s.Now-v.FeltAt >= moodLasts {
		t.feel(v, npc.Neutral, "")
	}
}

// heedFeelings has someone think again when a need or a bad mood is more than their plan allows for.
func (t *Sim) heedFeelings(v *npc.Villager) {
	patience := rethinkEvery
	if need := t.starved(v); need >= 0 && !t.provided(v, need) { // their last change of plan has not fed them
		patience = calendar.Hour
	}
	if t.s.Now-v.Reacted < patience || v.Planned-t.s.Now < calendar.Hour || committed(v.Action.Activity) {
		return
	}
	lowest := -1
	for i, level := range v.Needs {
		if level <= pressing && !t.provided(v, i) && (lowest < 0 || level < v.Needs[lowest]) {
			lowest = i
		}
	}
	switch locked := t.s.Condition.Emotion != ""; {
	case lowest >= 0:
		t.react(v, cognition.Stimulus{Trigger: cognition.LowNeed, Need: lowest, Text: v.Name + " is " + t.s.Needs[lowest].Feeling(v.Needs[lowest])})
	case v.Emotion == npc.Neutral, !locked && (v.Emotion == npc.Happy || v.Emotion == npc.Surprised):
	default:
		t.react(v, cognition.Stimulus{Trigger: cognition.StrongEmotion, Text: v.Name + " is " + string(v.Emotion)})
	}
}

// starved is a need that eating meets and that has run out, or -1.
func (t *Sim) starved(v *npc.Villager) int {
	for i, level := range v.Needs {
		if level == 0 && slices.Contains(t.s.Needs[i].Uses, tilemaps.UseEat) {
			return i
		}
	}
	return -1
}

// committed activities are not dropped on a whim.
func committed(a npc.Activity) bool {
	return a == npc.Attend || a == npc.Prepare || a == npc.Visit || a == npc.Respond || a == npc.Sleep
}

// provided reports whether a step in the next hour meets the need.
func (t *Sim) provided(v *npc.Villager, need int) bool {
	return slices.ContainsFunc(v.Steps, func(s npc.Step) bool {
		return s.To > t.s.Now && s.From < t.s.Now+calendar.Hour && slices.Contains(s.Meets, int8(need))
	})
}

// retie changes how someone stands towards another, within the scales' bounds.
func (t *Sim) retie(v *npc.Villager, to npc.ID, change func(*npc.Tie)) {
	if to == npc.Nobody || to == v.ID {
		return
	}
	was, _ := v.Ties.To(to)
	tie := was
	change(&tie)
	tie.Closeness, tie.Attraction = min(max(tie.Closeness, 0), npc.MaxCloseness), min(max(tie.Attraction, 0), npc.MaxAttraction)
	if tie != was {
		t.emit(&town.Bonded{Who: v.ID, Tie: tie})
	}
}

func (t *Sim) warm(v *npc.Villager, to npc.ID, by int8) {
	t.retie(v, to, func(tie *npc.Tie) { tie.Closeness += by })
}

// resent cools a tie, and unless they are the forgiving sort leaves a grudge. The player's are their own.
func (t *Sim) resent(v *npc.Villager, to npc.ID, by int8, matter string) {
	dice := t.dice(v.ID, "resent").With(int64(to))
	t.retie(v, to, func(tie *npc.Tie) {
		tie.Closeness -= by
		if tie.Grudge == "" && v.ID != npc.Player && !dice.Chance(6*v.Temper.Kind) {
			tie.Grudge = matter
		}
	})
}
