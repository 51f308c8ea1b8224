package llm

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// A small model is poor at telling what the player's words are. In English, their form rules out some of
// its choices beforehand, and the rest of its answer is held to them afterwards.

var (
	sentence = regexp.MustCompile(`[^.!?]+[.!?]*`)
	advising = regexp.MustCompile(`(?i)\b(?:should|ought|why not|why don|must|try|need to|better|have to|how about|thought (?:of|about)|(?:could|would|will|can) you|you could|want you|i were you)`)
	// remarking are the ways of starting a sentence that is not a command.
	remarking = regexp.MustCompile(`(?i)^\W*(?:i|my|we|our|you|your|he|his|she|her|they|it|the|an?|this|that|there|what|how|so|` +
		`hello|hi|hey|good|goodbye|bye|thanks?|yes|no|oh|ok|okay|sorry|nice|lovely|see)\b`)
	smallChange = regexp.MustCompile(`(?i)^\W*(?:hello|hi|hey|good \w+|goodbye|bye|thanks?|see you)\b`)
	refusing    = regexp.MustCompile(`(?i)\b(?:can['’]?t|cannot|won['’]t|unable|afraid not|no,? thank|(?:love|like) to[^.!?]*\bbut\b)`)
	eager       = regexp.MustCompile(`(?i)can['’]?t wait|won['’]t miss|can['’]?t believe|won['’]t tell`)
)

// moodOf reports whether some words state anything, and whether they urge anything.
func moodOf(in *cognition.Setting, hearer *cognition.Self, text string) (states, commands bool) {
	commands = advising.MatchString(text)
	for _, s := range sentence.FindAllString(text, -1) {
		said := strings.Fields(s)
		if len(said) < 2 || strings.HasSuffix(s, "?") || smallChange.MatchString(s) && len(said) < 6 {
			continue
		}
		states = true
		commands = commands || !remarking.MatchString(s) && len(namedPeople(in, hearer, said[0])) == 0
	}
	return states, commands
}

var (
	festive   = regexp.MustCompile(`(?i)\b(?:party|picnic|dance|quiz|meeting|concert|gathering|invit\w+|throw\w*|host\w*|organi[sz]\w+)\b`)
	summoning = regexp.MustCompile(`(?i)\b(?:(?:will|would|can) you (?:like to )?come|come (?:to|along|over|round)|join (?:me|us)|you.re invited)\b`)
	reported  = regexp.MustCompile(`^(?:\S+ )?(?:(?:tells|told|says|said) (?:\S+ ){0,3}?that|says) `)
	sociable  = regexp.MustCompile(`(?i)\b(?:breakfast|lunch|tea|dinner|supper|drinks?|feast|date|round|over|together|everyone|hold\w*|celebrat\w+)\b`)
	judging   = regexp.MustCompile(`(?i)\b(?:is|are|was|were|has|should|best|worst|think)\b`)
	resolving = regexp.MustCompile(`(?i)^\W*(?:i|you)(?:(?: am| are|.m|.re) \w+ing| wants?| must| should| will| mean| plan)\b`)
	intending = regexp.MustCompile(`(?i)\b(?:i|you|my|your|wants?|means?|plans?|going to|running|will)\b`)
)

// kindsOf lists the kinds of idea that some words might be, by their form alone.
func kindsOf(u *utterance) []npc.IdeaKind {
	when, timed := calendar.FindPhrase(u.text, u.Now)
	_, commands := moodOf(u.Setting, u.self, u.text)
	switch {
	case when.From > u.Now && when.HasHour && festive.MatchString(u.text):
		return []npc.IdeaKind{npc.Gathering}
	case !commands && !intending.MatchString(u.text):
		return []npc.IdeaKind{npc.Gathering, npc.Rumour, npc.Opinion}
	case timed || festive.MatchString(u.text) || sociable.MatchString(u.text) || revising.MatchString(u.text):
		return nil
	case commands && !judging.MatchString(u.text), resolving.MatchString(u.text):
		return []npc.IdeaKind{npc.Goal, npc.Rumour}
	}
	return []npc.IdeaKind{npc.Goal, npc.Rumour, npc.Opinion}
}

