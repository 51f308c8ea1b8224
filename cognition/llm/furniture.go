package llm

import (
	"cmp"
	"slices"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/tilemaps"
)

// A small model finds a use for every spot that it is shown, and goes through them in order. So it is shown
// only those that the block calls for, in the order that they would be used.

// callsFor is the uses of an activity's spots.
func callsFor(q *cognition.ExpandQuestion) []tilemaps.Use {
	switch home := q.Block.Place == q.Home; q.Block.Activity {
	case npc.Rising:
		return []tilemaps.Use{tilemaps.UseSleep, tilemaps.UseWash, tilemaps.UseDress, tilemaps.UseCook, tilemaps.UseEat}
	case npc.Retiring:
		return []tilemaps.Use{tilemaps.UseWash, tilemaps.UseDress, tilemaps.UseSleep}
	case npc.Meal:
		if home {
			return []tilemaps.Use{tilemaps.UseFood, tilemaps.UseCook, tilemaps.UseEat}
		}
		return []tilemaps.Use{tilemaps.UseEat}
	case npc.Work:
		return []tilemaps.Use{tilemaps.UseServe}
	case npc.Chores:
		return []tilemaps.Use{tilemaps.UseCook, tilemaps.UseFood, tilemaps.UseWash, tilemaps.UseDress, tilemaps.UseGarden}
	case npc.Errand:
		return []tilemaps.Use{tilemaps.UseShop, tilemaps.UseRemedy, tilemaps.UseNotices}
	case npc.Exercise:
		return []tilemaps.Use{tilemaps.UseExercise}
	case npc.Prepare, npc.Attend, npc.Social:
		return []tilemaps.Use{tilemaps.UseDrink, tilemaps.UseSit}
	}
	return []tilemaps.Use{tilemaps.UseSit}
}

// fitting are the spots for a block's own tasks, those that it names, and those that its activity calls for.
func fitting(q *cognition.ExpandQuestion) (fit []tilemaps.PlaceID) {
	add := func(id tilemaps.PlaceID, ok bool) {
		if ok && !slices.Contains(fit, id) {
			fit = append(fit, id)
		}
	}
	routine := everyday(q.Block.Activity)
	for _, t := range tasks(q) {
		spot, _ := spotFor(q.Map, t, q.Options)
		add(spot, true)
	}
	if t, ok := pastime(q.Persona, q.Block.Doing); ok {
		add(spotFor(q.Map, t, q.Options))
	}
	for _, id := range q.Options {
		add(id, !routine && q.Map.Place(id).Level == tilemaps.Object && naming(q.Map.Place(id), q.Block.Doing) > 0)
	}
	equipped := len(fit) > 0
	for _, use := range callsFor(q) {
		add(spotFor(q.Map, npc.Task{Use: use}, q.Options))
	}
	room := q.Options[0]
	seated := (q.Block.Activity == npc.Leisure || q.Block.Activity == npc.Rest) && !q.Map.Place(room).OpenAir
	if len(fit) == 0 || !routine && !equipped && !seated { // somewhere to stand
		fit = slices.Insert(slices.DeleteFunc(fit, func(id tilemaps.PlaceID) bool { return id == room }), 0, room)
	}
	return fit
}

// mostTasks leaves some of a block's steps for the model to think of.
const mostTasks = 4

// tasks are some of what their work consists of, and differ from block to block.
func tasks(q *cognition.ExpandQuestion) []npc.Task {
	all := q.Routine.Tasks
	if q.Block.Activity != npc.Work || len(all) == 0 {
		return nil
	}
	dice := q.Dice(q.ID, "tasks").With(int64(q.Block.From))
	return rotated(all, &dice)[:min(len(all), mostTasks)]
}

// pastime is the interest that some words speak of.
func pastime(p *npc.Persona, doing string) (npc.Task, bool) {
	for _, t := range p.Pastimes {
		if both, all := shared(doing, t.Topic); t.Doing == doing || all > 0 && both == all {
			return pursuit(t), true
		}
	}
	return npc.Task{}, false
}

// pursuit is a pastime as a task, with all the words that might name its spot.
func pursuit(t npc.Pastime) npc.Task { return npc.Task{Doing: t.Doing + " " + t.Topic, Use: t.Use} }

// naming counts the words that a text has in common with a spot's name.
func naming(p *tilemaps.Place, text string) int {
	both, _ := shared(text, p.Name)
	return both
}

// plainest are the kinds of thing that a use brings to mind, where several offer it.
var plainest = []string{"stove", "basin", "fridge", "counter", "bar", "sofa", "armchair", "bench", "bookshelf", "workbench"}

// spotFor is the best of the options for a task: one with its use, that it names, or else the plainest. With
// none that has the use, it is the first.
func spotFor(m *tilemaps.Map, t npc.Task, options []tilemaps.PlaceID) (tilemaps.PlaceID, bool) {
	usable := slices.DeleteFunc(slices.Clone(options), func(id tilemaps.PlaceID) bool { return !m.Place(id).Offers(t.Use) })
	if len(usable) == 0 {
		return options[0], false
	}
	aptness := func(id tilemaps.PlaceID) int {
		p := m.Place(id)
		score := 4 * naming(p, t.Doing)
		if slices.Contains(plainest, p.Kind) {
			score++
		}
		if p.Uses[0] == t.Use {
			score += 2
		}
		return score
	}
	return slices.MaxFunc(usable, func(a, b tilemaps.PlaceID) int { return cmp.Compare(aptness(a), aptness(b)) }), true
}
