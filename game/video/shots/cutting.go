package shots

import (
	"cmp"
	"slices"

	"hearsay/game/town"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

const (
	closeUp = 1.4
	// A gap shorter than this is cut across, and no time-lapse covers more than a day and a night.
	shortestLapse = 45 * calendar.Minute
	longestLapse  = 36 * calendar.Hour
	lapseSeconds  = 3.0
)

// An exchange is the part of a conversation worth showing: a line, and the answer to it.
type exchange struct {
	talk        *town.Talk
	line, reply int
}

// exchangeAt pairs a line with the next that someone else speaks, if that comes at once.
func exchangeAt(talk *town.Talk, line int) exchange {
	e := exchange{talk, line, line}
	if line+1 < len(talk.Lines) && talk.Lines[line+1].Speaker != talk.Lines[line].Speaker {
		e.reply++
	}
	return e
}

func (e exchange) said() *town.Spoken   { return &e.talk.Lines[e.line] }
func (e exchange) answer() *town.Spoken { return &e.talk.Lines[e.reply] }

func (e exchange) shot(t *town.Timeline, caption string) Shot {
	span := within(t, npc.Span{From: e.said().At, To: e.answer().Until})
	s := Shot{Span: span, Person: e.said().Speaker, Zoom: closeUp, Caption: caption, Overlay: Talk}
	if e.talk.Live {
		s.Excerpt = Excerpt{e.talk.ID, e.line + 1, e.reply + 1}
	}
	return s
}

// cost is the seconds of film that showing it adds, with the time-lapse that leads to it.
func (e exchange) cost() float64 {
	cost := lapseSeconds
	for _, line := range e.talk.Lines[e.line : e.reply+1] {
		cost += town.ReadingTime(line.Text).Seconds()
	}
	return cost
}

func within(t *town.Timeline, span npc.Span) npc.Span {
	from := min(max(span.From, t.Start()), t.End())
	return npc.Span{From: from, To: min(max(span.To, from), t.End())}
}

// moment is some seconds at normal speed. They slow down if the save ends first.
func moment(t *town.Timeline, at calendar.Time, length float64, subject Subject, zoom float64) Shot {
	span := within(t, npc.Span{From: at, To: at + calendar.Time(length*float64(town.Normal))})
	return Shot{Span: span, Length: seconds(length), Subject: subject, Zoom: zoom, Overlay: None}
}

// talks is every conversation of a save, in the order that they began.
func talks(s *town.State) []town.Talk {
	all := slices.Concat(s.Past, s.Open)
	slices.SortFunc(all, func(a, b town.Talk) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// bridge puts scenes in order, with a time-lapse across each gap.
func bridge(scenes []Shot, lapse func(npc.Span) Shot) (film []Shot) {
	slices.SortStableFunc(scenes, func(a, b Shot) int { return cmp.Compare(a.From, b.From) })
	for i, scene := range scenes {
		if i > 0 && scene.From-scenes[i-1].To >= shortestLapse {
			film = append(film, lapse(npc.Span{From: max(scenes[i-1].To, scene.From-longestLapse), To: scene.From}))
		}
		film = append(film, scene)
	}
	return film
}

// fullest is when a gathering that took place had the most people at it, and how many.
func fullest(t *town.Timeline, idea *town.Idea) (when calendar.Time, most int) {
	n := idea.Notion()
	if n.Kind != npc.Gathering || n.Off || idea.Phase == town.Coming {
		return 0, 0
	}
	const looks = 12
	span := within(t, n.When)
	for i := range calendar.Time(looks) {
		s, present := t.At(span.From+(i+1)*span.Length()/(looks+1)), 0
		for p := range s.People {
			if b, _ := s.People[p].Belief(idea.ID); b.Attended && s.Building(s.People[p].ID) == n.Where {
				present++
			}
		}
		if present > most || i == 0 {
			when, most = s.Now, present
		}
	}
	return when, most
}

// partOfDay is "Monday morning".
func partOfDay(at calendar.Time) string {
	if at.MinuteOfDay() < 5*60 {
		return (at - calendar.Day).Weekday().String() + " night"
	}
	return at.Weekday().String() + " " + at.PartOfDay()
}
