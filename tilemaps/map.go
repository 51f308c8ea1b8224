// Package tilemaps reads a Tiled map as a picture, a tree of places, walls, sight and routes.
package tilemaps

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Map is a town's map. It is safe for concurrent use; nothing that it holds or returns may be changed.
type Map struct {
	Name    string
	Size    image.Point // in tiles
	Places  []Place     // by PlaceID
	Picture *Picture
	Source  Files  // every file that was read: Load(m.Source.FS(), m.Main) gives the same map
	Main    string // the map's own name within Source

	grid
	regions
	costs       []uint8
	landmarks   func() []bearings
	buildingIDs []PlaceID
	objectIDs   [][]PlaceID // beneath each place
	called      map[string][]PlaceID
	problems    []Problem
}

// Place is the place with that ID, or Outdoors if the map has none such.
func (m *Map) Place(id PlaceID) *Place {
	if id < 0 || int(id) >= len(m.Places) {
		id = Outdoors
	}
	return &m.Places[id]
}

// BuildingOf is the building that is or holds the place, or Outdoors.
func (m *Map) BuildingOf(id PlaceID) PlaceID {
	p := m.Place(id)
	for p.Level > Building {
		p = &m.Places[p.Parent]
	}
	return p.ID
}

// Provides reports whether a place holds an object with that use, in a room that is public unless inside is set.
func (m *Map) Provides(id PlaceID, use Use, inside bool) bool {
	p := m.Place(id)
	return p.Offers(use) || slices.ContainsFunc(p.Children, func(child PlaceID) bool {
		return (inside || !m.Place(child).Private) && m.Provides(child, use, inside)
	})
}

// Buildings lists every building, open grounds included.
func (m *Map) Buildings() []PlaceID { return slices.Clip(m.buildingIDs) }

// Objects lists every object beneath a place. For Outdoors, the root, that is all of them.
func (m *Map) Objects(id PlaceID) []PlaceID { return slices.Clip(m.objectIDs[m.Place(id).ID]) }

// Address names a place in full: "The Copper Kettle, kitchen, stove".
func (m *Map) Address(id PlaceID) string {
	p := m.Place(id)
	if p.Parent == Outdoors {
		return p.Name
	}
	return m.Address(p.Parent) + ", " + p.Name
}

// Find lists the buildings and rooms that the whole phrase names, whatever its case, accents and
// articles. Names come before aliases and kinds, and buildings before rooms. A room may be given
// with its building: "the kitchen at the Copper Kettle".
func (m *Map) Find(phrase string) []PlaceID { return slices.Clone(m.called[fold(phrase)]) }

// fold reduces a name to the words that tell it from others.
func fold(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r) || r == '\'' || r == '’':
			return -1
		case unicode.IsLetter(r) || unicode.IsNumber(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFKD.String(strings.ReplaceAll(name, "&", " and ")))
	return strings.Join(slices.DeleteFunc(strings.Fields(name), func(w string) bool {
		return w == "the" || w == "at" || w == "in" || w == "of"
	}), " ")
}

// indexNames fills the index that Find reads.
func (m *Map) indexNames() {
	type entry struct {
		key  string
		rank int
		id   PlaceID
	}
	var entries []entry
	names := make([][]string, len(m.Places)) // the name, the kind, then aliases
	for _, p := range m.Places {
		if p.Level == Building || p.Level == Room {
			for _, name := range append([]string{p.Name, p.Kind}, p.Aliases...) {
				names[p.ID] = append(names[p.ID], fold(name))
			}
		}
	}
	for _, p := range m.Places {
		for i, name := range names[p.ID] {
			if name == "" {
				continue
			}
			rank := 3*int(p.Level) + [...]int{0, 2, 1}[min(i, 2)]
			entries = append(entries, entry{name, rank, p.ID})
			for _, outer := range names[p.Parent][:min(len(names[p.Parent]), 4)] {
				if outer != "" && i < 2 {
					entries = append(entries, entry{outer + " " + name, rank + 3, p.ID}, entry{name + " " + outer, rank + 3, p.ID})
				}
			}
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.rank, b.rank) })
	m.called = map[string][]PlaceID{}
	seen := map[entry]bool{}
	for _, e := range entries {
		if e.rank = 0; !seen[e] {
			seen[e] = true
			m.called[e.key] = append(m.called[e.key], e.id)
		}
	}
}
