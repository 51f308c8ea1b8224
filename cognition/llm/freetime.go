package llm

import (
	"cmp"
	"fmt"
	"slices"

	"hearsay/npc"
	"hearsay/tilemaps"
)

// suggestion is a way to spend free time. Left to itself, a small model fills every free slot of every day alike.
type suggestion struct {
	what string // an -ing phrase
	// needs is what the place must have. Those that are out are not done at home.
	needs npc.Task
	out   bool
}

// suggestions are their pastimes and company, in the day's own order, and then what anyone might do.
func (d *planner) suggestions() []suggestion {
	first := []suggestion{{"seeing people", npc.Task{Use: tilemaps.UseDrink}, true}}
	for _, t := range d.Pastimes {
		first = append(first, suggestion{what: cmp.Or(t.Doing, "making time for "+t.Topic), needs: pursuit(t)})
	}
	then := []suggestion{{"running an errand", npc.Task{Use: tilemaps.UseShop}, true}, {"taking a stroll", npc.Task{Use: tilemaps.UseNotices}, true},
		{what: "tidying the house"}, {what: "reading a book", needs: npc.Task{Use: tilemaps.UseRead}}}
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
	suitable := d.suitable(s)
	for i, idea := range *ideas {
		open := slices.DeleteFunc(slices.Clone(suitable), func(id tilemaps.PlaceID) bool { return idea.out && d.Belongs(id) })
		if at := d.venue(idea.needs, open); at != tilemaps.Outdoors {
			*ideas = slices.Delete(*ideas, i, i+1)
			return fmt.Sprintf(", perhaps %s at %s", idea.what, d.Map.Place(at).Name)
		}
	}
	return ""
}

// venue is the first of some buildings that has what a task needs, or Outdoors. If the town has the very thing
// that the task names, nothing else will do.
func (d *planner) venue(t npc.Task, among []tilemaps.PlaceID) tilemaps.PlaceID {
	hasNamed := func(building tilemaps.PlaceID) bool {
		return slices.ContainsFunc(d.Map.Objects(building), func(id tilemaps.PlaceID) bool {
			return d.Map.Place(id).Offers(t.Use) && naming(d.Map.Place(id), t.Doing) > 0
		})
	}
	particular := slices.ContainsFunc(d.known, hasNamed)
	for _, id := range among {
		suits := particular && hasNamed(id) || !particular && fitsSky(t.Use, d.Map.Place(id))
		if t.Use == "" || suits && d.Map.Provides(id, t.Use, id == d.Home) {
			return id
		}
	}
	return tilemaps.Outdoors
}

// fitsSky has sights seen out of doors and games played indoors, though a hearth can be admired and a swing played on.
func fitsSky(use tilemaps.Use, building *tilemaps.Place) bool {
	return use != tilemaps.UseAdmire && use != tilemaps.UsePlay || building.OpenAir == (use == tilemaps.UseAdmire)
}
