package llm

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
)

const (
	mostThemes     = 3
	mostEvidence   = 5
	longestThought = 200
)

// theme is the memories that bear on one person. Code picks the themes and asks the questions, since a small
// model's own questions take for granted what never happened.
type theme struct {
	// Key is the insight's key in the answer.
	Key, Question string
	Memories      []string

	about    npc.ID
	evidence []cognition.Recalled
}

func (t *theme) weight() (sum int) {
	for _, r := range t.evidence {
		sum += int(r.Importance)
	}
	return sum
}

// wants passes over everyday sights once there is anything weightier, since a small model makes much of them.
func (t *theme) wants(r cognition.Recalled) bool {
	trifle := r.Routine && len(t.evidence) > 0 && !t.evidence[0].Routine
	return len(t.evidence) < mostEvidence && !trifle && !slices.ContainsFunc(t.evidence, func(e cognition.Recalled) bool { return e.Text == r.Text })
}

// themes are the thinker's own affairs, and the people who figure most in their memories.
func themes(q *cognition.ReflectQuestion) (found []theme) {
	weightiest := slices.SortedStableFunc(slices.Values(q.Memories), func(a, b cognition.Recalled) int { return cmp.Compare(b.Importance, a.Importance) })
	for _, r := range weightiest {
		// A secret that reached an insight or the summary would reach every later prompt.
		if _, open := q.Known(r.Idea); r.Idea != 0 && !open || staleInsight(&q.Setting, &q.Self, r) {
			continue
		}
		about := cmp.Or(r.About, q.ID)
		i := slices.IndexFunc(found, func(t theme) bool { return t.about == about })
		if i < 0 {
			i, found = len(found), append(found, theme{about: about})
		}
		if t := &found[i]; t.wants(r) {
			t.evidence = append(t.evidence, r)
		}
	}
	slices.SortStableFunc(found, func(a, b theme) int { return cmp.Compare(b.weight(), a.weight()) })
	found = found[:min(len(found), mostThemes)]
	for i := range found {
		found[i].word(q)
	}
	return found
}

func (t *theme) word(q *cognition.ReflectQuestion) {
	slices.SortFunc(t.evidence, func(a, b cognition.Recalled) int { return cmp.Compare(a.ID, b.ID) })
	t.Memories = slices.Compact(lines(t.evidence, mostEvidence, func(r cognition.Recalled) string {
		if k, ok := q.Known(r.Idea); ok && k.Kind == npc.Gathering && k.When.From <= q.Now {
			return knownWords(&q.Setting, &q.Self, k) // the memory of being asked still looks ahead to it
		}
		return memoryWords(q.Now, r)
	}))
	if t.about == q.ID {
		t.Key, t.Question = keyName(q.FirstName())+"_cares_about", "What matters to "+q.FirstName()+" just now?"
		return
	}
	other := q.Cast.Name(t.about)
	t.Key, t.Question = keyName(q.FirstName())+"_on_"+keyName(other), "How does "+q.FirstName()+" feel about "+other+"?"
}

// Reflect implements cognition.Mind.
func (m *Mind) Reflect(ctx context.Context, q *cognition.ReflectQuestion) (cognition.Reflection, error) {
	found := themes(q)
	var concerned []npc.ID
	var form fields
	for _, t := range found {
		concerned, form = append(concerned, t.about), append(form, field{t.Key, words(longestThought)})
	}
	others := slices.DeleteFunc(concerned, func(id npc.ID) bool { return id == q.ID })
	p := pageOf(&q.Setting, &q.Self, allowance{biography: 1, ties: len(others)}, others...)
	p.Me.Guarded = nil // told only that there is a secret, a model makes one up
	p.Themes = found
	query := query{cognition.KindReflect, m.chat, &q.Setting, p, 300, sampling{temperature: 0.3}}
	return ask(ctx, m, query, object(append(form, field{"summary", words(longestThought)})...), func(f keyedForm) (r cognition.Reflection, err error) {
		grounds := slices.Concat(p.Me.Biography, p.Me.Ties)
		answered := f.text("summary") != ""
		for _, t := range found {
			text := within(f.text(t.Key), longestThought)
			answered, grounds = answered || text != "", append(grounds, t.Memories...)
			if text != "" && !unfounded(&q.Setting, &q.Self, text, strings.Join(slices.Concat(t.Memories, p.Me.Ties), " ")) {
				r.Insights = append(r.Insights, t.insight(text))
			}
		}
		if !answered {
			return r, errNoAnswer
		}
		if summary := within(f.text("summary"), longestThought); !unfounded(&q.Setting, &q.Self, summary, strings.Join(grounds, " ")) {
			r.Summary = summary
		}
		return q.Check(r)
	})
}

// insight weighs a little more than its evidence does on average.
func (t *theme) insight(text string) cognition.Insight {
	in := cognition.Insight{Question: t.Question, Text: text, About: t.about, Importance: uint8(t.weight()/len(t.evidence) + 1)}
	for _, r := range t.evidence {
		in.Evidence = append(in.Evidence, r.ID)
	}
	return in
}