// invited reports whether the partner's line is plainly an invitation.
func invited(q *cognition.ReplyQuestion) bool {
	when, _ := calendar.FindPhrase(partnersWords(q), q.Now)
	return when.HasHour && when.From > q.Now && summoning.MatchString(q.Heard())
}

// couldBe lists what the partner's line might be doing, by its form alone.
func couldBe(q *cognition.ReviewQuestion, citing bool) []string {
	if invited(&q.ReplyQuestion) {
		return []string{inviting}
	}
	_, timed := calendar.FindPhrase(partnersWords(&q.ReplyQuestion), q.Now)
	states, commands := moodOf(&q.Setting, &q.Self, q.Heard())
	others := slices.ContainsFunc(namedPeople(&q.Setting, &q.Self, q.Heard()), func(id npc.ID) bool { return id != q.ID && id != q.Partner })
	kinds := []string{chatting}
	for i, could := range []bool{timed || citing, states || others || citing || timed, commands} {
		if could {
			kinds = append(kinds, []string{inviting, telling, urging}[i])
		}
	}
	return kinds
}

// borneOut corrects a response that the villager's words belie.
func borneOut(response npc.Move, speech string) npc.Move {
	switch {
	case response == npc.Agree && refusing.MatchString(speech) && !eager.MatchString(speech):
		return npc.Refuse
	case response == npc.Refuse && !demurring.MatchString(speech):
		return npc.Chat
	}
	return response
}

var (
	revising   = regexp.MustCompile(`(?i)\b(?:mov|cancel|postpon|off\b|instead|chang|reschedul|put\b|forward|later|earlier|scrap|switch|delay|no longer|don't|now\b)`)
	exclusive  = regexp.MustCompile(`(?i)\b(?:only|just|privat|secret|two of us|alone|date|romantic|with|ask|meet)`)
	inviteWord = regexp.MustCompile(`\binvit(?:es|ing|ed)\b`)
	electoral  = regexp.MustCompile(`(?i)\b(?:elect|vot|mayor|council|candida|campaign|(?:run|stand)\w* for)`)
	shunning   = regexp.MustCompile(`(?i)\b(?:boycott|shun|avoid|stay away|keep away|stop going)`)
	courting   = regexp.MustCompile(`(?i)\b(?:date|romanti|candle|out\b|two of us|valentine|court)`)
)

// temper takes back what a model has read into some words and that they give no sign of.
func (f *ideaForm) temper(u *utterance) {
	if rest, ok := strings.CutPrefix(f.Text, u.Cast.Of(u.author).FirstName()+" "); ok && reported.MatchString(rest) {
		f.Text = reported.ReplaceAllString(rest, "") // the idea is what was said, not that it was said
	}
	if !revising.MatchString(u.text) {
		f.Changes, f.Cancels = "", false
	}
	others := slices.DeleteFunc(namedPeople(u.Setting, u.self, u.text), func(id npc.ID) bool { return id == u.holder || id == u.self.ID })
	if about, _ := u.names.find(f.About); about == npc.Nobody && len(others) == 1 {
		f.About = u.Cast.Name(others[0])
	}
	if npc.Aim(f.Aim) == npc.Campaign && !electoral.MatchString(u.text) { // which would make them a candidate
		if f.Aim = ""; shunning.MatchString(u.text) {
			f.Aim = string(npc.Avoid)
		}
	}
	if !exclusive.MatchString(u.text) {
		f.Guests = nil
	}
	f.Romantic = f.Romantic && flag(courting.MatchString(u.text))
	if host, _ := u.names.find(f.Whose); host == u.self.ID || host == u.author {
		f.Whose = "" // which leaves it to whoever holds the idea
	}
}
