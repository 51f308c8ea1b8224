package llm

import (
	"fmt"
	"slices"

	"hearsay/npc"
	"hearsay/tilemaps"
)

// suggestion is a way to spend free time. Left to itself, a small model fills every free slot of every day alike.
type suggestion struct {
	what string
	// needs is what the place must have. Those that are out are not done at home.
	needs npc.Task
	out   bool
}

// suggestions are their pastimes and company, in the day's own order, and then what anyone might do.
func (d *planner) suggestions() []suggestion {
	first := []suggestion{{"company", npc.Task{Use: tilemaps.UseDrink}, true}}
	for _, t := range d.Pastimes {
		first = append(first, suggestion{what: t.Topic, needs: pursuit(t)})
	}
	then := []suggestion{{"an errand", npc.Task{Use: tilemaps.UseShop}, true}, {"a stroll", npc.Task{Use: tilemaps.UseNotices}, true},
		{what: "housework"}, {what: "a book", needs: npc.Task{Use: tilemaps.UseRead}}}
	dice := npc.NewDice(d.Seed, d.ID, d.Day.From.Midnight(), "free time")
	return slices.Concat(rotated(first, &dice), rotated(then, &dice))
}

// rotated starts a list at any of its items.
func rotated[T any](items []T, dice *npc.Dice) []T {
	first := dice.Below(len(items))
	return slices.Concat(items[first:], items[:first])
}

// suggest takes the first idea that can be done in a slot off the list, and words it.
func (d *planner) suggest(s slot, ideas *[]suggestion) string {
	for i, idea := range *ideas {
		open := slices.DeleteFunc(d.suitable(s), func(id tilemaps.PlaceID) bool { return idea.out && d.Belongs(id) })
		if at := d.venue(idea.needs, open); at != tilemaps.Outdoors {
			*ideas = slices.Delete(*ideas, i, i+1)
			return fmt.Sprintf(", perhaps for %s at %s", idea.what, d.Map.Place(at).Name)
		}
	}
	return ""
}

func (d *planner) equipped(building tilemaps.PlaceID, t npc.Task) bool {
	return t.Use == "" || d.Map.Provides(building, t.Use, building == d.Home)
}

// venue is the building that has the very thing that a task names, or else the first that has what it needs, if any.
func (d *planner) venue(t npc.Task, among []tilemaps.PlaceID) (best tilemaps.PlaceID) {
	named := func(id tilemaps.PlaceID) bool {
		return d.Map.Place(id).Offers(t.Use) && naming(d.Map.Place(id), t.Doing) > 0
	}
	for _, id := range among {
		switch {
		case !d.equipped(id, t):
		case slices.ContainsFunc(d.Map.Objects(id), named):
			return id
		case best == tilemaps.Outdoors:
			best = id
		}
	}
	return best
}
