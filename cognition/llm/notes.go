package llm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/cognition/instinct/english"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

// ownWords puts a third-person text as s would say it to the listener, who may be Nobody. A small model that
// reads its own name in its notes speaks of itself by it.
func ownWords(in *cognition.Setting, s *cognition.Self, listener npc.ID, text string) string {
	people := []english.Person{{Persona: s.Persona, Role: english.Speaker}}
	for _, id := range namedPeople(in, s, text) {
		switch id {
		case s.ID:
		case listener:
			people = append(people, english.Person{Persona: in.Cast.Of(id), Role: english.Listener})
		default:
			people = append(people, english.Person{Persona: in.Cast.Of(id)})
		}
	}
	report, quotation, quotes := strings.Cut(text, " “")
	if report = english.Spoken(report, people...); quotes {
		return report + " “" + quotation
	}
	return report
}

// inFirstPerson rewrites a description as notes of their own.
func (p *person) inFirstPerson(in *cognition.Setting, s *cognition.Self) {
	p.Summary = ownWords(in, s, npc.Nobody, p.Summary)
	for i, text := range p.Biography {
		p.Biography[i] = ownWords(in, s, npc.Nobody, text)
	}
	for _, list := range [][]string{p.Ties, p.Plan, p.Feelings} {
		for i := range list {
			list[i] = english.Spoken(list[i], english.Person{Persona: s.Persona, Role: english.Speaker, Implied: true})
		}
	}
}

// recollections are the ideas and memories that best answer the partner's line, less those already told.
func recollections(q *cognition.ReplyQuestion, told []string) []string {
	const mostKnown, mostRemembered, mostSights = 5, 6, 2
	in, heard := &q.Setting, q.Heard()
	known := lines(foremost(in, &q.Self), len(q.Knows), func(k cognition.Known) string {
		if k.Reason != "" && slices.ContainsFunc(q.Lines, func(l npc.Line) bool { return strings.Contains(l.Text, k.Reason) }) {
			k.Reason = "" // they have just said it, and would say it again
		}
		return knownWords(in, &q.Self, k)
	})
	slices.Reverse(known)
	var sights, remembered []string
	for _, r := range q.Memories {
		// The memory of hearing an idea may be out of date beside the idea itself.
		k, knows := q.Known(r.Idea)
		switch text := brief(memoryWords(q.Now, r)); {
		case knows && strings.Contains(r.Text, k.Text), quotesAny(r.Text, q.Lines), slices.Contains(told, r.Text):
		case staleInsight(in, &q.Self, r):
		case r.Routine:
			sights = append(sights, text)
		default:
			remembered = append(remembered, text)
		}
	}
	all := slices.Concat(aptest(sights, mostSights, heard), aptest(remembered, mostRemembered, heard), aptest(known, mostKnown, heard))
	return lines(aptest(all, len(all), heard), len(all), func(text string) string {
		own := ownWords(in, &q.Self, npc.Nobody, text)
		if strings.HasPrefix(own, "I am ") && slices.Contains(known, text) { // asked who is, a small model looks for a name
			own += " (that is me, " + q.FirstName() + ")"
		}
		return own
	})
}

// quotesAny reports whether a memory is of one of these lines. A model that reads a line twice repeats it.
func quotesAny(memory string, said []npc.Line) bool {
	return slices.ContainsFunc(said, func(l npc.Line) bool { return strings.Contains(memory, "“"+l.Text+"”") })
}

// aptest keeps the texts that share most words with the matter in hand, and among equals the later ones. It
// puts the best last, where a small model looks.
func aptest(texts []string, most int, matter string) []string {
	ranked := slices.SortedStableFunc(slices.Values(texts), func(a, b string) int {
		inA, _ := shared(a, matter)
		inB, _ := shared(b, matter)
		return cmp.Compare(inA, inB)
	})
	return ranked[max(len(ranked)-most, 0):]
}

// onlyAbout leaves out the ideas and memories that have no word in common with the matter in hand. A small
// model works in whatever it is shown.
func onlyAbout(in *cognition.Setting, s cognition.Self, matter string) *cognition.Self {
	matter = strings.ReplaceAll(matter, s.Name, "")
	for _, id := range namedBuildings(in, &s, matter) {
		matter = strings.ReplaceAll(matter, in.Map.Place(id).Name, "")
	}
	apart := func(text string) bool {
		both, _ := shared(text, matter)
		return both == 0
	}
	s.Knows = slices.DeleteFunc(slices.Clone(s.Knows), func(k cognition.Known) bool { return apart(k.Text) })
	s.Memories = slices.DeleteFunc(slices.Clone(s.Memories), func(r cognition.Recalled) bool { return apart(r.Text) })
	if apart(s.Summary) {
		s.Summary = ""
	}
	return &s
}

// whoTheyAre says what s knows of the people whom a line names: the trade of anyone met, and a friend's ways.
func whoTheyAre(in *cognition.Setting, s *cognition.Self, text string) []string {
	return lines(namedPeople(in, s, text), 2, func(id npc.ID) string {
		other := in.Cast.Of(id)
		tie, met := s.Ties.To(id)
		switch {
		case id == s.ID, id == npc.Player:
			return ""
		case !met:
			return "I have never met " + other.Name + "."
		}
		is := []string{english.A(cmp.Or(other.Occupation, "villager"))}
		if other.Work != tilemaps.Outdoors {
			is[0] += " at " + in.Map.Place(other.Work).Name
		}
		if tie.Label != "" && tie.Label != other.Occupation {
			is = append(is, "my "+tie.Label)
		}
		note := fmt.Sprintf("%s is %s.", other.Name, npc.List(is, "and"))
		if tie.Closeness >= npc.Acquainted && len(other.Pastimes) > 0 {
			note += fmt.Sprintf(" %s likes %s.", other.FirstName(), npc.List(interests(other), "and"))
		}
		return note
	})
}

func interests(p *npc.Persona) []string {
	return lines(p.Pastimes, 4, func(p npc.Pastime) string { return p.Topic })
}

// planAround looks up the hour that a line names, so that a model need not compare times.
func planAround(in *cognition.Setting, s *cognition.Self, text string) []string {
	when, ok := calendar.FindPhrase(text, in.Now)
	if !ok || !when.HasHour {
		return nil
	}
	return lines(s.Plan, 2, func(b npc.Block) string {
		lead := "At "
		switch {
		case b.From > when.From || b.To < when.From:
			return ""
		case b.To == when.From:
			lead = "Up until "
		}
		return fmt.Sprintf("%s%s my plan is to be %s at %s.", lead, when.From.SpokenClock(), b.Doing, in.Map.Place(b.Place).Name)
	})
}
