package town

import (
	"slices"

	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/npc/memory"
)

// Idea is a gathering, rumour, opinion or goal, in every version that has been told. Who knows it, and
// from whom, is in each person's Beliefs.
type Idea struct {
	ID       npc.IdeaID
	Origin   npc.ID
	At       calendar.Time
	Versions []npc.Version
	// Seeded is set if it came from the player.
	Seeded bool
	// Phase is how far a gathering has got.
	Phase Phase
}

// Phase is how far a gathering has got.
type Phase uint8

// The phases.
const (
	Coming Phase = iota
	On
	Over
)

// Notion is the idea as it really stands: a gathering's latest arrangements, or the original of any other.
func (i *Idea) Notion() *npc.Notion {
	if i.Versions[0].Kind == npc.Gathering {
		return &i.Versions[len(i.Versions)-1].Notion
	}
	return &i.Versions[0].Notion
}

// Idea is the idea with that ID.
func (s *State) Idea(id npc.IdeaID) *Idea { return &s.Ideas[id-1] }

// Heard is the version of an idea that a belief holds.
func (s *State) Heard(b npc.Belief) *npc.Notion { return &s.Idea(b.Idea).Versions[b.Version].Notion }

// Spread counts how far an idea has got. Knew includes the origin; the others leave out the host.
type Spread struct{ Knew, Invited, Accepted, Declined, Attended int }

// Spread counts villagers, and the player once they know.
func (s *State) Spread(id npc.IdeaID) (c Spread) {
	n := s.Idea(id).Notion()
	count := func(to *int, yes bool) {
		if yes {
			*to++
		}
	}
	for i := range s.People {
		b, knows := s.People[i].Belief(id)
		count(&c.Knew, knows)
		if knows && n.Kind == npc.Gathering && s.People[i].ID != n.Owner {
			count(&c.Invited, b.InvitedBy != npc.Nobody)
			count(&c.Accepted, b.Reply == npc.Agree)
			count(&c.Declined, b.Reply == npc.Refuse)
			count(&c.Attended, b.Attended)
		}
	}
	return c
}

// Conceived is a new idea, whose ID is the next in order. Its origin has Learned it in the next event.
type Conceived struct {
	npc.Notion
	Origin npc.ID `json:"origin"`
	Seeded bool   `json:"seeded,omitempty"`
}

func (f *Conceived) apply(s *State) {
	s.mustNotion(&f.Notion)
	must(s.Cast.Has(f.Origin))
	id := npc.IdeaID(len(s.Ideas) + 1)
	first := npc.Version{Notion: f.Notion, By: f.Origin, At: s.Now}
	s.Ideas = append(s.Ideas, Idea{ID: id, Origin: f.Origin, At: s.Now, Seeded: f.Seeded, Versions: []npc.Version{first}})
	if !f.Secret() {
		s.report(Happening{Kind: IdeaBorn, Text: f.Describe(s.Map), Who: f.Origin, Idea: id})
	}
}

// Revised is a new version of an idea: a gathering moved or called off, or a rumour improved.
type Revised struct {
	Idea npc.IdeaID `json:"idea"`
	npc.Version
}

func (f *Revised) apply(s *State) {
	idea, version := s.Idea(f.Idea), f.Version
	s.mustNotion(&version.Notion)
	must(s.Cast.Has(f.By) && f.Parent >= 0 && f.Parent < len(idea.Versions))
	version.At = s.Now
	idea.Versions = with(idea.Versions, version)
	text := s.Cast.Name(f.By) + " now has it that " + f.Describe(s.Map)
	if f.Kind == npc.Gathering {
		text = "a change of plan: " + f.Describe(s.Map)
		if f.When.From > s.Now {
			idea.Phase = Coming
		}
	}
	s.report(Happening{Kind: IdeaChanged, Text: text, Who: f.By, Idea: f.Idea})
}

// Learned is someone coming to know a version of an idea, or being invited to one that they know.
type Learned struct {
	Who     npc.ID     `json:"who"`
	Idea    npc.IdeaID `json:"idea"`
	Version int        `json:"version,omitempty"`
	npc.Source
	Invited bool `json:"invited,omitempty"`
}

func (f *Learned) apply(s *State) {
	v := s.Person(f.Who)
	b, knew := v.Belief(f.Idea)
	if !knew {
		b.Source, b.At = f.Source, s.Now
	}
	was := s.Heard(b)
	b.Version = f.Version
	n := s.Heard(b)
	if b.Reply == npc.Refuse && n.When != was.When { // a refusal was of the old time
		b.Reply, b.Reason = npc.Chat, ""
	}
	if f.Invited {
		b.InvitedBy = f.From
	}
	if n.Kind == npc.Gathering && n.Owner == f.Who {
		b.Reply = npc.Agree
	}
	v.Believe(b)
	s.mustPeople(f.From)
	if t := s.OpenTalk(f.Talk); t != nil && t.Lines[f.Line].Idea == 0 {
		t.Lines = slices.Clone(t.Lines)
		t.Lines[f.Line].Idea = f.Idea
	}
	if f.How == npc.Told {
		teller := s.Person(f.From)
		told, knows := teller.Belief(f.Idea)
		must(knows)
		told.Shared = with(told.Shared, f.Who)
		teller.Believe(told)
	}
	s.recordLearning(v, f, n)
}

