package llm

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/npc/memory"
)

// Small models play along with whatever they are asked, and report outcomes that the words do not bear out.
// These checks compare words, so they hold only in English.

// shared counts the stems of b that a has too, and all of b's.
func shared(a, b string) (both, all int) {
	has := memory.Stems(a)
	for _, stem := range slices.Compact(slices.Sorted(slices.Values(memory.Stems(b)))) {
		if all++; slices.Contains(has, stem) {
			both++
		}
	}
	return both, all
}

// voices reports whether a line could be raising the topic, and whether it plainly is.
func voices(in *cognition.Setting, line string, t *cognition.Subject) (perhaps, plainly bool) {
	if t.Purpose == npc.Apologise || t.Purpose == npc.Reproach {
		return true, false
	}
	gist := t.Notion.Text
	if t.Notion.Kind == npc.Gathering {
		gist = t.Notion.Title + " " + in.Map.Place(t.Notion.Where).Name + " " + t.Notion.When.From.Spoken(in.Now)
	}
	both, all := shared(line, gist)
	return both > 0 || all == 0, all >= 3 && 3*both >= 2*all
}

// timely reports whether a topic is a gathering whose time is still worth stating.
func timely(t *cognition.Subject, now calendar.Time) bool {
	return t.Notion.Kind == npc.Gathering && !t.Notion.Off && t.Notion.When.From > now
}

// misdates reports whether a line puts a gathering on another day, which its listeners would never learn.
func misdates(in *cognition.Setting, line string, t *cognition.Subject) bool {
	if !timely(t, in.Now) {
		return false
	}
	day := t.Notion.When.From
	when, _ := calendar.FindPhrase(line, in.Now)
	return when.HasDay && when.From.Midnight() != day.Midnight() && !mentions(line, strings.TrimPrefix(day.SpokenDay(in.Now), "on "))
}

// spellOut adds a topic's bare facts to a line that was to raise it and leaves them out, since nobody
// may come to know what was never said.
func spellOut(in *cognition.Setting, line string, t *cognition.Subject) string {
	_, timed := calendar.FindPhrase(line, in.Now)
	perhaps, _ := voices(in, line, t)
	if both, all := shared(line, t.Notion.Title); t.Notion.Kind == npc.Gathering && both == 0 && all > 0 {
		perhaps = false // a time and a place do not say what is happening there
	}
	switch {
	case perhaps && !timed && timely(t, in.Now):
		return fmt.Sprintf("%s It's %s.", line, t.Notion.When.From.Spoken(in.Now))
	case perhaps:
		return line
	case t.Notion.Kind == npc.Goal && strings.HasPrefix(t.Notion.Text, in.Cast.Name(t.Speaker)+" is "):
		return fmt.Sprintf("%s I'm %s.", line, strings.TrimPrefix(t.Notion.Text, in.Cast.Name(t.Speaker)+" is "))
	case t.Notion.Kind != npc.Gathering:
		return fmt.Sprintf("%s %s.", line, t.Notion.Text)
	case t.Notion.Off:
		return fmt.Sprintf("%s The %s is off.", line, t.Notion.Title)
	}
	return fmt.Sprintf("%s The %s is at %s %s.", line, t.Notion.Title, in.Map.Place(t.Notion.Where).Name, t.Notion.When.From.Spoken(in.Now))
}

var (
	demurring = regexp.MustCompile(`(?i)\b(?:no|not|never|cannot|sorry|afraid|unfortunately|doubt|nonsense|but|rather|have to)\b|n['’]t\b`)
	sceptical = regexp.MustCompile(`(?i)\b(?:doubt\w*|nonsense|rubbish|sure|surely|believe|true|likely|disagree|wrong)\b`)
	contrite  = regexp.MustCompile(`(?i)\b(?:sorry|apolog|forgive|my fault)`)
	narration = regexp.MustCompile(`^ (?:says|greets|tells|asks|invites|responds|replies|reacts|answers|accepts|declines|would|leaves|brings|believes|doubts)\b`)
)

// soundsWilling is a rough reading of an answer, for when a model and a leaning disagree.
func soundsWilling(line string, p npc.Purpose) bool {
	if p == npc.Inform {
		return !sceptical.MatchString(line)
	}
	if p == npc.Reproach {
		return contrite.MatchString(line)
	}
	return !demurring.MatchString(line)
}

// narrates reports whether a line tells what its speaker does, rather than being what they say.
func narrates(line, speaker string) bool {
	return slices.ContainsFunc(strings.Split(line, speaker)[1:], narration.MatchString)
}

var amorous = regexp.MustCompile(`(?i)\b(?:in love|romantic\w*|romance|attracted|attraction|smitten|infatuat\w+|crush on|feelings for|reciprocate|flirt\w*|courting)\b`)

// improper reports whether some words speak of romance, and concern a child or the thinker's own kin.
func improper(in *cognition.Setting, s *cognition.Self, text string) bool {
	return amorous.MatchString(text) && slices.ContainsFunc(append(namedPeople(in, s, text), s.ID), func(id npc.ID) bool {
		tie, _ := s.Ties.To(id)
		return tie.Kin && !tie.Partner || in.Cast.Of(id).Minor()
	})
}

