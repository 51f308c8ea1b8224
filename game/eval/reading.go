package eval

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/game/town"
	"hearsay/npc"
	"hearsay/npc/memory"
	"hearsay/tilemaps"
)

// Answers are marked by their words alone, in the same way for every mind.
var (
	sentences = regexp.MustCompile(`[^.!?]+[.!?]*`)
	nonWord   = regexp.MustCompile(`[^\pL\pN']+`)
	assent    = regexp.MustCompile(`^ (oh |ah |well |why )?(yes|yeah|aye|of course|certainly|indeed|i do |i have (heard |met |$)|i've (heard|met) |i know |i heard )`)
	denial    = regexp.MustCompile(`^ (oh |ah |well |sorry )?(no|nope|not really) |` +
		`(n't|not|never|nobody|no one|cannot|no) (\S+ ){0,3}(heard?|know|knows|met|spoken|told|aware|idea|recall|remember|familiar|pleasure|say|sure)|` +
		`heard (of )?nothing|know nothing|means nothing|first (\S+ ){0,4}(heard|hearing)|news to me|ring a bell|a stranger`)
	slightly = regexp.MustCompile(`(n't|not) (really )?know (\S+ ){1,3}(well|much)`)
	standing = regexp.MustCompile(` (standing|running|candidate) `)
)

// plain is text in lower case, with one space on either side of each word.
func plain(text string) string {
	text = strings.ReplaceAll(strings.ToLower(text), "’", "'")
	return " " + strings.TrimSpace(nonWord.ReplaceAllString(text, " ")) + " "
}

// opening is the first sentence that is neither an echo of the question nor an exclamation.
func opening(text string) string {
	for _, sentence := range sentences.FindAllString(text, -1) {
		p := plain(sentence)
		if assent.MatchString(p) || denial.MatchString(p) || !strings.HasSuffix(sentence, "?") && strings.Count(p, " ") > 3 {
			return p
		}
	}
	return plain(text)
}

// denies reports whether an answer opens by disclaiming knowledge.
func denies(text string) bool {
	return denial.MatchString(slightly.ReplaceAllString(opening(text), ""))
}

// says reports whether an answer holds any of the phrases, as whole words.
func says(text string, phrases ...string) bool {
	p := plain(text)
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		phrase = strings.TrimSuffix(plain(phrase), " ")
		return phrase != " " && (strings.Contains(p, phrase+" ") || strings.Contains(p, phrase+"'s "))
	})
}

// names reports whether an answer names someone. A surname alone could be any of a family.
func names(text string, p *npc.Persona) bool { return says(text, p.FirstName()) }

func namesPlace(text string, p *tilemaps.Place) bool {
	return says(text, strings.TrimPrefix(p.Name, "The "))
}

// echoes reports whether an answer holds at least half of the meaningful words of any of the facts.
func echoes(text string, facts ...string) bool {
	said := memory.Stems(text)
	return slices.ContainsFunc(facts, func(fact string) bool {
		stems := memory.Stems(fact)
		all := len(stems)
		return all > 0 && 2*len(slices.DeleteFunc(stems, func(s string) bool { return !slices.Contains(said, s) })) >= all
	})
}

// acknowledges reports whether an answer to "Do you know them?" is a yes.
func acknowledges(text string, other *npc.Villager) bool {
	return !denies(text) && (assent.MatchString(opening(text)) || names(text, other.Persona) || says(text, "he", "she", "him", "her", "them"))
}

// claim is what an answer says of an idea.
type claim int

const (
	nothing claim = iota
	vague         // a yes with no particulars
	exact         // it names the host or the venue, or the candidate
	wrong         // it names someone else, of whom they have heard no such thing
)

func claimOf(s *town.State, v *npc.Villager, idea *town.Idea, text string) claim {
	n := idea.Notion()
	party := n.Kind == npc.Gathering
	topical := party && says(text, n.Title) || !party && standing.MatchString(plain(text))
	// The name may come after a bare yes.
	gist := opening(text)
	for _, sentence := range sentences.FindAllString(text, -1) {
		if !party && standing.MatchString(plain(sentence)) {
			gist += sentence
			break
		}
	}
	other := func(p *npc.Persona) bool {
		return p != v.Persona && names(gist, p) && !slices.ContainsFunc(v.Beliefs, func(b npc.Belief) bool {
			heard := s.Heard(b)
			return heard.Kind == n.Kind && heard.Aim == n.Aim && s.Cast.Name(heard.Owner) == p.Name
		})
	}
	switch {
	case text == "" || denies(text):
		return nothing
	case names(text, s.Cast.Of(n.Owner)) && (topical || !party), party && topical && namesPlace(text, s.Map.Place(n.Where)),
		v.ID == n.Owner && topical && says(text, "I am", "I'm", "my", "me"):
		return exact
	case topical && slices.ContainsFunc(s.Cast[npc.FirstVillager-1:], other):
		return wrong
	case assent.MatchString(opening(text)):
		return vague
	}
	return nothing
}
