package llm

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/cognition/llm/server"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/npc/memory"
	"hearsay/tilemaps"
)

// page is all that a template can see. Everything in it is one line of plain words.
type page struct {
	Town, Now, Language string
	Today               []string
	// Me is the one who is asked, and People are the speakers of a conversation.
	Me     person
	People []*person

	// Matter is what the question is about: the part of the day, what has come up, the words to interpret.
	Matter string
	// Sort says which examples suit the question: "small talk", a block's activity, or what has come up.
	Sort string
	// Steps is how many steps to write, and Dish is what is eaten in them, if anything.
	Steps int
	Dish  string
	// Places, Names, Needs and Ideas are what the answer may choose among.
	Places, Names, Needs, Ideas []string
	// Keys are the parts of the day to plan, each with what is usual then.
	Keys []string
	// Facts are what Me knows that bears on the line just heard, the aptest last. Notes are further directions.
	Facts, Notes []string
	Beats        []beat
	Themes       []theme

	// Partner is whom Me is talking to, Heard their last line, and Said Me's answer to it.
	Partner, Heard, Said string
	Earlier, Topics      []string
	Offered              string
	turns                []server.Message
}

// person is a villager as a prompt describes them.
type person struct {
	Name, First string
	// Who is their age, pronoun and occupation.
	Who, Traits, Manner, Home, Work string
	Biography, Pastimes             []string

	Summary, Doing, Where string
	Feelings, Ties, Plan  []string
	Knows, Guarded        []string
	Memories              []string
}

// allowance is how many of each thing a prompt tells of one person. Fixed counts keep prompts the same
// size however long a town has run.
type allowance struct{ biography, ties, plan, knows, memories int }

func newPage(in *cognition.Setting) *page {
	return &page{Town: brief(in.Map.Name), Now: in.Now.Std().Format("Monday 2 January, ") + in.Now.SpokenClock(), Today: lines(in.Today, 4, brief)}
}

func pageOf(in *cognition.Setting, s *cognition.Self, a allowance, with ...npc.ID) *page {
	p := newPage(in)
	p.Me = describe(in, s, a, with...)
	return p
}

// lines words the first few items, and leaves out any that come to nothing.
func lines[T any](items []T, most int, word func(T) string) (out []string) {
	for _, item := range items {
		if len(out) == most {
			break
		}
		if line := brief(word(item)); line != "" {
			out = append(out, line)
		}
	}
	return out
}

// describe puts their ties to those that they are with first.
func describe(in *cognition.Setting, s *cognition.Self, a allowance, with ...npc.ID) person {
	p := person{Name: brief(s.Name), First: brief(s.FirstName()), Manner: brief(s.Voice.Manner), Summary: brief(s.Summary), Doing: brief(s.Doing),
		Traits: brief(strings.Join(s.Traits, ", ")), Home: brief(in.Map.Place(s.Home).Name), Where: brief(whereabouts(in.Map, s.Room)),
		Biography: lines(s.Biography, a.biography, brief), Feelings: lines(s.Feelings, 6, brief), Guarded: lines(s.Guarded, 3, brief),
		Pastimes: interests(s.Persona)}
	if outdated(in, s, s.Summary) {
		p.Summary = ""
	}
	who := []string{s.Pronoun.Subject() + "/" + s.Pronoun.Object(), s.Occupation}
	if s.Age > 0 {
		who = append(who, fmt.Sprint("aged ", s.Age))
	}
	p.Who = strings.Join(lines(who, 3, brief), ", ")
	if s.Work != tilemaps.Outdoors {
		p.Work = brief(in.Map.Place(s.Work).Name)
	}
	p.Ties = lines(nearest(s, with), a.ties, func(t npc.Tie) string { return tieWords(in, s, t) })
	p.Plan = lines(s.Plan, a.plan, func(b npc.Block) string {
		if b.To <= in.Now || b.Activity == npc.Sleep {
			return ""
		}
		when := strings.TrimPrefix(b.From.Spoken(in.Now), "today at ")
		if b.From <= in.Now { // which is not to be taken for what comes next
			when = "now, until " + b.To.SpokenClock() + ","
		}
		return fmt.Sprintf("%s %s at %s", when, b.Doing, in.Map.Place(b.Place).Name)
	})
	p.Knows = lines(foremost(in, s), a.knows, func(k cognition.Known) string { return knownWords(in, s, k) })
	fresh := slices.DeleteFunc(slices.Clone(s.Memories), func(r cognition.Recalled) bool {
		return slices.Contains(p.Biography, r.Text) || staleInsight(in, s, r)
	})
	p.Memories = lines(fresh[max(len(fresh)-a.memories, 0):], a.memories, func(r cognition.Recalled) string { return memoryWords(in.Now, r) })
	return p
}

func whereabouts(m *tilemaps.Map, room tilemaps.PlaceID) string {
	if building := m.BuildingOf(room); building != tilemaps.Outdoors {
		return "at " + m.Place(building).Name
	}
	return "out in the lanes"
}

// nearest orders ties by how much they matter now.
func nearest(s *cognition.Self, with []npc.ID) []npc.Tie {
	var ties []npc.Tie
	for _, id := range with {
		if t, _ := s.Ties.To(id); id != s.ID && id != npc.Nobody && !slices.Contains(ties, t) {
			ties = append(ties, t)
		}
	}
	weight := func(t npc.Tie) int {
		return int(t.Closeness) + 2*int(t.Attraction) + 10*min(len(t.Label), 1) + 15*min(len(t.Grudge), 1)
	}
	rest := slices.DeleteFunc(slices.Clone(s.Ties), func(t npc.Tie) bool { return slices.Contains(with, t.To) })
	slices.SortStableFunc(rest, func(a, b npc.Tie) int { return cmp.Compare(weight(b), weight(a)) })
	return append(ties, rest...)
}

