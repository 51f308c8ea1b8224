package instinct

import (
	"cmp"
	"context"
	"slices"

	"hearsay/cognition"
	"hearsay/cognition/instinct/phrase"
	"hearsay/npc"
	"hearsay/npc/calendar"
	"hearsay/tilemaps"
)

// dayBook words the blocks of a day.
type dayBook struct {
	Rising, Retiring, Working, Idling phrase.Bank
	Meals                             []meal
	Outings                           []outing
	Whys                              struct{ Shift, Pastime, Haunt, Need, Mood, Event, Company phrase.Bank }
}

// meal is eaten once, starting between two hours of the day.
type meal struct {
	From, To  float64
	Home, Out phrase.Bank
	// Sociable is added to the chance in a hundred that it is eaten out.
	Sociable int
}

func (m meal) due(t calendar.Time) bool {
	hour := float64(t.MinuteOfDay()) / 60
	return m.From <= hour && hour < m.To
}

const (
	shortestBlock = 30 * calendar.Minute
	quarterHour   = 15 * calendar.Minute
)

// planner fills one day from its start.
type planner struct {
	*cognition.OutlineQuestion
	book   *dayBook
	dice   npc.Dice
	home   tilemaps.PlaceID
	blocks []npc.Block
	eaten  int      // how many of the meals are past
	done   []string // the outings so far
}

// Outline implements cognition.Mind.
func (m *Mind) Outline(_ context.Context, q *cognition.OutlineQuestion) (cognition.Outline, error) {
	p := planner{OutlineQuestion: q, book: &m.day, dice: q.Dice(q.ID, "outline"), home: q.Home}
	if !slices.Contains(q.Places, q.Home) && len(q.Places) > 0 {
		p.home = q.Places[0]
	}
	shifts := p.shifts()
	bedtime := q.Day.To - p.span(30, 60)
	if n := len(shifts); n > 0 {
		bedtime = max(bedtime, shifts[n-1].To)
	}
	if q.Day.From < q.Day.From.At(q.Routine.Wake)+90*calendar.Minute {
		until := min(q.Day.From+p.span(45, 60), bedtime)
		if len(shifts) > 0 && shifts[0].From < until+shortestBlock {
			until = shifts[0].From
		}
		p.add(until, npc.Block{Activity: npc.Rising, Doing: p.say(p.book.Rising, phrase.Slots{}), Place: p.home})
	}
	for _, shift := range shifts {
		p.fill(shift.From)
		p.work(shift)
	}
	p.fill(bedtime)
	p.add(q.Day.To, npc.Block{Activity: npc.Retiring, Doing: p.say(p.book.Retiring, phrase.Slots{}), Place: p.home})
	return cognition.Outline{Blocks: p.enough()}, nil
}

func (p *planner) now() calendar.Time {
	if n := len(p.blocks); n > 0 {
		return p.blocks[n-1].To
	}
	return p.Day.From
}

func (p *planner) add(until calendar.Time, b npc.Block) {
	if b.Span = (npc.Span{From: p.now(), To: min(until, p.Day.To)}); b.Length() > 0 {
		p.blocks = append(p.blocks, b)
	}
}

// span rolls a whole number of quarter hours between two numbers of minutes.
func (p *planner) span(least, most int) calendar.Time {
	return calendar.Time(least/15+p.dice.Below((most-least)/15+1)) * quarterHour
}

func (p *planner) say(b phrase.Bank, s phrase.Slots) string {
	return b.Say(&p.dice, daypart(p.now()), s)
}

// shifts are the day's stretches of work, in order and begun early enough to walk there.
func (p *planner) shifts() (blocks []npc.Block) {
	place := p.Work
	if !slices.Contains(p.Places, place) {
		place = p.home
	}
	for _, sh := range p.Routine.Shifts {
		day := p.Day.From
		walk := min(calendar.Time(distance(p.Map, p.home, place))*npc.Pace, quarterHour) / (5 * calendar.Minute) * (5 * calendar.Minute)
		span := npc.Span{From: max(day.At(sh.From)-walk, day), To: min(day.At(sh.To), p.Day.To)}
		if span.Length() > 0 && sh.FallsOn(day) {
			blocks = append(blocks, npc.Block{Span: span, Activity: npc.Work, Place: place,
				Doing: cmp.Or(sh.Doing, p.say(p.book.Working, phrase.Slots{})), Why: p.say(p.book.Whys.Shift, phrase.Slots{})})
		}
	}
	slices.SortFunc(blocks, func(a, b npc.Block) int { return cmp.Compare(a.From, b.From) })
	return blocks
}

