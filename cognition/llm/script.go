package llm

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/cognition/instinct/english"
	"hearsay/npc"
)

// beat is one line of a conversation that is yet to be written. Code lays the beats out and the model
// writes the words and decides each answer, so every outcome is tied to a line by someone who could say it.
type beat struct {
	// Key is the line's key in the answer.
	Key       string
	Number    int
	Direction string
	// Verdict, if set, is the key of what the line amounts to, which is Yes or No.
	Verdict, Yes, No string
	// Retold, if set, is the key of the rumour as the line has improved it.
	Retold string

	speaker npc.ID
	topic   int // from 1
	raises  bool
	leaning cognition.Leaning
	// sentences, if set, is the most that the line may have.
	sentences int
}

type script struct {
	*cognition.ConverseQuestion
	beats []beat
}

func layOut(q *cognition.ConverseQuestion) []beat {
	s := script{ConverseQuestion: q}
	dice := q.Dice(q.Asker(), "script")
	s.greet()
	for i := range q.Topics {
		// Each topic takes a line from everyone, and one is kept for parting.
		if len(s.beats)+len(q.Speakers)+1 <= cognition.MostLines {
			s.topic(i + 1)
		}
	}
	if len(q.Topics) == 0 {
		s.smallTalk(&dice)
	}
	s.part()
	return s.beats
}

// asked leaves out other questions in a greeting, which are figures of speech that a small model repeats.
var asked = regexp.MustCompile(`(?i)\bhow\b[^.!?]+\?`)

// greet holds the answer to a greeting short, since a small model runs on into a remark that nobody takes up.
func (s *script) greet() {
	me, direction, sentences := &s.Speakers[1], `"Good `+s.Now.PartOfDay()+", "+s.first(s.Asker())+`"`, 1
	if _, met := me.Ties.To(s.Asker()); !met {
		direction = `"Good ` + s.Now.PartOfDay() + ", I'm " + me.FirstName() + `"`
	} else if question := asked.FindString(s.Opening.Text); question != "" {
		question = strings.Replace(question, ", "+me.FirstName(), "", 1) // or they ask after themselves
		direction, sentences = fmt.Sprintf(`%s, and answers "%s" in a few words`, direction, question), 2
	}
	s.add(me.ID, "greets", "returns the greeting: "+direction).sentences = sentences
}

// part is brief after a refusal, since a small model's goodbyes look forward to whatever was proposed.
func (s *script) part() {
	refusal := func(b beat) bool {
		return b.Verdict != "" && !b.leaning.Yes && s.Topics[b.topic-1].Purpose != npc.Inform
	}
	if i := slices.IndexFunc(s.beats, refusal); i >= 0 {
		verb, direction := "gives_up", "lets the matter drop, and says goodbye"
		if s.Topics[s.beats[i].topic-1].Purpose == npc.Reproach {
			verb, direction = "walks_off", "is still cross, and has the last word"
		}
		s.add(s.other(s.last()), verb, direction)
		return
	}
	if s.Occasion != nil {
		s.add(s.other(s.last()), "says", `responds, and says: "Enjoy the rest of the `+cmp.Or(s.Occasion.Title, "occasion")+`"`)
		return
	}
	if s.index(s.last()) > 1 {
		s.add(s.Asker(), "leaves", "says goodbye")
		return
	}
	s.add(s.other(s.last()), "leaves", "responds, and says goodbye")
}

func (s *script) index(id npc.ID) int {
	return slices.IndexFunc(s.Speakers, func(p cognition.Self) bool { return p.ID == id })
}

func (s *script) self(id npc.ID) *cognition.Self { return &s.Speakers[s.index(id)] }

func (s *script) last() npc.ID { return s.beats[len(s.beats)-1].speaker }

// other is who speaks after that person.
func (s *script) other(id npc.ID) npc.ID { return s.Speakers[(s.index(id)+1)%len(s.Speakers)].ID }

func (s *script) first(id npc.ID) string { return s.Cast.Of(id).FirstName() }

// listeners names everyone but the speaker.
func (s *script) listeners(speaker npc.ID) string {
	var names []string
	for id := s.other(speaker); id != speaker; id = s.other(id) {
		names = append(names, s.first(id))
	}
	return npc.List(names, "and")
}

func (s *script) add(speaker npc.ID, verb, direction string) *beat {
	key := fmt.Sprintf("%s_%s_%d", keyName(s.first(speaker)), verb, len(s.beats)+1)
	s.beats = append(s.beats, beat{Key: key, Number: len(s.beats) + 1, Direction: cognition.Tidy(s.first(speaker)+" "+direction, cognition.MaxSpeech), speaker: speaker})
	return &s.beats[len(s.beats)-1]
}

