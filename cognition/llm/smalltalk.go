package llm

import (
	"cmp"
	"fmt"

	"hearsay/cognition"
	"hearsay/cognition/instinct/english"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// opener starts small talk on something true, and gives the words, since a small model that is left to choose makes
// something up, or forgets whose hobby it is.
type opener struct {
	words, about string
	// answer is how the listener answers. It is empty if the words are about the speaker, and ask nothing.
	answer string
}

// smallTalk keeps to one subject, and goes further into it the closer they are.
func (s *script) smallTalk(dice *npc.Dice) {
	me, you := &s.Speakers[0], &s.Speakers[1]
	o, answerer := npc.Pick(dice, s.openers(me, you, dice)), you
	if o.answer == "" {
		s.add(me.ID, "says", fmt.Sprintf(`tells %s: "%s"`, you.FirstName(), o.words))
		s.add(you.ID, "asks", "asks "+me.FirstName()+" a question about "+o.about)
		answerer = me
	} else {
		s.add(me.ID, "asks", fmt.Sprintf(`asks %s: "%s"`, you.FirstName(), o.words))
	}
	s.add(answerer.ID, "answers", cmp.Or(o.answer, "answers"))
	tie, _ := me.Ties.To(you.ID)
	if len(s.Speakers) == 2 && answerer == you && dice.Below(npc.VeryClose) < int(tie.Closeness) {
		s.add(me.ID, "asks", "asks "+you.FirstName()+" one more thing about "+o.about)
		s.add(you.ID, "answers", "answers")
	}
	for _, third := range s.Speakers[2:] {
		s.add(third.ID, "adds", "joins in with a remark on "+answerer.FirstName()+"'s answer")
	}
}

func (s *script) openers(me, you *cognition.Self, dice *npc.Dice) []opener {
	if _, met := me.Ties.To(you.ID); !met {
		return introductions(you)
	}
	if s.Occasion != nil { // beside which a hobby would come from nowhere
		return partyTalk(me, you, s.Occasion)
	}
	var all []opener
	ask := func(subject, about string, questions ...string) {
		all = append(all, opener{fmt.Sprintf(npc.Pick(dice, questions), subject), about, "answers about " + about})
	}
	hobbies := []string{"What do you like best about %s?", "How did you first get interested in %s?", "You know all about %s. Have you a tip for a beginner?"}
	jobs := []string{"How do you like %s?", "What is the best part of %s?", "What is the hardest part of %s?"}
	if tie, _ := me.Ties.To(you.ID); tie.Closeness >= npc.Close { // who would know all that already
		hobbies, jobs = []string{"How are you getting on with %s?", "Have you had any time for %s lately?"}, []string{"Are you still enjoying %s?"}
	}
	if topics := interests(you.Persona); len(topics) > 0 {
		yours := npc.Pick(dice, topics)
		ask(yours, yours, hobbies...)
	}
	if topics := interests(me.Persona); len(topics) > 0 {
		mine := npc.Pick(dice, topics)
		words := npc.Pick(dice, []string{"I have had too little time for %s lately", "I have been enjoying %s lately"})
		all = append(all, opener{words: fmt.Sprintf(words, mine), about: me.Pronoun.Possessive() + " interest in " + mine})
	}
	if job := "being " + english.A(you.Occupation); you.Occupation != "" {
		ask(job, job, jobs...)
	}
	// The block, since a step such as "adjusting the stool" makes no sense out of its context.
	if b, ok := npc.During(you.Plan, s.Now); ok && b.Activity == npc.Work && b.Place == s.Map.BuildingOf(you.Room) {
		ask(english.Spoken(b.Doing, english.Person{Persona: you.Persona, Role: english.Listener, Implied: true}), b.Doing, "I see that you are %s. How is it going?")
	}
	for _, k := range foremost(&s.Setting, me) {
		if _, both := you.Known(k.Idea); both && k.Kind == npc.Gathering && !k.Off && !k.Secret() {
			if o, ok := s.gatheringTalk(me, you, k); ok {
				return append(all, o)
			}
		}
	}
	if len(all) == 0 {
		return []opener{{"How has your day been?", "the day", "answers"}}
	}
	return all
}

// introductions are for a stranger, of whose trade and hobbies they know nothing yet.
func introductions(you *cognition.Self) []opener {
	all := []opener{{"And what do you do?", "that", "answers that " + you.FirstName() + " is " + english.A(cmp.Or(you.Occupation, "villager"))}}
	for _, topic := range interests(you.Persona) {
		all = append(all, opener{"What do you do in your spare time?", topic, "answers with a hobby, which is " + topic})
	}
	return all
}

func partyTalk(me, you *cognition.Self, occasion *npc.Notion) []opener {
	name, questions := "the "+cmp.Or(occasion.Title, "occasion"), []string{"Are you having a good time?", "What has been the best of it so far?", "Will you stay to the end?"}
	switch occasion.Owner {
	case me.ID:
		questions = []string{"Are you having a good time?", "Can I get you anything?"}
	case you.ID:
		questions = []string{"Was it a lot of work to arrange?", "Are you pleased with how it is going?"}
	}
	var all []opener
	for _, question := range questions {
		all = append(all, opener{question, name, "answers"})
	}
	return all
}

// gatheringTalk looks forward to a gathering that both mean to be at, or back on one that both were at.
func (s *script) gatheringTalk(me, you *cognition.Self, k cognition.Known) (opener, bool) {
	theirs, _ := you.Known(k.Idea)
	name := "the " + k.Title
	if k.Owner != npc.Nobody {
		name = ownWords(&s.Setting, me, you.ID, s.Cast.Name(k.Owner)+"'s "+k.Title)
	}
	going := func(who *cognition.Self, k cognition.Known) bool { return k.Promised() || k.Owner == who.ID }
	switch {
	case k.When.From > s.Now && going(me, k) && k.Owner == you.ID:
		return opener{"Is everything ready for " + name + " " + k.When.From.Spoken(s.Now) + "?", "the " + k.Title, "answers"}, true
	case k.When.From > s.Now && k.Owner == me.ID && going(you, theirs): // a small model turns "my party" into "your party"
		return opener{"Are you still coming to the " + k.Title + " " + k.When.From.Spoken(s.Now) + "?", "coming to the " + k.Title, "will be there, and answers"}, true
	case k.When.From > s.Now && going(me, k) && going(you, theirs):
		return opener{"Are you looking forward to " + name + " " + k.When.From.Spoken(s.Now) + "?", "the " + k.Title, "will be there, and answers"}, true
	case k.When.To <= s.Now && k.When.To > s.Now-calendar.Day && k.Attended && theirs.Attended:
		return opener{"What did you think of " + name + " " + k.When.From.SpokenDay(s.Now) + "?", "the " + k.Title, "was there, and answers"}, true
	}
	return opener{}, false
}
