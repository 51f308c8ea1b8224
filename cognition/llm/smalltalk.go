package llm

import (
	"fmt"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/cognition/instinct/english"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// exchange is two lines of small talk. They name something true to talk about, and suggest the words, since a small model
// that is left to choose makes something up, or forgets whose hobby it is. In a direction, @ stands for the listeners.
type exchange struct {
	about           string
	verb, direction string
	response        string
}

// smallTalk adds an exchange of a kind, and on a subject, that they have not yet had.
func (s *script) smallTalk(dice *npc.Dice) {
	speaker := s.other(s.last())
	all := slices.DeleteFunc(s.exchanges(s.self(speaker), s.self(s.other(speaker)), dice), func(e exchange) bool {
		return slices.Contains(s.covered, e.about) || slices.Contains(s.covered, e.response)
	})
	if len(all) == 0 {
		return
	}
	e := npc.Pick(dice, all)
	if len(s.beats) > 1 {
		e.direction = strings.Replace(e.direction, `: "`, `: "Anyway. `, 1)
	}
	s.covered = append(s.covered, e.about, e.response)
	s.chat(speaker, e.verb, e.direction)
	s.chat(s.other(speaker), "answers", e.response)
}

func (s *script) exchanges(me, you *cognition.Self, dice *npc.Dice) []exchange {
	var all []exchange
	add := func(about, verb, words, response string) {
		all = append(all, exchange{about, verb, fmt.Sprintf(`%s, in words like these: "%s"`, verb, words), response})
	}
	if topics := interests(you.Persona); len(topics) > 0 {
		yours := npc.Pick(dice, topics)
		add(yours, "asks", fmt.Sprintf(npc.Pick(dice, []string{"You are keen on %s, aren't you? What do you like best about it?",
			"You know all about %s. Have you a tip for a beginner?"}), yours), "names one thing")
	}
	if topics := interests(me.Persona); len(topics) > 0 {
		mine := npc.Pick(dice, topics)
		add(mine, "says", fmt.Sprintf(npc.Pick(dice, []string{"I have had too little time for %s lately.", "I have been enjoying my hobby lately, %s."}), mine),
			"responds as a listener")
	}
	if you.Occupation != "" {
		add(you.Occupation, "asks", "How is life as "+english.A(you.Occupation)+" these days?", "says how it is")
	}
	// The block, since a step such as "adjusting the stool" makes no sense out of its context.
	if b, ok := npc.During(you.Plan, s.Now); ok && s.Occasion == nil && b.Place == s.Map.BuildingOf(you.Room) {
		add(b.Doing, "asks", "I see that you are "+english.Spoken(b.Doing, english.Person{Persona: you.Persona, Role: english.Listener, Implied: true})+". How is it going?", "answers")
	}
	if s.Occasion != nil {
		return append(all, exchange{s.Occasion.Text, "asks", "asks whether " + you.FirstName() + " is having a good time here", "answers"})
	}
	for _, k := range foremost(&s.Setting, me) {
		if _, both := you.Known(k.Idea); both && k.Kind == npc.Gathering && !k.Off && !k.Secret() {
			if e, ok := s.gatheringTalk(me, you, k); ok {
				return append(all, e)
			}
		}
	}
	return all
}

// gatheringTalk looks forward to a gathering that both mean to be at, or back on one that both were at.
func (s *script) gatheringTalk(me, you *cognition.Self, k cognition.Known) (exchange, bool) {
	theirs, _ := you.Known(k.Idea)
	name := "the " + k.Title
	if k.Owner != npc.Nobody {
		name = ownWords(&s.Setting, me, you.ID, s.Cast.Name(k.Owner)+"'s "+k.Title)
	}
	going := func(who *cognition.Self, k cognition.Known) bool { return k.Promised() || k.Owner == who.ID }
	switch raised := slices.ContainsFunc(s.Topics, func(t cognition.Subject) bool { return t.Idea == k.Idea }); {
	case raised:
	case k.When.From > s.Now && going(me, k) && going(you, theirs):
		return exchange{k.Text, "says", `says: "I am looking forward to ` + name + " " + k.When.From.Spoken(s.Now) + `"`, "will be there too, and answers"}, true
	case k.When.To <= s.Now && k.When.To > s.Now-calendar.Day && k.Attended && theirs.Attended:
		return exchange{k.Text, "asks", `asks @: "What did you think of ` + name + " " + k.When.From.SpokenDay(s.Now) + `?"`, "was there, and answers"}, true
	}
	return exchange{}, false
}
