// Package npc is what a villager is: who they are, how they feel, whom they know, what they have heard and
// what they mean to do. It holds data and small facts about it; the town's rules decide what happens.
package npc

import (
	"slices"
	"strings"
	"time"

	"hearsay/npc/calendar"
	"hearsay/npc/memory"
	"hearsay/sprites"
	"hearsay/tilemaps"
)

// ID identifies a person. The player comes first, then the villagers in the order of the town's file.
type ID = memory.Person

// The fixed IDs.
const (
	Nobody ID = iota
	Player
	FirstVillager
)

// Persona is the part of a person that never changes.
type Persona struct {
	Name       string   `json:"name"`
	Age        int      `json:"age,omitempty"`
	Pronoun    Pronoun  `json:"pronoun,omitempty"`
	Occupation string   `json:"occupation,omitempty"` // "baker"
	Biography  []string `json:"biography,omitempty"`  // third-person sentences, free of secrets
	Traits     []string `json:"traits,omitempty"`
	Temper     Temper   `json:"temper"`
	Voice      Voice    `json:"voice,omitzero"`

	Home tilemaps.PlaceID `json:"home"`           // a building
	Bed  tilemaps.PlaceID `json:"bed,omitempty"`  // an object
	Work tilemaps.PlaceID `json:"work,omitempty"` // a building, or Outdoors for none

	Routine  Routine            `json:"routine"`
	Pastimes []Pastime          `json:"pastimes,omitempty"`
	Haunts   []tilemaps.PlaceID `json:"haunts,omitempty"` // public buildings where they like to be
	Look     sprites.Look       `json:"look,omitzero"`
}

// FirstName is what friends call them.
func (p *Persona) FirstName() string {
	first, _, _ := strings.Cut(p.Name, " ")
	return first
}

// Belongs reports whether they live or work in the building.
func (p *Persona) Belongs(building tilemaps.PlaceID) bool {
	return building == p.Home || building == p.Work
}

// Minor reports whether they are too young for romance. An age of 0 is one that nobody has stated.
func (p *Persona) Minor() bool { return p.Age > 0 && p.Age < AgeOfRomance }

// Pronoun is "she", "he" or "they". Empty means "they".
type Pronoun string

// Object is "her", "him" or "them".
func (p Pronoun) Object() string { return p.choose("her", "him", "them") }

// Possessive is "her", "his" or "their".
func (p Pronoun) Possessive() string { return p.choose("her", "his", "their") }

// Subject is "she", "he" or "they".
func (p Pronoun) Subject() string { return p.choose("she", "he", "they") }

func (p Pronoun) choose(she, he, they string) string {
	switch p {
	case "she":
		return she
	case "he":
		return he
	}
	return they
}

// Temper is character as the rules read it. Each runs from 0 to 10, and 5 is ordinary.
type Temper struct {
	Sociable  int `json:"sociable" yaml:"sociable"`   // stops to talk, says yes to invitations
	Gossip    int `json:"gossip" yaml:"gossip"`       // passes things on, improves them, lets secrets slip
	Kind      int `json:"kind" yaml:"kind"`           // forgives, and does not pick quarrels
	Credulous int `json:"credulous" yaml:"credulous"` // believes what they hear
	Bold      int `json:"bold" yaml:"bold"`           // acts on a crush or a grievance
}

// Voice is how someone talks. A model reads Manner; instinct speaks the stock lines and fills the rest
// from its own phrases in their Register. In a line, {name} is the listener.
type Voice struct {
	Manner    string   `json:"manner,omitempty" yaml:"manner"`
	Register  Register `json:"register,omitempty" yaml:"register"`
	Greetings []string `json:"greetings,omitempty" yaml:"greetings"`
	Farewells []string `json:"farewells,omitempty" yaml:"farewells"`
	Yeses     []string `json:"yeses,omitempty" yaml:"yeses"`         // accepting an invitation
	Noes      []string `json:"noes,omitempty" yaml:"noes"`           // opening a refusal; the reason follows
	Surprises []string `json:"surprises,omitempty" yaml:"surprises"` // on hearing news
	Musings   []string `json:"musings,omitempty" yaml:"musings"`     // remarks on their own life, fit for any hour
	Intro     string   `json:"intro,omitempty" yaml:"intro"`         // who they are, in their own words
}

// Register is a broad way of speaking.
type Register string

// The registers. Empty means Plain.
const (
	Plain  Register = "plain"
	Warm   Register = "warm"
	Blunt  Register = "blunt"
	Formal Register = "formal"
	Dry    Register = "dry"
	Shy    Register = "shy"
	Lively Register = "lively"
)

// Routine is the shape of an ordinary day. Times are minutes after midnight; Bed may pass 1440.
type Routine struct {
	Wake   int     `json:"wake"`
	Bed    int     `json:"bed"`
	Shifts []Shift `json:"shifts,omitempty"`
	Tasks  []Task  `json:"tasks,omitempty"` // what their work consists of
}

// Working reports whether t falls in one of their shifts.
func (r *Routine) Working(t calendar.Time) bool {
	return slices.ContainsFunc(r.Shifts, func(s Shift) bool { return s.Holds(t) })
}

// Sleeping reports whether they are usually in bed at t.
func (r *Routine) Sleeping(t calendar.Time) bool {
	minute := t.MinuteOfDay()
	if minute < r.Wake {
		minute += 24 * 60
	}
	return minute >= r.Bed
}

// Shift is a regular stretch at their place of work.
type Shift struct {
	From  int            `json:"from"`
	To    int            `json:"to"`
	Days  []time.Weekday `json:"days,omitempty"` // empty means every day
	Doing string         `json:"doing"`          // "running the cafe"
}

// FallsOn reports whether the shift is worked on that day.
func (s Shift) FallsOn(day calendar.Time) bool {
	return len(s.Days) == 0 || slices.Contains(s.Days, day.Weekday())
}

// Holds reports whether the shift is being worked at t.
func (s Shift) Holds(t calendar.Time) bool {
	return s.FallsOn(t) && Span{t.At(s.From), t.At(s.To)}.Holds(t)
}

// Task is one small thing to do, at an object with the given use.
type Task struct {
	Doing string       `json:"doing" yaml:"doing"` // a lower-case "-ing" phrase: "kneading tomorrow's dough"
	Emoji string       `json:"emoji,omitempty" yaml:"emoji"`
	Use   tilemaps.Use `json:"use,omitempty" yaml:"use"`
}

// Pastime is an interest, and what pursuing it looks like.
type Pastime struct {
	Topic string `json:"topic" yaml:"topic"` // a noun phrase: "watercolours"
	Task  `yaml:",inline"`
}

// Cast is everyone's persona, the player's first.
type Cast []*Persona

// Has reports whether id is someone.
func (c Cast) Has(id ID) bool { return id > Nobody && int(id) <= len(c) }

// Of is that person's persona.
func (c Cast) Of(id ID) *Persona { return c[id-1] }

// Name is that person's full name, or "someone".
func (c Cast) Name(id ID) string {
	if !c.Has(id) {
		return "someone"
	}
	return c.Of(id).Name
}
