package sim

import (
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/game/town"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/npc/memory"
	"hearsay/tilemaps"
)

const (
	// hail is how far off someone can be and still be stopped for a word, in tiles.
	hail = 5
	// cooldown keeps a pair from talking again, unless one has something pressing to say.
	cooldown      = 150 * calendar.Minute
	shortCooldown = 30 * calendar.Minute
	// breather is the least time between one person's idle conversations, and pause between any two.
	breather   = 10 * calendar.Minute
	pause      = 2 * calendar.Minute
	mostInTalk = 4
)

// meet decides whether someone stops to talk to any of those near them.
func (t *Sim) meet(v *npc.Villager, near []npc.ID) {
	if !t.available(v) {
		return
	}
	block, _ := npc.During(v.Plan, t.s.Now)
	for _, id := range near {
		other := t.s.Person(id)
		sought := block.Activity == npc.Visit && block.With == id
		if !within(t.crowd.tile(v.ID), t.crowd.tile(id), hail) || !t.available(other) || id == t.s.Avatar && !t.approachable {
			continue
		}
		tie, _ := v.Ties.To(id)
		since := t.s.Now - tie.LastTalk
		if sought && !t.visited(v, block) {
			t.startTalk(v, other, t.topicsFor(v, []npc.ID{id}, block.Idea))
			return
		}
		if since < shortCooldown || t.s.Now-v.Parted < breather/2 || t.avoids(v, id) {
			continue
		}
		dice := t.dice(v.ID, "meet").With(int64(id))
		roll, keenness := dice.Below(1000), t.keenness(v, other)
		idle := roll < keenness && since >= cooldown && id != t.s.Avatar && t.s.Now-max(v.Parted, other.Parted) >= breather
		if !idle && roll >= 3*keenness+150 {
			continue
		}
		if topics := t.topicsFor(v, []npc.ID{id}, 0); idle || t.pressing(topics, id, since) {
			t.startTalk(v, other, topics)
			return
		}
	}
}

// available reports whether someone could stop for a word.
func (t *Sim) available(v *npc.Villager) bool {
	if v.Talk != 0 || v.Away || v.Action.Activity == npc.Sleep || v.Action.Mends || t.place(t.s.Map.RoomAt(t.crowd.tile(v.ID))).Solo {
		return false
	}
	if t.s.Now-v.Parted < pause {
		return false
	}
	if (v.Action.Activity == npc.Meal || v.Action.Activity == npc.Respond) && t.starved(v) >= 0 {
		return false // a chat would use up the time that they have to eat in
	}
	hurrying := v.Action.Activity == npc.Attend && t.s.Map.BuildingAt(t.crowd.tile(v.ID)) != t.s.Map.BuildingOf(v.Action.Place)
	return !hurrying
}

// keenness is the chance in a thousand, at each glance, that someone strikes up small talk.
func (t *Sim) keenness(v, other *npc.Villager) int {
	tie, met := v.Ties.To(other.ID)
	keen := 30 + 8*v.Temper.Sociable + 3*int(tie.Closeness) + 6*int(tie.Attraction)
	if !met {
		keen = 20 + 9*v.Temper.Sociable
	}
	if tie.Grudge != "" || v.Emotion == npc.Sad || v.Emotion == npc.Afraid {
		keen /= 2
	}
	for i, need := range t.s.Needs {
		if need.Talk > need.Decay && v.Needs[i] <= npc.Wanting {
			keen *= 2
		}
	}
	return keen * t.leisureOf(v) * t.leisureOf(other) / 75
}

// leisureOf is how free someone is for small talk, where 10 is ordinary.
func (t *Sim) leisureOf(v *npc.Villager) int {
	switch {
	case !v.Action.Begun:
		return 9
	case v.Action.Activity == npc.Attend:
		return 20
	case v.Action.Activity == npc.Social, v.Action.Activity == npc.Meal:
		return 14
	case v.Action.Activity == npc.Work && !t.place(v.Action.Place).Offers(tilemaps.UseServe):
		return 7
	}
	return 10
}

// pressing reports whether a topic is reason enough to stop someone.
func (t *Sim) pressing(topics []npc.Topic, listener npc.ID, since calendar.Time) bool {
	if listener == t.s.Avatar && since < cooldown {
		return false
	}
	return slices.ContainsFunc(topics, func(topic npc.Topic) bool {
		if topic.Purpose != npc.Inform {
			return topic.Idea != 0 || since >= cooldown
		}
		n := t.s.Idea(topic.Idea).Notion()
		return n.Juice >= 6 || n.Kind == npc.Gathering && topic.Version > 0
	})
}

// startTalk opens with a greeting, which holds everyone until the rest has been written.
func (t *Sim) startTalk(v, other *npc.Villager, topics []npc.Topic) {
	if other.ID == t.s.Avatar {
		t.approach(v, topics)
		return
	}
	t.greet(v, other, t.company([]npc.ID{v.ID, other.ID}, topics), topics)
}