func (s *State) recordLearning(v *npc.Villager, f *Learned, n *npc.Notion) {
	what, from := n.Describe(s.Map), s.Cast.Name(f.From)
	m := memory.Memory{Kind: f.How.Kind(), About: f.From, Idea: f.Idea, Importance: uint8(min(max(n.Juice, 2), 9))}
	switch f.How {
	case npc.Told:
		m.Text = from + " told " + v.Name + " that " + what
	case npc.Overheard:
		m.Text = v.Name + " overheard " + from + " say that " + what
	case npc.Read:
		m.Text = v.Name + " read on the notice board that " + what
	case npc.Saw:
		m.Text = v.Name + " saw that " + what
	case npc.Announced:
		m.Text = v.Name + " heard it announced that " + what
	default:
		m.Text, m.About, m.Importance = Sentence(what), n.About, 8
		s.remember(v, m)
		return
	}
	if f.Invited && f.How == npc.Told {
		m.Text += ", and invited " + v.Pronoun.Object()
	}
	s.notice(v, m)
	if f.How != npc.Announced && f.How != npc.Saw {
		s.report(Happening{Kind: IdeaPassed, Text: m.Text, Who: f.Who, Idea: f.Idea})
	}
}

// Replied is someone's answer to an invitation or an appeal, or their doubt of what they have heard.
type Replied struct {
	Who    npc.ID     `json:"who"`
	Idea   npc.IdeaID `json:"idea"`
	Move   npc.Move   `json:"move"`
	Reason string     `json:"reason,omitempty"`
	// To is who heard the answer, if anyone.
	To npc.ID `json:"to,omitempty"`
}

func (f *Replied) apply(s *State) {
	v := s.Person(f.Who)
	b, knows := v.Belief(f.Idea)
	must(knows)
	n := s.Heard(b)
	b.Reply, b.Reason = f.Move, f.Reason
	var text string
	switch yes := f.Move == npc.Agree; {
	case n.Kind == npc.Gathering && yes:
		text = " promised to come to " + s.Occasion(n)
	case n.Kind == npc.Gathering:
		text = " will not come to " + s.Occasion(n)
	case n.Aim == npc.Campaign && yes:
		text = " is backing " + s.Cast.Name(n.Owner)
	case n.Aim == npc.Campaign:
		text = " is not backing " + s.Cast.Name(n.Owner)
	case yes:
		text, b.Doubts = " believes that "+n.Text, false
	default:
		text, b.Doubts = " doubts that "+n.Text, true
	}
	v.Believe(b)
	s.share(Reply, v, f.To, f.Idea, v.Name+text+quoted(f.Reason))
}

// share has two people remember the same thing, and puts it in the feed.
func (s *State) share(kind HappeningKind, v *npc.Villager, other npc.ID, idea npc.IdeaID, text string) {
	m := memory.Memory{Kind: memory.Conversation, Text: text, About: other, Idea: idea, Importance: 5}
	s.notice(v, m)
	if m.About = v.ID; other != npc.Nobody && other != v.ID {
		s.notice(s.Person(other), m)
	}
	s.report(Happening{Kind: kind, Text: text, Who: v.ID, Idea: idea})
}

func quoted(reason string) string {
	if reason == "" {
		return ""
	}
	return ": “" + Sentence(reason) + "”"
}

// Settled is a goal reached or given up.
type Settled struct {
	Who  npc.ID     `json:"who"`
	Idea npc.IdeaID `json:"idea"`
}

func (f *Settled) apply(s *State) {
	v := s.Person(f.Who)
	b, knows := v.Belief(f.Idea)
	must(knows)
	b.Done = true
	v.Believe(b)
}

// Pinned puts an idea on the notice boards.
type Pinned struct {
	Idea npc.IdeaID `json:"idea"`
}

func (f *Pinned) apply(s *State) { s.Notices = with(s.Notices, s.Idea(f.Idea).ID) }

// Posted lists what is on the notice boards. A gathering stays up until it is over, and anything else for
// two days.
func (s *State) Posted() []npc.IdeaID {
	return without(s.Notices, func(id npc.IdeaID) bool {
		idea := s.Idea(id)
		return idea.Phase == Over || idea.Notion().Kind != npc.Gathering && s.Now-idea.At >= 2*calendar.Day
	})
}