func (s *script) topic(n int) {
	t := &s.Topics[n-1]
	w := wordingOf(t.Purpose)
	if s.last() == t.Speaker && s.beats[len(s.beats)-1].topic == 0 {
		s.beats = s.beats[:len(s.beats)-1] // they answer the greeting and come straight to the point
	}
	verb := w.verb
	if timely(t, s.Now) { // a small model gets the day right when it has just written it in the key
		verb += "_for_" + strings.Join(lowerWords(strings.TrimPrefix(t.Notion.When.From.Spoken(s.Now), "on ")), "_")
	}
	b := s.add(t.Speaker, verb, subjectWords(&s.Setting, t, s.listeners(t.Speaker)))
	b.topic, b.raises = n, true
	if t.Embellish {
		b.Direction += ", and adds a colourful detail"
		b.Retold = fmt.Sprint("rumour_", len(s.beats))
	}
	for _, l := range t.Leanings {
		if l.Who == t.Speaker || s.index(l.Who) < 0 {
			continue
		}
		verb, direction := cmp.Or(w.agrees, w.yes), w.agreeing
		if !l.Yes {
			verb, direction = cmp.Or(w.refuses, w.no), fmt.Sprintf("%s, thinking: %s", w.refusing, l.Reason)
		}
		if t.Purpose == npc.Inform && l.Yes && n < len(s.Topics) { // or a small model remarks on the next topic instead
			direction += " that " + t.Notion.Text
		}
		b := s.add(l.Who, verb, direction)
		b.topic, b.leaning, b.Yes, b.No, b.Verdict = n, l, w.yes, w.no, fmt.Sprint("verdict_", len(s.beats))
	}
}

// wording is how a prompt speaks of raising a topic, and of the two answers to it.
type wording struct {
	verb, yes, no, agreeing, refusing string
	// agrees and refuses, if set, go in an answer's key where yes and no are not verbs.
	agrees, refuses string
}

func wordingOf(p npc.Purpose) wording {
	switch p {
	case npc.Invite, npc.AskOut:
		return wording{verb: "invites", yes: "accepts", no: "declines", agreeing: "is free then, and would like to accept", refusing: "would rather decline"}
	case npc.Canvass:
		return wording{verb: "appeals", yes: "supports", no: "declines", agreeing: "is glad of it, and promises support", refusing: "would rather not give support"}
	case npc.Apologise:
		return wording{verb: "apologises", yes: "forgives", no: "rebuffs", agreeing: "is inclined to forgive", refusing: "is not ready to forgive"}
	case npc.Reproach:
		return wording{verb: "complains", yes: "apologises", no: "retorts", agreeing: "is inclined to say sorry", refusing: "is inclined to hit back"}
	}
	// A small model begins its line with the verdict, where only these two are speech.
	return wording{verb: "tells", yes: "yes", no: "no", agreeing: "is interested, and remarks on the news", refusing: "asks whether that can really be so", agrees: "remarks", refuses: "wonders"}
}

// subjectWords says what raising a topic consists of, in words that follow the speaker's name.
func subjectWords(in *cognition.Setting, t *cognition.Subject, to string) string {
	n, about := &t.Notion, ""
	if t.Matter != "" {
		about = " about " + t.Matter
	}
	// A small model keeps to words that are given as speech, and garbles those that are reported.
	quoted := func(text string) string {
		return to + `: "` + ownWords(in, &cognition.Self{ID: t.Speaker, Persona: in.Cast.Of(t.Speaker)}, npc.Nobody, english.Capital(text)) + `"`
	}
	occasion := fmt.Sprintf("%s at %s %s", n.Title, in.Map.Place(n.Where).Name, n.When.From.Spoken(in.Now))
	switch t.Purpose {
	case npc.Invite:
		if n.Owner != t.Speaker && n.Owner != npc.Nobody {
			return "asks " + to + " along to " + in.Cast.Name(n.Owner) + "'s " + occasion
		}
		return "invites " + to + " to " + in.Cast.Of(t.Speaker).Pronoun.Possessive() + " " + occasion
	case npc.AskOut:
		return "asks " + to + " out, for a " + occasion
	case npc.Canvass:
		if n.Owner != t.Speaker && n.Owner != npc.Nobody {
			return "tells " + quoted(n.Text) + ", and asks " + to + " to back " + in.Cast.Of(n.Owner).FirstName()
		}
		return "tells " + quoted(n.Text) + ", and asks for support"
	case npc.Apologise:
		return "apologises to " + to + about
	case npc.Reproach:
		return "picks a quarrel with " + to + about
	}
	text := "tells " + quoted(attributed(in, t))
	if n.Secret() {
		text += ", in confidence"
	}
	return text
}

// attributed puts the source of some news in the same sentence, since a small model that is told it apart makes them the subject.
func attributed(in *cognition.Setting, t *cognition.Subject) string {
	news := notionWords(in, &t.Notion)
	switch from := t.Source.From; {
	case t.Source.How == npc.Read:
		return news + ", the notice board says"
	case (t.Source.How == npc.Told || t.Source.How == npc.Overheard) && from != t.Notion.Owner && in.Cast.Has(from):
		return news + ", or so " + in.Cast.Of(from).FirstName() + " says"
	}
	return news
}
