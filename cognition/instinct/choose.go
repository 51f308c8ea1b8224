package instinct

import (
	"image"
	"slices"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/tilemaps"
)

// weighted chooses an item with odds in proportion to its weight. It fails if no weight is above zero.
func weighted[T any](d *npc.Dice, items []T, weight func(T) int) (chosen T, ok bool) {
	total := 0
	for _, item := range items {
		if w := weight(item); w > 0 {
			if total += w; d.Below(total) < w {
				chosen = item
			}
		}
	}
	return chosen, total > 0
}

// find is the first item that passes.
func find[T any](items []T, passes func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(items, passes); i >= 0 {
		return items[i], true
	}
	return found, false
}

// keep is the items that pass.
func keep[T any](items []T, passes func(T) bool) (kept []T) {
	for _, item := range items {
		if passes(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// when is n if the condition holds, and otherwise nothing. Unlike a branch, it evaluates n either way.
func when[T any](condition bool, n T) (none T) {
	if condition {
		return n
	}
	return none
}

// distance is roughly how many tiles lie between two places.
func distance(m *tilemaps.Map, a, b tilemaps.PlaceID) int {
	d := image.Rectangle{m.Place(a).Bounds.Min, m.Place(b).Bounds.Min}.Canon().Size()
	return d.X + d.Y
}

// lacks reports whether a need that the use meets is low.
func lacks(in *cognition.Setting, s *cognition.Self, use tilemaps.Use) bool {
	for i, level := range s.Levels[:min(len(s.Levels), len(in.Needs))] {
		if level <= npc.Wanting && slices.Contains(in.Needs[i].Uses, use) {
			return true
		}
	}
	return false
}