// greet begins a talk between villagers. The members are the two of them, and then any who would join in.
func (t *Sim) greet(v, other *npc.Villager, members []npc.ID, topics []npc.Topic) {
	snubbed := t.snubs(other, v, topics)
	if snubbed {
		members, topics = members[:2], nil
	} else {
		topics = t.agenda(members, topics)
	}
	talk := t.gather(members, topics)
	greeting := t.greeting(v, other)
	t.emit(&town.Said{Talk: talk.ID, Who: v.ID, Text: greeting, Length: sayingTime(greeting)})
	if snubbed {
		return
	}
	asked := town.Asked{Kind: cognition.KindConverse, Who: v.ID, Wait: sayingTime(greeting), Talk: talk.ID}
	for _, id := range members {
		allow := func(m *memory.Memory) bool { return m.Kind != memory.Plan && t.sayable(m.Idea, id, members, topics) }
		speaker := t.s.Person(id)
		ofThem := t.recaller.recall(t.s, speaker, t.s.Names(talk.Others(id)), 3-len(members)/3, allow)
		lately := t.recaller.recall(t.s, speaker, "", 2-len(members)/3, allow, memory.Observation, memory.Conversation, memory.Reflection)
		asked.Recalled = append(asked.Recalled, union(ofThem, lately, lastSeen(speaker, 2-len(members)/3, members), sharedPast(speaker, talk.Others(id)[0])))
	}
	t.ask(asked)
}

// gather starts a conversation and brings its members within speaking distance of the second.
func (t *Sim) gather(members []npc.ID, topics []npc.Topic) *town.Talk {
	t.emit(&town.Met{Members: members, Topics: topics})
	for _, id := range members {
		t.crowd.track(t.s.Person(id))
	}
	centre := t.crowd.tile(members[1])
	for _, id := range members {
		v, from := t.s.Person(id), t.crowd.tile(id)
		radius := 1
		if v.Action.Begun {
			radius = reach
		}
		if id == members[1] || id == t.s.Avatar || from != centre && within(from, centre, radius) {
			continue
		}
		if path, ok := t.router.Route(from, t.beside(centre, id)); ok && len(path) > 0 && len(path) <= 2*hail {
			t.emit(&town.Walked{Who: id, Path: path})
			t.crowd.track(v)
		}
	}
	return &t.s.Open[len(t.s.Open)-1]
}

// snubs reports whether someone declines to talk. Nobody walks off before hearing what is wanted of them.
func (t *Sim) snubs(v, asker *npc.Villager, topics []npc.Topic) bool {
	if t.avoids(v, asker.ID) {
		return true
	}
	tie, met := v.Ties.To(asker.ID)
	dice := t.dice(v.ID, "snub")
	cross := tie.Grudge != "" || v.Emotion == npc.Angry
	return met && len(topics) == 0 && cross && dice.Chance(50-4*v.Temper.Kind)
}

// company adds those close by who join in, unless the matter is private.
func (t *Sim) company(members []npc.ID, topics []npc.Topic) []npc.ID {
	if slices.ContainsFunc(topics, t.private) {
		return members
	}
	for _, id := range t.crowd.around(members[1], reach) {
		v, dice := t.s.Person(id), t.dice(id, "join")
		if len(members) < mostInTalk && id != members[0] && id != t.s.Avatar && v.Action.Begun && t.available(v) &&
			t.s.Now-v.Parted >= breather && dice.Chance((3+v.Temper.Sociable)*t.leisureOf(v)/4) {
			members = append(members, id)
		}
	}
	return members
}

func (t *Sim) greeting(v, other *npc.Villager) string {
	tie, met := v.Ties.To(other.ID)
	dice := t.dice(v.ID, "greet")
	lines, occasion := v.Voice.Greetings, t.gatheringAround(v)
	switch {
	case t.options.Wordless:
		return "👋"
	case !met:
		lines = []string{
			"Hello. I don't think we've met.", "Hello there.", "Oh, hello.", "How do you do?", "Good day to you.", "I thought I'd say hello.",
			"Hello. I don't believe we've spoken.", "I ought to say hello.", "Hello! We haven't met, have we?", "Forgive me, I don't know your name.",
			"It's time we said hello.", "Well, hello.",
		}
	case tie.Grudge != "":
		lines = []string{"{name}.", "Oh. It's you, {name}.", "A word, {name}."}
	case occasion != nil && occasion.Notion().Owner == other.ID && !occasion.Notion().Romantic:
		title := occasion.Notion().Title
		lines = []string{"{name}! What a good idea this " + title + " was.", "Here's our host! Hello, {name}.", "Hello, {name}. I'm enjoying your " + title + "."}
	case v.Emotion == npc.Angry:
		lines = []string{"{name}.", "Oh. Hello, {name}.", "Hm. {name}."}
	case len(lines) == 0 || other.ID != t.s.Avatar && dice.Chance(55): // their own greetings would pall if they were all
		lines = []string{
			"Hello, {name}.", "Oh, {name}!", "There you are, {name}.", "Ah, {name}.", "{name}! Hello.", "How are you, {name}?", "Hello, {name}. How are things?",
			"Have you a minute, {name}?",
		}
	}
	return strings.ReplaceAll(npc.Pick(&dice, lines), "{name}", tie.Address(other.Persona))
}

// sayingTime is the game time in which a line can be read at normal speed, in whole beats.
func sayingTime(text string) calendar.Time {
	return calendar.Time(town.ReadingTime(text).Seconds()*float64(town.Normal))/Beat*Beat + Beat
}
