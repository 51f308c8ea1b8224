package llm

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hearsay/npc"
)

// shape is a JSON Schema, of the strict kind that every server takes. Shapes offer only real places and
// people, so that a server that enforces them cannot give an answer that is refused.
type shape struct {
	Type       string   `json:"type"`
	Enum       []string `json:"enum,omitempty"`
	Pattern    string   `json:"pattern,omitempty"`
	MinLength  int      `json:"minLength,omitempty"`
	MaxLength  int      `json:"maxLength,omitempty"`
	Minimum    int      `json:"minimum,omitempty"`
	Maximum    int      `json:"maximum,omitempty"`
	Items      *shape   `json:"items,omitempty"`
	MinItems   int      `json:"minItems,omitempty"`
	MaxItems   int      `json:"maxItems,omitempty"`
	Properties fields   `json:"properties,omitempty"`
	Required   []string `json:"required,omitempty"`
	Additional *bool    `json:"additionalProperties,omitempty"`
}

type field struct {
	name string
	shape
}

// fields keep their order, which is the order that a model writes them in.
type fields []field

// MarshalJSON implements json.Marshaler.
func (fs fields) MarshalJSON() ([]byte, error) {
	parts := make([][]byte, len(fs))
	for i, f := range fs {
		part, err := json.Marshal(map[string]shape{f.name: f.shape})
		if err != nil {
			return nil, err
		}
		parts[i] = part[1 : len(part)-1]
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(parts, []byte(","))), nil
}

func object(fs ...field) shape {
	s := shape{Type: "object", Properties: fs, Additional: new(false)}
	for _, f := range fs {
		s.Required = append(s.Required, f.name)
	}
	return s
}

func listOf(least, most int, item shape) shape {
	return shape{Type: "array", Items: &item, MinItems: least, MaxItems: most}
}

func oneOf[S ~string](options ...S) shape {
	s := shape{Type: "string"}
	for _, o := range options {
		s.Enum = append(s.Enum, string(o))
	}
	return s
}

func words(most int) shape { return shape{Type: "string", MinLength: 2, MaxLength: most} }

// statements are whole sentences that ask nothing.
func statements(most int) shape {
	const one = `[^.!?"\\\n]{2,70}[.!]`
	return shape{Type: "string", Pattern: fmt.Sprintf("^%s( %s){0,%d}$", one, one, most-1)}
}

func wordsIfAny(most int) shape { return shape{Type: "string", MaxLength: most} }

func between(least, most int) shape { return shape{Type: "integer", Minimum: least, Maximum: most} }

func yesOrNo() shape { return shape{Type: "boolean"} }

func emoji() shape { return shape{Type: "string", Pattern: `^[^\x00-\x7F]{1,5}$`} }

const longestActivity = 70

// activity has no pattern, since a model that is held to an -ing verb glues "ing" on to whatever it began with.
func activity() shape { return words(longestActivity) }

// number also reads what models write when no schema binds them: "7", 7.5.
type number int

// UnmarshalJSON implements json.Unmarshaler.
func (n *number) UnmarshalJSON(data []byte) error {
	if f, err := strconv.ParseFloat(strings.Trim(string(data), `"`), 64); err == nil && !math.IsNaN(f) {
		*n = number(min(max(math.Round(f), 0), 1000))
	}
	return nil
}

func (n number) rating() uint8 { return uint8(min(n, 10)) }

// flag also reads "yes" and "true".
type flag bool

// UnmarshalJSON implements json.Unmarshaler.
func (f *flag) UnmarshalJSON(data []byte) error {
	*f = flag(slices.Contains([]string{"true", "yes"}, strings.ToLower(strings.Trim(string(data), `"`))))
	return nil
}

// menu is things that a model chooses among by name.
type menu[T any] struct {
	labels []string
	values []T
}

// add keeps the first of two things with the same label.
func (m *menu[T]) add(label string, value T) {
	// Some servers refuse these characters in a schema's strings.
	if label = strings.NewReplacer(`"`, "'", `\`, "/").Replace(brief(label)); !slices.Contains(m.labels, label) {
		m.labels, m.values = append(m.labels, label), append(m.values, value)
	}
}

func (m *menu[T]) shape() shape { return oneOf(m.labels...) }

// find takes a label in any letter case, or whole words that only one label has.
func (m *menu[T]) find(label string) (value T, ok bool) {
	found := -1
	for i, l := range m.labels {
		switch {
		case strings.EqualFold(l, strings.TrimSpace(label)):
			return m.values[i], true
		case mentions(l, label):
			found, ok = i, found < 0
		}
	}
	if ok {
		value = m.values[found]
	}
	return value, ok
}

// choose is find for a choice that must be made.
func (m *menu[T]) choose(what, label string) (T, error) {
	value, ok := m.find(label)
	if !ok {
		return value, fmt.Errorf("%q is not one of the %s listed", brief(label), what)
	}
	return value, nil
}

// optional is choose where the first entry, which means none, may also be left empty.
func (m *menu[T]) optional(what, label string) (T, error) {
	if l := strings.ToLower(strings.TrimSpace(label)); l == "" || l == "none" {
		return m.values[0], nil
	}
	return m.choose(what, label)
}

// nearEmotions are offered too, since a schema would finish these words as "disgusted" or "afraid".
func nearEmotions() *menu[npc.Emotion] {
	return &menu[npc.Emotion]{
		labels: []string{"disappointed", "delighted", "determined", "defensive", "annoyed", "amused"},
		values: []npc.Emotion{npc.Sad, npc.Happy, npc.Neutral, npc.Neutral, npc.Angry, npc.Happy},
	}
}

func emotions() shape {
	s := oneOf(npc.Emotions()...)
	s.Enum = append(s.Enum, nearEmotions().labels...)
	return s
}

// emotion leaves a feeling unchanged if the model names one that the town does not have.
func emotion(name string) npc.Emotion {
	if e := npc.Emotion(strings.ToLower(name)); slices.Contains(npc.Emotions(), e) {
		return e
	}
	e, _ := nearEmotions().find(name)
	return e
}

// warmths avoid "colder", into which a schema turns a model's "cordial" and "cheerful".
func warmths() shape { return oneOf("far less", "less", "same", "more", "far more") }

func warmth(name string) int8 {
	if i := slices.Index(warmths().Enum, strings.ToLower(name)); i >= 0 {
		return int8(i - 2)
	}
	return 0
}