func tieWords(in *cognition.Setting, s *cognition.Self, t npc.Tie) string {
	if _, met := s.Ties.To(t.To); !met {
		return in.Cast.Name(t.To) + " (a stranger)"
	}
	about := []string{t.Wording()}
	if t.Label != "" {
		about = []string{s.Pronoun.Possessive() + " " + t.Label, t.Wording()}
	}
	if t.Attraction >= npc.Smitten && !t.Partner {
		about = append(about, s.FirstName()+" is smitten")
	}
	if t.Grudge != "" {
		about = append(about, s.FirstName()+" has a grudge about "+t.Grudge)
	}
	return fmt.Sprintf("%s (%s)", in.Cast.Name(t.To), strings.Join(about, ", "))
}

// foremost orders what they know: what binds them, then what is to come, then the newest.
func foremost(in *cognition.Setting, s *cognition.Self) []cognition.Known {
	weight := func(k cognition.Known) int {
		switch coming := k.Kind == npc.Gathering && k.When.To > in.Now; {
		case coming && (k.Promised() || k.Owner == s.ID), k.Kind == npc.Goal && k.Owner == s.ID && !k.Done:
			return 2
		case coming:
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(s.Knows), func(a, b cognition.Known) int {
		return cmp.Or(cmp.Compare(weight(b), weight(a)), cmp.Compare(b.At, a.At))
	})
}

// notionWords gives a gathering's time as it would be spoken now, so that a model need not work it out.
func notionWords(in *cognition.Setting, n *npc.Notion) string {
	if n.Kind != npc.Gathering {
		return n.Text
	}
	text := fmt.Sprintf("%s at %s %s", n.Text, in.Map.Place(n.Where).Name, n.When.From.Spoken(in.Now))
	switch {
	case n.Off:
		text += ", but it is called off"
	case n.When.Holds(in.Now):
		return fmt.Sprintf("%s at %s right now, until %s", n.Text, in.Map.Place(n.Where).Name, n.When.To.SpokenClock())
	case n.When.To <= in.Now && n.Owner == npc.Nobody:
		text += ", now over"
	case n.When.To <= in.Now:
		// Its own text is in the present tense, and a model that reads that goes on planning for it.
		return fmt.Sprintf("%s's %s at %s %s is over", in.Cast.Name(n.Owner), n.Title, in.Map.Place(n.Where).Name, n.When.From.SpokenDay(in.Now))
	}
	return text
}

func knownWords(in *cognition.Setting, s *cognition.Self, k cognition.Known) string {
	about := lines([]string{sourceWords(in, k.Source)}, 1, brief)
	note := func(when bool, text string) {
		if when {
			about = append(about, s.FirstName()+" "+text)
		}
	}
	guest := k.Kind == npc.Gathering && k.Owner != s.ID
	note(k.Doubts, "doubts it")
	note(k.Done, "is done with it")
	note(guest && k.Attended, "went")
	note(guest && !k.Attended && k.Promised(), "promised to go")
	note(guest && k.Reply == npc.Refuse, "declined")
	note(k.Reason != "", "says: "+k.Reason)
	if len(about) == 0 {
		return notionWords(in, &k.Notion)
	}
	return fmt.Sprintf("%s (%s)", notionWords(in, &k.Notion), strings.Join(about, "; "))
}

func sourceWords(in *cognition.Setting, s npc.Source) string {
	switch s.How {
	case npc.Told:
		return "heard from " + in.Cast.Name(s.From)
	case npc.Overheard:
		return "overheard from " + in.Cast.Name(s.From)
	case npc.Read:
		return "read on the notice board"
	case npc.Saw:
		return "seen first-hand"
	}
	return ""
}

// invitedHim is how an invitation is remembered. A small model takes "him" for the host.
var invitedHim = regexp.MustCompile(`^(.+?) told (.+?) that (.+), and invited \pL+$`)

func memoryWords(now calendar.Time, r cognition.Recalled) string {
	if r.Kind != memory.Observation && r.Kind != memory.Conversation {
		return r.Text
	}
	text := invitedHim.ReplaceAllString(strings.TrimRight(r.Text, "."), "$1 told $2 that $3, and that $2 is invited")
	return fmt.Sprintf("%s (%s)", text, r.At.SpokenDay(now))
}

// shrink halves the lists that a prompt can do without, and reports whether any were left.
func (p *page) shrink() (shrunk bool) {
	for _, who := range append([]*person{&p.Me}, p.People...) {
		for _, list := range []*[]string{&who.Memories, &who.Knows, &who.Plan, &who.Ties, &who.Biography, &p.Today} {
			shrunk = shrunk || len(*list) > 0
			*list = (*list)[:len(*list)/2]
		}
	}
	shrunk = shrunk || len(p.turns)+len(p.Earlier)+len(p.Facts) > 0
	p.Facts = p.Facts[(len(p.Facts)+1)/2:]
	p.turns, p.Earlier = p.turns[len(p.turns)-len(p.turns)/4*2:], p.Earlier[(len(p.Earlier)+1)/2:]
	return shrunk
}
