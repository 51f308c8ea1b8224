package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/npc/memory"
)

const (
	longestLine = 200
	// weightiestChat stops a small model's habit of rating small talk highly from setting off reflections.
	weightiestChat = 4
	// echoPenalty stops its speakers from echoing one another.
	echoPenalty = 0.4
)

// keyedForm has keys that differ from one question to the next.
type keyedForm map[string]json.RawMessage

func (f keyedForm) text(key string) (text string) {
	_ = json.Unmarshal(f[key], &text) // anything but a string is as good as missing
	return text
}

// Converse implements cognition.Mind.
func (m *Mind) Converse(ctx context.Context, q *cognition.ConverseQuestion) (npc.Dialogue, error) {
	p := newPage(&q.Setting)
	var present []npc.ID
	var names []string
	for _, s := range q.Speakers {
		present, names = append(present, s.ID), append(names, s.Name)
	}
	for _, s := range q.Speakers {
		p.People = append(p.People, sketch(q, s, present))
	}
	if len(q.Topics) == 0 {
		p.Sort = "small talk"
	}
	p.Now = q.Now.Std().Weekday().String() + " " + q.Now.PartOfDay()
	p.Me, p.Heard, p.Beats = *p.People[0], brief(q.Opening.Text), layOut(q)
	if home := q.Speakers[0].Home; q.Map.BuildingOf(q.Speakers[0].Room) == home && q.Speakers[1].Home == home {
		p.Me.Where += ", where they both live"
	}
	if q.Occasion != nil {
		p.Matter = brief(q.Occasion.Text)
	}
	var form fields
	for _, b := range p.Beats {
		if b.sentences > 0 && m.language == "" {
			form = append(form, field{b.Key, statements(b.sentences)})
		} else {
			form = append(form, field{b.Key, words(longestLine)})
		}
		if b.Retold != "" {
			form = append(form, field{b.Retold, words(longestLine)})
		}
		if b.Verdict != "" {
			verdicts := oneOf(b.Yes, b.No)
			if !b.leaning.Yes { // the likelier first
				slices.Reverse(verdicts.Enum)
			}
			form = append(form, field{b.Verdict, verdicts})
		}
	}
	each := func(s shape) shape { return listOf(len(present), len(present), s) }
	liking, feels := warmths(), emotions()
	switch { // a small model takes offence at random, and any pleasantry earns "far more"
	case !fraught(q):
		liking, feels = oneOf("same", "more"), oneOf(npc.Neutral, npc.Happy, npc.Surprised)
	case !slices.ContainsFunc(q.Topics, quarrel):
		liking = oneOf("less", "same", "more")
	}
	form = append(form, fields{{"subject", words(60)}, {"imp", between(1, 10)}, {"liking", each(liking)}, {"feels", each(feels)}}...)
	query := query{cognition.KindConverse, m.chat, &q.Setting, p, 120 + 75*len(p.Beats), sampling{temperature: 0.4, penalty: echoPenalty}}
	return ask(ctx, m, query, object(form...), func(f keyedForm) (npc.Dialogue, error) {
		d := npc.Dialogue{Subject: f.text("subject"), Impressions: impressions(f, present)}
		var importance number
		_ = importance.UnmarshalJSON(f["imp"]) // which never fails
		d.Importance = min(importance.rating(), uint8(weightiestChat+3*len(q.Topics)))
		for _, b := range p.Beats {
			line := b.read(f, q, names, m.language != "")
			if b.topic == 0 {
				line.Text = unrepeated(line.Text, append([]npc.Line{q.Opening}, d.Lines...))
			}
			if err := b.check(line, q, m.language != ""); err != nil {
				return d, err
			}
			if b.raises && m.language == "" {
				line.Text = spellOut(&q.Setting, line.Text, &q.Topics[b.topic-1])
			}
			d.Lines = append(d.Lines, line)
		}
		return q.Check(d)
	})
}