var titled = regexp.MustCompile(`\b(?:Mrs?|Ms|Miss|Dr)\.? (\p{Lu}\pL+)`)

// noStrangers puts "a neighbour" for a Mr or Mrs who is not of the town, since what is done is remembered.
func noStrangers(cast npc.Cast, text string) string {
	return titled.ReplaceAllStringFunc(text, func(name string) string {
		if slices.ContainsFunc(cast, func(p *npc.Persona) bool { return mentions(p.Name, titled.FindStringSubmatch(name)[1]) }) {
			return name
		}
		return "a neighbour"
	})
}

var furtive = regexp.MustCompile(`(?i)\b(?:secret\w*|hid(?:es|ing|den)|conceal\w*)\b`)

// unfounded reports whether a conclusion brings in a person, a romance or a secret that its grounds do not, or
// gives a gathering the wrong host or tense.
func unfounded(in *cognition.Setting, s *cognition.Self, text, grounds string) bool {
	there := append(namedPeople(in, s, grounds), s.ID)
	stray := slices.ContainsFunc(in.Cast, func(p *npc.Persona) bool {
		namesake := func(id npc.ID) bool { return in.Cast.Of(id).FirstName() == p.FirstName() }
		return strings.Contains(text, p.FirstName()) && mentions(text, p.FirstName()) && !slices.ContainsFunc(there, namesake)
	})
	addsOn := func(subject *regexp.Regexp) bool { return subject.MatchString(text) && !subject.MatchString(grounds) }
	return stray || addsOn(amorous) || addsOn(furtive) || improper(in, s, text) || misattributes(in, s, text) || outdated(in, s, text)
}

// misattributes reports whether some words make a gathering that s knows of someone else's.
func misattributes(in *cognition.Setting, s *cognition.Self, text string) bool {
	return slices.ContainsFunc(namedPeople(in, s, text), func(id npc.ID) bool {
		claimed, theirs := false, false
		for _, k := range s.Knows {
			if p := in.Cast.Of(id); k.Kind == npc.Gathering && (mentions(text, p.FirstName()+"'s "+k.Title) || mentions(text, p.Name+"'s "+k.Title)) {
				claimed, theirs = k.Title != "", theirs || k.Owner == id
			}
		}
		return claimed && !theirs
	})
}

var expectant = regexp.MustCompile(`(?i)\b(?:look\w* forward|upcoming|prepar\w+|plan\w*|excited|eager\w*|anticipat\w+|organi[sz]ing|throwing|hosting|holding|will)\b`)

// outdated reports whether a thought looks ahead to a gathering that is over, with none like it still to come.
func outdated(in *cognition.Setting, s *cognition.Self, thought string) bool {
	named := slices.DeleteFunc(slices.Clone(s.Knows), func(k cognition.Known) bool { return k.Kind != npc.Gathering || !mentions(thought, k.Title) })
	coming := slices.ContainsFunc(named, func(k cognition.Known) bool { return k.When.To > in.Now && !k.Off })
	return len(named) > 0 && !coming && expectant.MatchString(thought)
}

// staleInsight reports whether a memory is an outdated reflection.
func staleInsight(in *cognition.Setting, s *cognition.Self, r cognition.Recalled) bool {
	return r.Kind == memory.Reflection && outdated(in, s, r.Text)
}

var askingAfter = regexp.MustCompile(`(?i)\b(?:hear|heard|know|true|remember|going to the|coming to the|when is|where is|what happened|were you (?:there|at)|did you (?:see|go|watch)|have you seen|who(?: is|['’]s| was) (?-i:\p{Lu}\pL+))\b[^.!?]*\?`)

// unheardOf lists the words of a question about news that are nowhere in what the villager has to go on.
func unheardOf(q *cognition.ReplyQuestion, p *page) (strange []string) {
	me := &p.Me
	known := slices.Concat(me.Biography, me.Ties, me.Plan, me.Guarded, me.Pastimes, p.Facts, p.Today, p.Topics,
		[]string{me.Name, me.Who, me.Summary, me.Doing, me.Home, me.Work, p.Town, "anything anyone something much well news lately new people town village"})
	for _, k := range q.Knows {
		known = append(known, k.Text)
	}
	for _, l := range earlier(q) {
		known = append(known, l.Text)
	}
	has := memory.Stems(strings.Join(known, " "))
	question := askingAfter.FindString(q.Heard())
	if when, ok := calendar.FindPhrase(question, q.Now); ok {
		question = when.Rest
	}
	familiar := 0
	for i, word := range lowerWords(question) {
		switch stems := memory.Stems(word); {
		case i == 0 || len(stems) == 0 || len(word) < 4 || len(q.Map.Find(word)) > 0 || len(namedPeople(&q.Setting, &q.Self, word)) > 0:
		case slices.Contains(has, stems[0]):
			familiar++
		default:
			strange = append(strange, word)
		}
	}
	if len(strange) <= familiar {
		return nil
	}
	return strange[:min(len(strange), 5)]
}