// work adds a shift, with a break if it is long and a meal falls due well inside it. Those who keep a
// counter eat where they are.
func (p *planner) work(shift npc.Block) {
	for t := p.now() + 2*calendar.Hour; shift.Length() >= 5*calendar.Hour && t+2*calendar.Hour <= shift.To; t += quarterHour {
		i, due := p.mealDue(t)
		if !due || i == 0 || !p.dice.Chance(45) {
			continue
		}
		t -= t % quarterHour
		p.add(t, shift)
		if p.eaten = i + 1; shift.Place != p.home && p.Map.Provides(shift.Place, tilemaps.UseDrink, false) {
			p.add(t+shortestBlock, npc.Block{Activity: npc.Meal, Doing: p.say(p.book.Meals[i].Out, phrase.Slots{}), Place: shift.Place})
		} else {
			p.eat(i, t+p.span(45, 60), shift.Place)
		}
		break
	}
	p.add(shift.To, shift)
}

func (p *planner) mealDue(t calendar.Time) (int, bool) {
	i := slices.IndexFunc(p.book.Meals, func(m meal) bool { return m.due(t) })
	return i, i >= p.eaten
}

// eat adds a meal, out of the house or else at the given place.
func (p *planner) eat(i int, until calendar.Time, otherwise tilemaps.PlaceID) {
	m := p.book.Meals[i]
	b := npc.Block{Activity: npc.Meal, Doing: p.say(m.Home, phrase.Slots{}), Place: otherwise}
	if otherwise != p.home {
		b.Doing = p.say(m.Out, phrase.Slots{})
	}
	if place, ok := p.venue(outing{Use: tilemaps.UseDrink}, until); ok && p.dice.Chance(m.Sociable+p.outgoing()) {
		b.Doing, b.Place, b.Why = p.say(m.Out, phrase.Slots{}), place, p.say(p.book.Whys.Company, phrase.Slots{})
	}
	p.eaten = i + 1
	p.add(until, b)
}

// fill spends free time, stopping for meals.
func (p *planner) fill(until calendar.Time) {
	const roomLeft = 12 // keeps a day of many shifts within the blocks that an outline may have
	for p.now() < until {
		now := p.now()
		end := func(t calendar.Time) calendar.Time {
			if t -= t % quarterHour; until-t < 50*calendar.Minute || len(p.blocks) >= roomLeft {
				return until
			}
			return t
		}
		i, due := p.mealDue(now)
		switch {
		case (until-now < shortestBlock || len(p.blocks) > roomLeft) && len(p.blocks) > 0:
			p.blocks[len(p.blocks)-1].To = until
		case due && (i > 0 || lacks(&p.Setting, &p.Self, tilemaps.UseEat) || p.dice.Chance(p.outgoing()/2)):
			p.eat(i, end(now+p.span(60, 75)), p.home)
		default:
			p.eaten = max(p.eaten, when(due, i+1))
			p.spend(end(p.nextBreak(now + p.span(120, 195))))
		}
	}
}

// nextBreak moves the end of a block to the next meal, if that is before it or soon after.
func (p *planner) nextBreak(t calendar.Time) calendar.Time {
	for _, m := range p.book.Meals[max(p.eaten, 1):] {
		at := p.Day.From.At(int(m.From*60)) + p.span(30, 75)
		if at > p.now()+shortestBlock && at < t+75*calendar.Minute {
			return at
		}
	}
	return t
}

// enough halves the longest blocks of a day that has too few, such as one that is all one shift.
func (p *planner) enough() []npc.Block {
	blocks := p.blocks
	for len(blocks) > 0 && len(blocks) < min(3, int(p.Day.Length()/calendar.Hour)) {
		longest := slices.MaxFunc(blocks, func(a, b npc.Block) int { return cmp.Compare(a.Length(), b.Length()) })
		longest.From += longest.Length() / 2
		blocks = npc.Splice(blocks, longest.Span, longest)
	}
	return blocks
}

func daypart(t calendar.Time) phrase.Tags {
	switch t.PartOfDay() {
	case "morning":
		return phrase.Morning
	case "afternoon":
		return phrase.Afternoon
	}
	return phrase.Evening
}