// sketch describes a speaker. What they are to talk about is in the beats, and anything more draws a small model off them.
func sketch(q *cognition.ConverseQuestion, s cognition.Self, present []npc.ID) *person {
	s.Memories = slices.DeleteFunc(slices.Clone(s.Memories), func(r cognition.Recalled) bool {
		return r.Kind != memory.Reflection || r.Idea != 0 || r.About == s.ID || !slices.Contains(present, r.About)
	})
	p := describe(&q.Setting, &s, allowance{ties: len(present) - 1, memories: 1}, present...)
	if p.Summary = ""; len(q.Topics) == 0 {
		p.Guarded = nil
	}
	// A manner goes on to catchphrases, which a small model gives to everyone, in every line.
	if tone, _, more := strings.Cut(p.Manner, ". "); more {
		p.Manner = tone + "."
	}
	return &p
}

func quarrel(t cognition.Subject) bool {
	return t.Purpose == npc.Reproach || t.Purpose == npc.Apologise
}

// fraught reports whether anyone has a cause to come away the worse.
func fraught(q *cognition.ConverseQuestion) bool {
	sore := func(s cognition.Self) bool {
		return !slices.Contains([]npc.Emotion{npc.Neutral, npc.Happy, npc.Surprised}, s.Emotion) ||
			slices.ContainsFunc(s.Ties, func(t npc.Tie) bool {
				return (t.Grudge != "" || t.Closeness < npc.Acquainted) && slices.ContainsFunc(q.Speakers, func(o cognition.Self) bool { return o.ID == t.To })
			})
	}
	return slices.ContainsFunc(q.Speakers, sore) || slices.ContainsFunc(q.Topics, func(t cognition.Subject) bool {
		return quarrel(t) || t.Notion.Slant < 0 || slices.ContainsFunc(t.Leanings, func(l cognition.Leaning) bool { return !l.Yes })
	})
}

func (b *beat) read(f keyedForm, q *cognition.ConverseQuestion, names []string, foreign bool) npc.Line {
	l := npc.Line{Speaker: b.speaker, Text: spoken(within(f.text(b.Key), longestLine), names), Topic: b.topic}
	if b.raises {
		l.Move, l.Detail = npc.Raise, claim(f.text(b.Retold), names)
	}
	if b.Verdict == "" {
		return l
	}
	verdict := strings.ToLower(f.text(b.Verdict))
	yes := verdict == b.Yes || verdict != b.No && b.leaning.Yes
	if yes != b.leaning.Yes && !foreign { // a departure from the leaning has to show in the words
		yes = soundsWilling(l.Text, q.Topics[b.topic-1].Purpose)
	}
	if l.Move = npc.Agree; !yes {
		l.Move, l.Detail = npc.Refuse, cmp.Or(b.leaning.Reason, l.Text)
	}
	return l
}

func (b *beat) check(l npc.Line, q *cognition.ConverseQuestion, foreign bool) error {
	speaker := (&script{ConverseQuestion: q}).self(b.speaker)
	switch {
	case l.Text == "":
		return fmt.Errorf("%s has no spoken words", b.Key)
	case loops(l.Text):
		return fmt.Errorf("%s repeats itself", b.Key)
	case !foreign && narrates(l.Text, q.Cast.Of(b.speaker).FirstName()):
		return fmt.Errorf("%s describes the line instead of giving its spoken words", b.Key)
	case b.topic == 0 && improper(&q.Setting, speaker, l.Text):
		return fmt.Errorf("%s makes up a romance", b.Key)
	case !foreign && b.raises && misdates(&q.Setting, l.Text, &q.Topics[b.topic-1]):
		return fmt.Errorf("%s gives the wrong day", b.Key)
	}
	return nil
}

func impressions(f keyedForm, present []npc.ID) (out []npc.Impression) {
	// Feelings that are missing or misshapen leave everyone as they were.
	warmer, feels := make([]string, len(present)), make([]string, len(present))
	_, _ = json.Unmarshal(f["liking"], &warmer), json.Unmarshal(f["feels"], &feels)
	for i, who := range present[:min(len(present), len(warmer), len(feels))] {
		out = append(out, npc.Impression{Who: who, Warmth: warmth(warmer[i]), Emotion: emotion(feels[i])})
	}
	return out
}
