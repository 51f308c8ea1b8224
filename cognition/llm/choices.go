package llm

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/tilemaps"
)

// The longest menus.
const (
	mostBuildings = 16
	mostSpots     = 24
	mostPeople    = 8
)

// buildings offers home and work first, then haunts and public places, and other homes last.
func buildings(in *cognition.Setting, s *cognition.Self) []tilemaps.PlaceID {
	rank := func(id tilemaps.PlaceID) int {
		return slices.Index([]bool{id == s.Home, id == s.Work, slices.Contains(s.Haunts, id), !in.Map.Place(id).Private, true}, true)
	}
	sorted := slices.SortedStableFunc(slices.Values(s.Places), func(a, b tilemaps.PlaceID) int { return cmp.Compare(rank(a), rank(b)) })
	return sorted[:min(len(sorted), mostBuildings)]
}

func addBuildings(places *menu[tilemaps.PlaceID], m *tilemaps.Map, ids []tilemaps.PlaceID) {
	for _, id := range ids {
		places.add(m.Place(id).Name, id)
	}
}

// spots offers one thing of each name in a building, from the first room that has it. Which one depends on who
// is asking, so that a roomful of villagers do not all choose the same chair.
func spots(in *cognition.Setting, who npc.ID, options []tilemaps.PlaceID) (places menu[tilemaps.PlaceID]) {
	apart := slices.ContainsFunc(options, func(id tilemaps.PlaceID) bool { return in.Map.BuildingOf(id) != in.Map.BuildingOf(options[0]) })
	var alike menu[[]tilemaps.PlaceID]
	for _, id := range options {
		p := in.Map.Place(id)
		label := p.Name
		if building := in.Map.BuildingOf(id); apart && building != id {
			label += " at " + in.Map.Place(building).Name
		}
		switch i := slices.Index(alike.labels, label); {
		case i < 0:
			alike.add(label, []tilemaps.PlaceID{id})
		case in.Map.Place(alike.values[i][0]).Parent == p.Parent:
			alike.values[i] = append(alike.values[i], id)
		}
	}
	dice := in.Dice(who, "spot")
	for _, i := range mostVaried(in.Map, alike.values) {
		places.add(alike.labels[i], npc.Pick(&dice, alike.values[i]))
	}
	return places
}

// mostVaried keeps, if there are too many groups, those that offer a use that no earlier one does.
func mostVaried(m *tilemaps.Map, groups [][]tilemaps.PlaceID) []int {
	var novel, others []int
	var uses []tilemaps.Use
	for i, g := range groups {
		p := m.Place(g[0])
		if i == 0 || slices.ContainsFunc(p.Uses, func(u tilemaps.Use) bool { return !slices.Contains(uses, u) }) {
			novel, uses = append(novel, i), append(uses, p.Uses...)
		} else {
			others = append(others, i)
		}
	}
	return slices.Sorted(slices.Values(append(novel, others...)[:min(len(groups), mostSpots)]))
}

func people(in *cognition.Setting, ids []npc.ID) (names menu[npc.ID]) {
	names.add("nobody", npc.Nobody)
	for _, id := range ids {
		if in.Cast.Has(id) && len(names.labels) <= mostPeople {
			names.add(in.Cast.Name(id), id)
		}
	}
	return names
}

func acquaintances(s *cognition.Self) (ids []npc.ID) {
	for _, t := range nearest(s, nil) {
		ids = append(ids, t.To)
	}
	return ids
}

func needs(in *cognition.Setting) (met menu[[]int8]) {
	met.add("none", nil)
	for i, need := range in.Needs {
		met.add(need.Name, []int8{int8(i)})
	}
	return met
}

// namedPeople are those whom the text names in full, or else by first name or by what they are to s.
func namedPeople(in *cognition.Setting, s *cognition.Self, text string) []npc.ID {
	var full, familiar, others []npc.ID
	said := lowerWords(text)
	for i, p := range in.Cast {
		id := npc.ID(i + 1)
		tie, met := s.Ties.To(id)
		switch first := slices.Contains(said, strings.ToLower(p.FirstName())); {
		case first && mentions(text, p.Name):
			full = append(full, id)
		case met && (first || mentions(text, tie.Label)):
			familiar = append(familiar, id)
		case first:
			others = append(others, id)
		}
	}
	return slices.Concat(full, familiar, others)
}

// namedBuildings are those that the text names, the longest names first.
func namedBuildings(in *cognition.Setting, s *cognition.Self, text string) (ids []tilemaps.PlaceID) {
	said := strings.Fields(text)
	for length := 5; length > 0; length-- {
		for i := 0; i+length <= len(said); i++ {
			for _, id := range in.Map.Find(strings.Join(said[i:i+length], " ")) {
				p := in.Map.Place(id)
				meant := !p.Private || s.Belongs(id) || mentions(text, p.Name)
				if p.Level == tilemaps.Building && meant && !slices.Contains(ids, id) && len(ids) < mostBuildings {
					ids = append(ids, id)
				}
			}
		}
	}
	return ids
}
