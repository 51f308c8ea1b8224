package stub

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

type schema struct {
	Type               string
	Enum, Required     []string
	Properties         map[string]*schema
	Items              *schema
	MinItems, MaxItems int
	Minimum, Maximum   int
}

// writer makes up an answer. The same prompt always gets the same one.
type writer struct {
	kind   cognition.Kind
	prompt string
	dice   npc.Dice
	// slot is the key of the object being written.
	slot string
}

// Answer is the text with which the stub answers a request.
func Answer(r *Request) string {
	w := writer{kind: r.Kind, prompt: r.Prompt(), dice: npc.Dice(hash(r.Prompt()))}
	var s schema
	if json.Unmarshal(r.Schema, &s) != nil {
		return w.sentence() + " " + w.sentence()
	}
	return w.value("", &s)
}

func (w *writer) value(key string, s *schema) string {
	var parts []string
	switch s.Type {
	case "object":
		w.slot = key
		for _, name := range s.Required {
			parts = append(parts, fmt.Sprintf("%q:%s", name, w.value(name, s.Properties[name])))
		}
		return "{" + strings.Join(parts, ",") + "}"
	case "array":
		n := (s.MinItems + s.MaxItems + 1) / 2
		if key == "guests" {
			n = 0
		}
		for range n {
			parts = append(parts, w.value(key, s.Items))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case "integer":
		return fmt.Sprint(w.number(key, s))
	case "boolean":
		return fmt.Sprint(key == "act" || key == "fixes")
	}
	text := w.text(key)
	if len(s.Enum) > 0 {
		text = w.choice(key, s.Enum)
	}
	quoted, _ := json.Marshal(text) // a string always marshals
	return string(quoted)
}

func (w *writer) number(key string, s *schema) int {
	switch key {
	case "imp":
		return 3 + w.dice.Below(3)
	case "juice":
		return 7
	}
	return s.Minimum + w.dice.Below(s.Maximum-s.Minimum+1)
}

func (w *writer) choice(key string, options []string) string {
	prefer := func(o string) string { return options[max(slices.Index(options, o), 0)] }
	_, timed := calendar.FindPhrase(w.heard(), calendar.Day)
	switch {
	case w.kind == cognition.KindOutline:
		return w.planned(key, options)
	case key == "kind" && timed:
		return prefer("gathering")
	case key == "kind":
		return prefer("rumour")
	case key == "line" && timed:
		return "invitation"
	case key == "at" && w.kind == cognition.KindInterpret:
		return options[min(1, len(options)-1)]
	case key == "feels":
		return npc.Pick(&w.dice, []string{"neutral", "neutral", "neutral", "happy"})
	case key == "is":
		return npc.Pick(&w.dice, []string{"routine", "routine", "routine", "notable"})
	case key == "liking":
		return npc.Pick(&w.dice, []string{"same", "more"})
	case key == "at", key == "need", key == "about" && w.kind == cognition.KindReflect:
		return npc.Pick(&w.dice, options)
	}
	return options[0]
}

// planned fills a slot as its key suggests. Home is the first place offered, and work the second.
func (w *writer) planned(key string, options []string) string {
	_, usually, _ := strings.Cut(w.slot, "_")
	switch {
	case key == "kind" && usually == "free":
		return npc.Pick(&w.dice, []string{"errand", "social", "leisure"})
	case key == "kind" && usually != "work":
		return "meal"
	case key == "kind":
		return usually
	case key != "at" || len(options) == 1:
		return options[0]
	case usually == "work":
		return options[1]
	}
	return options[w.dice.Below(min(len(options), 7))]
}

var heardLine = regexp.MustCompile(`Visitor: (.*)\n.*\n\z|: "(.*)"\n\z`)

// heard is the words that are to be reviewed or interpreted.
func (w *writer) heard() string {
	if m := heardLine.FindStringSubmatch(w.prompt); m != nil {
		return m[1] + m[2]
	}
	return ""
}

func (w *writer) text(key string) string {
	switch key {
	case "doing":
		return npc.Pick(&w.dice, []string{"tidying", "looking over", "sorting out", "seeing to", "finishing"}) + " " + w.thing()
	case "emoji":
		return npc.Pick(&w.dice, []string{"🧹", "📖", "☕", "🔧", "🌿"})
	case "text":
		return w.heard()
	case "title":
		return "party"
	case "subject":
		return w.thing()
	case "when", "reason":
		return ""
	}
	return w.sentence()
}

func (w *writer) thing() string {
	return npc.Pick(&w.dice, []string{"the old ", "the morning's ", "a neighbour's ", "the spare ", "last week's ", "the best "}) +
		npc.Pick(&w.dice, []string{"letters", "baskets", "accounts", "seedlings", "crockery", "blankets", "tools", "recipes"})
}

func (w *writer) sentence() string {
	return fmt.Sprintf(npc.Pick(&w.dice, []string{
		"I was only just thinking about %s, and then there is the matter of %s.",
		"Nobody has said a word to me about %s, though I do hear plenty of %s.",
		"If it were up to me, %s would be seen to long before anyone got round to %s.",
		"It has been a long day, what with %s and all that business over %s.",
	}), w.thing(), w.thing())
}
